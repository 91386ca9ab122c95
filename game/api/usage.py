"""How much work each client has asked for in its current window, wherever the workers can all see it.

A window opens with a client's first request. Work that does not fit in it is refused and not counted.
"""

import sqlite3
import threading
import time
from hashlib import blake2b

from django.conf import settings
from django.core.cache import cache

_thread = threading.local()


def spend(client: str, units: int, most: int, seconds: int) -> float | None:
    """Count `units` of work; or, if that would pass `most`, give the seconds until the window ends."""
    now = time.time()
    cache_is_private = settings.WORKERS > 1 and settings.CACHES["default"]["BACKEND"].endswith("LocMemCache")
    ends = (_spend_in_file if cache_is_private else _spend_in_cache)(client, units, most, seconds, now)
    return None if ends is None else ends - now


def _spend_in_cache(client: str, units: int, most: int, seconds: int, now: float) -> float | None:
    ends: float = cache.get_or_set(f"api:{client}", now + seconds, seconds) or now
    # The count has a key of its own that outlives the window, so it cannot expire between two steps.
    key = f"api:{client}:{ends}"
    cache.add(key, 0, 2 * seconds)
    if cache.incr(key, units) <= most:
        return None
    cache.decr(key, units)
    return ends


def _spend_in_file(client: str, units: int, most: int, seconds: int, now: float) -> float | None:
    """Without Redis, the workers of one server share a small file, which holds no readable address."""
    who = blake2b(client.encode(), digest_size=12, key=settings.SECRET_KEY.encode()[:64]).digest()
    with _usage_file() as file:
        file.execute("DELETE FROM usage WHERE ends <= ?", (now,))
        fitted = file.execute(
            "INSERT INTO usage VALUES (:who, :units, :ends) "
            "ON CONFLICT (who) DO UPDATE SET used = used + :units WHERE used + :units <= :most",
            {"who": who, "units": units, "ends": now + seconds, "most": most},
        ).rowcount
        return None if fitted else file.execute("SELECT ends FROM usage WHERE who = ?", (who,)).fetchone()[0]


def _usage_file() -> sqlite3.Connection:
    if not hasattr(_thread, "file"):
        file = sqlite3.connect(settings.DATA_DIR / "api-usage.cache", timeout=20, isolation_level="IMMEDIATE")
        file.executescript(
            "PRAGMA journal_mode = TRUNCATE; PRAGMA synchronous = OFF;"
            "CREATE TABLE IF NOT EXISTS usage (who BLOB PRIMARY KEY, used INTEGER, ends REAL) WITHOUT ROWID;"
            "CREATE INDEX IF NOT EXISTS by_end ON usage (ends);"
        )
        _thread.file = file
    connection: sqlite3.Connection = _thread.file
    return connection
