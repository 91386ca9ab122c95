"""Addresses that open a hand in the checker, the calculator or the analysis board. They name their rules."""

import dataclasses
from collections.abc import Iterable, Mapping, Sequence
from urllib.parse import parse_qsl, urlencode, urlsplit

from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme

from game.engine.cards import Card, Wild
from game.engine.notation import write_groups
from game.engine.rules import STANDARD, Rules, Setting
from game.engine.view import Move, SeatView

TABLE_DEFAULTS = {
    field.name: field.default
    for field in dataclasses.fields(SeatView)
    if field.name not in ("cards", "wild", "rules")
}
"""What a seat sees besides its hand. A link to the board names each of these that is not at its default."""
STILL_IN = "in"
"""Among `rival_points`, for a player who has not left the deal."""


def check_url(groups: Iterable[Sequence[Card]], wild: Wild | None, rules: Rules = STANDARD) -> str:
    """A whole hand given as one group opens at its best arrangement."""
    return f"{reverse('hands:check')}?{hand_query(groups, wild, rules)}"


def points_url(
    groups: Iterable[Sequence[Card]], wild: Wild | None, rules: Rules = STANDARD, back: str = ""
) -> str:
    """With `back`, a path on this site, the calculator offers to return there with `points=N` added."""
    return f"{reverse('hands:points')}?{hand_query(groups, wild, rules, back)}"


def analysis_url(view: SeatView, groups: Iterable[Sequence[Card]] = (), move: Move | None = None) -> str:
    """The board, with all that the seat sees. It lays the hand in `groups`, or else at its best.

    `move` is one that somebody chose. The board compares it with the best.
    """
    hand = hand_query(list(groups) or [view.cards], view.wild, view.rules)
    table = table_fields({name: getattr(view, name) for name in TABLE_DEFAULTS})
    chosen = {"versus": move.code} if move else {}
    return f"{reverse('analysis:board')}?{'&'.join(filter(None, [hand, urlencode(table | chosen)]))}"


def table_fields(facts: Mapping[str, object]) -> dict[str, str]:
    """The fewest query parameters that give these fields of a `SeatView`."""
    return {name: _fact_code(fact) for name, fact in facts.items() if fact != TABLE_DEFAULTS[name]}


def _fact_code(fact: object) -> str:
    if isinstance(fact, tuple):
        return " ".join(STILL_IN if each is None else str(each) for each in fact)
    return str(int(fact) if isinstance(fact, bool) else fact)


def hand_query(groups: Iterable[Sequence[Card]], wild: Wild | None, rules: Rules, back: str = "") -> str:
    fields = {"hand": write_groups(groups), "wild": wild.code if wild else ""}
    fields |= rules_fields(rules) | {"back": back}
    return urlencode({name: value for name, value in fields.items() if value})


def rules_fields(rules: Rules) -> dict[str, str]:
    """The fewest query parameters that name these rules."""
    fields = {"rules": rules.preset} | {name: setting_code(value) for name, value in rules.changes.items()}
    return fields | {"rules_name": rules.name} if rules.name else fields


def rules_query(rules: Rules) -> str:
    return urlencode(rules_fields(rules))


def setting_code(setting: Setting) -> str:
    return str(int(setting) if isinstance(setting, bool) else setting)


def is_local_path(path: str) -> bool:
    return path.startswith("/") and path.isprintable() and url_has_allowed_host_and_scheme(path, None)


def back_url(back: str, points: int | None, **on_request: object) -> str:
    """`back` with any `points` added to its query, and each of `on_request` that the query already names."""
    parts = urlsplit(back)
    pairs = parse_qsl(parts.query, keep_blank_values=True)
    others = [(name, on_request.get(name, value)) for name, value in pairs if name != "points"]
    return parts._replace(
        query=urlencode(others if points is None else [*others, ("points", points)])
    ).geturl()
