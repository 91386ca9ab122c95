"""Markdown as HTML, with anchored headings, coloured card names, linked terms and figures."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import yaml
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.text import slugify
from markdown_it import MarkdownIt
from markdown_it.token import Token

from game.engine.cards import SUIT_SIGNS, SUITS
from game.templatetags.terms import terms
from tutorials.content.examples import EXAMPLES, Figure
from tutorials.content.glossary import glossary
from tutorials.content.measured import MEASURED
from tutorials.content.tables import TABLES

FIGURES = EXAMPLES | TABLES | MEASURED | {"glossary": glossary}
ANCHOR = re.compile(r"\s*\{#([\w-]+)\}$")
CARD_NAME = re.compile(rf"(?:\b(?:10|[2-9AJQK]))?([{SUIT_SIGNS}])")


class Section(NamedTuple):
    anchor: str
    title: str


@dataclass(frozen=True)
class Text:
    html: SafeString
    sections: tuple[Section, ...]
    figures: tuple[Figure, ...]


def render(source: str) -> Text:
    tokens = _markdown.parse(source)
    sections, figures = [], []
    for at, token in enumerate(tokens):
        if token.type == "heading_open":
            section = _anchor_heading(token, tokens[at + 1])
            if token.tag == "h2":
                sections.append(section)
        elif token.type == "fence":
            figures.append(FIGURES[token.info](yaml.load(token.content, yaml.CSafeLoader) or {}))
            token.content = figures[-1].html
            token.type = "html_block"
        elif token.attrs.pop("style", None):
            # The only style that Markdown writes is a column's alignment, and the CSP refuses styles.
            token.attrs["class"] = "number"
    html = _markdown.renderer.render(tokens, _markdown.options, {})
    return Text(terms(mark_safe(html)), tuple(sections), tuple(figures))


def _anchor_heading(heading: Token, inline: Token) -> Section:
    """`## Title {#anchor}` keeps its anchor in every language; without one, the title makes it."""
    title = ANCHOR.sub("", inline.content)
    named = ANCHOR.search(inline.content)
    anchor = named[1] if named else slugify(title, allow_unicode=True)
    heading.attrs["id"] = anchor
    inline.children = [
        Token("link_open", "a", 1, attrs={"href": f"#{anchor}"}),
        Token("text", "", 0, content=title),
        Token("link_close", "a", -1),
    ]
    return Section(anchor, title)


def _text_with_card_names(_renderer: Any, tokens: Sequence[Token], at: int, *_: Any) -> str:
    def coloured(name: re.Match[str]) -> str:
        return f'<span class="card-name {SUITS[SUIT_SIGNS.index(name[1])].lower()}">{name[0]}</span>'

    return CARD_NAME.sub(coloured, escape(tokens[at].content))


_markdown = MarkdownIt("commonmark", {"html": False, "typographer": True}).enable(["table", "smartquotes"])
_markdown.add_render_rule("text", _text_with_card_names)
