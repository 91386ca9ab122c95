"""The ASGI application, with its views and the search loaded before the first visitor arrives."""

import gc
import os

import django
from django.urls import resolve

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rummysite.settings")
django.setup(set_prefix=False)

# Only now, because the settings tell numba where its cache is.
from game.coach import warm_up  # noqa: E402
from rummysite.handler import PooledHandler  # noqa: E402

application = PooledHandler()
warm_up()
resolve("/")
# All that is loaded so far lives for good; the collector need not keep walking it.
gc.freeze()
