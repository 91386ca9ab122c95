"""The games that a page offers."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from game.engine.match import Format
from game.engine.rules import STANDARD, Rules

FORMATS: dict[str, tuple[Any, Format, int]] = {
    "points": (_("One deal"), Format.POINTS, 1),
    "pool-101": (_("Pool 101"), Format.POOL, 101),
    "pool-201": (_("Pool 201"), Format.POOL, 201),
    "deals-2": (_("2 deals"), Format.DEALS, 2),
    "deals-3": (_("3 deals"), Format.DEALS, 3),
    "deals-6": (_("6 deals"), Format.DEALS, 6),
}
"""Each choice's label, its format, and its pool limit or number of deals."""


def read_format(choice: str, rules: Rules) -> tuple[Format, int, Rules]:
    """The format, its number of deals, and `rules` with its pool limit."""
    _label, kind, number = FORMATS[choice]
    limit = number if kind == Format.POOL else STANDARD.pool_limit
    rules = Rules.of(rules.preset, **{**rules.changes, "pool_limit": limit})
    return kind, number if kind == Format.DEALS else 1, rules
