"""Guided deals: a stacked pack and a line of play with a note on each move, read from guides/."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import yaml
from django.conf import settings
from django.urls import reverse
from django.utils.translation import get_language

from game.engine.cards import Card, from_codes
from game.engine.deal import Deal
from game.engine.pack import Layout, stacked_pack
from game.engine.rules import STANDARD
from game.engine.view import Move

FOLDER = Path(__file__).parent / "guides"
RIVAL = 1
"""The one rival deals, so the learner plays first."""


class ScriptedMove(NamedTuple):
    """One move of the line. The rival's moves have nothing to `say`."""

    move: Move
    say: str = ""
    traps: Mapping[Move, str] = {}
    """Tempting moves, each with why it is a mistake here."""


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
    line: tuple[ScriptedMove, ...]

    @property
    def url(self) -> str:
        return reverse("practice:guided", args=[self.slug])

    def deal(self) -> Deal:
        return Deal(STANDARD, self.pack, RIVAL + 1, RIVAL)

    def strayed_at(self, deal: Deal) -> int | None:
        """The position of the first move that left the line, if one has."""
        for number, step in enumerate(deal.steps):
            if number == len(self.line) or step.move != self.line[number].move:
                return step.position
            if step.seat in deal.left and step.groups:
                return step.position  # The right finishing card, but a wrong show.
        return None

    def followed(self, deal: Deal) -> range:
        """The positions before the deal left the line."""
        strayed = self.strayed_at(deal)
        return range(deal.position if strayed is None else strayed)

    def next_move(self, deal: Deal) -> ScriptedMove | None:
        """The line's next move, while the deal is still on it."""
        if deal.over or self.strayed_at(deal) is not None:
            return None
        return self.line[len(deal.steps)]


def guides() -> dict[str, Guide]:
    """By slug, in teaching order: the files are named `LANGUAGE/NUMBER-SLUG.yaml`."""
    return _guides(get_language())


@cache
def _guides(language: str) -> dict[str, Guide]:
    """A guide that has not been translated is given in the site's own language."""
    named = {
        path.name: path
        for code in (settings.LANGUAGE_CODE, language)
        for path in (FOLDER / code).glob("*.yaml")
    }
    paths = [named[name] for name in sorted(named)]
    read = [_read(path.stem.partition("-")[2], yaml.safe_load(path.read_text("utf-8"))) for path in paths]
    return {guide.slug: guide for guide in read}


def following(guide: Guide) -> Guide | None:
    later = list(guides().values())[list(guides()).index(guide.slug) + 1 :]
    return later[0] if later else None


def _read(slug: str, plain: Mapping[str, Any]) -> Guide:
    hands = [list(from_codes(plain[name].replace("|", " "))) for name in ("hand", "rival")]
    layout = Layout(
        hands, Card.from_code(plain["cut"]), Card.from_code(plain["open"]), from_codes(plain["deck"])
    )
    line: list[ScriptedMove] = []
    for turn in plain["line"]:
        traps = {Move.from_code(code): why for code, why in turn.get("traps", {}).items()}
        line.append(ScriptedMove(Move.from_code(turn["move"]), turn["say"], traps))
        line += [ScriptedMove(Move.from_code(code)) for code in turn.get("rival", ())]
    return Guide(
        slug=slug,
        intro=tuple(plain["intro"]),
        grouping=plain["hand"],
        pack=stacked_pack(layout, RIVAL, STANDARD, Random(slug)),
        line=tuple(line),
        **{name: plain[name] for name in ("title", "summary", "aim", "ending", "lesson")},
    )
