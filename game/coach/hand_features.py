"""Features of a hand: its melds, pairs, single cards and the draws that fit.

Nothing here searches: exact figures come from the engine. Every count is the same whichever suit is
which, so that the network need not learn each suit separately.
"""

import numpy as np

from game.coach import opponent_features
from game.coach.card_counts import HELD, JOKERS, NATURALS, NO_CARD, PARTNERS, RUNS, SLOTS, UNSEEN, VALUES
from game.coach.network import Floats
from game.engine import search
from game.engine.search import Numbers, compiled, helper

# A row's columns, each scaled to be about 1. First, what the hand holds:
IN_RUNS, IN_SETS, IN_BOTH, WILD_IN_RUN, LOOSE_TWINS, SPARE_TWINS, LOOSE_VALUE = range(7)
# Its live draws. Outs, and cards that fit without being outs, have a column for each way of fitting.
FIRST_RUN_DRAWS, FIRST_RUN_IN_TWO, OUTS_BY_FIT, OTHERS_BY_FIT = 7, 8, 9, 14
NEW_RUN, NEW_SET, EXTENDS, BORROWED_RUN, NO_FIT = range(5)
OUTS, FIRST_RUN_OUTS, POINTS_SAVED, POINTS_SAVED_BY_OUTS, RUN_DRAWS, VALUE_OF_FITS = range(18, 24)
NO_RUN, NO_RUN_IN_SIGHT, ROOT_OF_FIRST_RUN_DRAWS, JOKER_IS_OUT = range(24, 28)
CHANCE, LOG_OF_CHANCE, CHANCE_TO_FINISH = range(28, 31)
# Its loose cards, in six blocks: waiting for no run, a narrow one or an open one, and for a set or not.
LOOSE_BLOCKS, BLOCK = 31, 5
COUNT, COST, PAIR_DRAWS, MELD_DRAWS, TWO_DRAWS = range(BLOCK)
DEAREST_SINGLE, BEST_SINGLE, HIGH_SINGLES, DEAD_PAIRS, VALUE_OF_TWINS = range(61, 66)
# The single cards must go later, and may feed the next player then.
SINGLES_NEAR_PICKS, SINGLES_NEAR_PAIRS = range(66, 68)
# The engine's figures, with a column for each distance and each grade.
CAPPED_POINTS, POINTS, JOKERS_HELD, NO_JOKER, BY_GRADE = range(68, 73)
BY_DISTANCE, DISTANCES = BY_GRADE + search.GRADES, 7
# The opponent features of the outs, added up, and then those of the card thrown.
OUTS_OFFERED = BY_DISTANCE + DISTANCES
THROW = OUTS_OFFERED + opponent_features.OFFERS
WIDTH = THROW + opponent_features.DANGERS


@compiled
def describe(
    table: Floats, dangers: Floats, offers: Floats, throws: Numbers, wild_is_pure: bool, risk: int,
    rows: Floats,
) -> None:  # fmt: skip
    """Fill the start of each row for the hand that the same row of `throws` leaves."""
    unseen = 0.0
    for card in range(SLOTS):
        unseen += table[UNSEEN, card]
    work = np.zeros((5, SLOTS), np.float32)
    held, live, natural, melded, loose = work[0], work[1], work[2], work[3], work[4]
    for card in range(SLOTS):
        # About 1 for a card of which no copy has been seen, however many packs there are.
        live[card] = table[UNSEEN, card] * 45 / max(unseen, 13.0)
    for at in range(len(throws)):
        row, thrown, outs = rows[at], throws[at, search.THROWN], throws[at, search.OUTS]
        for card in range(NO_CARD):
            held[card] = table[HELD, card] - (card == thrown)
            natural[card] = held[card] > 0 and (wild_is_pure or not table[JOKERS, card])
            melded[card] = loose[card] = 0
            row[JOKERS_HELD] += held[card] * table[JOKERS, card] / 2
        _melds(table, held, natural, melded, loose, row)
        _draws(table, live, natural, melded, loose, outs, wild_is_pure, row)
        _loose_cards(table, dangers, live, natural, loose, row)
        _exact_figures(offers, live, throws[at], risk, row)
        for column in range(opponent_features.DANGERS):
            row[THROW + column] = dangers[thrown, column]


@helper
def _exact_figures(offers: Floats, live: Floats, figures: Numbers, risk: int, row: Floats) -> None:
    points, grade = divmod(figures[search.RESULT], search.GRADES)
    distance, outs = figures[search.DISTANCE], figures[search.OUTS]
    row[CAPPED_POINTS], row[POINTS] = min(points, risk) * 2 / risk, points / 50
    row[BY_GRADE + grade] = row[BY_DISTANCE + min(distance, DISTANCES - 1)] = 1
    row[NO_JOKER], row[JOKER_IS_OUT] = row[JOKERS_HELD] == 0, outs >> NATURALS & 1
    for card in range(NO_CARD):
        if outs >> card & 1:
            row[CHANCE] += live[card] / 15
            for column in range(opponent_features.OFFERS):
                row[OUTS_OFFERED + column] += live[card] * offers[card, column] / 5
    row[LOG_OF_CHANCE] = np.log(row[CHANCE] + 0.05)
    row[CHANCE_TO_FINISH] = row[CHANCE] * (distance == 1)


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
        row[RUN_DRAWS] += chance * run / 2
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
        if fit != NO_FIT:
            row[OTHERS_BY_FIT + fit] += chance - as_out
            row[VALUE_OF_FITS] += as_out * value[card] / 10
    row[NO_RUN_IN_SIGHT] = no_run * (row[FIRST_RUN_DRAWS] == 0)
    row[ROOT_OF_FIRST_RUN_DRAWS] = row[FIRST_RUN_DRAWS] ** 0.5


@helper
def _loose_cards(
    table: Floats, dangers: Floats, live: Floats, natural: Floats, loose: Floats, row: Floats
) -> None:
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
            for pairs in (opponent_features.RIVAL_RUNS, opponent_features.RIVAL_SETS):
                row[SINGLES_NEAR_PICKS] += dangers[card, pairs + opponent_features.PICK_NOT_PASSED]
                row[SINGLES_NEAR_PAIRS] += dangers[card, pairs + opponent_features.PAIR_NOT_PASSED] / 3
        elif for_run + for_set < 0.1:
            row[DEAD_PAIRS] += 0.5
        row[VALUE_OF_TWINS] += (loose[card] - 1) * value[card] / 10
