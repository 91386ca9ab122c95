"""Telling a device that a new password has signed it out, before it saves anything as a new guest."""

from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import auth
from django.contrib.auth.models import AnonymousUser
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from django.utils.functional import SimpleLazyObject
from django_htmx.http import HttpResponseClientRedirect

from rummysite.accounts.models import User

COOKIE = "signed_out"


def set_signed_out(request: HttpRequest, signed_out: bool) -> None:
    """Templates read `request.signed_out`. It holds until the learner signs in or chooses to be a guest."""
    request.signed_out = signed_out  # type: ignore[attr-defined]


def is_signed_out(request: HttpRequest) -> bool:
    return getattr(request, "signed_out", False)


class SignedOutMiddleware(MiddlewareMixin):
    """Sends a signed-out device to sign in when it would save something, or cannot find its own page."""

    def process_request(self, request: HttpRequest) -> None:
        set_signed_out(request, request.COOKIES.get(COOKIE) == "1")
        request.user = SimpleLazyObject(lambda: _load_user(request))  # type: ignore[assignment]

    def process_view(self, request: HttpRequest, view: Callable[..., Any], *args: Any) -> HttpResponse | None:
        # The views that need no CSRF token store nothing for a learner.
        saves = request.method == "POST" and not getattr(view, "csrf_exempt", False)
        elsewhere = request.resolver_match and request.resolver_match.app_name != "accounts"
        if saves and elsewhere and request.user.is_anonymous and is_signed_out(request):
            return _to_sign_in(request, urlsplit(request.headers.get("Referer", "")).path)
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        signed_out = is_signed_out(request)
        if signed_out and response.status_code == 404 and request.resolver_match and request.session.accessed:
            response = _to_sign_in(request, request.get_full_path())
        if signed_out and request.COOKIES.get(COOKIE) != "1":
            age, secure = settings.SESSION_COOKIE_AGE, settings.SESSION_COOKIE_SECURE
            response.set_cookie(COOKIE, "1", age, secure=secure, httponly=True, samesite="Lax")
        elif not signed_out and COOKIE in request.COOKIES:
            response.delete_cookie(COOKIE, samesite="Lax")
        return response


def _load_user(request: HttpRequest) -> User | AnonymousUser:
    """Django empties a session that was opened with an earlier password, and says nothing."""
    had_user = auth.SESSION_KEY in request.session
    user = auth.get_user(request)
    if had_user:
        set_signed_out(request, auth.SESSION_KEY not in request.session)
    return user


def _to_sign_in(request: HttpRequest, onward: str) -> HttpResponse:
    response = redirect_to_login(onward)
    return HttpResponseClientRedirect(response.url) if getattr(request, "htmx", False) else response
