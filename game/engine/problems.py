"""Why a group is no meld, or a hand no valid show: codes with their cards, for `game.wording`."""

from dataclasses import dataclass
from enum import StrEnum

from game.engine.cards import Card


class ProblemCode(StrEnum):
    """Each comment says what `Problem.cards` holds, and any other field that is set."""

    # What is wrong with one group.
    TOO_SHORT = "too_short"  # the group; have, need
    ROUND_THE_CORNER = "round_the_corner"  # its cards that are not jokers, in order: K, A, 2
    GAP_IN_SEQUENCE = "gap_in_sequence"  # its cards that are not jokers; missing; have and need (jokers)
    REPEAT_IN_SEQUENCE = "repeat_in_sequence"  # the identical cards
    MIXED_SUITS = "mixed_suits"  # the cards outside the run's main suit
    TOO_FEW_NATURALS = "too_few_naturals"  # the group; have, need (cards in their own places)
    TOO_MANY_JOKERS = "too_many_jokers"  # the group; have, need (the most that may stand in)
    SEQUENCE_TOO_LONG = "sequence_too_long"  # the group; have, need (the most allowed)
    REPEAT_IN_SET = "repeat_in_set"  # the identical cards: two hearts in one set
    SET_TOO_LARGE = "set_too_large"  # the group; have, need (the most allowed)
    UNRELATED_CARDS = "unrelated_cards"  # its cards that are not jokers: neither one rank nor a run

    # What is wrong with the hand.
    TOO_FEW_CARDS = "too_few_cards"  # none; have, need
    NO_FINISHING_DISCARD = "no_finishing_discard"  # the suggested discard
    LOOSE_CARDS = "loose_cards"  # every card laid alone
    NO_PURE_SEQUENCE = "no_pure_sequence"  # the jokers in the only sequence, if there is one
    ALL_SEQUENCES_IMPURE = "all_sequences_impure"  # the jokers in them; have (sequences, two or more)
    NO_SECOND_SEQUENCE = "no_second_sequence"  # the only sequence if it can be laid as two; have, need
    NO_LONG_SEQUENCE = "no_long_sequence"  # none; need (its cards)
    TOO_FEW_PURE = "too_few_pure"  # 21 cards: none; have, need (pure sequences)
    TOO_FEW_DUBLEES = "too_few_dublees"  # 21 cards: the dublees laid; have, need


@dataclass(frozen=True, slots=True)
class Problem:
    code: ProblemCode
    cards: tuple[Card, ...] = ()
    missing: tuple[Card, ...] = ()
    """The cards that would close a gap."""
    have: int = 0
    need: int = 0
