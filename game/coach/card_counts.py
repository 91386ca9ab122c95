"""A seat's view as a table with a column for each card, which compiled code can read."""

from functools import lru_cache
from itertools import combinations

import numpy as np

from game.coach.network import Floats
from game.engine.cards import CARDS, Wild
from game.engine.rules import Rules
from game.engine.search import compiled
from game.engine.view import SeatView

NATURALS = 52
NO_CARD = 53
"""Pads the tables below. Nobody holds it and no copy of it is live."""
SLOTS = 54

HELD, UNSEEN, JOKERS, VALUES, IN_PILE, RIVALS_TOOK, NEXT_TOOK, NEXT_THREW, PILED_LATELY, ROWS = range(10)
"""The table's rows. The last two fade with each turn that has passed."""
FADING = 0.85


def _along(card: int, step: int) -> int:
    """The card so many places up the same suit. The ace stands at both ends."""
    rank = card % 13
    place = (13 if rank == 0 and step < 0 else rank) + step
    return card - rank + place % 13 if 0 <= place <= 13 else NO_CARD


def _neighbours(card: int) -> list[int]:
    return [*(_along(card, step) for step in (-1, 1, -2, 2)), *((card + 13 * n) % 52 for n in (1, 2, 3))]


def _partners(card: int) -> list[tuple[int, ...]]:
    down, up, far_down, far_up, *same_rank = _neighbours(card)
    round_the_corner = card % 13 == 0
    return [
        (far_down, down),
        (NO_CARD, NO_CARD) if round_the_corner else (down, up),
        (up, far_up),
        *combinations(same_rank, 2),
    ]


NEIGHBOURS = np.array([_neighbours(card) for card in range(NATURALS)])
"""For each card: the two next to it, the two beyond those, and the three of its rank."""
NEIGHBOUR_KIND = np.array([0, 0, 1, 1, 2, 2, 2])
PARTNERS = np.array([_partners(card) for card in range(NATURALS)])
"""For each card, the pairs that make three with it: `RUNS` runs, and then as many sets."""
RUNS = 3


def card_counts(view: SeatView) -> Floats:
    return _count(
        _whole_pack(view.rules, view.wild),
        bytes(view.cards),
        bytes(view.open_pile),
        bytes(view.picked_by_rivals),
        bytes(view.gone),
        bytes(view.next_took),
        bytes(view.next_threw),
        view.rivals + 1,
    )


@lru_cache(maxsize=1024)
def _whole_pack(rules: Rules, wild: Wild) -> Floats:
    table = np.zeros((ROWS, SLOTS), np.float32)
    jokers = rules.jokers(wild)
    for card in CARDS:
        table[UNSEEN, card] = rules.copies(card) - (card == wild.cut)
        table[JOKERS, card] = card in jokers
        table[VALUES, card] = rules.value(card, wild)
    return table


@compiled
def _count(
    pack: Floats, held: bytes, pile: bytes, took: bytes, gone: bytes, next_took: bytes, next_threw: bytes,
    seats: int,
) -> Floats:  # fmt: skip
    table = pack.copy()
    for cards, row in ((held, HELD), (pile, IN_PILE), (took, RIVALS_TOOK), (next_took, NEXT_TOOK)):
        for card in cards:
            table[row, card] += 1
    for cards in (held, pile, took, gone):
        for card in cards:
            table[UNSEEN, card] = max(table[UNSEEN, card] - 1, 0)
    for cards, row, a_turn in ((next_threw, NEXT_THREW, 1), (pile, PILED_LATELY, max(seats, 1))):
        for place in range(len(cards)):
            table[row, cards[place]] = FADING ** ((len(cards) - 1 - place) / a_turn)
    return table
