"""What the header and the footer of every page show."""

import re
from functools import cache
from typing import Any, NamedTuple

from django import template
from django.conf import settings
from django.urls import reverse
from django.utils.translation import get_language, override, pgettext
from django.utils.translation import gettext as _

from rummysite import languages
from rummysite.accounts.clients import absolute_url

register = template.Library()
ORIGIN = re.compile("^https?://[^/]*")


class Link(NamedTuple):
    url: str
    label: str
    in_bar: bool
    """A wide screen also shows it outside the menu."""


Section = tuple[str, list[Link]]


@register.simple_tag(takes_context=True)
def menu(context: template.Context) -> dict[str, Any]:
    """The sections, the links of the bar, and the addresses of the links that lead to this page."""
    sections = _menu(get_language())
    links = [link for _heading, links in sections for link in links]
    path = request.path if (request := context.get("request")) else ""
    return {
        "sections": sections,
        "bar": [link for link in links if link.in_bar],
        "here": {link.url for link in links if link.url in path},
    }


@cache
def _menu(language: str) -> list[Section]:
    def link(name: str, label: str, in_bar: bool = False) -> Link:
        return Link(reverse(name), label, in_bar)

    with override(language):
        return [
            (
                pgettext("menu heading", "Learn"),
                [
                    # Translators: a quick first lesson for somebody who has never played.
                    link("course:start", pgettext("menu", "Start here")),
                    link("course:index", pgettext("menu", "Lessons"), in_bar=True),
                    link("drills:index", pgettext("menu", "Drills")),
                    link("rulebook:index", pgettext("menu", "Rules"), in_bar=True),
                ],
            ),
            (
                pgettext("menu heading", "Play"),
                [
                    link("practice:lobby", pgettext("menu", "Play with bots"), in_bar=True),
                    link("live:new", pgettext("menu", "Play with friends"), in_bar=True),
                    link("practice:today", _("Deal of the day")),
                ],
            ),
            (
                pgettext("menu heading", "Tools"),
                [
                    link("hands:check", pgettext("menu", "Check a hand"), in_bar=True),
                    link("hands:points", pgettext("menu", "Count points")),
                    link("analysis:board", pgettext("menu", "Analysis board")),
                    link("scorecard:new", pgettext("menu", "Scorecard"), in_bar=True),
                ],
            ),
            # Translators: a heading in the menu, over "Progress" and "Account".
            (
                _("Your pages"),
                [
                    link("progress:progress", pgettext("menu", "Progress")),
                    link("accounts:account", pgettext("menu", "Account")),
                ],
            ),
        ]


@register.simple_tag(takes_context=True)
def page_languages(context: template.Context) -> dict[str, Any]:
    """The page's language, its address in each, and the one to offer. An error page may have no request."""
    current = get_language()
    about: dict[str, Any] = {"code": current, "all": settings.LANGUAGES, "offer": None}
    if not (request := context.get("request")):
        return about
    if request.method == "POST":
        # The answer to a form may have no address that can be opened.
        return about | {"place": ORIGIN.sub("", request.headers.get("Referer", request.get_full_path()))}
    about["place"] = place = request.get_full_path()
    if request.resolver_match and languages.is_translated(request.path_info):
        site = absolute_url(request, "/").removesuffix("/")
        about["addresses"] = [(code, site + languages.in_language(place, code)) for code in languages.NAMES]
        wanted = languages.chosen_language(request) or languages.browser_language(request)
        if wanted and wanted != current:
            about["offer"] = wanted
    return about
