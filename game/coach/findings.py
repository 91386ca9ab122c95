"""What the arena measured under the standard rules, for the pages that give rules of thumb.

`manage.py arena survey --save` writes the file.
"""

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

FINDINGS = Path(__file__).with_name("findings.json")
MAX_JOKERS = 3
"""Hands with more jokers are counted with those that hold this many."""
Z_95 = 1.96


class Figure(NamedTuple):
    """A measured mean, and half the width of its 95% interval."""

    mean: float
    margin: float

    @staticmethod
    def of(totals: ArrayLike, counts: ArrayLike) -> "Figure":
        """The sum of `totals` over the sum of `counts`. Each pair comes from one pack, as luck does."""
        top, bottom = np.broadcast_arrays(np.asarray(totals, float), np.asarray(counts, float))
        if not bottom.any() or len(top) < 2:
            return Figure(float(top.sum() / bottom.sum()) if bottom.any() else np.nan, np.nan)
        mean = top.sum() / bottom.sum()
        spread = (top - mean * bottom).std(ddof=1) / bottom.mean()
        return Figure(float(mean), float(Z_95 * spread / len(top) ** 0.5))

    def __format__(self, spec: str) -> str:
        return f"{self.mean:{spec}} ± {self.margin:{spec.lstrip('+')}}"


class Tip(StrEnum):
    """A card is *near* another of its rank, or of its suit and at most two places away."""

    TURNS_TO_WIN = "turns_to_win"
    """The winner's own turns, in deals that end with a declaration."""
    TAKES_OPEN_CARD = "takes_open_card"
    """The share of discards, jokers aside, that the next player takes."""
    TAKEN_NEAR_THEIR_PICK = "taken_near_their_pick"
    """How often a player takes a card thrown at random, if it is near one that they took and still hold."""
    TAKEN_NEAR_THEIR_DISCARD = "taken_near_their_discard"
    """The same, for one near a card that they threw, and near none that they took."""
    TAKEN_OTHERWISE = "taken_otherwise"
    LOSS_WITH_NO_PURE = "loss_with_no_pure"
    """A loser's points, by what the hand held at the end."""
    LOSS_WITH_ONE_SEQUENCE = "loss_with_one_sequence"
    LOSS_WITH_TWO_SEQUENCES = "loss_with_two_sequences"


class Opening(NamedTuple):
    """Hands as dealt with so many jokers, and with or without a pure sequence."""

    jokers: int
    pure: bool
    share: float
    """Of all hands."""
    result: Figure
    """Net points from playing on, with a middle drop still allowed. Compare with minus the first drop."""
    wins: Figure
    coach_drops: Figure
    """The share of these hands that the coach, which sees all 13 cards, would drop at once."""


@dataclass(frozen=True)
class Findings:
    """From one size of table."""

    seats: int
    deals: int
    seed: int
    first_drop: int
    openings: tuple[Opening, ...]
    tips: Mapping[Tip, Figure]

    @staticmethod
    def from_json(plain: Mapping[str, Any]) -> "Findings":
        openings = tuple(Opening(*row[:3], *(Figure(*pair) for pair in row[3:])) for row in plain["openings"])
        tips = {Tip(name): Figure(*pair) for name, pair in plain["tips"].items()}
        return Findings(**{**plain, "openings": openings, "tips": tips})


@cache
def findings(path: Path = FINDINGS) -> dict[int, Findings]:
    """By the number of seats."""
    return {plain["seats"]: Findings.from_json(plain) for plain in json.loads(path.read_text())}


def save_findings(tables: Iterable[Findings], path: Path) -> None:
    exact = json.dumps([asdict(table) for table in tables])
    rounded = json.loads(exact, parse_float=lambda number: round(float(number), 4))
    path.write_text("[\n" + ",\n".join(map(json.dumps, rounded)) + "\n]\n")
