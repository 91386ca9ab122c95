"""Tables at which several people, programs and bots sit. Every request loads the table afresh."""

import re
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import pytest
from django.utils import timezone

from game.coach.advice import advise
from game.coach.baselines import distance_player
from game.engine.cards import to_codes
from game.engine.errors import IllegalMove
from game.engine.rules import STANDARD, Rules
from game.engine.view import DRAW_CLOSED, DROP, Action, rules_to_json
from game.table.models import Game, Hand, Seat, StoredDeal
from game.table.score_sheet import score_sheet
from game.table.table import Stale, Table
from game.table.view import seen_by
from rummysite.accounts.learners import merge
from rummysite.accounts.models import User

pytestmark = pytest.mark.django_db


def new_game(players=2, **agreed):
    return Game(rules=rules_to_json(STANDARD), players=players, **agreed)


def seat_user(game, number, name):
    return Seat(game=game, number=number, name=name, user=User.objects.create_guest("UTC"))


def people_at(game):
    names = ["North", "East", "South"][: game.players]
    seats = [seat_user(game, number, name) for number, name in enumerate(names)]
    Table.first_deal(game, seats).save()
    return seats


def load(game):
    return Table.load(Game.objects.get(pk=game.pk).deals.latest())


def play_turn(game, move=None):
    """Whoever is to move does so, knowing only their own view."""
    table = load(game)
    view = seen_by(table, table.turn)
    table.play(table.turn, view.position, move or distance_player(view.own))


def set_totals(game, totals):
    stored = game.deals.latest()
    stored.standings["totals"] = totals
    stored.save()


def with_other_hidden_cards(table, seat):
    """The same table with each card that the seat has not seen changed for another."""
    deal = table.deal
    seen = {deal.wild.cut, *deal.at(0).open_pile, *(step.move.card for step in deal.steps)}
    if seat:
        seen |= set(deal.hands[seat.number])
    places = [place for place, card in enumerate(deal.pack) if card not in seen]
    pack = list(deal.pack)
    for place, other in zip(places, [*places[1:], places[0]], strict=True):
        pack[place] = deal.pack[other]
    stored = StoredDeal.objects.get(pk=table.stored.pk)
    stored.pack = to_codes(pack)
    return Table.load(stored)


@pytest.mark.slow
def test_two_people_play_a_deal_to_its_end_and_neither_is_sent_the_others_cards():
    game = new_game()
    north, east = people_at(game)
    while not (table := load(game)).deal.over:
        for seat, rival in ((north, east), (east, north), (None, north), (None, east)):
            other = with_other_hidden_cards(table, seat)
            assert other.deal.hands[rival.number] != table.deal.hands[rival.number]
            assert seen_by(other, seat) == seen_by(table, seat)
        assert [bool(seen_by(table, seat).legal_moves) for seat in (north, east)].count(True) == 1
        play_turn(game)

    assert table.deal.steps[-1].move.action is Action.DECLARE
    assert min(table.deal.turns) > 1
    assert [list(player.cards) for player in seen_by(table, east).players.values()] == table.deal.hands
    assert [(hand.outcome, hand.points) for hand in table.hands] == list(table.deal.results())
    assert [hand.review["seat"] for hand in table.hands] == [0, 1]
    assert [seat.user.days.get().deals for seat in (north, east)] == [1, 1]
    assert table.game.ended == table.stored.ended is not None


def test_a_bot_a_program_and_a_person_share_a_table():
    game = new_game(3)
    bot, program = Seat(game=game, number=0, bot="regular"), Seat(game=game, number=1, key_digest="1")
    person = seat_user(game, 2, "North")
    Table.first_deal(game, [bot, program, person]).save()
    while not (table := load(game)).deal.over:
        assert table.turn != bot
        play_turn(game)
    assert [hand.review is None for hand in table.hands] == [True, False, False]
    assert seen_by(table, program).names == ("Robin", "You", "North")
    assert [rival.number for rival in seen_by(table, program).rivals] == [2, 0]


def test_only_the_seat_whose_turn_it_is_moves_and_only_once():
    game = new_game()
    seats = people_at(game)
    one, other = load(game), load(game)
    with pytest.raises(IllegalMove, match="not your turn"):
        one.play(seats[1 - one.turn.number], 0, DRAW_CLOSED)
    one.play(one.turn, 0, DRAW_CLOSED)
    for late in (other, load(game)):
        with pytest.raises(Stale):
            late.play(late.turn, 0, DROP)
    assert (load(game).deal.entries, load(game).game.version) == (one.deal.entries, one.game.version)
    assert not Hand.objects.exclude(outcome="").exists()


