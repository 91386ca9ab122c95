"""The one card component, and groups of cards with their verdict.

`jokers` is `rules.jokers(wild)`. The functions are also called from Python.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache
from itertools import zip_longest
from typing import Any

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language, pgettext
from django.utils.translation import gettext as _

from game.engine.cards import JOKER, RANKS, SUIT_SIGNS, SUITS, Card
from game.wording.cards import card_name, kind_name

register = template.Library()


@cache
def _drawn(card: Card, wild: bool, stands_for: Card | None, language: str) -> SafeString:
    spoken = card_name(card)
    badge = caption = ""
    if card == JOKER:
        classes, rank, sign = "joker", "★", ""
        badge = format_html("<em>{}</em>", pgettext("tiny label on a card", "joker"))
    else:
        rank, sign = RANKS[card.rank], f"<i>{SUIT_SIGNS[card.suit]}</i>"
        classes = f"{SUITS[card.suit].lower()} r{rank}"
        if wild:
            # Translators: Read aloud for a wild joker: "seven of hearts, wild joker".
            spoken = _("%(card)s, wild joker") % {"card": spoken}
            badge = format_html("<em>{}</em>", pgettext("tiny label on a card", "wild"))
    if stands_for is not None and stands_for != card:
        # Translators: Read aloud for a joker that is used in place of another card.
        spoken = _("%(card)s, as %(other)s") % {"card": spoken, "other": card_name(stands_for)}
        # Translators: Tiny, under a joker that is used in place of this card: "as K♦".
        caption = format_html("<small>{}</small>", _("as %(card)s") % {"card": stands_for.label})
    return format_html(
        '<span class="card {}" role="img" aria-label="{}"><b data-rank="{}">{}</b>{}{}{}</span>',
        f"{classes} wild" if badge else classes,
        spoken,
        rank,
        rank,
        mark_safe(sign),
        badge,
        caption,
    )


@register.simple_tag(name="card")
def card_html(card: Card, jokers: Collection[Card] = (), stands_for: Card | None = None) -> SafeString:
    return _drawn(card, card in jokers, stands_for, get_language())


@register.simple_tag
def card_back() -> SafeString:
    return mark_safe('<span class="card back" aria-hidden="true"></span>')


def each_card_html(
    cards: Iterable[Card], jokers: Collection[Card] = (), reads_as: Sequence[Card | None] | None = None
) -> list[SafeString]:
    language = get_language()
    return [_drawn(card, card in jokers, role, language) for card, role in zip_longest(cards, reads_as or ())]


@register.simple_tag(name="cards")
def cards_html(
    cards: Iterable[Card], jokers: Collection[Card] = (), reads_as: Sequence[Card | None] | None = None
) -> SafeString:
    """A row of cards that wraps."""
    return mark_safe(f'<span class="cards">{"".join(each_card_html(cards, jokers, reads_as))}</span>')


@register.simple_tag(name="copies")
def copies_html(copies: Mapping[Card, int], jokers: Collection[Card] = ()) -> SafeString:
    """A row of small cards, each with its number of copies beneath."""
    counted = zip(each_card_html(copies, jokers), copies.values(), strict=True)
    cards = "".join(f"<span>{card}×{count:d}</span>" for card, count in counted)
    return mark_safe(f'<span class="cards small-cards tally">{cards}</span>')


@register.simple_tag(name="group")
def group_html(
    cards: Iterable[Card],
    jokers: Collection[Card] = (),
    label: str = "",
    tone: str = "loose",
    reads_as: Sequence[Card | None] | None = None,
) -> SafeString:
    """Cards with a label beneath. `tone` is a kind of meld, `wrong` or `loose`."""
    caption = format_html('<span class="verdict">{}</span>', label) if label else ""
    return format_html('<div class="group {}">{}{}</div>', tone, cards_html(cards, jokers, reads_as), caption)


@register.simple_tag(name="meld")
def meld_html(group: Any, jokers: Collection[Card] = (), label: str = "") -> SafeString:
    """A group that the engine has judged, labelled with its kind unless `label` says more."""
    return group_html(
        group.cards, jokers, label or kind_name(group.kind), group.kind or "wrong", group.reads_as
    )
