"""Django's `translate` and `blocktranslate`, remembering each sentence that holds nothing but numbers."""

import re
from collections.abc import Sequence

from django import template
from django.template.base import FilterExpression, Parser, Token
from django.templatetags import i18n
from django.utils.translation import get_language

register = template.Library()

MOST_REMEMBERED = 200
"""Versions of one sentence."""
_QUOTED = re.compile("\"[^\"]*\"|'[^']*'")


class Sentence(template.Node):
    """A node whose text depends only on the language and on the values of `blanks`."""

    child_nodelists = ()

    def __init__(self, node: template.Node, blanks: Sequence[FilterExpression] = ()) -> None:
        self.node, self.blanks = node, blanks
        self.texts: dict[tuple[object, ...], str] = {}

    def render(self, context: template.Context) -> str:
        values = [blank.resolve(context) for blank in self.blanks]
        if any(type(value) is not int for value in values):
            return self.node.render(context)
        key = (get_language(), context.autoescape, context.use_l10n, *values)
        if (text := self.texts.get(key)) is None:
            text = self.node.render(context)
            if len(self.texts) < MOST_REMEMBERED:
                self.texts[key] = text
        return text


@register.tag
def translate(parser: Parser, token: Token) -> template.Node:
    node = i18n.do_translate(parser, token)
    is_plain = _QUOTED.fullmatch(token.contents.partition(" ")[2])
    return Sentence(node) if is_plain else node


@register.tag
def blocktranslate(parser: Parser, token: Token) -> template.Node:
    node = i18n.do_block_translate(parser, token)
    if node.asvar or node.message_context:
        return node
    named = node.extra_context | ({node.countervar: node.counter} if node.counter else {})
    _message, names = node.render_token_list([*node.singular, *node.plural])
    blanks = {name: parser.compile_filter(name) for name in names} | named
    return Sentence(node, list(blanks.values()))