def test_a_grouping_made_out_of_turn_survives_a_rivals_move_and_is_no_news():
    game = new_game()
    seats = people_at(game)
    mover = load(game)
    waiting = seats[1 - mover.turn.number]
    groups = [[card] for card in mover.deal.hands[waiting.number]]
    load(game).save_groups(waiting, groups)
    assert load(game).game.version == mover.game.version
    mover.play(mover.turn, 0, DROP)
    assert seen_by(load(game), waiting).groups == groups


def test_the_clock_runs_for_a_whole_turn_and_stops_with_the_deal(monkeypatch):
    game, start = new_game(turn_seconds=30), timezone.now()
    monkeypatch.setattr(timezone, "now", lambda: start)
    people_at(game)
    deadlines = []
    for seconds, move in ((10, DRAW_CLOSED), (20, None), (25, DROP)):
        monkeypatch.setattr(timezone, "now", lambda seconds=seconds: start + timedelta(seconds=seconds))
        play_turn(game, move)
        deadlines.append((deadline := load(game).game.deadline) and (deadline - start).seconds)
    assert deadlines == [30, 50, None]


def test_everyone_sees_who_used_a_hint_and_its_steps_count_once():
    game = new_game()
    north, east = people_at(game)
    before = seen_by(load(game), east)
    for _step in range(3):
        load(game).count_hint(north)
    players = before.players | {0: replace(before.players[0], hints=1)}
    assert seen_by(load(game), east) == replace(before, version=before.version + 1, players=players)


@pytest.fixture
def north_is_out():
    game = new_game(3, format="pool", rejoin=True)
    seats = people_at(game)
    set_totals(game, [100, 0, 0])
    while not (table := load(game)).deal.over:
        play_turn(game, None if table.turn == seats[2] else DROP)
    return game, seats


def test_a_seat_that_is_out_watches_and_the_others_keep_their_numbers(north_is_out):
    game, (north, east, south) = north_is_out
    load(game).next_deal().save()
    table = load(game)
    view = seen_by(table, north)
    assert (view.own, view.groups, view.legal_moves, list(view.players)) == (None, [], [], [1, 2])
    assert list(seen_by(table, south).own.cards) == table.deal.hands[1]
    with pytest.raises(IllegalMove, match="not in this deal"):
        table.play(north, 0, DROP)
    play_turn(game, DROP)
    assert seen_by(load(game), east).steps[0].seat == view.turn == table.turn.number


def test_a_rejoin_that_races_the_next_deal_is_honoured_or_refused(north_is_out):
    game, (north, east, _) = north_is_out
    without_north, late = load(game).next_deal(), load(game)
    with pytest.raises(IllegalMove, match="cannot rejoin"):
        load(game).rejoin(east)
    load(game).rejoin(north)
    with pytest.raises(Stale):
        without_north.save()
    load(game).next_deal().save()
    assert load(game).deal.totals.by_seat == (21, 20, 0)
    with pytest.raises(Stale):
        late.rejoin(north)
    assert not Seat.objects.filter(rejoining=True).exists()


def test_a_shared_game_follows_a_guest_who_signs_in_and_outlives_one_who_leaves(outsider):
    game = new_game()
    north, east = people_at(game)
    merge(north.user, outsider.user)
    east.user.delete()
    assert [seat.user for seat in load(game).seats] == [outsider.user, None]


def test_the_manuals_example_plays_a_move(owner):
    example = re.search(
        r"```python\n(.*?)```", (Path(__file__).parents[2] / "docs/deals.md").read_text("utf-8"), re.DOTALL
    )[1]
    names = globals() | {"user": owner.user}
    exec(example, names)
    assert load(names["game"]).deal.has_drawn


def test_a_seat_with_no_drops_left_cannot_drop_and_is_not_advised_to():
    game = Game(rules=rules_to_json(Rules.of(max_drops=1)), players=2, format="pool")
    people_at(game)
    dropper = load(game).turn
    play_turn(game, DROP)
    load(game).next_deal().save()
    while load(game).turn != dropper:
        assert DROP in load(game).deal.legal_moves()
        play_turn(game, DRAW_CLOSED)
        play_turn(game)
    table = load(game)
    view = table.view_of(dropper)
    assert DROP not in seen_by(table, dropper).legal_moves
    assert {each.move for each in advise(view)} == set(view.legal_moves())
    assert not table.deal.at(0).view(table.place_of(dropper)).may_drop
    with pytest.raises(IllegalMove, match="no drops left"):
        play_turn(game, DROP)


def test_a_match_won_on_chips_shows_balances():
    game = Game(rules=rules_to_json(Rules.of("online")), players=2, format="deals", deal_count=3)
    people_at(game)
    dropper = load(game).turn
    play_turn(game, DROP)
    load(game).next_deal().save()
    view = seen_by(load(game), dropper)
    balances = ["−20", "+20"][:: -1 if dropper.number else 1]
    assert [player.score for player in view.players.values()] == balances
    assert [cell.chips for cell in score_sheet(game, view).lines[0].cells] == balances
