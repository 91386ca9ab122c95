"""Compiled counts of what lies near each card: pairs that wait, cards that fit, throws that may help a rival.

Nothing here searches: exact figures come from the engine. Every count is the same whichever suit is
which, so that one deal teaches the network about all of its twins.
"""

from itertools import combinations

import numpy as np
from numba import njit
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Ints = NDArray[np.int64]

NATURALS = 52
NO_CARD = 53
"""Pads the tables below. Nobody holds it and no copy of it is live."""
SLOTS = 54

HELD, UNSEEN, JOKERS, VALUES, IN_PILE, RIVALS_TOOK, NEXT_TOOK, NEXT_THREW = range(8)
"""The rows of a table: each has one number for every card. `NEXT_THREW` fades with age."""
TABLE_ROWS = 8
FADING = 0.85

HAND_WIDTH = 66
THROW_WIDTH = 30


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


@njit(cache=True, nogil=True)
def tally(
    table: Floats, held: bytes, pile: bytes, took: bytes, gone: bytes, next_took: bytes, next_threw: bytes
) -> None:
    """Count a view's cards into a table that so far holds only the whole pack."""
    for cards, row in ((held, HELD), (pile, IN_PILE), (took, RIVALS_TOOK), (next_took, NEXT_TOOK)):
        for card in cards:
            table[row, card] += 1
    for cards in (held, pile, took, gone):
        for card in cards:
            table[UNSEEN, card] = max(table[UNSEEN, card] - 1, 0)
    for turn in range(len(next_threw)):
        table[NEXT_THREW, next_threw[turn]] = FADING ** (len(next_threw) - 1.0 - turn)


@njit(cache=True, nogil=True)
def describe(table: Floats, thrown: Ints, outs: Ints, wild_is_pure: bool, rows: Floats) -> None:
    """Fill the start of each row for the hand less that row's `thrown` card, which may be `NO_CARD`."""
    unseen = 0.0
    for card in range(SLOTS):
        unseen += table[UNSEEN, card]
    work = np.zeros((7, SLOTS), np.float32)
    held, live, likely = work[0], work[1], work[2]
    for card in range(SLOTS):
        held[card] = table[HELD, card]
        # About 1 for a card of which no copy has been seen, however many packs there are.
        live[card] = table[UNSEEN, card] * 45 / max(unseen, 13.0)
        likely[card] = 1.0 if table[NEXT_TOOK, card] else live[card] * 13 / 45
    for at in range(len(thrown)):
        card = thrown[at]
        held[card] -= card != NO_CARD
        _hand(table, held, live, outs[at], wild_is_pure, work[3:], rows[at])
        held[card] += card != NO_CARD
        if card != NO_CARD:
            _throw(table, likely, card, rows[at, HAND_WIDTH:])


