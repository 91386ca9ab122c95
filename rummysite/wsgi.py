"""The WSGI application, with its views and the search loaded before the first visitor arrives."""

import gc
import os

from django.core.wsgi import get_wsgi_application
from django.urls import resolve

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rummysite.settings")
application = get_wsgi_application()

# Only now, because the settings tell numba where its cache is.
from game.coach import warm_up  # noqa: E402

warm_up()
resolve("/")
# All that is loaded so far lives for good; the collector need not keep walking it.
gc.freeze()
