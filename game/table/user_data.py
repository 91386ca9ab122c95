"""A user's seats, for signing in and for the download of their data."""

from typing import Any

from game.table.models import CostlyMove, Game, Seat
from rummysite.accounts.models import User


def merge(guest: User, account: User) -> None:
    Game.objects.filter(owner=guest).update(owner=account)
    Seat.objects.filter(user=guest).update(user=account)
    CostlyMove.objects.filter(user=guest).update(user=account)


def export(user: User) -> dict[str, Any]:
    """The cards are in the download of the app in which each game was played."""
    return {
        "games": (
            {
                "id": seat.game.token,
                "format": seat.game.format,
                "players": seat.game.players,
                "seat": seat.number,
                "name": seat.name,
                "started": seat.game.started,
                "ended": seat.game.ended,
            }
            for seat in Seat.objects.filter(user=user).select_related("game").order_by("game").iterator(200)
        )
    }
