"""Content files: finding them in the reader's language, and filling in the game's numbers."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml
from django.conf import settings
from django.template import Context, Engine

from game.coach.findings import findings
from game.engine.deal import STALEMATE_TURNS
from game.engine.match import Format, Match
from game.engine.rules import POOL_DROPS, STANDARD, Rules

ROOT = Path(__file__).parent
UNKNOWN_NAME = "[[unknown name]]"
_templates = Engine(string_if_invalid=UNKNOWN_NAME, autoescape=False)


@dataclass(frozen=True)
class Document:
    slug: str
    head: dict[str, Any]
    """The YAML between the two `---` lines."""
    body: str


def read_folder(folder: str, language: str) -> list[Document]:
    """Each `NN-slug.md` in order. A file that is not translated yet is read in the site's own language."""
    numbers = _numbers()
    documents = []
    for original in sorted((ROOT / settings.LANGUAGE_CODE / folder).glob("*.md")):
        translated = ROOT / language / folder / original.name
        source = (translated if translated.exists() else original).read_text(encoding="utf-8")
        text = _templates.from_string(source).render(Context(numbers, autoescape=False))
        if UNKNOWN_NAME in text:
            raise ValueError(f"{original.name} has a name in double braces that means nothing.")
        _, head, body = text.split("---\n", 2)
        documents.append(Document(original.stem.partition("-")[2], yaml.safe_load(head), body))
    return documents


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
