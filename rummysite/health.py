"""What `/healthz` checks."""

import logging
import secrets
import shutil
import time
from functools import lru_cache

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import Error
from django.utils import timezone

from rummysite.accounts.limits import counts_are_shared

MIN_FREE_BYTES = 1024 * 1024
WRITE_EVERY_SECONDS = 2

logger = logging.getLogger(__name__)


def faults() -> list[str]:
    """A line for each part that does not work. Anybody can read them, so the details go to the log."""
    found = []
    if settings.SQLITE_FILE and shutil.disk_usage(settings.SQLITE_FILE.parent).free < MIN_FREE_BYTES:
        found.append("disk: full")
    try:
        Session.objects.exists()
    except Error as error:
        logger.error("The database cannot be read: %s", error)
        found.append("database: cannot be read")
    else:
        if not _can_write(time.monotonic() // WRITE_EVERY_SECONDS):
            found.append("database: cannot be written")
    if not counts_are_shared():
        found.append("cache: away, so each worker counts the limits for itself")
    return found


@lru_cache(maxsize=1)
def _can_write(period: float) -> bool:
    """Store and delete an expired session as large as a move's writes. Tried once in each `period`."""
    try:
        row = Session(secrets.token_hex(16), secrets.token_hex(16 * 1024), timezone.now())
        row.save(force_insert=True)
        row.delete()
    except Error as error:
        logger.error("The database cannot be written: %s", error)
        return False
    return True
