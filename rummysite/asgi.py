"""The ASGI application, with its views and the search loaded before the first visitor arrives."""

import gc
import os

import django
from django.conf import settings
from django.db import connection
from django.urls import resolve

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rummysite.settings")
django.setup(set_prefix=False)

# Only now, because the settings tell numba where its cache is.
from game.coach import warm_up  # noqa: E402
from game.live import ticker  # noqa: E402
from rummysite.handler import PooledHandler  # noqa: E402
from rummysite.threads import pool  # noqa: E402

application = PooledHandler()
warm_up()
resolve("/")
if settings.SQLITE_FILE:
    # Reading needs a file of shared memory, which could not be made once the disk is full.
    pool.submit(lambda: connection.ensure_connection())
else:
    from psycopg_pool.base import AttemptWithBackoff

    # After PostgreSQL restarts, the pool pauses at each dead connection: by default for 7 s in all.
    AttemptWithBackoff.INITIAL_DELAY = 0.05
ticker.start()
# All that is loaded so far lives for good; the collector need not keep walking it.
gc.freeze()
# By default it would also walk a batch or a page several times while that is being built.
gc.set_threshold(50_000)
