"""Gives each practice deal a game, seats and hands. The deals of one match share a game.

Only the learner's result was stored, so the engine replays each finished deal for the bots' results.
"""

from typing import Any

from django.db import migrations

from game.engine.deal import Deal
from game.engine.match import Format, Match, Standings

LEARNERS_FIELDS = ("grouping", "hints", "outcome", "points", "gain", "accuracy", "review")
COSTLY_FIELDS = ("user_id", "position", "view", "played", "better", "cost", "created")


def move_deals(apps: Any, schema_editor: Any) -> None:
    PracticeDeal = apps.get_model("practice", "PracticeDeal")
    # "Deal again" linked single deals too, but each of those is a game by itself.
    firsts = PracticeDeal.objects.exclude(match__isnull=False, previous__isnull=False).order_by("pk")
    for pk in list(firsts.values_list("pk", flat=True)):
        rows = [PracticeDeal.objects.get(pk=pk)]
        while rows[0].match and (following := PracticeDeal.objects.filter(previous=rows[-1]).first()):
            rows.append(following)
        move_game(apps, rows)


def move_game(apps: Any, rows: list[Any]) -> None:
    Game, Seat = (apps.get_model("table", name) for name in ("Game", "Seat"))
    first, last = rows[0], rows[-1]
    agreed = last.match or {"format": "points", "deals": 1, "rejoin": False, "rejoined": []}
    game = Game.objects.create(
        owner_id=first.user_id,
        format=agreed["format"],
        rules=first.rules,
        players=first.seats,
        deal_count=agreed["deals"],
        rejoin=agreed["rejoin"],
        started=first.started,
    )
    seats = Seat.objects.bulk_create(
        Seat(
            game=game,
            number=number,
            user_id=None if number else first.user_id,
            bot=first.level if number else "",
            has_rejoined=number in agreed["rejoined"],
        )
        for number in range(game.players)
    )
    deals = [move_deal(apps, row, game, seats, number) for number, row in enumerate(rows, 1)]
    game_over, learner_goes_on = bool(last.ended), not last.ended
    if last.match and last.ended:
        after = standings_after(game, standings_before(last), deals[-1])
        game_over = after.over
        learner_goes_on = not after.over and 0 in (*after.playing, *after.may_rejoin)
    if game_over:
        game.ended = last.ended
        game.save(update_fields=["ended"])
    if learner_goes_on:
        last.listed = True
        last.save(update_fields=["listed"])


def move_deal(apps: Any, row: Any, game: Any, seats: list[Any], number: int) -> Deal:
    StoredDeal, DealEntry, Hand, CostlyMove = (
        apps.get_model("table", name) for name in ("StoredDeal", "DealEntry", "Hand", "CostlyMove")
    )
    before = standings_before(row)
    stored = StoredDeal.objects.create(
        game=game,
        number=number,
        standings=before.to_json(),
        **{name: getattr(row, name) for name in ("pack", "dealer_cut", "started", "ended")},
    )
    codes = list(row.entries.order_by("position").values_list("code", flat=True))
    DealEntry.objects.bulk_create(
        DealEntry(deal=stored, position=position, code=code) for position, code in enumerate(codes)
    )
    plain = {name: getattr(row, name) for name in ("rules", "pack", "seats", "dealer")}
    deal = Deal.from_json(plain | {"entries": codes})
    hands = [Hand(deal=stored, seat=seats[player]) for player in before.playing]
    if row.ended:
        for place, hand in enumerate(hands):
            hand.outcome, hand.points = ("void", 0) if deal.void else deal.results()[place]
            hand.gain = deal.gains()[place]
    for name in LEARNERS_FIELDS:
        setattr(hands[0], name, getattr(row, name))
    row.hand = Hand.objects.bulk_create(hands)[0]
    row.save(update_fields=["hand"])
    CostlyMove.objects.bulk_create(
        CostlyMove(hand=row.hand, **move) for move in row.costly_moves.order_by("pk").values(*COSTLY_FIELDS)
    )
    return deal


def standings_before(row: Any) -> Standings:
    if row.match:
        return Standings.from_json(row.match["standings"])
    return Standings((0,) * row.seats, (None,) * row.seats, (row.dealer - 1) % row.seats)


def standings_after(game: Any, before: Standings, deal: Deal) -> Standings:
    if deal.void:
        return before
    match = Match(Format(game.format), ("",) * game.players, deal.rules, game.deal_count, game.rejoin)
    results = dict(zip(before.playing, deal.results(), strict=True))
    return match.after(before, [results.get(player) for player in range(game.players)])


class Migration(migrations.Migration):
    dependencies = [("practice", "0002_hand")]

    operations = [migrations.RunPython(move_deals)]
