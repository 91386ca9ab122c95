"""The entries that make up a deal's record, each with a one-line text form for storage."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.cards import Card, from_codes, to_codes
from game.engine.errors import IllegalMove, gettext_noop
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


Entry = Played | Reshuffle | TakeBack


def read_entry(code: str) -> Entry:
    """The entry for a `code`. Raises `IllegalMove` for any other text."""
    word, _, rest = code.partition(" ")
    try:
        if word == "back":
            return TakeBack(int(rest))
        if word == "reshuffle":
            return Reshuffle(from_codes(rest))
        move, *groups = code.split("|")
        return Played(Move.from_code(move), tuple(map(from_codes, groups)))
    except (KeyError, ValueError):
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
