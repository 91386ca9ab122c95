"""The client's address, and the site's own."""

import re
from functools import lru_cache
from ipaddress import IPv6Address, ip_address, ip_network
from typing import Any
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

from rummysite.accounts.models import fold
from rummysite.languages import in_language

LOCAL_HOSTS = ("localhost", "127.0.0.1", "::1", "0.0.0.0")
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
    """The address of `path` for somebody else. It names no language, so it opens in the receiver's."""
    return absolute_url(request, in_language(path))


def absolute_url(request: HttpRequest, path: str) -> str:
    """The whole address of exactly this path, in its language."""
    if settings.PUBLIC_URL:
        return settings.PUBLIC_URL + path
    url = request.build_absolute_uri(path)
    if settings.SERVED_HOST == "*" and is_local(url) and (address := _home_address()):
        return url.replace(split_domain_port(request.get_host())[0], address, 1)
    return url


def is_local(url: str) -> bool:
    """Whether it opens only on the computer that serves it."""
    return urlsplit(url).hostname in LOCAL_HOSTS


def _home_address() -> str | None:
    """This computer's address on a home network. 172.16.0.0/12 is left out: it is often a container's."""
    own = [str(each.ip) for adapter in ifaddr.get_adapters() for each in adapter.ips if each.is_IPv4]
    return next((each for start in ("192.168.", "10.") for each in own if each.startswith(start)), None)
