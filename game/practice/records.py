"""A deal as data for its owner to take away. Until it is over, that is only what they have seen."""

from collections.abc import Iterable
from typing import Any

from game.engine.cards import Card
from game.engine.pack import lay_out
from game.practice.models import PracticeDeal, PracticeDeals
from game.practice.table import PracticeTable
from rummysite.accounts.models import User


def deals_to_record(user: User) -> PracticeDeals:
    """With all that `record` reads, in a fixed number of queries."""
    rows = PracticeDeal.objects.filter(user=user).select_related("hand__deal__game")
    return rows.prefetch_related("hand__deal__entries", "hand__deal__game__seats")


def record(row: PracticeDeal) -> dict[str, Any]:
    hand, stored, game = row.hand, row.hand.deal, row.game
    codes = [entry.code for entry in stored.entries.all()]
    table = PracticeTable(stored, sorted(game.seats.all(), key=lambda seat: seat.number), (), codes)
    deal = table.deal
    layout = lay_out(deal.pack, deal.seats, deal.dealer, deal.rules)
    return {
        "id": row.token,
        "url": row.get_absolute_url(),
        "started": stored.started,
        "ended": stored.ended,
        "seats": deal.seats,
        "dealer": deal.dealer,
        "level": table.level,
        "guidance": row.guidance,
        "hints": hand.hints,
        "take_backs": row.take_backs,
        "rules": game.rules,
        "origin": row.source,
        "guide": row.guide or None,
        "game": game.token,
        "format": game.format,
        "cut": layout.cut.code,
        "first_open_card": layout.first_open.code,
        "dealt": _codes(layout.hands[table.place]),
        "hand": _codes(deal.hands[table.place]),
        "moves": [
            {"seat": seat, "action": move.action.value, "card": move.card and move.card.code}
            for _, seat, move, _ in deal.steps
        ],
        "outcome": hand.outcome or None,
        "points": hand.points,
        "gain": hand.gain,
        "accuracy": hand.accuracy,
        "results": [
            {"outcome": result.outcome.value, "points": result.points, "hand": _codes(deal.hands[seat])}
            for seat, result in enumerate(deal.results())
        ],
    }


def _codes(cards: Iterable[Card]) -> list[str]:
    return [card.code for card in cards]
