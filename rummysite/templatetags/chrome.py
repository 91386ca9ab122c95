"""Parts of a page that are the same for everybody, and so are worked out once."""

from functools import cache
from typing import Any

from django import template
from django.conf import settings
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext_noop

register = template.Library()

SECTIONS = {
    "learn": gettext_noop("Learn"),
    "practice": gettext_noop("Play"),
    "drills": gettext_noop("Drills"),
    "check": gettext_noop("Check a hand"),
    "points": gettext_noop("Points"),
    "scorecard": gettext_noop("Scorecard"),
    "rules": gettext_noop("Rules"),
    "progress": gettext_noop("Progress"),
    "account": gettext_noop("Account"),
}
MENU = tuple(SECTIONS.items())


@cache
def _rendered(name: str, language: str, context: tuple[tuple[str, Any], ...]) -> SafeString:
    return render_to_string(name, dict(context))


@register.simple_tag
def once(name: str, **context: Any) -> SafeString:
    """Include a template that depends only on the language and these arguments, never on users' text."""
    render = _rendered.__wrapped__ if settings.DEBUG else _rendered
    return render(name, get_language(), tuple(context.items()))


@register.simple_tag(takes_context=True)
def site_header(context: template.Context) -> SafeString:
    path = context["request"].path if "request" in context else ""
    section = path.strip("/").partition("/")[0]
    return once("site/header.html", current=section if section in SECTIONS else "", sections=MENU)


register.simple_tag(cache(static), name="static")
