"""Noting that a learner came back."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control

from rummysite.accounts.learners import browser_time_zone, current_learner
from rummysite.accounts.models import User, utc_today


class VisitMiddleware:
    """Keeps a learner's cookie alive for a year from their last visit, at one write a day."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if settings.SESSION_COOKIE_NAME in request.COOKIES and not request.path.startswith("/api/"):
            if request.session.accessed and "Cache-Control" not in response:
                patch_cache_control(response, private=True, no_cache=True)
            self.note_visit(request, response)
        return response

    def note_visit(self, request: HttpRequest, response: HttpResponse) -> None:
        today, zone = utc_today(), browser_time_zone(request)
        # The cookie spares the rest of the day's pages from looking the learner up.
        visit = f"{today}.{zone}".replace("/", ".")
        if request.COOKIES.get("visit") != visit and (user := current_learner(request)):
            User.objects.filter(pk=user.pk).update(last_seen=today, time_zone=zone or user.time_zone)
            request.session.modified = True
            secure = settings.SESSION_COOKIE_SECURE
            response.set_cookie("visit", visit, secure=secure, httponly=True, samesite="Lax")
