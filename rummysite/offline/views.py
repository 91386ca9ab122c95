import json

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import reverse
from django.utils import translation
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from rummysite.offline.version import site_version
from tutorials.rulebook.chapters import chapters

REMINDER = "summary"
ICONS = (("icon-192", 192, "any"), ("icon-512", 512, "any"), ("icon-maskable", 512, "maskable"))


@require_safe
@cache_control(no_cache=True)
def manifest(request: HttpRequest) -> HttpResponse:
    """The app opens at the address with no language, which leads on to the learner's own."""
    with translation.override(settings.LANGUAGE_CODE):
        home = reverse("rulebook:home")
    icons = [
        {"src": static(f"img/{name}.png"), "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for name, size, purpose in ICONS
    ]
    fields = {
        **dict.fromkeys(("name", "short_name"), "Pure Sequence"),
        **dict.fromkeys(("id", "start_url", "scope"), home),
        **dict.fromkeys(("theme_color", "background_color"), "#0d3f2e"),
        "display": "standalone",
        "categories": ["games", "education"],
        "icons": icons,
    }
    return JsonResponse(fields, content_type="application/manifest+json")


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """What static/js/offline/worker.js needs to know. An upgrade changes it, and so the worker."""
    site = {
        "version": site_version(),
        "static": settings.STATIC_URL,
        "languages": {code: _pages_to_keep(code) for code, _name in settings.LANGUAGES},
    }
    context = {"site": json.dumps(site, separators=(",", ":"))}
    return render(request, "offline/service-worker.js", context, content_type="text/javascript")


def _pages_to_keep(language: str) -> dict[str, str | list[str]]:
    with translation.override(language):
        rules = chapters(language)
        return {
            "home": reverse("rulebook:home"),
            "noSignal": reverse("no_signal"),
            "reminder": rules[REMINDER].url,
            "rules": [chapter.url for chapter in rules.values()],
        }


@require_safe
def no_signal(request: HttpRequest) -> HttpResponse:
    """The worker shows it in place of a page that needs a connection."""
    reminder = chapters(translation.get_language())[REMINDER]
    return render(request, "offline/no_signal.html", {"reminder": reminder})
