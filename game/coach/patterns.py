"""Compiled counts of what lies near each card: pairs that wait, cards that fit, throws that may help a rival.

Nothing here searches: exact figures come from the engine. Every count is the same whichever suit is
which, so that one deal teaches the network about all of its twins.
"""

from itertools import combinations

import numpy as np

from game.coach.network import Floats
from game.engine.search import Numbers, compiled, helper

NATURALS = 52
NO_CARD = 53
"""Pads the tables below. Nobody holds it and no copy of it is live."""
SLOTS = 54

HELD, UNSEEN, JOKERS, VALUES, IN_PILE, RIVALS_TOOK, NEXT_TOOK, NEXT_THREW = range(8)
"""The rows of a table: each has one number for every card. `NEXT_THREW` fades with age."""
TABLE_ROWS = 8
FADING = 0.85

# A row's columns, each scaled to be about 1. First, what the hand holds:
IN_RUNS, IN_SETS, IN_BOTH, WILD_IN_RUN, LOOSE_TWINS, SPARE_TWINS, LOOSE_VALUE = range(7)
# Its live draws. Outs, and cards that fit without being outs, have a column for each way of fitting.
FIRST_RUN_DRAWS, FIRST_RUN_IN_TWO, OUTS_BY_FIT, OTHERS_BY_FIT = 7, 8, 9, 14
NEW_RUN, NEW_SET, EXTENDS, BORROWED_RUN, NO_FIT = range(5)
OUTS, FIRST_RUN_OUTS, POINTS_SAVED, POINTS_SAVED_BY_OUTS, VALUE_OF_OUTS = range(18, 23)
FITS_THROWN_BEFORE, VALUE_OF_FITS, FITS_RIVALS_WANT = range(23, 26)
NO_RUN, NO_RUN_IN_SIGHT, ROOT_OF_FIRST_RUN_DRAWS, ROOT_OF_OUTS, JOKER_IS_OUT = range(26, 31)
# Its loose cards, in six blocks: waiting for no run, a narrow one or an open one, and for a set or not.
LOOSE_BLOCKS, BLOCK = 31, 5
COUNT, COST, PAIR_DRAWS, MELD_DRAWS, TWO_DRAWS = range(BLOCK)
DEAREST_SINGLE, BEST_SINGLE, HIGH_SINGLES, DEAD_PAIRS, VALUE_OF_TWINS = range(61, 66)
# The card thrown: what lies near it in each of the table's last four rows, and the pairs that it completes.
THROWS_JOKER, THROWS_VALUE, THROWS_ACE, THROWS_HIGH, NEAR_THROW = range(66, 71)
RIVAL_RUNS, RIVAL_SETS, WIDTH = 86, 91, 96
ANY_PAIR, PAIR_WITH_PICK, PAIR_NOT_THROWN, PAIR_NOT_PASSED, PAIR_WITH_WILD = range(5)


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


@compiled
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


@compiled
def describe(table: Floats, thrown: Numbers, outs: Numbers, wild_is_pure: bool, rows: Floats) -> None:
    """Fill the start of each row for the hand less that row's `thrown` card, which may be `NO_CARD`."""
    unseen = 0.0
    for card in range(SLOTS):
        unseen += table[UNSEEN, card]
    work = np.zeros((6, SLOTS), np.float32)
    held, live, likely, natural, melded, loose = work[0], work[1], work[2], work[3], work[4], work[5]
    for card in range(SLOTS):
        # About 1 for a card of which no copy has been seen, however many packs there are.
        live[card] = table[UNSEEN, card] * 45 / max(unseen, 13.0)
        likely[card] = 1.0 if table[NEXT_TOOK, card] else live[card] * 13 / 45
    for at in range(len(thrown)):
        for card in range(NATURALS):
            held[card] = table[HELD, card] - (card == thrown[at])
            natural[card] = held[card] > 0 and (wild_is_pure or not table[JOKERS, card])
            melded[card] = loose[card] = 0
        _melds(table, held, natural, melded, loose, rows[at])
        _draws(table, live, natural, melded, loose, outs[at], wild_is_pure, rows[at])
        _loose_cards(table, live, natural, loose, rows[at])
        if thrown[at] != NO_CARD:
            _throw(table, likely, thrown[at], rows[at])


