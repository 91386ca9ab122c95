"""The prose in a content file, told apart from its cards and answers so that only the prose is translated.

`in_markdown` and `in_yaml` return the same file with each piece of prose replaced. Collecting a catalog and
loading a translation both go through them, so the two always agree on what a piece is.
"""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import yaml
from django.utils.text import slugify
from django.utils.translation import pgettext
from markdown_it import MarkdownIt
from markdown_it.token import Token

Translate = Callable[[str, str], str]
"""Takes a piece of English and a note on what it is, and gives what to put in its place."""

FIELDS = {
    "title": "A title.",
    "name": "A short name, in a list or a menu.",
    "description": "Shown by search engines and in link previews.",
    "blurb": "One line under the title, in a list.",
    "part": "A heading over several lessons.",
    "caption": "Under a picture of cards.",
    "label": "A short label on a picture of cards.",
    "prompt": "A question to the learner.",
    "explain": "Shown after a right answer.",
    "text": "An answer that the learner can choose.",
    "why": "Why that answer is right or wrong.",
    "summary": "One line under the title, in a list.",
    "intro": "Shown before a guided deal starts.",
    "aim": "A reminder during a guided deal.",
    "ending": "Shown when a guided deal ends.",
    "lesson": "What a guided deal taught.",
    "say": "The coach says what to do next.",
    "traps": "The coach says why a move is a mistake.",
    "tips": "The label of a bar in a chart.",
    "players": "A player in an example.",
}
"""The YAML fields whose text is prose, each with its note for translators."""
NAMED_BY_PROSE = {
    "onward": "The text of a link.",
    "rows": "A short label on a picture of cards.",
}
"""The fields and fences whose keys are prose."""
SETTINGS = {"wild", "rules", "label", "caption"}
FOR_TESTS = {"proof", "proves"}
BLOCKS = {
    "heading_open": "A heading.",
    "th_open": "The heading of a column.",
    "td_open": "A cell of a table.",
    "list_item_open": "An item of a list.",
    "paragraph_open": "A paragraph.",
}
ANCHOR = re.compile(r"\s*\{#[\w-]+\}$")
WORD = re.compile("[a-z]")
"""Cards and numbers alone have no small letter, and need no translation."""
MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")


class Edit(NamedTuple):
    start: int
    end: int
    text: str


def from_catalog(context: str) -> Translate:
    """Translates into the active language. A piece stays on one line, so that it cannot start a block."""
    return lambda text, _note: pgettext(context, text).replace("\n", " ")


def in_yaml(source: str, translate: Translate, field: str = "") -> str:
    """A translation is written as a quoted string, so nothing in it can change the YAML round it."""
    edits = []
    for node, note in _prose_nodes(yaml.compose(source, yaml.CSafeLoader), field):
        if node.tag.endswith(":str") and WORD.search(node.value):
            start = node.start_mark.index
            end = start + len(source[start : node.end_mark.index].rstrip())
            text = translate(node.value.strip(), note)
            edits.append(Edit(start, end, json.dumps(text, ensure_ascii=False)))
    return _edited(source, edits)


def in_markdown(source: str, translate: Translate) -> str:
    """Paragraphs, headings, list items, table cells, and the prose in each fence of YAML."""
    line_starts = [0, *(found.end() for found in re.finditer("\n", source)), len(source)]
    tokens, at = MARKDOWN.parse(source), 0
    edits: list[Edit] = []
    for number, token in enumerate(tokens):
        if token.type not in {"fence", "inline"} or not token.content or not token.map:
            continue
        start = max(at, line_starts[token.map[0] + (token.type == "fence")])
        if token.type == "fence":
            at = line_starts[token.map[1] - 1]
            edits.append(Edit(start, at, in_yaml(source[start:at], translate, token.info)))
            continue
        # A paragraph in a list or a quotation has marks between its lines.
        lines = [line.strip() for line in token.content.split("\n")]
        start = at = source.index(lines[0], start)
        for line in lines:
            at = source.index(line, at) + len(line)
        if WORD.search(ANCHOR.sub("", text := " ".join(lines))):
            edits.append(Edit(start, at, _block(text, tokens[:number], translate)))
    return _edited(source, edits)


def _block(text: str, before: list[Token], translate: Translate) -> str:
    kind = before[-1].type
    if kind == "heading_open":
        anchor = found[0] if (found := ANCHOR.search(text)) else f" {{#{slugify(text)}}}"
        return translate(ANCHOR.sub("", text), BLOCKS[kind]) + anchor
    if kind in {"th_open", "td_open"}:
        return translate(text, BLOCKS[kind]).replace("|", r"\|")
    in_list = len(before) > 1 and before[-2].type == "list_item_open"
    return translate(text, BLOCKS["list_item_open" if in_list else kind])


def _prose_nodes(node: yaml.Node | None, field: str) -> Iterator[tuple[yaml.ScalarNode, str]]:
    if isinstance(node, yaml.ScalarNode) and field in FIELDS:
        yield node, FIELDS[field]
    elif isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from _prose_nodes(item, field)
    elif isinstance(node, yaml.MappingNode):
        for key, value in node.value:
            if field in NAMED_BY_PROSE and key.value not in SETTINGS:
                yield key, NAMED_BY_PROSE[field]
            elif key.value not in FOR_TESTS:
                yield from _prose_nodes(value, field if field in {"traps", "tips"} else key.value)


def _edited(source: str, edits: Iterable[Edit]) -> str:
    pieces, at = [], 0
    for edit in edits:
        pieces += [source[at : edit.start], edit.text]
        at = edit.end
    return "".join(pieces) + source[at:]
