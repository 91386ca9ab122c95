"""A deal as data for its owner to take away. Until it is over, that is only what they have seen."""

from collections.abc import Iterable
from typing import Any

from django.db.models import Prefetch

from game.engine.cards import Card
from game.engine.pack import lay_out
from game.practice.models import LEARNER, DealEntry, PracticeDeal
from game.practice.table import Table

WITH_ENTRIES = Prefetch("entries", DealEntry.objects.order_by("position"))
COLUMNS = (
    "started",
    "ended",
    "seats",
    "dealer",
    "level",
    "guidance",
    "hints",
    "take_backs",
    "rules",
)


def record(row: PracticeDeal) -> dict[str, Any]:
    """`row` comes from a query that prefetches `WITH_ENTRIES`."""
    deal = Table.load(row, [entry.code for entry in row.entries.all()]).deal
    layout = lay_out(deal.pack, deal.seats, deal.dealer, deal.rules)
    return {
        "id": row.token,
        "url": row.get_absolute_url(),
        **{name: getattr(row, name) for name in COLUMNS},
        "origin": row.source,
        "guide": row.guide or None,
        "format": row.match["format"] if row.match else "points",
        "cut": layout.cut.code,
        "first_open_card": layout.first_open.code,
        "dealt": _codes(layout.hands[LEARNER]),
        "hand": _codes(deal.hands[LEARNER]),
        "moves": [
            {"seat": seat, "action": move.action.value, "card": move.card and move.card.code}
            for _, seat, move, _ in deal.steps
        ],
        "outcome": row.outcome or None,
        "points": row.points,
        "gain": row.gain,
        "accuracy": row.accuracy,
        "results": [
            {"outcome": result.outcome.value, "points": result.points, "hand": _codes(deal.hands[seat])}
            for seat, result in enumerate(deal.results())
        ],
    }


def _codes(cards: Iterable[Card]) -> list[str]:
    return [card.code for card in cards]
