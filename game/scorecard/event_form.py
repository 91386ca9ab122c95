"""The forms for what happens between two deals: what was chosen, and the event that it makes."""

from typing import Any

from django.http import QueryDict

from game.engine.errors import BadRule, IllegalMove, RummyError, gettext_noop
from game.engine.match import PLAYERS, Format
from game.engine.match_events import Agreement, Arrival, Departure, Event, Rejoin, RuleChange, SeatChange
from game.engine.view import packs_needed
from game.hands.house_rules import read_rules
from game.scorecard.sheet import MAX_DEALS, Sheet
from game.scorecard.starting import check_cards_suffice
from game.scorecard.typed import folded_name, read_names, read_number


def offered_kinds(sheet: Sheet) -> list[str]:
    """Once a game is over, only something that was missed earlier can be added."""
    match, standings = sheet.coming.match, sheet.standings
    offered = {
        "arrive": True,
        "leave": True,
        "change_seat": True,
        "rejoin": match.format == Format.POOL and match.rejoin and standings.played > 0,
        "change_rules": not standings.over,
        "end": not standings.over and standings.played > 0,
    }
    return [kind for kind, is_offered in offered.items() if is_offered]


def first_fields(kind: str, sheet: Sheet, query: QueryDict) -> dict[str, Any]:
    """The form as it opens. A link may name the player."""
    match, standings = sheet.coming.match, sheet.standings
    out = [p for p in standings.order if p not in standings.playing and p not in standings.away]
    return {
        "before": str(sheet.coming.number),
        "player": str(out[0]) if kind == "rejoin" and out else query.get("player", ""),
        "after": str(standings.playing[-1]) if kind == "arrive" else "",
        "deals": str(match.deals),
        "pool_limit": str(match.rules.pool_limit),
        "rejoin": match.rejoin,
    }


def read_deal(data: QueryDict, sheet: Sheet) -> int:
    """The number of the deal that an event comes just before. Raises `IllegalMove`."""
    number = read_number(data.get("before", str(sheet.coming.number)))
    if number is None or not 1 <= number <= sheet.coming.number:
        raise IllegalMove("impossible_event", gettext_noop("Choose a deal from the list."))
    return number


def read_event(kind: str, data: QueryDict, sheet: Sheet) -> tuple[Sheet, Event]:
    """The event, and the sheet with a column for anyone new. Raises `RummyError`."""
    if kind == "arrive":
        return _arrival(data, sheet)
    if kind == "change_rules":
        return sheet, _rule_change(data, sheet)
    if kind == "end":
        return sheet, Agreement()
    player = _player(data, "player", sheet)
    if kind == "change_seat":
        return sheet, SeatChange(player, _player(data, "after", sheet))
    return sheet, Rejoin(player) if kind == "rejoin" else Departure(player)


def _player(data: QueryDict, field: str, sheet: Sheet) -> int:
    player = read_number(data.get(field, ""))
    if player is None or player >= len(sheet.match.names):
        raise IllegalMove("unknown_player", gettext_noop("Choose one of the players."))
    return player


def arrival_limit(sheet: Sheet) -> tuple[RummyError | None, list[str]]:
    """Why nobody new can join, if so, and then the names of those who still can."""
    try:
        _check_cards_for_one_more(sheet)
    except RummyError as refusal:
        return refusal, []
    try:
        _check_room_for_a_name(sheet)
    except RummyError as refusal:
        return refusal, [sheet.match.names[player] for player in sheet.standings.away]
    return None, []


def _check_cards_for_one_more(sheet: Sheet) -> None:
    check_cards_suffice(len(sheet.standings.playing) + 1, sheet.coming.match.rules)


def _check_room_for_a_name(sheet: Sheet) -> None:
    if sheet.free_column is None:
        message = gettext_noop(
            "This scorecard already has %(most)s names, and has no room for a new one. "
            "Players who left still count."
        )
        raise IllegalMove("bad_player_count", message, most=PLAYERS[-1])


def _arrival(data: QueryDict, sheet: Sheet) -> tuple[Sheet, Arrival]:
    (name,) = read_names([data.get("name", "")])
    typed = data.get("total", "").strip()
    total = read_number(typed)
    if typed and total is None:
        message = gettext_noop("Type a number for the starting total, or leave it empty.")
        raise IllegalMove("impossible_event", message)
    after = _player(data, "after", sheet) if "after" in data else None
    known = [folded_name(each) for each in sheet.match.names]
    if folded_name(name) in known:
        player = known.index(folded_name(name))
    else:
        _check_room_for_a_name(sheet)
        sheet, player = sheet.with_late_player(name)
    if player not in sheet.standings.playing:
        _check_cards_for_one_more(sheet)
    return sheet, Arrival(player, total, None if after == player else after)


def _rule_change(data: QueryDict, sheet: Sheet) -> RuleChange:
    match = sheet.coming.match
    house: dict[str, Any] = data.dict()
    if match.format != Format.POOL or not data.get("pool_limit", "").strip():
        house["pool_limit"] = match.rules.pool_limit
    house["packs"] = max(read_rules(house).packs, packs_needed(len(sheet.standings.playing), match.rules))
    rules = read_rules(house)
    if rules.twenty_one != match.rules.twenty_one:
        message = gettext_noop("A game cannot change between 13 and 21 cards. Start a new scorecard.")
        raise BadRule("bad_rule_value", message)
    deals = read_number(data.get("deals", "")) if match.format == Format.DEALS else match.deals
    if not deals or deals > MAX_DEALS // 2:
        message = gettext_noop("Type the number of deals, from %(least)s to %(most)s.")
        raise BadRule("bad_rule_value", message, least=1, most=MAX_DEALS // 2)
    rejoin = match.format == Format.POOL and "rejoin" in data
    change = RuleChange(
        {name: setting for name, setting in rules.house.items() if setting != match.rules.house[name]},
        None if rejoin == match.rejoin else rejoin,
        None if deals == match.deals else deals,
    )
    if change == RuleChange():
        raise BadRule("bad_rule_value", gettext_noop("You did not change any rule."))
    return change
