"""The API's rate limit: units of work, of which a `score` request is one, and CPU time beyond them."""

import re
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import lru_cache
from typing import TYPE_CHECKING

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from game.api.bodies import body_size
from rummysite.accounts.clients import client_address
from rummysite.accounts.limits import CPU_CHARGE, Limit, TooOften, at_once, charge_cpu_time

if TYPE_CHECKING:
    from rest_framework.views import APIView

BYTES_PER_UNIT = 1024
MS_PER_UNIT = 5
"""The CPU time that a unit covers. What a request uses beyond its units is extra work."""
EXTRA_MS_PER_UNIT = 2
MIN_EXTRA_MS = 6000
"""A client's extra work in a minute is limited in step with the rate, but never to less than this."""
LONG_JOB_UNITS = 10
LONG_JOBS_AT_ONCE = 2
PERIODS = (
    dict.fromkeys(["s", "sec", "second"], 1)
    | dict.fromkeys(["m", "min", "minute"], 60)
    | {"h": 3600, "hour": 3600, "day": 86400}
)

CHARGED = "rummysite.charged"
"""Where a request keeps the units that it has been charged so far."""


@lru_cache
def read_rate(text: str) -> Limit | None:
    """`600/min`, or None for `off`."""
    text = "".join(text.lower().split())
    if text == "off":
        return None
    found = re.fullmatch(r"([1-9]\d{0,11})/([a-z]+)", text)
    if not found or found[2] not in PERIODS:
        raise ImproperlyConfigured(
            "RUMMYSITE_API_RATE must look like 600/min (or /sec, /hour, /day), or be off."
        )
    return Limit("API units", int(found[1]), PERIODS[found[2]])


class WorkThrottle(BaseThrottle):
    """Charges a view's `cost`, and more for a long body, before any of it is parsed."""

    def allow_request(self, request: Request, view: "APIView") -> bool:
        units = getattr(view, "cost", 1) + body_size(request._request) // BYTES_PER_UNIT
        if rate := read_rate(settings.API_RATE):
            extra_ms = max(EXTRA_MS_PER_UNIT * rate.most * 60 // rate.seconds, MIN_EXTRA_MS)
            charge_cpu_time(request, Limit("API extra work", extra_ms, 60))
        with job(request, units):
            return True


@contextmanager
def job(request: Request, units: int) -> Iterator[None]:
    """Raise a request's charge to `units`, and let few of one client's long jobs run at once."""
    rate = read_rate(settings.API_RATE)
    if rate is None:
        yield
        return
    units = max(units, request.META.get(CHARGED, 0))
    with _long_job(request) if units >= LONG_JOB_UNITS else nullcontext():
        _charge(request, units, rate)
        yield


def _long_job(request: Request) -> AbstractContextManager[None]:
    message = _("Send at most %(most)s large batches at a time.") % {"most": LONG_JOBS_AT_ONCE}
    return at_once(f"long job {client_address(request)}", LONG_JOBS_AT_ONCE, message)


def _charge(request: Request, units: int, rate: Limit) -> None:
    # The largest request still fits in an unused window.
    due = min(units, rate.most) - request.META.get(CHARGED, 0)
    try:
        if due > 0:
            rate.spend(request, due)
    except TooOften as refusal:
        message = _("That is more work than the limit of %(rate)s allows. Try again in %(wait)s s.")
        raise TooOften(refusal.wait, message % {"rate": settings.API_RATE, "wait": refusal.wait}) from None
    request.META[CHARGED] = units
    if charge := request.META.get(CPU_CHARGE):
        charge.free_ms = units * MS_PER_UNIT
