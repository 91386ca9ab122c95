"""What one seat, or a watcher, sees of a shared table."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.utils import timezone

from game.live.models import Reaction
from game.live.seating import TableSetup, may_free, may_give_to_bot
from game.live.state import HOST, LiveGame, is_held
from game.table.models import Seat
from game.table.names import seat_name
from game.table.view import TableView, seen_by

REACTION_SHOWN = timedelta(seconds=8)


@dataclass(frozen=True)
class Occupant:
    """Who is in a seat, whether or not it is dealt in."""

    number: int
    name: str
    is_free: bool
    is_bot: bool
    """Also while a bot plays for the seat's holder."""
    is_host: bool
    away: bool
    waiting: bool
    """The holder sat down during this deal, and sees it as a watcher does."""
    missed: int
    ready: bool
    rejoining: bool
    reaction: Reaction | None
    """Only while it is fresh."""
    reacted: datetime | None
    can_free: bool
    can_give_to_bot: bool
    """These two say what the viewer may do to this seat."""


@dataclass(frozen=True)
class LiveView:
    version: int
    seat: int | None
    occupants: tuple[Occupant, ...]
    deal: TableView | None
    """None until the game starts."""
    over: bool
    """The whole game. If `deal.game_over` is not set too, it was closed as abandoned."""
    setup: TableSetup
    hints_allowed: bool
    awaited: tuple[int, ...]
    """The seats for which the next deal is waiting."""
    next_deal_at: datetime | None
    has_rematch: bool


def live_view(live: LiveGame, seat: Seat | None) -> LiveView:
    """With no seat, only what lies in the open."""
    seat = live.held(seat) if seat else None
    return LiveView(
        version=live.game.version,
        seat=seat.number if seat else None,
        occupants=tuple(_occupant(live, each, seat) for each in live.seats),
        deal=seen_by(live.table, None if seat and live.is_waiting(seat) else seat) if live.table else None,
        over=live.over,
        setup=TableSetup.of(live),
        hints_allowed=live.row.hints_allowed,
        awaited=tuple(each.number for each in live.awaited()) if live.between_deals else (),
        next_deal_at=live.next_deal_at(),
        has_rematch=live.row.rematch_id is not None,
    )


def _occupant(live: LiveGame, seat: Seat, viewer: Seat | None) -> Occupant:
    each = live.attendance[seat.number] if is_held(seat) else None
    reacted = each.reacted if each else None
    is_fresh = reacted is not None and timezone.now() - reacted < REACTION_SHOWN
    is_free = not each and not seat.bot
    return Occupant(
        number=seat.number,
        name=seat_name(seat),
        is_free=is_free,
        is_bot=bool(seat.bot),
        is_host=seat.number == HOST,
        away=live.is_away(seat),
        waiting=live.is_waiting(seat),
        missed=each.missed if each else 0,
        ready=live.between_deals and live.is_ready(seat),
        rejoining=seat.rejoining,
        reaction=Reaction(each.reaction) if each and is_fresh else None,
        reacted=reacted if is_fresh else None,
        can_free=viewer is not None and not is_free and may_free(live, viewer, seat),
        can_give_to_bot=viewer is not None and may_give_to_bot(live, viewer, seat),
    )
