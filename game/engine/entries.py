"""The entries that make up a deal's record, each with a one-line text form for storage."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from game.engine.cards import Card, from_codes, to_codes
from game.engine.errors import IllegalMove, gettext_noop
from game.engine.scoring import Outcome
from game.engine.view import Move

Groups = tuple[tuple[Card, ...], ...]


class Played(NamedTuple):
    """A move by the seat whose turn it was. A declaration with no `groups` is judged at best."""

    move: Move
    groups: Groups = ()

    @property
    def code(self) -> str:
        return "|".join([self.move.code, *map(to_codes, self.groups)])


class Reshuffle(NamedTuple):
    """The new closed deck, top card first."""

    order: tuple[Card, ...]

    @property
    def code(self) -> str:
        return f"reshuffle {to_codes(self.order)}"


class TakeBack(NamedTuple):
    """Play goes on from how things stood just before the entry at `position`."""

    position: int

    @property
    def code(self) -> str:
        return f"back {self.position}"


class Start(NamedTuple):
    """The first entry of a deal that begins part of the way through. Its tuples are by seat.

    The open pile is the first `open_cards` after the cut card, and any card drawn is the next.
    """

    open_cards: int
    first_open_card: bool
    has_drawn: bool
    just_picked: bool
    turns: tuple[int, ...]
    picked: Groups
    thrown: Groups
    outcomes: tuple[Outcome | None, ...]
    """None for a seat that is still in."""

    @property
    def code(self) -> str:
        cards = {"picked": [*map(to_codes, self.picked)], "thrown": [*map(to_codes, self.thrown)]}
        return f"start {json.dumps(self._asdict() | cards)}"

    @staticmethod
    def from_json(plain: dict[str, Any]) -> "Start":
        return Start(**plain)._replace(
            turns=tuple(plain["turns"]),
            picked=tuple(map(from_codes, plain["picked"])),
            thrown=tuple(map(from_codes, plain["thrown"])),
            outcomes=tuple(outcome and Outcome(outcome) for outcome in plain["outcomes"]),
        )


Entry = Played | Reshuffle | TakeBack | Start


def read_entry(code: str) -> Entry:
    """The entry for a `code`. Raises `IllegalMove` for any other text."""
    word, _, rest = code.partition(" ")
    try:
        if word == "back":
            return TakeBack(int(rest))
        if word == "start":
            return Start.from_json(json.loads(rest))
        if word == "reshuffle":
            return Reshuffle(from_codes(rest))
        move, *groups = code.split("|")
        return Played(Move.from_code(move), tuple(map(from_codes, groups)))
    except (KeyError, TypeError, ValueError):
        raise broken_record() from None


def live_positions(entries: Sequence[Entry]) -> list[int]:
    """The positions of the entries that no take-back has undone, in order."""
    line = []
    position = len(entries)
    while position:
        position -= 1
        entry = entries[position]
        if not isinstance(entry, TakeBack):
            line.append(position)
        elif 0 <= entry.position < position:
            position = entry.position
        else:
            raise broken_record()
    return line[::-1]


def broken_record() -> IllegalMove:
    return IllegalMove("broken_record", gettext_noop("This is not the record of a deal."))
