"""Content files: their prose in the reader's language, with the game's numbers filled in."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import yaml
from django.template import Context, Engine
from django.utils import translation

from game import prose
from game.coach.findings import findings
from game.engine.deal import STALEMATE_TURNS
from game.engine.match import Format, Match
from game.engine.rules import POOL_DROPS, STANDARD, Rules
from rummysite.languages import in_language, is_translated

ROOT = Path(__file__).parent
NUMBER_TAG = re.compile(r"\{\{.*?\}\}|\{% widthratio .*?%\}")
LINK = re.compile(r"(?<=\]\()/[^)\s]*|(?<=: )/\S*$", re.MULTILINE)
"""An address on this site, in a Markdown link or as a YAML value."""
PRIVATE_USE = 0xE000
UNKNOWN_NAME = "[[unknown name]]"
_templates = Engine(string_if_invalid=UNKNOWN_NAME, autoescape=False)


@dataclass(frozen=True)
class Document:
    slug: str
    head: dict[str, Any]
    """The YAML between the two `---` lines."""
    body: str


def read_folder(folder: str, language: str) -> list[Document]:
    """Each `NN-slug.md` in order, with its prose in that language."""
    documents = []
    with translation.override(language):
        for path in sorted((ROOT / "en" / folder).glob("*.md")):
            head, body = translated(path, prose.from_catalog(context(path)))
            head, body = (LINK.sub(lambda link: _address(link[0], language), each) for each in (head, body))
            documents.append(Document(path.stem.partition("-")[2], yaml.load(head, yaml.CSafeLoader), body))
    return documents


def paths() -> list[Path]:
    return sorted(ROOT.rglob("*.md"))


def context(path: Path) -> str:
    """The `msgctxt` of a file's prose."""
    return path.parent.name


def translated(path: Path, translate: prose.Translate) -> tuple[str, str]:
    """A file's head and body. `translate` sees each number as its tag, and its reply is never a template."""
    numbers = Context(_numbers(), autoescape=False)

    def rendered(source: str) -> str:
        text = _templates.from_string(source).render(numbers)
        if UNKNOWN_NAME in text:
            raise ValueError(f"{path.name} has a name in double braces that means nothing.")
        return text

    # YAML would read a tag's braces as its own, so each tag is one private character for now.
    source = path.read_text(encoding="utf-8")
    tags = dict(enumerate(dict.fromkeys(NUMBER_TAG.findall(source)), PRIVATE_USE))
    values = {mark: rendered(tag) for mark, tag in tags.items()}
    marks = {tag: chr(mark) for mark, tag in tags.items()}

    def marked(text: str) -> str:
        return NUMBER_TAG.sub(lambda tag: marks.get(tag[0], tag[0]), text)

    def piece(text: str, note: str) -> str:
        return marked(translate(text.translate(tags), note)).translate(values)

    _, head, body = rendered(marked(source)).split("---\n", 2)
    return prose.in_yaml(head, piece).translate(values), prose.in_markdown(body, piece).translate(values)


def _address(link: str, language: str) -> str:
    return in_language(link, language) if is_translated(urlsplit(link).path) else link


def _numbers() -> dict[str, Any]:
    """What a file can name in double braces, such as `rules.max_points`."""
    long_pool = Rules.of(pool_limit=max(POOL_DROPS))
    return {
        "rules": STANDARD,
        "online": Rules.of("online"),
        "big": Rules.of("21-card"),
        "long_pool": long_pool,
        "rejoin_limit": _rejoin_limit(STANDARD),
        "long_rejoin_limit": _rejoin_limit(long_pool),
        "stalemate_turns": STALEMATE_TURNS,
        "measured": findings(),
        "no_drop_from": STANDARD.pool_limit - STANDARD.first_drop,
    }


def _rejoin_limit(rules: Rules) -> int:
    return Match(Format.POOL, ("", ""), rules).rejoin_limit
