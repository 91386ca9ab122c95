"""The few addresses that belong to the site as a whole."""

from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.templatetags.static import static

from rummysite.accounts.clients import public_url


def health(request: HttpRequest) -> HttpResponse:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    return HttpResponse("ok\n", content_type="text/plain")


def robots(request: HttpRequest) -> HttpResponse:
    lines = ["User-agent: *", "Disallow: /admin/", f"Sitemap: {public_url(request, '/sitemap.xml')}", ""]
    return HttpResponse("\n".join(lines), content_type="text/plain")


def favicon(request: HttpRequest) -> HttpResponse:
    return redirect(static("img/icon.svg"))


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    # No request in the context: its host or its body may be the very thing that cannot be read.
    too_big = isinstance(exception, RequestDataTooBig | TooManyFieldsSent)
    return HttpResponse(render_to_string("400.html", {"too_big": too_big}), status=413 if too_big else 400)


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    return render(request, "errors/stale_form.html", status=403)
