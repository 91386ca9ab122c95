"""Features that every move shares: the rules, the seats, the turn, and the rivals' picks and discards."""

from functools import lru_cache

import numpy as np

from game.coach.card_counts import IN_PILE, JOKERS, NEXT_TOOK, RIVALS_TOOK, SLOTS, UNSEEN, VALUES
from game.coach.network import Floats
from game.engine.rules import Rules
from game.engine.search import compiled
from game.engine.view import SeatView

MAX_HAND_POINTS = 130
"""Thirteen cards of ten points: a higher cap changes nothing."""
MAX_TURN = 20
USUAL_PICKS, USUAL_THROW = 0.42, 8.0
"""In self-play: a rival's picks for the square root of the turns played, and a discard's points."""
WIDTH = 45
# The house rules that matter only at some turns come first among their numbers.
FIRST_DROP, DEAL_SHOW_HALVES = range(2)


def risk(rules: Rules) -> int:
    return min(rules.max_points, MAX_HAND_POINTS)


def table_features(view: SeatView, table: Floats, abridged: bool) -> Floats:
    """An `abridged` view leaves out earlier play, which is then taken to have been as usual."""
    return _table_features(
        table,
        _house(view.rules),
        bytes(view.next_threw),
        view.has_drawn,
        view.just_picked is not None,
        view.players,
        view.rivals,
        min(view.turns_played, MAX_TURN),
        len(view.next_threw) > view.turns_played,
        view.conceded / risk(view.rules),
        abridged,
    )


@lru_cache(maxsize=256)
def _house(rules: Rules) -> Floats:
    most = risk(rules)
    return np.array(
        [
            min(rules.first_drop / most, 1),
            rules.deal_show_halves,
            most / 80,
            min(rules.middle_drop / most, 1),
            rules.middle_drop >= most,
            rules.packs == 1,
            rules.packs >= 3,
            not rules.natural_wild_is_pure,
            not rules.second_sequence_needed,
            rules.take_discarded_joker,
            rules.large_sets,
            rules.min_naturals_in_sequence / 2,
            min(rules.printed_jokers, 6) / 4,
        ],
        np.float32,
    )


@compiled
def _table_features(
    table: Floats, house: Floats, next_threw: bytes, has_drawn: bool, has_picked: bool, players: int,
    rivals: int, turn: int, next_is_ahead: bool, pot: float, abridged: bool,
) -> Floats:  # fmt: skip
    pile = 1.0 * has_picked
    picks = next_picks = picked_jokers = unseen = unseen_jokers = thrown_jokers = 0.0
    for card in range(SLOTS):
        joker = table[JOKERS, card]
        pile += table[IN_PILE, card]
        picks += table[RIVALS_TOOK, card]
        next_picks += table[NEXT_TOOK, card]
        unseen += table[UNSEEN, card]
        picked_jokers += joker * table[RIVALS_TOOK, card]
        unseen_jokers += joker * table[UNSEEN, card]
        thrown_jokers += joker * table[IN_PILE, card]
    no_picks, ahead, known_throws = 1.0 * (next_picks == 0), 1.0 * next_is_ahead, len(next_threw)
    if abridged:
        unlisted = max((rivals + 1) * turn - pile, 0)
        pile, unseen, ahead, known_throws = pile + unlisted, unseen - unlisted, 0.5, max(turn, known_throws)
        if not picks:
            next_picks = USUAL_PICKS * turn**0.5
            picks, no_picks = rivals * next_picks, np.exp(-next_picks)
    unseen = max(unseen, 13)
    yet_to_move = 0 if turn else min(max(rivals - (pile - 1) - picks, 0), rivals)
    # A player who has begun to throw low cards has no loose high ones left.
    lately = [USUAL_THROW / 10 if back < known_throws else 1.0 for back in range(5)]
    for back in range(min(len(next_threw), 5)):
        lately[back] = table[VALUES, next_threw[-1 - back]] / 10
    numbers: list[float] = [
        turn / 6,
        has_drawn,
        rivals == 1,
        rivals == 2,
        rivals == 3,
        rivals == 4,
        rivals == 5,
        (players - 1 - rivals) / 3,
        turn == 0,
        turn == 1,
        min(turn, 4) / 3,
        yet_to_move / 3,
        yet_to_move > 0,
        ahead,
        min(pile / (rivals + 1), 20) / 6,
        min(picks / rivals, 6) / 2,
        min(picks, 15) / 5,
        min(next_picks, 6) / 2,
        no_picks,
        min(picked_jokers, 2),
        unseen_jokers / unseen * 10,
        min(thrown_jokers, 2),
        min(unseen, 140) / 90,
        min(lately),
        min(pot, 4),
        min(house[FIRST_DROP], 0.5) * (turn == 0),
        house[DEAL_SHOW_HALVES] * (yet_to_move > 0),
    ]
    return np.concatenate((np.array(numbers + lately, np.float32), house))
