"""Starting a scorecard: the form that sets up a match, and the rematch."""

from dataclasses import replace
from typing import Any

from django.db import transaction
from django.db.models import Q
from django.http import QueryDict
from django.utils.crypto import salted_hmac

from game.engine.errors import BadRule, IllegalMove, UnreadableText, gettext_noop
from game.engine.match import PLAYERS, Format, Match
from game.engine.rules import HOUSE_RULES, POOL_DROPS, STANDARD, Rules
from game.engine.view import most_players, packs_needed
from game.hands.house_rules import read_rules
from game.scorecard.models import Scorecard
from game.scorecard.sheet import MAX_DEALS, Sheet
from game.scorecard.typed import MAX_FIELD_LENGTH, read_names, read_number, tidy_name
from rummysite.accounts.models import User

MAX_SCORECARDS = 500
USUAL_POOLS = {f"pool-{limit}": limit for limit in (STANDARD.pool_limit, *POOL_DROPS)}
DEFAULTS = {"game": next(iter(USUAL_POOLS)), "limit": "", "deals": "3"}


def shown_fields(data: QueryDict) -> dict[str, Any]:
    """The form as it was filled in, or as it starts."""
    fields: dict[str, Any] = {
        name: data.get(name, usual)[:MAX_FIELD_LENGTH] for name, usual in DEFAULTS.items()
    }
    names = [name[:MAX_FIELD_LENGTH] for name in data.getlist("name")] + [""] * PLAYERS[-1]
    return fields | {"names": names[: PLAYERS[-1]], "rejoin": "rejoin" in data}


def typed_names(data: QueryDict) -> tuple[str, ...]:
    """Boxes left empty are passed over. A refusal's `player` fact counts them, to point at the right box."""
    boxes = {box: name for box, name in enumerate(data.getlist("name")) if tidy_name(name)}
    try:
        return read_names(boxes.values())
    except UnreadableText as error:
        error.facts["player"] = dict(enumerate(boxes))[error.facts["player"]]  # type: ignore[index]
        raise


def read_match(data: QueryDict) -> Match:
    """The match that the form describes, with packs enough for its players. Raises `RummyError`."""
    names = typed_names(data)
    if len(names) < PLAYERS[0]:
        message = gettext_noop("Type the names of at least two players.")
        raise IllegalMove("bad_player_count", message, player=len(names))
    fields, chosen = shown_fields(data), read_rules(data)
    check_cards_suffice(len(names), chosen)
    house: dict[str, object] = {**data.dict(), "packs": max(chosen.packs, packs_needed(len(names), chosen))}
    game, deals = fields["game"], 1
    if game in USUAL_POOLS:
        game, house["pool_limit"] = Format.POOL, USUAL_POOLS[game]
    elif game == Format.POOL:
        limits = HOUSE_RULES["pool_limit"].choices
        assert isinstance(limits, range)
        message = gettext_noop("Type the Pool limit, from %(least)s to %(most)s.")
        house["pool_limit"] = _number(fields, "limit", limits[0], limits[-1], message)
    elif game == Format.DEALS:
        message = gettext_noop("Type the number of deals, from %(least)s to %(most)s.")
        deals = _number(fields, "deals", 1, MAX_DEALS // 2, message)
    elif game != Format.POINTS:
        raise BadRule("unknown_format", gettext_noop("Choose Pool, Deals or Points."))
    rejoin = fields["rejoin"] and game == Format.POOL
    return Match(Format(game), names, read_rules(house), deals, rejoin)


def check_cards_suffice(players: int, rules: Rules) -> None:
    """Only for a table that is starting or growing: one that is stored goes on as it is."""
    most = most_players(rules)[-1]
    if most < players <= PLAYERS[-1]:
        message = gettext_noop(
            "There are not enough cards for %(players)s players. "
            "With %(size)s cards each, up to %(most)s can play."
        )
        raise IllegalMove(
            "bad_player_count", message, players=players, size=rules.hand_size, most=most, field="name"
        )


def _number(fields: dict[str, Any], name: str, least: int, most: int, message: str) -> int:
    number = read_number(fields[name])
    if number is None or not least <= number <= most:
        raise BadRule("bad_rule_value", message, least=least, most=most, field=name)
    return number


@transaction.atomic
def start(user: User, match: Match, form_id: str = "") -> Scorecard:
    """A new scorecard, unless this form has already started one or an unused one is just the same."""
    User.objects.select_for_update().get(pk=user.pk)
    card = Scorecard(user=user)
    card.write(Sheet(match))
    if form_id:
        digest = salted_hmac("scorecard.start", ascii((user.pk, form_id, card.text)), algorithm="sha256")
        card.key = digest.hexdigest()[: len(card.key)]
    if same := user.scorecards.filter(Q(key=card.key) | Q(version=0, text=card.text)).first():
        return same
    return _stored(card)


def rematch_of(sheet: Sheet) -> Match:
    """Those still at the table as they now sit, under today's rules, with the deal passing on."""
    match, standings = sheet.coming.match, sheet.standings
    away = standings.away if len(match.names) - len(standings.away) >= PLAYERS[0] else standings.awaited
    players = [player for player in standings.order if player not in away]
    dealer = next(player for player in standings.from_next_dealer if player in players)
    names = tuple(match.names[player] for player in players)
    return replace(match, names=names, first_dealer=players.index(dealer), late=())


def rematch(card: Scorecard) -> Scorecard:
    """The game after a finished one, which is locked. It has only one, so its link stays put."""
    sheet = Sheet(rematch_of(card.sheet))
    following = Scorecard.objects.select_for_update().filter(pk=card.rematch_id or 0).first()
    if following is None:
        following = Scorecard(user_id=card.user_id, pen_id=card.pen_id)
        following.write(sheet)
        card.rematch = _stored(following)
        card.publish("rematch")
    elif card.changed > following.changed and not (following.undos or following.redos):
        # The finished game has been corrected since, and the rematch has not begun.
        following.write(sheet)
        following.publish()
    return following


def _stored(card: Scorecard) -> Scorecard:
    if Scorecard.objects.filter(user=card.user_id).count() >= MAX_SCORECARDS:
        message = gettext_noop("You can keep up to %(most)s scorecards. Delete an old one first.")
        raise IllegalMove("too_many_scorecards", message, most=MAX_SCORECARDS)
    card.save()
    return card