@helper
def _melds(table: Floats, held: Floats, natural: Floats, melded: Floats, loose: Floats, row: Floats) -> None:
    """Mark the cards that lie in a run (1) or a set (2) of three already. The rest are loose."""
    for card in range(NATURALS):
        if not natural[card]:
            continue
        joker = table[JOKERS, card] > 0
        in_run = in_set = False
        for way in range(2 * RUNS):
            if natural[PARTNERS[card, way, 0]] and natural[PARTNERS[card, way, 1]]:
                in_run |= way < RUNS
                in_set |= way >= RUNS and not joker
        melded[card] = 1 if in_run else 2 if in_set else 0
        loose[card] = 0 if joker else max(held[card] - in_run - in_set, 0)
        row[IN_RUNS] += in_run / 4
        row[IN_SETS] += (in_set and not in_run) / 4
        row[IN_BOTH] += (in_run and in_set and held[card] == 1) / 2
        row[WILD_IN_RUN] += in_run and joker
        row[LOOSE_TWINS] += (loose[card] > 1) / 2
        row[SPARE_TWINS] += (loose[card] > 0 and melded[card] > 0) / 2
        row[LOOSE_VALUE] += loose[card] * table[VALUES, card] / 50
    row[NO_RUN] = row[IN_RUNS] == 0


@helper
def _draws(
    table: Floats, live: Floats, natural: Floats, melded: Floats, loose: Floats, outs: int,
    wild_is_pure: bool, row: Floats,
) -> None:  # fmt: skip
    """What each possible draw would do, and whether the search counts it as an out."""
    joker, value, no_run = table[JOKERS], table[VALUES], row[NO_RUN]
    for card in range(NATURALS):
        if not live[card] or (joker[card] and not wild_is_pure):
            continue
        run, fit, saves, in_two = False, NO_FIT, 0.0, 0.0
        for way in range(2 * RUNS):
            one, other, along = PARTNERS[card, way, 0], PARTNERS[card, way, 1], way < RUNS
            if natural[one] and natural[other]:
                run |= along
                if loose[one] and loose[other]:
                    fit = min(fit, NEW_RUN if along else NEW_SET)
                    saves = max(saves, value[one] + value[other])
                elif melded[one] == melded[other] == (1 if along else 2):
                    fit = min(fit, EXTENDS)
                elif along:
                    fit = min(fit, BORROWED_RUN)
            elif along:
                in_two += natural[one] * live[other] + natural[other] * live[one]
        chance = live[card] / 5
        row[FIRST_RUN_DRAWS] += chance * run * no_run
        row[FIRST_RUN_IN_TWO] += chance * in_two * no_run / 10
        if joker[card]:
            continue
        as_out = chance * (outs >> card & 1)
        row[OUTS] += as_out / 4
        row[OUTS_BY_FIT + fit] += as_out * (0.3 if fit == NO_FIT else 1.0)
        row[FIRST_RUN_OUTS] += as_out * run * no_run
        row[POINTS_SAVED] += chance * saves / 20
        row[POINTS_SAVED_BY_OUTS] += as_out * saves / 20
        row[VALUE_OF_OUTS] += as_out * value[card] / 30
        if fit != NO_FIT:
            row[OTHERS_BY_FIT + fit] += chance - as_out
            # These three say how likely the player before is to throw the card.
            row[FITS_THROWN_BEFORE] += as_out * min(table[IN_PILE, card], 1)
            row[VALUE_OF_FITS] += as_out * value[card] / 10
            row[FITS_RIVALS_WANT] += as_out * _near_a_pick(table, card)
    row[NO_RUN_IN_SIGHT] = no_run * (row[FIRST_RUN_DRAWS] == 0)
    row[ROOT_OF_FIRST_RUN_DRAWS] = row[FIRST_RUN_DRAWS] ** 0.5
    row[ROOT_OF_OUTS] = row[OUTS] ** 0.5
    row[JOKER_IS_OUT] = outs >> NATURALS & 1


@helper
def _near_a_pick(table: Floats, card: int) -> bool:
    picks = 0.0
    for near in range(len(NEIGHBOUR_KIND)):
        picks += table[RIVALS_TOOK, NEIGHBOURS[card, near]]
    return picks > 0


