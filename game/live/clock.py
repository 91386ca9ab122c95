"""All that happens because time passes: missed turns, people going away, and the next deal."""

from datetime import datetime, timedelta

from django.utils import timezone

from game.coach.bots import Level, bot_move
from game.engine.view import DRAW_CLOSED, DROP, Action, Move, SeatView
from game.live.models import Attendance, LiveTable
from game.live.state import COUNTDOWN, LiveDeal, LiveGame, stored
from game.table.models import Seat

MISSES_TO_DROP = 3
TICK = timedelta(seconds=1)
OUTAGE = timedelta(seconds=4)
"""A table that no server has ticked for so long was out of its players' reach."""
SEEN_EVERY = timedelta(seconds=10)


def advance(live: LiveGame, now: datetime | None = None) -> None:
    """Do what is due. Anybody may call it, any number of times and at once."""
    now, row = now or timezone.now(), live.row
    if row.due is None:
        return
    if row.due <= now or now - row.ticked > OUTAGE:
        _catch_up(live, now)
    elif now - row.ticked > 2 * TICK:
        # No ticker runs under `runserver`, so there the players' requests are the sign of life.
        LiveTable.objects.filter(pk=row.pk, ticked__lt=now).update(ticked=now)
        row.ticked = now


def visit(live: LiveGame, seat: Seat | None) -> None:
    """Begin a request from a seat, or from a watcher: note who is here, and do what is due."""
    now = timezone.now()
    each = live.attendance[live.held(seat).number] if seat else None
    if each and (each.away or now - each.seen > SEEN_EVERY):
        Attendance.objects.filter(pk=each.pk).update(seen=now)
        each.seen = now
    advance(live, now)
    if seat and live.is_away(live.held(seat)):
        _come_back(live, seat)
        advance(live)


def deal(live: LiveGame) -> None:
    """Deal the first or the next deal, within a `@stored` change."""
    table = live.table.next_deal() if live.table else LiveDeal.first_deal(live.game, live.seats)
    live.table, live.row.unchosen, live.row.countdown = live.adopt(table), [], None


@stored
def _come_back(live: LiveGame, seat: Seat) -> None:
    live.attendance[live.held(seat).number].away = False


@stored
def _catch_up(live: LiveGame, now: datetime) -> None:
    if live.row.due is None:
        return
    if now - live.row.ticked > OUTAGE:
        _start_again(live, now)
    for number, time in live.away_at().items():
        live.attendance[number].away = time <= now
    if live.game.deadline and live.game.deadline <= now:
        _miss_turn(live)
    elif (deal_at := live.next_deal_at()) and deal_at <= now:
        deal(live)


def _start_again(live: LiveGame, now: datetime) -> None:
    """After an outage every wait starts afresh, since phones also need time to find the server."""
    game, row = live.game, live.row
    if game.deadline and game.turn_seconds:
        game.deadline = now + timedelta(seconds=game.turn_seconds)
    row.changed = now
    if row.countdown:
        row.countdown = now + COUNTDOWN
    Attendance.objects.filter(seat__game=game, seen__lt=now).update(seen=now)
    for each in live.attendance.values():
        each.seen = now


def _miss_turn(live: LiveGame) -> None:
    table = live.dealt()
    cards, start = table.deal, table.deal.position
    missed = 0
    # A seat that has been freed has nobody to drop: its cards wait for whoever sits down.
    if each := live.attendance.get(table.hands[cards.turn].seat.number):
        missed = each.missed = min(each.missed + 1, MISSES_TO_DROP)
        each.away = True
    if not cards.has_drawn:
        cards.play(DROP if missed == MISSES_TO_DROP and cards.view().may_drop else DRAW_CLOSED)
    if cards.has_drawn:
        cards.play(_throw_back(cards.view()))
    live.row.unchosen += range(start, cards.position)


def _throw_back(view: SeatView) -> Move:
    """The card just drawn. Where the rules bar throwing back an open card, one that is not needed."""
    allowed = view.throwable()
    card = view.cards[-1] if view.cards[-1] in allowed else bot_move(view, Level.REGULAR).card
    return Move(Action.DISCARD, card if card in allowed else allowed[0])
