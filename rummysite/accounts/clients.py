"""Who is asking, at which address, and how often they may."""

import time
from functools import lru_cache
from ipaddress import IPv6Address, ip_address, ip_network
from typing import Any

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest

from rummysite.accounts.models import fold


class TooOften(Exception):
    """A client has passed a limit. `VisitMiddleware` answers 429."""

    def __init__(self, retry_after: int) -> None:
        super().__init__(retry_after)
        self.retry_after = retry_after


def client_address(request: HttpRequest) -> str:
    """The address that our outermost proxy saw, or the peer's. What a client claims is never read."""
    address: str = request.META.get("REMOTE_ADDR", "")
    if settings.PROXIES:
        hops = request.META.get("HTTP_X_FORWARDED_FOR", "").split(",")
        if len(hops) >= settings.PROXIES:
            address = hops[-settings.PROXIES].strip() or address
    return _subscriber(address)


@lru_cache(maxsize=4096)
def _subscriber(text: str) -> str:
    """One IPv6 subscriber has a whole /64 to choose addresses from."""
    try:
        address = ip_address(text)
    except ValueError:
        return "0.0.0.0"
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((address, 64), strict=False).network_address)
    return text


def attempted_name(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """The name that a sign-in tried, folded so that changing its case buys no more tries."""
    return fold((credentials or request.POST).get("username") or "")[:150]


def limit(request: HttpRequest, action: str, most: int, seconds: int) -> None:
    """Count one `action` by this client, and raise `TooOften` past `most` in `seconds`."""
    window, elapsed = divmod(int(time.time()), seconds)
    key = f"{action}:{client_address(request)}:{window}"
    cache.add(key, 0, 2 * seconds)
    if cache.incr(key) > most:
        raise TooOften(seconds - elapsed)


def public_url(request: HttpRequest, path: str) -> str:
    """The address of `path` for somebody else: in a shared link, a QR code or an e-mail."""
    return settings.PUBLIC_URL + path if settings.PUBLIC_URL else request.build_absolute_uri(path)
