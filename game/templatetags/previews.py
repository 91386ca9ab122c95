"""A page's link preview. docs/offline.md shows how a page sets its own."""

from collections.abc import Iterable, Sequence
from typing import Any

from django import template
from django.utils.safestring import SafeString, mark_safe

from game.engine.cards import Card, Wild
from game.engine.rules import STANDARD, Rules
from game.previews.subject import Subject
from rummysite.accounts.clients import absolute_url

register = template.Library()


@register.simple_block_tag
def capture(content: SafeString) -> SafeString:
    """`{% capture as name %}` lets a block be written twice."""
    return mark_safe(content.strip())


@register.inclusion_tag("previews/tags.html", takes_context=True)
def preview(
    context: template.Context,
    title: str = "",
    text: str = "",
    groups: Iterable[Sequence[Card]] = (),
    wild: Wild | None = None,
    rules: Rules = STANDARD,
    totals: Iterable[object] = (),
    figure: object = "",
    seats: int = 0,
) -> dict[str, Any]:
    """Open Graph tags. `title` and `text` are the page's own unless given, and the rest is for `Subject`."""
    laid = tuple(tuple(group) for group in groups if group)
    jokers = rules.jokers(wild).intersection(card for group in laid for card in group) if wild else ()
    subject = Subject(laid, tuple(sorted(jokers)), tuple(map(str, totals)), str(figure), seats)
    if (request := context.get("request")) is None:
        return {}
    return {
        "title": title or context.get("page_title"),
        "text": text or context.get("page_description"),
        "address": absolute_url(request, request.get_full_path()),
        "picture": absolute_url(request, (subject if subject.can_be_drawn else Subject()).url),
    }
