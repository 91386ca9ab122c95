"""Each worker's pulse. It holds no state that matters: all that it does, a request would do too.

It also notes that a server is up, which is how `clock.advance` tells an outage from a quiet table.
"""

import logging
import threading
import time
from datetime import datetime
from itertools import count

from django.db import close_old_connections, transaction
from django.db.models import Q
from django.http import Http404
from django.utils import timezone

from game.engine.errors import RummyError
from game.live.clearing import clear_abandoned
from game.live.clock import OUTAGE, SEEN_EVERY, TICK, advance
from game.live.models import Attendance, LiveTable
from game.live.state import LiveGame, watcher
from game.table.table import Stale
from rummysite.threads import pool

PAUSE_SECONDS = 0.5
SEEN_TICKS = round(SEEN_EVERY.total_seconds() / PAUSE_SECONDS)
CLEARING_TICKS = round(60 / PAUSE_SECONDS)
FAILED_PAUSE_SECONDS = 5
MAX_ADVANCED = 20
"""In one tick, so that a backlog does not look like an outage to the other tables."""

logger = logging.getLogger(__name__)


def start() -> None:
    threading.Thread(target=_run, name="ticker", daemon=True).start()


def tick(now: datetime) -> None:
    waiting = LiveTable.objects.filter(due__isnull=False)
    # Reading first keeps an idle site from taking SQLite's write lock.
    unticked = waiting.filter(ticked__range=(now - OUTAGE, now - TICK))
    if keys := list(unticked.values_list("pk", flat=True)):
        _note_server_up(keys, now)
    due = waiting.filter(Q(due__lte=now) | Q(ticked__lt=now - OUTAGE)).order_by("?")
    for key in due.values_list("pk", flat=True)[:MAX_ADVANCED]:
        try:
            advance(LiveGame(pk=key))
        except (Http404, RummyError, Stale) as error:
            # One table's trouble must not stop the clocks of the rest.
            logger.error("Table %s was not advanced: %r", key, error)


def _note_server_up(keys: list[int], now: datetime) -> None:
    with transaction.atomic():
        # A row that another worker holds is being ticked by it, and waiting for it could deadlock.
        free = LiveTable.objects.filter(pk__in=keys).select_for_update(skip_locked=True)
        LiveTable.objects.filter(pk__in=free.values("pk")).update(ticked=now)


def note_viewers(now: datetime) -> None:
    """Whoever has a stream open is here. The stream of one who has lost the seat is ended."""
    streams = [stream for stream in watcher.streams() if stream.viewer is not None]
    viewers = Attendance.objects.filter(pk__in=[stream.viewer for stream in streams if stream.viewer])
    seated = set(viewers.values_list("pk", flat=True))
    for stream in streams:
        stream.ended |= stream.viewer not in seated
    if seated:
        with transaction.atomic():
            free = viewers.select_for_update(skip_locked=True)
            Attendance.objects.filter(pk__in=free.values("pk")).update(seen=now)


def _work(number: int) -> None:
    try:
        if number % SEEN_TICKS == 0:
            note_viewers(timezone.now())
        tick(timezone.now())
        if number % CLEARING_TICKS == 0:
            clear_abandoned(timezone.now())
    finally:
        close_old_connections()


def _run() -> None:
    for number in count(1):
        time.sleep(PAUSE_SECONDS)
        try:
            work = pool.submit(_work, number)
        except RuntimeError:  # The worker is stopping.
            return
        if error := work.exception():
            logger.error("The tables' clocks could not tick: %r", error)
            time.sleep(FAILED_PAUSE_SECONDS)
