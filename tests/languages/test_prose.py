"""Only the prose of a content file is translated, and no translation can reach its cards or answers."""

import re

import pytest
import yaml

from game import prose
from game.practice import guided
from tutorials.content import documents
from tutorials.content.markup import render

HOSTILE = "\"a\": [b, {c}] # 'd' \\ | e: &f *g"
FENCE = re.compile(r"^```(\S+)\n(.*?)^```", re.MULTILINE | re.DOTALL)
SENTENCE = re.compile(r"[A-Za-z][a-z]+ [a-z]+\b|^[A-Z][a-z]+$")
PAGE = """\
Two lines
of one paragraph.

## Sets
## Jokers {#wild}

1. An item with a [link](/rules/#aim),
   on two lines.

> A quotation.

| Result | Points |
|---|--:|
| Winner | 0 |

```task
kind: choice
cards: 6S 7S
prompt: >
  Which one?
options:
  - {text: 6♠ 7♠, why: It is open., right: true}
answer: open
```
"""


def pieces(walk, source):
    found = []
    walk(source, lambda text, note: found.append(text) or text)
    return found


def test_the_pieces_come_in_reading_order():
    assert pieces(prose.in_markdown, PAGE) == [
        "Two lines of one paragraph.",
        "Sets",
        "Jokers",
        "An item with a [link](/rules/#aim), on two lines.",
        "A quotation.",
        "Result",
        "Points",
        "Winner",
        "Which one?",
        "It is open.",
    ]


def test_anchors_and_cells_survive():
    text = render(prose.in_markdown(PAGE.partition("```")[0], lambda text, note: "एक | दो"))
    assert text.sections == (("sets", "एक | दो"), ("wild", "एक | दो"))
    assert "<td>एक | दो</td>" in text.html


def test_numbers_are_filled_in_after_translating_and_a_translation_is_no_template(tmp_path):
    path = tmp_path / "01-a.md"
    path.write_text("---\ntitle: {{ rules.packs }} packs\n---\nUp to {{ rules.max_points }}.\n")
    said = {
        "{{ rules.packs }} packs": "{{ rules.packs }}: गड्डी",
        "Up to {{ rules.max_points }}.": "{{ rules.max_points }} तक {% now 'Y' %}",
    }
    head, body = documents.translated(path, lambda text, note: said[text])
    assert (yaml.safe_load(head), body) == ({"title": "2: गड्डी"}, "80 तक {% now 'Y' %}\n")


def yaml_of(path, translate):
    if path.suffix == ".yaml":
        return [yaml.load(prose.in_yaml(path.read_text("utf-8"), translate), yaml.CSafeLoader)]
    head, body = documents.translated(path, translate)
    return [yaml.load(text, yaml.CSafeLoader) for text in (head, *(each[1] for each in FENCE.finditer(body)))]


def leaves(value):
    if isinstance(value, dict):
        value = [pair for pair in value.items() if pair[0] not in prose.FOR_TESTS]
    if isinstance(value, list | tuple):
        return [leaf for each in value for leaf in leaves(each)]
    return [value]


@pytest.mark.parametrize("path", documents.paths() + guided.paths(), ids=lambda path: path.name)
def test_a_file_keeps_all_but_its_prose_and_no_prose_is_missed(path):
    english = leaves(yaml_of(path, lambda text, note: text))
    translated = leaves(yaml_of(path, lambda text, note: HOSTILE + text))
    assert [each.removeprefix(HOSTILE) if isinstance(each, str) else each for each in translated] == english
    left = [each for each in translated if isinstance(each, str) and not each.startswith(HOSTILE)]
    assert [each for each in left if SENTENCE.search(each)] == [], "Name its field in game/prose.py."
