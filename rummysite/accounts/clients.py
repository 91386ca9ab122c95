"""The client's address, and the site's own."""

import re
from functools import lru_cache
from ipaddress import IPv6Address, ip_address, ip_network
from typing import Any

from django.conf import settings
from django.http import HttpRequest

from rummysite.accounts.models import fold

PORT = re.compile(r"^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$")
"""Some proxies write `192.0.2.1:4711` or `[2001:db8::1]:4711`."""


def client_address(request: HttpRequest) -> str:
    """The address that our outermost proxy saw, or the peer's. What a client claims is never read."""
    address: str = request.META.get("REMOTE_ADDR", "")
    if settings.PROXIES:
        hops = request.META.get("HTTP_X_FORWARDED_FOR", "").split(",")
        if len(hops) >= settings.PROXIES:
            address = hops[-settings.PROXIES].strip() or address
    return _client_of(address)


@lru_cache(maxsize=4096)
def _client_of(text: str) -> str:
    """An IPv4 address, or the /64 of an IPv6 one, since each subscriber has a whole /64 to choose from."""
    try:
        address = ip_address(PORT.sub(r"\1\2", text))
    except ValueError:
        return "0.0.0.0"
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((address, 64), strict=False).network_address)
    return str(address)


def attempted_name(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """The name that a sign-in tried, folded so that changing its case buys no more tries."""
    return fold((credentials or request.POST).get("username") or "")[:150]


def public_url(request: HttpRequest, path: str) -> str:
    """The address of `path` for somebody else: in a shared link, a QR code or an e-mail."""
    return settings.PUBLIC_URL + path if settings.PUBLIC_URL else request.build_absolute_uri(path)
