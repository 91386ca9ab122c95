"""The few addresses that belong to the site as a whole."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.templatetags.static import static
from django.views.decorators.cache import never_cache

from rummysite import health
from rummysite.accounts.clients import public_url


@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    faults = health.faults()
    text = "\n".join(faults or ["ok"]) + "\n"
    return HttpResponse(text, content_type="text/plain", status=503 if faults else 200)


def robots(request: HttpRequest) -> HttpResponse:
    lines = ["User-agent: *", "Disallow: /admin/", f"Sitemap: {public_url(request, '/sitemap.xml')}", ""]
    return HttpResponse("\n".join(lines), content_type="text/plain")


def favicon(request: HttpRequest) -> HttpResponse:
    return redirect(static("img/icon.svg"))
