"""The counts behind the limits, kept in Django's cache so that every worker sees them.

While that cache fails, each worker counts in its own memory and the site serves on.
"""

import logging
import math
import time
from contextlib import suppress
from typing import NamedTuple

from django.core.cache import BaseCache, cache
from django.core.cache.backends.locmem import LocMemCache

COUNT_RANGE = 10**9
"""A window is stored as `end * COUNT_RANGE + total`, since `incr` is a cache's only atomic change."""
RETRY_SECONDS = 10

logger = logging.getLogger(__name__)
_own_cache = LocMemCache("counts", {"OPTIONS": {"MAX_ENTRIES": 50_000}})
_retry_at = 0.0


class Window(NamedTuple):
    end: int
    total: int


def add(key: str, amount: int, seconds: int) -> Window:
    """Add to the count of `key`, opening a window of `seconds` if none is open. Adding 0 only reads."""
    global _retry_at
    if time.monotonic() >= _retry_at:
        try:
            return _add(cache, key, amount, seconds)
        except Exception as error:  # Each cache backend has errors of its own.
            logger.error("The cache failed, so this worker counts the limits by itself: %r", error)
            _retry_at = time.monotonic() + RETRY_SECONDS
    return _add(_own_cache, key, amount, seconds)


def counts_are_shared() -> bool:
    """Whether the cache takes a count now."""
    add("health", 1, 1)
    return time.monotonic() >= _retry_at


def _add(store: BaseCache, key: str, amount: int, seconds: int) -> Window:
    if not amount:
        return Window(*divmod(store.get(key, 0), COUNT_RANGE))
    for _attempt in range(3):
        with suppress(ValueError):  # No window is open.
            window = Window(*divmod(store.incr(key, amount), COUNT_RANGE))
            if window.end:
                return window
            # The key expired within `incr`, and Redis made one that never would.
            store.delete(key)
        end = math.ceil(time.time() + seconds)
        if store.add(key, end * COUNT_RANGE + amount, seconds):
            break
    return Window(end, amount)
