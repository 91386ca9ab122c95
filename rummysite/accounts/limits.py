"""How much one client may ask of the pages and the API: in counts, in CPU time, and at once."""

import math
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import wraps
from hashlib import blake2b
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _
from rest_framework.exceptions import APIException

from rummysite.accounts import counts
from rummysite.accounts.clients import client_address
from rummysite.accounts.counts import counts_are_shared as counts_are_shared

CPU_CHARGE = "rummysite.cpu_charge"
"""The key of a request's `CpuCharge` in its `META`."""
PAGE_WORK_SHARE = 0.5
"""Of the workers' time: what one client may use on each view that has `limit_work`."""

_running: Counter[str] = Counter()
_running_changed = threading.Condition()


class TooOften(APIException):
    """A client has passed a limit. The API answers with problem details, `LimitMiddleware` with a page."""

    status_code = 429
    default_code = "throttled"

    def __init__(self, wait: int, message: str = "") -> None:
        super().__init__(
            message or _("That is too much at one time. Seconds to wait: %(wait)s.") % {"wait": wait}
        )
        self.wait = wait


@dataclass(frozen=True)
class Limit:
    """The most of something for one client, in a window of `seconds` that opens with the first.

    A client is a request's address, or any text, such as an e-mail address.
    """

    name: str
    most: int
    seconds: int

    def spend(self, client: HttpRequest | str, amount: int = 1) -> None:
        """Count `amount`, or raise `TooOften` if it does not fit. What is refused takes no room."""
        # A single one is refused only by a full window, where counting it changes nothing.
        if amount > 1:
            self.check(client, amount)
        # Another request may have taken the room since the check.
        self._refuse_past_most(counts.add(self._key(client), amount, self.seconds))

    def check(self, client: HttpRequest | str, amount: int = 1) -> None:
        """Raise `TooOften` if `amount` would not fit. With `add`, this limits failures alone."""
        window = counts.add(self._key(client), 0, self.seconds)
        self._refuse_past_most(window._replace(total=window.total + amount))

    def has_room(self, client: HttpRequest | str) -> bool:
        return counts.add(self._key(client), 0, self.seconds).total < self.most

    def add(self, client: HttpRequest | str, amount: int = 1) -> None:
        """Count something that has already happened."""
        counts.add(self._key(client), amount, self.seconds)

    def _refuse_past_most(self, window: counts.Window) -> None:
        if window.total > self.most:
            raise TooOften(min(max(math.ceil(window.end - time.time()), 1), self.seconds))

    def _key(self, client: HttpRequest | str) -> str:
        """Hashed, so that the cache holds no readable address."""
        text = f"{self.name} {self.seconds} {client if isinstance(client, str) else client_address(client)}"
        return blake2b(text.encode(), digest_size=12, key=settings.SECRET_KEY.encode()[:64]).hexdigest()


@dataclass
class CpuCharge:
    """What `LimitMiddleware` adds to `limit` when a request ends: its milliseconds of CPU, less `free_ms`."""

    limit: Limit
    free_ms: int = 0
    started: float = field(default_factory=lambda: time.thread_time())


def charge_cpu_time(request: HttpRequest, limit: Limit) -> None:
    """Refuse a client who has used up `limit`, which is in milliseconds, or else start timing the request."""
    limit.check(request)
    request.META[CPU_CHARGE] = CpuCharge(limit)


def limit_work(view: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    """Limit the CPU time that one client spends on this view. `RUMMYSITE_API_RATE=off` lifts it."""

    @wraps(view)
    def limited(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if settings.API_RATE.strip().lower() != "off":
            most = round(10_000 * PAGE_WORK_SHARE * settings.WORKERS)
            charge_cpu_time(request, Limit(f"{view.__module__}.{view.__name__}", most, 10))
        return view(request, *args, **kwargs)

    return limited


@contextmanager
def at_once(job: str, most: int, message: str = "", wait_seconds: float = 0) -> Iterator[None]:
    """Let `most` of this job run in one worker, and refuse more, so that threads stay free for pages."""
    with _running_changed:
        if not _running_changed.wait_for(lambda: _running[job] < most, wait_seconds):
            raise TooOften(1, message)
        _running[job] += 1
    try:
        yield
    finally:
        with _running_changed:
            _running[job] -= 1
            if not _running[job]:
                del _running[job]
            _running_changed.notify_all()


class LimitMiddleware(MiddlewareMixin):
    """Shows the page for `TooOften`, and charges the requests that `charge_cpu_time` is timing."""

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not isinstance(exception, TooOften):
            return None
        context = {"seconds": exception.wait, "minutes": math.ceil(exception.wait / 60)}
        response = render(request, "errors/too_often.html", context, status=429)
        response["Retry-After"] = exception.wait
        return response

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if charge := request.META.get(CPU_CHARGE):
            used = round(1000 * (time.thread_time() - charge.started)) - charge.free_ms
            if used > 0:
                charge.limit.add(request, used)
        return response