@njit(cache=True, nogil=True)
def _hand(
    table: Floats, held: Floats, live: Floats, outs: int, wild_is_pure: bool, work: Floats, row: Floats
) -> None:
    joker, value = table[JOKERS], table[VALUES]
    natural, melded, loose, saves = work[0], work[1], work[2], work[3]
    for card in range(SLOTS):
        natural[card] = held[card] > 0 and (wild_is_pure or not joker[card])
        melded[card] = loose[card] = saves[card] = 0

    # Which cards lie in a run or a set of three already; the rest are loose.
    in_runs = 0
    for card in range(NATURALS):
        if natural[card]:
            in_run = in_set = False
            for way in range(2 * RUNS):
                if natural[PARTNERS[card, way, 0]] and natural[PARTNERS[card, way, 1]]:
                    in_run |= way < RUNS
                    in_set |= way >= RUNS and not joker[card]
            in_runs += in_run
            melded[card] = 1 if in_run else 2 if in_set else 0
            loose[card] = 0 if joker[card] else max(held[card] - in_run - in_set, 0)
            row[0] += in_run / 4
            row[1] += (in_set and not in_run) / 4
            row[2] += (in_run and in_set and held[card] == 1) / 2
            row[3] += in_run and joker[card] > 0
            row[4] += (loose[card] > 1) / 2
            row[5] += (loose[card] > 0 and melded[card] > 0) / 2
            row[6] += loose[card] * value[card] / 50
    no_run = in_runs == 0

    # What each possible draw would do, and whether the search counts it as an out.
    for card in range(NATURALS):
        if not live[card] or (joker[card] and not wild_is_pure):
            continue
        run = new_run = new_set = extends = False
        far = 0.0
        for way in range(2 * RUNS):
            one, other = PARTNERS[card, way, 0], PARTNERS[card, way, 1]
            if natural[one] and natural[other]:
                run |= way < RUNS
                if loose[one] and loose[other]:
                    new_run |= way < RUNS
                    new_set |= way >= RUNS
                    saves[card] = max(saves[card], value[one] + value[other])
                extends |= melded[one] == melded[other] == (1 if way < RUNS else 2)
            elif way < RUNS:
                far += natural[one] * live[other] + natural[other] * live[one]
        share = live[card] / 5
        row[7] += share * run * no_run
        row[8] += share * far * no_run / 10
        if joker[card]:
            continue
        out = outs >> card & 1
        kind = 0 if new_run else 1 if new_set else 2 if extends else 3 if run else 4
        row[9 + kind] += share * out * (0.3 if kind == 4 else 1.0)
        if kind < 4:
            row[14 + kind] += share * (1 - out)
        row[18] += share * out / 4
        row[19] += share * out * run * no_run
        row[20] += share * saves[card] / 20
        row[21] += share * saves[card] * out / 20
        row[22] += share * out * value[card] / 30
        # The player before is likelier to throw a card like those already in the pile.
        row[23] += share * out * (kind < 4) * min(table[IN_PILE, card], 1)
        row[24] += share * out * (kind < 4) * value[card] / 10
        row[25] += share * out * (kind < 4) * _wanted(table, card)
    row[26] = no_run
    row[27] = no_run and row[7] == 0
    row[28] = row[7] ** 0.5
    row[29] = row[18] ** 0.5
    row[30] = outs >> NATURALS & 1

    # Each loose card by the best that it waits for: how many there are, their cost and their chances.
    for card in range(NATURALS):
        if not loose[card]:
            continue
        for_run = for_set = for_meld = far = 0.0
        for way in range(2 * RUNS):
            for side in range(2):
                have, need = PARTNERS[card, way, side], PARTNERS[card, way, 1 - side]
                chance = live[need] * (1 - joker[need])
                if loose[have] and way < RUNS:
                    for_run += chance + 0.01 * (need != NO_CARD)
                elif loose[have]:
                    for_set += chance + 0.01
                elif natural[have]:
                    for_meld += chance
                else:
                    far += chance * live[have] * (1 - joker[have]) * (1 if way < RUNS else 0.6)
        kind = (2 if for_run > 1.2 else 1 if for_run else 0) + (3 if for_set else 0)
        at = 31 + 5 * kind
        row[at] += 1 / 3
        row[at + 1] += value[card] / 25
        row[at + 2] += (for_run + for_set) / 5
        row[at + 3] += for_meld / 3
        row[at + 4] += far / 12
        if kind == 0:
            row[61] = max(row[61], value[card] / 10)
            row[62] = max(row[62], (far + 3 * for_meld) / 12)
            row[63] += value[card] == 10
        elif for_run + for_set < 0.1:
            row[64] += 0.5
        row[65] += (loose[card] - 1) * value[card] / 10


@njit(cache=True, nogil=True)
def _wanted(table: Floats, card: int) -> float:
    """Whether rivals have taken cards near this one, and so may hold it or keep it."""
    for near in range(len(NEIGHBOUR_KIND)):
        if table[RIVALS_TOOK, NEIGHBOURS[card, near]]:
            return 1.0
    return 0.0


@njit(cache=True, nogil=True)
def _throw(table: Floats, likely: Floats, card: int, row: Floats) -> None:
    """The signs that the next player can use this card. `likely` is their chance of holding each."""
    if table[JOKERS, card]:
        row[0] = 1
        return
    row[1] = table[VALUES, card] / 10
    row[2] = card % 13 == 0
    row[3] = table[VALUES, card] == 10
    for sign in range(4):
        signs = table[IN_PILE + sign]
        row[4 + 4 * sign] = min(signs[card], 1)
        for near in range(len(NEIGHBOUR_KIND)):
            row[5 + 4 * sign + NEIGHBOUR_KIND[near]] += min(signs[NEIGHBOURS[card, near]], 1)
    for way in range(2 * RUNS):
        one, other = PARTNERS[card, way, 0], PARTNERS[card, way, 1]
        if one == NO_CARD or other == NO_CARD:
            continue
        at = 20 if way < RUNS else 25
        chance = likely[one] * likely[other] * 4
        if table[JOKERS, one] or table[JOKERS, other]:
            row[at + 4] += chance
            continue
        row[at] += min(chance, 1.5)
        row[at + 1] += table[NEXT_TOOK, one] * likely[other] + table[NEXT_TOOK, other] * likely[one]
        # Whoever threw or passed a card that makes three with this pair did not hold the pair then.
        threw, passed = max(table[NEXT_THREW, one], table[NEXT_THREW, other]), 0.0
        for third in range(2 * RUNS):
            for side in range(2):
                if PARTNERS[one, third, side] == other:
                    threw = max(threw, table[NEXT_THREW, PARTNERS[one, third, 1 - side]])
                    passed = max(passed, min(table[IN_PILE, PARTNERS[one, third, 1 - side]], 1))
        row[at + 2] += min(chance, 1.5) * (1 - threw)
        row[at + 3] += min(chance, 1.5) * (1 - threw) * (1 - passed)
