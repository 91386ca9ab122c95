"""Reads what the table's screen posts."""

from dataclasses import dataclass
from functools import cached_property

from django.core.exceptions import BadRequest
from django.http import HttpRequest

from game.engine.cards import BY_CODE, Card
from game.engine.errors import IllegalMove, gettext_noop
from game.engine.verdict import check
from game.engine.view import Action, Move
from game.hands.layouts import Layout, by_suit
from game.table.grouping import read_layout, tidied, without
from game.table.models import Seat
from game.table.table import Table

MAX_NUMBER_LENGTH = 6
LAYOUTS = {"sort": by_suit, "arrange": tidied}


def whole_number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= MAX_NUMBER_LENGTH):
        raise BadRequest
    return int(text)


@dataclass
class TableRequest:
    """A POST from one seat. docs/table.md lists its fields."""

    request: HttpRequest
    table: Table
    seat: Seat

    def field(self, name: str) -> str:
        return self.request.POST.get(name, "")

    @property
    def position(self) -> int:
        return whole_number(self.field("position"))

    @property
    def move(self) -> Move:
        return Move.from_code(self.field("sure") or self.field("move"))

    @property
    def was_played(self) -> bool:
        """Whether this move already stands at this position, as when its first reply was lost."""
        asked = self.field("sure") or self.field("move") or f"{Action.DECLARE} {self.field('finishing')}"
        return self.table.is_dealt_in(self.seat) and any(
            (step.position, step.seat, step.move.code)
            == (self.position, self.table.place_of(self.seat), asked)
            for step in self.table.deal.steps
        )

    @cached_property
    def groups(self) -> Layout:
        """The whole hand, as the page had it."""
        return self.table.groups_of(self.seat, read_layout(self.field("hand")))

    @property
    def finishing(self) -> Card | None:
        """The card that lies in the finish slot while the player lays out a show."""
        if not (code := self.field("finishing")):
            return None
        view = self.table.view_of(self.seat)
        if not view.has_drawn or BY_CODE.get(code) not in view.cards:
            raise IllegalMove(
                "card_not_held", gettext_noop("Draw a card first. Then choose your finishing card.")
            )
        return BY_CODE[code]

    def kept(self, card: Card | None) -> Layout:
        """The groups once `card` is put down."""
        if not self.table.deal.has_drawn:
            return self.groups
        place = self.field("place")
        return without(self.groups, card, whole_number(place) if place else None)

    def wins_as_laid(self, finishing: Card) -> bool:
        return check(self.kept(finishing), self.table.deal.wild, self.table.deal.rules).valid

    def regroup(self) -> Layout:
        """Store the page's grouping, or the `layout` asked for, and give it less any finishing card."""
        groups = self.kept(self.finishing)
        if lay_out := LAYOUTS.get(self.field("layout")):
            groups = lay_out(groups, self.table.deal.wild, self.table.deal.rules)
        self.table.save_groups(self.seat, groups)
        return groups

    def play(self, move: Move, as_dropped: bool = True) -> None:
        """Make the move. With `as_dropped`, a card that was dragged from a pile stays where it was put."""
        into = [whole_number(number) for number in self.field("into").split()]
        kept = self.kept(move.card)
        self.store_move(move, kept)
        if into and as_dropped and move.action in (Action.DRAW_CLOSED, Action.DRAW_OPEN):
            self.table.save_groups(self.seat, _inserted(kept, self.table.view_of(self.seat).cards[-1], into))

    def store_move(self, move: Move, kept: Layout) -> None:
        self.table.play(self.seat, self.position, move, kept)


def _inserted(groups: Layout, card: Card, into: list[int]) -> Layout:
    """`into` is a group and a place in it, or only a group, before which the card starts a new one."""
    row, *place = into
    if not place or row >= len(groups):
        return [*groups[:row], [card], *groups[row:]]
    return [*groups[:row], [*groups[row][: place[0]], card, *groups[row][place[0] :]], *groups[row + 1 :]]