@helper
def _loose_cards(table: Floats, live: Floats, natural: Floats, loose: Floats, row: Floats) -> None:
    """Sort the loose cards by what they wait for, and add up each kind's cost and chances."""
    joker, value = table[JOKERS], table[VALUES]
    for card in range(NATURALS):
        if not loose[card]:
            continue
        for_run = for_set = for_meld = in_two = 0.0
        for way in range(2 * RUNS):
            for side in range(2):
                have, need = PARTNERS[card, way, side], PARTNERS[card, way, 1 - side]
                chance = live[need] * (1 - joker[need])
                # A pair whose cards are all gone still counts for a little: a joker completes it.
                if loose[have] and way < RUNS:
                    for_run += chance + 0.01 * (need != NO_CARD)
                elif loose[have]:
                    for_set += chance + 0.01
                elif natural[have]:
                    for_meld += chance
                else:
                    in_two += chance * live[have] * (1 - joker[have]) * (1 if way < RUNS else 0.6)
        kind = (2 if for_run > 1.2 else 1 if for_run else 0) + (3 if for_set else 0)
        block = LOOSE_BLOCKS + BLOCK * kind
        row[block + COUNT] += 1 / 3
        row[block + COST] += value[card] / 25
        row[block + PAIR_DRAWS] += (for_run + for_set) / 5
        row[block + MELD_DRAWS] += for_meld / 3
        row[block + TWO_DRAWS] += in_two / 12
        if kind == 0:
            row[DEAREST_SINGLE] = max(row[DEAREST_SINGLE], value[card] / 10)
            row[BEST_SINGLE] = max(row[BEST_SINGLE], (in_two + 3 * for_meld) / 12)
            row[HIGH_SINGLES] += value[card] == 10
        elif for_run + for_set < 0.1:
            row[DEAD_PAIRS] += 0.5
        row[VALUE_OF_TWINS] += (loose[card] - 1) * value[card] / 10


@helper
def _throw(table: Floats, likely: Floats, card: int, row: Floats) -> None:
    """The signs that the next player can use this card. `likely` is their chance of holding each."""
    if table[JOKERS, card]:
        row[THROWS_JOKER] = 1
        return
    row[THROWS_VALUE] = table[VALUES, card] / 10
    row[THROWS_ACE] = card % 13 == 0
    row[THROWS_HIGH] = table[VALUES, card] == 10
    for source in range(IN_PILE, TABLE_ROWS):
        block = NEAR_THROW + 4 * (source - IN_PILE)
        row[block] = min(table[source, card], 1)
        for near in range(len(NEIGHBOUR_KIND)):
            row[block + 1 + NEIGHBOUR_KIND[near]] += min(table[source, NEIGHBOURS[card, near]], 1)
    took = table[NEXT_TOOK]
    for way in range(2 * RUNS):
        one, other = PARTNERS[card, way, 0], PARTNERS[card, way, 1]
        if one == NO_CARD or other == NO_CARD:
            continue
        block = RIVAL_RUNS if way < RUNS else RIVAL_SETS
        chance = likely[one] * likely[other] * 4
        if table[JOKERS, one] or table[JOKERS, other]:
            row[block + PAIR_WITH_WILD] += chance
            continue
        # Whoever threw or passed a card that makes three with this pair did not hold the pair then.
        threw, passed = max(table[NEXT_THREW, one], table[NEXT_THREW, other]), 0.0
        for third in range(2 * RUNS):
            for side in range(2):
                if PARTNERS[one, third, side] == other:
                    threw = max(threw, table[NEXT_THREW, PARTNERS[one, third, 1 - side]])
                    passed = max(passed, min(table[IN_PILE, PARTNERS[one, third, 1 - side]], 1))
        chance = min(chance, 1.5)
        row[block + ANY_PAIR] += chance
        row[block + PAIR_WITH_PICK] += took[one] * likely[other] + took[other] * likely[one]
        row[block + PAIR_NOT_THROWN] += chance * (1 - threw)
        row[block + PAIR_NOT_PASSED] += chance * (1 - threw) * (1 - passed)
