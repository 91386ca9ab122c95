"""Cards and rules in the form that the compiled search takes."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np

from game.engine import search
from game.engine.cards import ACE, CARDS, SUITS, Card, Wild
from game.engine.rules import Rules

_BYTE = np.dtype(np.uint8)


def hand_array(cards: Sequence[Card]) -> search.Hand:
    return np.frombuffer(bytearray(cards), _BYTE)


def card_mask(cards: Iterable[Card]) -> int:
    """The different cards as bits of one number."""
    mask = 0
    for card in cards:
        mask |= 1 << card
    return mask


def cards_in(mask: int) -> list[Card]:
    """The cards whose bits are set."""
    cards = []
    while mask:
        lowest = mask & -mask
        cards.append(CARDS[lowest.bit_length() - 1])
        mask ^= lowest
    return cards


@lru_cache(maxsize=4096)
def table_for(wild: Wild, rules: Rules) -> search.Numbers:
    """The deal's jokers, house rules and card values. The array is shared: do not change it."""
    settings = {
        search.JOKERS: card_mask(rules.jokers(wild)),
        search.PACKS: rules.packs,
        search.PRINTED: rules.printed_jokers,
        search.HAND_SIZE: rules.hand_size,
        search.PURE_NEEDED: rules.pure_needed,
        search.SECOND_NEEDED: rules.second_sequence_needed and rules.sequences_needed > rules.pure_needed,
        search.WILD_IS_PURE: rules.natural_wild_is_pure,
        search.MIN_NATURALS: rules.min_naturals_in_sequence,
        search.SET_ROOM: rules.hand_size if rules.large_sets else len(SUITS),
        search.TWENTY_ONE: rules.twenty_one,
        search.MAX_POINTS: rules.max_points,
        search.ROUND_TO: rules.round_to,
        search.ALL_COUNT: rules.one_sequence_counts_all,
        search.LONG_NEEDED: rules.long_sequence_needed,
        search.MAX_STAND_INS: rules.max_jokers_in_sequence,
        search.TUNNELAS: card_mask(card for card in CARDS if rules.makes_tunnela(card, wild)),
        search.SEQUENCES: rules.sequences_needed,
        search.WILD_RANK: wild.rank or ACE,
    }
    values = [rules.value(card, wild) for card in CARDS]
    return np.array([settings[entry] for entry in range(search.VALUES)] + values, np.int64)
