"""Guided deals: a stacked pack and a line of play with a note on each move, read from guides/."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import permutations
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import yaml
from django.urls import reverse
from django.utils.translation import get_language, override

from game import prose
from game.engine.cards import Card, from_codes
from game.engine.deal import Deal
from game.engine.pack import Layout, stacked_pack
from game.engine.rules import STANDARD
from game.engine.view import Move

FOLDER = Path(__file__).parent / "guides" / "en"
CONTEXT = "guides"
"""The `msgctxt` of their prose."""
CARD_NAME = re.compile(r"(?:10|[2-9AJQK])[SHDC♠♥♦♣]")
RIVAL = 1
"""The one rival deals, so the learner plays first."""


class ScriptedMove(NamedTuple):
    """One move of the line. The rival's moves have nothing to `say`."""

    move: Move
    say: str = ""
    traps: Mapping[Move, str] = {}
    """Tempting moves, each with why it is a mistake here."""
    groups: str = ""
    """How the hand is laid out for the note, if the note speaks of new groups."""


Line = tuple[ScriptedMove, ...]


@dataclass(frozen=True)
class Guide:
    slug: str
    title: str
    summary: str
    intro: tuple[str, ...]
    aim: str
    """True of any position, so it is what a learner off the line is reminded of."""
    ending: str
    """Said only when the line was followed to its end."""
    lesson: str
    grouping: str
    pack: tuple[Card, ...]
    lines: tuple[Line, ...]
    """The line as written, then the same with its `alike` cards in every other order."""

    @property
    def url(self) -> str:
        return reverse("practice:guided", args=[self.slug])

    @property
    def line(self) -> Line:
        return self.lines[0]

    def deal(self) -> Deal:
        return Deal(STANDARD, self.pack, RIVAL + 1, RIVAL)

    def strayed_at(self, deal: Deal) -> int | None:
        """The position of the first move that left the line, if one has."""
        lines = list(self.lines)
        for number, step in enumerate(deal.steps):
            lines = [line for line in lines if number < len(line) and line[number].move == step.move]
            if not lines:
                return step.position
            if step.seat in deal.left and step.groups:
                return step.position  # The right finishing card, but a wrong show.
        return None

    def followed(self, deal: Deal) -> range:
        """The positions before the deal left the line."""
        strayed = self.strayed_at(deal)
        return range(deal.position if strayed is None else strayed)

    def next_moves(self, deal: Deal) -> list[ScriptedMove]:
        """The moves that keep to the line, while the deal is still on it. The first is the one to teach."""
        if deal.over or self.strayed_at(deal) is not None:
            return []
        played = [step.move for step in deal.steps]
        on_line = (line for line in self.lines if [each.move for each in line[: len(played)]] == played)
        return [line[len(played)] for line in on_line]


def guides() -> dict[str, Guide]:
    """By slug, in teaching order."""
    return _guides(get_language())


def paths() -> list[Path]:
    """The files are named `NUMBER-SLUG.yaml`."""
    return sorted(FOLDER.glob("*.yaml"))


@cache
def _guides(language: str) -> dict[str, Guide]:
    read = {}
    with override(language):
        for path in paths():
            slug = path.stem.partition("-")[2]
            source = prose.in_yaml(path.read_text("utf-8"), prose.from_catalog(CONTEXT))
            read[slug] = _read(slug, yaml.load(source, yaml.CSafeLoader))
    return read


def following(guide: Guide) -> Guide | None:
    later = list(guides().values())[list(guides()).index(guide.slug) + 1 :]
    return later[0] if later else None


def _read(slug: str, plain: Mapping[str, Any]) -> Guide:
    hands = [list(from_codes(plain[name].replace("|", " "))) for name in ("hand", "rival")]
    layout = Layout(
        hands, Card.from_code(plain["cut"]), Card.from_code(plain["open"]), from_codes(plain["deck"])
    )
    alike = from_codes(plain.get("alike", ""))
    return Guide(
        slug=slug,
        intro=tuple(plain["intro"]),
        grouping=plain["hand"],
        pack=stacked_pack(layout, RIVAL, STANDARD, Random(slug)),
        lines=tuple(_read_line(plain["line"], alike, order) for order in permutations(alike)),
        **{name: plain[name] for name in ("title", "summary", "aim", "ending", "lesson")},
    )


def _read_line(turns: Sequence[Mapping[str, Any]], alike: Sequence[Card], order: Sequence[Card]) -> Line:
    """With each card of `alike` changed for its fellow in `order`, in moves and notes."""
    pairs = list(zip(alike, order, strict=True))
    names = {old.code: new.code for old, new in pairs} | {old.label: new.label for old, new in pairs}

    def swapped(text: str) -> str:
        return CARD_NAME.sub(lambda found: names.get(found[0], found[0]), text)

    line: list[ScriptedMove] = []
    for turn in turns:
        traps = {Move.from_code(swapped(code)): swapped(why) for code, why in turn.get("traps", {}).items()}
        move = Move.from_code(swapped(turn["move"]))
        line.append(ScriptedMove(move, swapped(turn["say"]), traps, swapped(turn.get("groups", ""))))
        line += [ScriptedMove(Move.from_code(code)) for code in turn.get("rival", ())]
    return tuple(line)
