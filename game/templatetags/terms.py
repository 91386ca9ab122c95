"""The `terms` filter, which links glossary terms in a text to their meanings."""

import re
from collections.abc import Iterator
from functools import cache

from django import template
from django.urls import reverse
from django.utils.html import conditional_escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from game.wording.glossary import TERMS

register = template.Library()

# Python's \w leaves out the vowel signs and joiners of Indian scripts.
INDIAN_LETTERS = r"\u0900-\u0963\u0970-\u0d7f\u200c\u200d"
ENDING = rf"(?:[{INDIAN_LETTERS}]+|s|d|ed|ing)?"
LEFT_ALONE = "a|button|label|summary|select|textarea|h[1-6]|th|dt|code|bdi|svg|figure|template|script"
MARKUP = re.compile(
    rf'<({LEFT_ALONE})\b.*?</\1>|<span class="(?:card|name)[ "].*?</span>|<[^>]*>|&#?\w+;', re.DOTALL
)
NEW_SECTION = ("<h2", "<details", "<article")


@register.filter
def terms(text: str, explained: str = "") -> SafeString:
    """Links the first use of each term in each section. Text that is not marked safe is escaped.

    `explained` is the slug of a term that the text itself explains, which gets no link.
    The link opens a new tab so that no answer or game is left; terms.js opens a dialog instead.
    """
    pattern, slugs = _finder(get_language())
    glossary = reverse("rulebook:chapter", args=["glossary"])
    linked: set[str] = set()

    def link(word: re.Match[str]) -> str:
        slug = slugs.get(word[1].lower())
        if slug is None or slug == explained or slug in linked:
            return word[0]
        linked.add(slug)
        return f'<a class="term" href="{glossary}#{slug}" target="glossary">{word[0]}</a>'

    pieces = []
    for words, markup in _split(conditional_escape(text)):
        pieces += [pattern.sub(link, words), markup]
        if markup.startswith(NEW_SECTION):
            linked.clear()
    return mark_safe("".join(pieces))


def terms_in(text: str) -> set[str]:
    """The slugs of the terms that plain text uses."""
    pattern, slugs = _finder(get_language())
    return {slugs[beginning.lower()] for beginning in pattern.findall(text)}


def _split(html: str) -> Iterator[tuple[str, str]]:
    """Each run of words that may be linked, with the markup that follows it."""
    at = 0
    for markup in MARKUP.finditer(html):
        yield html[at : markup.start()], markup[0]
        at = markup.end()
    yield html[at:], ""


@cache
def _finder(language: str) -> tuple[re.Pattern[str], dict[str, str]]:
    """A pattern for any term, and the slug for each beginning. The longest beginning wins."""
    slugs = {
        beginning.strip().lower(): slug
        for slug, term in TERMS.items()
        for beginning in str(term.beginnings).split(",")
        if beginning.strip()
    }
    beginnings = "|".join(map(re.escape, sorted(slugs, key=len, reverse=True)))
    letter = rf"[\w{INDIAN_LETTERS}]"
    return re.compile(rf"(?<!{letter})({beginnings}){ENDING}(?!{letter})", re.IGNORECASE), slugs
