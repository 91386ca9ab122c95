"""Addresses that open a hand in the checker or the calculator. They always name their rules."""

from collections.abc import Iterable, Sequence
from urllib.parse import parse_qsl, urlencode, urlsplit

from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme

from game.engine.cards import Card, Wild
from game.engine.notation import write_groups
from game.engine.rules import STANDARD, Rules, Setting


def check_url(groups: Iterable[Sequence[Card]], wild: Wild | None, rules: Rules = STANDARD) -> str:
    """A whole hand given as one group opens at its best arrangement."""
    return f"{reverse('hands:check')}?{hand_query(groups, wild, rules)}"


def points_url(
    groups: Iterable[Sequence[Card]], wild: Wild | None, rules: Rules = STANDARD, back: str = ""
) -> str:
    """With `back`, a path on this site, the calculator offers to return there with `points=N` added."""
    return f"{reverse('hands:points')}?{hand_query(groups, wild, rules, back)}"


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


def back_url(back: str, points: int, **on_request: object) -> str:
    """`back` with `points` added to its query, and each of `on_request` that the query already names."""
    parts = urlsplit(back)
    pairs = parse_qsl(parts.query, keep_blank_values=True)
    others = [(name, on_request.get(name, value)) for name, value in pairs if name != "points"]
    return parts._replace(query=urlencode([*others, ("points", points)])).geturl()
