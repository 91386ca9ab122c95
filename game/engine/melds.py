"""One group of cards: what it is, what its jokers stand for, or why it is no meld."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from game.engine import piles
from game.engine.cards import ACE, CARDS, JOKER, NO_WILD, RANKS, SUITS, Card, Wild
from game.engine.problems import Problem, ProblemCode
from game.engine.rules import STANDARD, Rules
from game.engine.tables import card_mask, hand_array, table_for

SMALLEST_MELD = 3
LONG_SEQUENCE = 4
LARGEST_SET = len(SUITS)
MAX_SEQUENCE_LENGTH = len(RANKS)


class Kind(StrEnum):
    PURE = "pure"
    IMPURE = "impure"
    SET = "set"
    TUNNELA = "tunnela"
    DUBLEE = "dublee"


PURE_KINDS = frozenset({Kind.PURE, Kind.TUNNELA})
SEQUENCE_KINDS = PURE_KINDS | {Kind.IMPURE}
MELD_KINDS = SEQUENCE_KINDS | {Kind.SET}
"""A dublee is no meld: it is worth something only as one of eight."""
KINDS = {piles.TUNNELA: Kind.TUNNELA, piles.PURE: Kind.PURE, piles.IMPURE: Kind.IMPURE, piles.SET: Kind.SET}
"""The melds, by their numbers in compiled code."""


class Group(NamedTuple):
    """`reads_as[i]` is what `cards[i]` stands for; where `kind` is None, the card itself."""

    kind: Kind | None
    cards: tuple[Card, ...]
    reads_as: tuple[Card, ...]
    problem: Problem | None = None


def _runs(suit: int, length: int) -> list[tuple[int, tuple[Card, ...]]]:
    line = [Card.of(rank, suit) for rank in (*range(len(RANKS)), ACE)]
    runs = [tuple(line[start : start + length]) for start in range(len(line) - length + 1)]
    return [(card_mask(run), run) for run in reversed(runs)]


RUNS = [[_runs(suit, length) for length in range(MAX_SEQUENCE_LENGTH + 1)] for suit in range(len(SUITS))]
"""`RUNS[suit][length]` lists every run with its mask, highest first."""


def judge_group(cards: Sequence[Card], wild: Wild, rules: Rules = STANDARD) -> Group:
    """Read a group in the player's favour. Its cards keep the order given.

    >>> from game.engine.cards import from_codes
    >>> group = judge_group(from_codes("JD QD JK"), Wild.from_code("8"))
    >>> group.kind.value, group.reads_as
    ('impure', (JD, QD, KD))
    """
    laid = tuple(cards)
    size = len(laid)
    if rules.twenty_one and size == 2 and laid[0] == laid[1]:
        return Group(Kind.DUBLEE, laid, laid)
    if size < SMALLEST_MELD:
        return Group(None, laid, laid, Problem(ProblemCode.TOO_SHORT, laid, have=size, need=SMALLEST_MELD))

    reads_as = np.empty(size, np.uint8)
    kind, in_place = piles.read(hand_array(laid), table_for(wild, rules), reads_as)
    if kind != piles.NO_MELD:
        return Group(KINDS[kind], laid, tuple([CARDS[card] for card in reads_as.tolist()]))

    jokers = rules.jokers(wild)
    plain = [card for card in laid if card not in jokers]
    is_run = in_place >= 0
    if is_run and size - in_place > rules.max_jokers_in_sequence:
        need = rules.max_jokers_in_sequence
        problem = Problem(ProblemCode.TOO_MANY_JOKERS, laid, have=size - in_place, need=need)
    elif is_run:
        need = rules.min_naturals_in_sequence
        problem = Problem(ProblemCode.TOO_FEW_NATURALS, laid, have=in_place, need=need)
    elif len(plain) > 1 and len({card.rank for card in plain}) == 1:
        problem = _set_problem(laid, plain)
    else:
        problem = _sequence_problem(laid, plain)
    return Group(None, laid, laid, problem)


def makes_set(cards: Sequence[Card], wild: Wild, rules: Rules) -> bool:
    """Whether the cards can be read as a set. One card with two jokers is also a sequence."""
    return piles.set_rank(hand_array(cards), table_for(wild, rules)) >= 0


def _repeated(cards: Sequence[Card]) -> tuple[Card, ...]:
    """Every copy of the card that is repeated most, or nothing."""
    card, copies = Counter(cards).most_common(1)[0]
    return (card,) * copies if copies > 1 else ()


def _set_problem(laid: tuple[Card, ...], plain: list[Card]) -> Problem:
    if repeated := _repeated(plain):
        return Problem(ProblemCode.REPEAT_IN_SET, repeated)
    return Problem(ProblemCode.SET_TOO_LARGE, laid, have=len(laid), need=LARGEST_SET)


def _sequence_problem(laid: tuple[Card, ...], plain: list[Card]) -> Problem:
    suits = Counter(card.suit for card in plain)
    if len(suits) > 1:
        suit = suits.most_common(1)[0][0]
        in_one_suit = [Card.of(card.rank, suit) for card in plain] + [JOKER] * (len(laid) - len(plain))
        if judge_group(in_one_suit, NO_WILD, STANDARD).kind in SEQUENCE_KINDS:
            return Problem(ProblemCode.MIXED_SUITS, tuple(card for card in plain if card.suit != suit))
        return Problem(ProblemCode.UNRELATED_CARDS, tuple(plain))
    if len(laid) > MAX_SEQUENCE_LENGTH:
        return Problem(ProblemCode.SEQUENCE_TOO_LONG, laid, have=len(laid), need=MAX_SEQUENCE_LENGTH)
    if repeated := _repeated(plain):
        return Problem(ProblemCode.REPEAT_IN_SEQUENCE, repeated)

    for first in plain:
        if all((card - first) % 13 < len(laid) for card in plain):
            in_order = sorted(plain, key=lambda card: (card - first) % 13)
            return Problem(ProblemCode.ROUND_THE_CORNER, tuple(in_order))

    needed = card_mask(plain)
    shortest = next(run for runs in RUNS[plain[0].suit] for mask, run in runs if mask & needed == needed)
    missing = tuple(card for card in shortest if card not in plain)
    present = tuple(card for card in shortest if card in plain)
    return Problem(ProblemCode.GAP_IN_SEQUENCE, present, missing, len(laid) - len(plain), len(missing))
