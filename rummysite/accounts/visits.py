"""Noting that a learner came back."""

import logging

from django.conf import settings
from django.contrib.sessions.backends.base import UpdateError
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control
from django.utils.deprecation import MiddlewareMixin

from rummysite.accounts.learners import browser_time_zone, current_learner
from rummysite.accounts.models import User, utc_today

logger = logging.getLogger(__name__)


class VisitMiddleware(MiddlewareMixin):
    """Keeps a learner's cookie alive for a year from their last visit, at one write a day."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        has_session = settings.SESSION_COOKIE_NAME in request.COOKIES or request.session.modified
        if has_session and not request.path.startswith("/api/"):
            if request.session.accessed and "Cache-Control" not in response:
                patch_cache_control(response, private=True, no_cache=True)
            try:
                _note_visit(request, response)
            except (DatabaseError, UpdateError) as error:
                # The page is ready, and the next one tries again.
                logger.error("A learner's visit could not be saved: %r", error)
        return response


def _note_visit(request: HttpRequest, response: HttpResponse) -> None:
    today, zone = utc_today(), browser_time_zone(request)
    # The cookie spares the rest of the day's pages from looking the learner up.
    visit = f"{today}.{zone}".replace("/", ".")
    if response.status_code >= 500 or request.COOKIES.get("visit") == visit:
        return
    if user := current_learner(request):
        if (user.last_seen, user.time_zone) != (today, zone or user.time_zone):
            User.objects.filter(pk=user.pk).update(last_seen=today, time_zone=zone or user.time_zone)
        cookies: list[tuple[str, str, int | None]] = [("visit", visit, None)]
        # `SessionMiddleware` renews a changed session. It answers 400 if that fails, so it gets no other.
        if not request.session.modified:
            request.session.save()
            key = request.session.session_key or ""
            cookies.append((settings.SESSION_COOKIE_NAME, key, settings.SESSION_COOKIE_AGE))
        secure = settings.SESSION_COOKIE_SECURE
        for name, value, age in cookies:
            response.set_cookie(name, value, age, secure=secure, httponly=True, samesite="Lax")
        patch_cache_control(response, private=True)
