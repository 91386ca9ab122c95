"""Features from the rivals' play: whether the next player can use a card, and whether one will throw it."""

import numpy as np

from game.coach.card_counts import (
    HELD,
    IN_PILE,
    JOKERS,
    NATURALS,
    NEIGHBOUR_KIND,
    NEIGHBOURS,
    NEXT_THREW,
    NEXT_TOOK,
    NO_CARD,
    PARTNERS,
    PILED_LATELY,
    RIVALS_TOOK,
    ROWS,
    RUNS,
    SLOTS,
    UNSEEN,
    VALUES,
)
from game.coach.network import Floats
from game.engine.search import compiled, helper

# For a card held: what lies near it in the last five rows of the counts, and the pairs that it completes.
IS_JOKER, VALUE, IS_ACE, IS_HIGH, NEAR = range(5)
RIVAL_RUNS, RIVAL_SETS, DANGERS = 24, 30, 36
ANY_PAIR, PAIR_WITH_PICK, PAIR_NOT_THROWN, PAIR_NOT_PASSED, PAIR_WITH_WILD, PICK_NOT_PASSED = range(6)
# For any card: how likely it is to be thrown.
THROWN_BEFORE, THROWN_LATELY, WORTH, HIGH, RUN_PICKED, SET_PICKED, RUN_THROWN, SET_THROWN = range(8)
DEARER_THAN_THROWS, OFFERS = range(8, 10)


@compiled
def opponent_features(table: Floats) -> tuple[Floats, Floats]:
    """A row of `DANGERS` for each card held, and a row of `OFFERS` for every card that is no joker."""
    dangers, offers = np.zeros((SLOTS, DANGERS), np.float32), np.zeros((SLOTS, OFFERS), np.float32)
    unseen = thrown = thrown_value = 0.0
    for card in range(SLOTS):
        unseen += table[UNSEEN, card]
        weight = table[NEXT_THREW, card] ** 4
        thrown, thrown_value = thrown + weight, thrown_value + weight * table[VALUES, card]
    usual_throw = thrown_value / thrown if thrown else 10.0
    likely = np.empty(SLOTS, np.float32)
    for card in range(SLOTS):
        likely[card] = 1.0 if table[NEXT_TOOK, card] else table[UNSEEN, card] * 13 / max(unseen, 13.0)
    for card in range(NO_CARD):
        if table[JOKERS, card] or card == NATURALS:
            dangers[card, IS_JOKER] = 1
            continue
        _offer(table, usual_throw, card, offers[card])
        if table[HELD, card]:
            _danger(table, likely, card, dangers[card])
    return dangers, offers


@helper
def _offer(table: Floats, usual_throw: float, card: int, row: Floats) -> None:
    row[THROWN_BEFORE], row[THROWN_LATELY] = min(table[IN_PILE, card], 1), table[NEXT_THREW, card]
    row[WORTH], row[HIGH] = table[VALUES, card] / 10, table[VALUES, card] == 10
    row[DEARER_THAN_THROWS] = min(max((table[VALUES, card] - usual_throw) / 4 + 0.5, 0), 1)
    for near in range(len(NEIGHBOUR_KIND)):
        other, same_rank = NEIGHBOURS[card, near], NEIGHBOUR_KIND[near] // 2
        row[RUN_PICKED + same_rank] = max(row[RUN_PICKED + same_rank], min(table[RIVALS_TOOK, other], 1))
        row[RUN_THROWN + same_rank] = max(row[RUN_THROWN + same_rank], table[NEXT_THREW, other])


@helper
def _danger(table: Floats, likely: Floats, card: int, row: Floats) -> None:
    """`likely` is the next player's chance of holding each card."""
    row[VALUE] = table[VALUES, card] / 10
    row[IS_ACE] = card % 13 == 0
    row[IS_HIGH] = table[VALUES, card] == 10
    for source in range(IN_PILE, ROWS):
        block = NEAR + 4 * (source - IN_PILE)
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
                    passed = max(passed, table[PILED_LATELY, PARTNERS[one, third, 1 - side]])
        chance = min(chance, 1.5)
        with_pick = took[one] * likely[other] + took[other] * likely[one]
        row[block + ANY_PAIR] += chance
        row[block + PAIR_WITH_PICK] += with_pick
        row[block + PAIR_NOT_THROWN] += chance * (1 - threw)
        row[block + PAIR_NOT_PASSED] += chance * (1 - threw) * (1 - passed)
        row[block + PICK_NOT_PASSED] += with_pick * (1 - threw) * (1 - passed)
