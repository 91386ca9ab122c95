"""What a request gets when no view can answer it: a page, or problem details under /api/."""

import logging
import sys
from collections.abc import Callable
from typing import cast

from django.conf import settings
from django.contrib.sessions.exceptions import SessionInterrupted
from django.core.exceptions import DisallowedHost, RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from django.db import OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from rest_framework.exceptions import APIException
from rest_framework.response import Response

from game.api.problems import problem_reply

logger = logging.getLogger(__name__)
View = Callable[[HttpRequest], HttpResponse]


def refuse_large_forms(get_response: View) -> View:
    """Middleware. Django's own limit leaves out a form's files. The API has its own refusal."""

    def middleware(request: HttpRequest) -> HttpResponse:
        length = str(request.META.get("CONTENT_LENGTH"))[:20]
        if length.isdecimal() and int(length) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE and not _is_api(request):
            return bad_request(request, RequestDataTooBig())
        return get_response(request)

    return middleware


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if cause := _database_fault(exception):
        # Django takes a session that it could not save for one that was signed out.
        logger.error("Could not save the session: %s", request.path, exc_info=cause)
        return _unavailable(request)
    if isinstance(exception, RequestDataTooBig | TooManyFieldsSent | TooManyFilesSent):
        message = _("You sent too much. The limit is 1 MB and 1,000 fields, with no files.")
        return _reply(request, 413, "400.html", "body_too_large", message)
    if isinstance(exception, DisallowedHost):
        message = "This site does not know that name. If you run the site, set RUMMYSITE_PUBLIC_URL to it."
        return _reply(request, 400, "400.html", "unknown_host", message)
    if isinstance(exception, SessionInterrupted):
        message = _("You signed in or out in another tab. Reload the page and try again.")
    else:
        message = _("Check the link and try again.")
    return _reply(request, 400, "400.html", "bad_request", message)


def server_error(request: HttpRequest) -> HttpResponse:
    """Django calls this while it handles the exception, and logs that afterwards."""
    if _database_fault(sys.exception()):
        return _unavailable(request)
    return _reply(request, 500, "500.html", "server_error", _("Your saved work is safe. Try again."))


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    return render(request, "errors/stale_form.html", status=403)


def _unavailable(request: HttpRequest) -> HttpResponse:
    message = _("The site cannot save or open your work now. Try again in a few minutes.")
    response = _reply(request, 503, "503.html", "unavailable", message)
    response["Retry-After"] = 60
    return response


def _database_fault(error: BaseException | None) -> BaseException | None:
    """The full disk or lost database behind `error`, if that is what caused it."""
    while error and not isinstance(error, OperationalError):
        error = error.__cause__ or error.__context__
    return error


def _is_api(request: HttpRequest) -> bool:
    return request.path.startswith("/api/")


def _reply(request: HttpRequest, status: int, template: str, code: str, message: str) -> HttpResponse:
    if not _is_api(request):
        # No request in the context: its host, body or user may be the very thing that cannot be read.
        return HttpResponse(render_to_string(template, {"message": message}), status=status)
    error = APIException(message, code)
    error.status_code = status
    problem = cast(Response, problem_reply(error, {"view": None}))
    return JsonResponse(problem.data, status=status, content_type=problem.content_type)
