"""The rate limit. It counts work: one unit is a `score` request, roughly a millisecond."""

import math
import re
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.utils.translation import gettext as _
from rest_framework.exceptions import APIException
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from game.api.bodies import body_size
from game.api.usage import spend
from rummysite.accounts.clients import client_address

if TYPE_CHECKING:
    from rest_framework.views import APIView

BYTES_PER_UNIT = 1024
LONG_JOB_UNITS = 10
LONG_JOBS_AT_ONCE = 2
"""For one client in one worker, so that some of the worker's threads are always free for pages."""
PERIODS = {
    "s": 1,
    "sec": 1,
    "second": 1,
    "m": 60,
    "min": 60,
    "minute": 60,
    "h": 3600,
    "hour": 3600,
    "day": 86400,
}

CHARGED = "rummysite.charged"
"""Where a request keeps the units that it has paid so far."""

_long_jobs: Counter[str] = Counter()
_long_jobs_lock = threading.Lock()


class Rate(NamedTuple):
    units: int
    seconds: int


class TooMuchWork(APIException):
    status_code = 429
    default_code = "throttled"

    def __init__(self, message: str, wait: int) -> None:
        super().__init__(message)
        self.wait = wait


@lru_cache
def read_rate(text: str) -> Rate | None:
    """`600/min`, or None for `off`."""
    text = "".join(text.lower().split())
    if text == "off":
        return None
    found = re.fullmatch(r"([1-9]\d{0,11})/([a-z]+)", text)
    if not found or found[2] not in PERIODS:
        raise ImproperlyConfigured(
            "RUMMYSITE_API_RATE must look like 600/min (or /sec, /hour, /day), or be off."
        )
    return Rate(int(found[1]), PERIODS[found[2]])


class WorkThrottle(BaseThrottle):
    """Charges a view's `cost`, and more for a long body, before any of it is parsed."""

    def allow_request(self, request: Request, view: "APIView") -> bool:
        units = getattr(view, "cost", 1) + body_size(request._request) // BYTES_PER_UNIT
        try:
            if units >= LONG_JOB_UNITS:
                _check_room(client_address(request))
            charge(request, units)
        except TooMuchWork:
            # A body left unread closes the connection, often before the client has seen the refusal.
            request._request.read()
            raise
        return True


def charge(request: Request, units: int) -> None:
    """Raise what this request costs to `units`, or refuse it. The dearest still fits in an unused window."""
    rate = read_rate(settings.API_RATE)
    if rate is None:
        return
    units = min(units, rate.units)
    due = units - request.META.get(CHARGED, 0)
    if due > 0 and (seconds := spend(client_address(request), due, *rate)) is not None:
        wait = max(math.ceil(seconds), 1)
        message = _("That is more work than the limit of %(rate)s allows. Try again in %(wait)s s.")
        raise TooMuchWork(message % {"rate": settings.API_RATE, "wait": wait}, wait)
    request.META[CHARGED] = units


@contextmanager
def job(request: Request, units: int) -> Iterator[None]:
    """Charge for work whose size is known only once the body is read, and let few long jobs run at once."""
    if max(units, request.META.get(CHARGED, 0)) < LONG_JOB_UNITS or read_rate(settings.API_RATE) is None:
        charge(request, units)
        yield
        return
    client = client_address(request)
    with _long_jobs_lock:
        _check_room(client)
        _long_jobs[client] += 1
    try:
        charge(request, units)
        yield
    finally:
        with _long_jobs_lock:
            _long_jobs[client] -= 1
            if not _long_jobs[client]:
                del _long_jobs[client]


def _check_room(client: str) -> None:
    if _long_jobs[client] >= LONG_JOBS_AT_ONCE:
        raise TooMuchWork(
            _("Send at most %(most)s large batches at a time.") % {"most": LONG_JOBS_AT_ONCE}, 1
        )
