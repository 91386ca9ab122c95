"""A user's deals with friends, for signing in and for the download of their data."""

from typing import Any

from django.db.models import F

from game.engine.cards import to_codes
from game.live.models import LiveTable
from game.live.seating import vacate
from game.live.state import LiveGame, stored
from game.table.models import Hand
from game.table.table import Table
from rummysite.accounts.models import User


def merge(guest: User, account: User) -> None:
    """`game.table` moves the seats. Where the two sat at one table, the later seat is freed."""
    tables = LiveTable.objects.filter(game__ended=None, game__seats__user__in=[guest, account])
    for key in set(tables.values_list("pk", flat=True)):
        _keep_one_seat(LiveGame(pk=key), {guest.pk, account.pk})


@stored
def _keep_one_seat(live: LiveGame, users: set[int]) -> None:
    for seat in [seat for seat in live.seats if seat.user_id in users][1:]:
        vacate(live, seat)


def export(user: User) -> dict[str, Any]:
    """Finished deals only, so that it tells nothing of one in play."""
    hands = Hand.objects.filter(
        seat__user=user, deal__number__gte=F("seat__attendance__first_deal"), deal__ended__isnull=False
    )
    return {"deals": map(_record, hands.select_related("seat", "deal__game").order_by("pk").iterator(50))}


def _record(hand: Hand) -> dict[str, Any]:
    table = Table.load(hand.deal)
    deal, place = table.deal, table.place_of(hand.seat)
    return {
        "game": table.game.token,
        "number": hand.deal.number,
        "ended": hand.deal.ended,
        "rules": table.game.rules,
        "seat": hand.seat.number,
        "wild": deal.wild.code,
        "dealt": to_codes(deal.at(0).hands[place]),
        "hand": to_codes(deal.hands[place]),
        "moves": [{"seat": table.before.playing[step.seat], "move": step.move.code} for step in deal.steps],
        **{
            name: getattr(hand, name) for name in ("outcome", "points", "gain", "hints", "accuracy", "review")
        },
    }
