"""One group of cards: what it is, what its jokers stand for, or why it is no meld."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import lru_cache
from operator import eq
from typing import NamedTuple

from game.engine.cards import ACE, CARDS, JOKER, RANKS, SUITS, Card, Wild
from game.engine.problems import Problem, ProblemCode
from game.engine.rules import STANDARD, Rules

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


class Group(NamedTuple):
    """`reads_as[i]` is what `cards[i]` stands for; where `kind` is None, the card itself."""

    kind: Kind | None
    cards: tuple[Card, ...]
    reads_as: tuple[Card, ...]
    problem: Problem | None = None


def card_mask(cards: Iterable[Card]) -> int:
    """The different cards as bits of one number."""
    mask = 0
    for card in cards:
        mask |= 1 << card
    return mask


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
    if size == SMALLEST_MELD and laid[0] == laid[1] == laid[2] and makes_tunnela(laid[0], wild, rules):
        return Group(Kind.TUNNELA, laid, laid)
    if rules.twenty_one and size == 2 and laid[0] == laid[1]:
        return Group(Kind.DUBLEE, laid, laid)
    if size < SMALLEST_MELD:
        return Group(None, laid, laid, Problem(ProblemCode.TOO_SHORT, laid, have=size, need=SMALLEST_MELD))

    jokers = rules.jokers(wild)
    plain = [card for card in laid if card not in jokers]
    run, in_place = best_run(laid, plain)
    if run and in_place >= rules.min_naturals_in_sequence and size - in_place <= rules.max_jokers_in_sequence:
        pure = in_place == size and (rules.natural_wild_is_pure or len(plain) == size)
        return Group(Kind.PURE if pure else Kind.IMPURE, laid, _stand_ins(laid, run))

    if makes_set(laid, wild, rules):
        rank = plain[0] % 13 if plain else wild.rank or ACE
        return Group(Kind.SET, laid, _stand_ins(laid, CARDS[rank:JOKER:13]))

    if run and size - in_place > rules.max_jokers_in_sequence:
        need = rules.max_jokers_in_sequence
        problem = Problem(ProblemCode.TOO_MANY_JOKERS, laid, have=size - in_place, need=need)
    elif run:
        need = rules.min_naturals_in_sequence
        problem = Problem(ProblemCode.TOO_FEW_NATURALS, laid, have=in_place, need=need)
    elif len(plain) > 1 and _one_rank(plain):
        problem = _set_problem(laid, plain)
    else:
        problem = _sequence_problem(laid, plain)
    return Group(None, laid, laid, problem)


def makes_set(cards: Sequence[Card], wild: Wild, rules: Rules) -> bool:
    """Whether the cards can be read as a set. One card with two jokers is also a sequence."""
    jokers = rules.jokers(wild)
    plain = [card for card in cards if card not in jokers]
    fits = len(cards) >= SMALLEST_MELD and (len(cards) <= LARGEST_SET or rules.large_sets)
    return fits and _one_rank(plain) and len(set(plain)) == len(plain)


def _one_rank(cards: Sequence[Card]) -> bool:
    return len({card % 13 for card in cards}) <= 1


def makes_tunnela(card: Card, wild: Wild, rules: Rules) -> bool:
    """Whether three of this card can be a pure sequence at this table."""
    if rules.twenty_one or not rules.tunnela_is_pure:
        return rules.twenty_one
    barred = card == JOKER or (card in rules.jokers(wild) and not rules.natural_wild_is_pure)
    return rules.packs >= SMALLEST_MELD and not barred


def best_run(laid: Sequence[Card], plain: Sequence[Card]) -> tuple[tuple[Card, ...], int]:
    """The run that the cards can be read as, if any, and how many of them are in their own places.

    `plain` are those that are not jokers. Of equal runs it takes the one that suits the order laid.
    """
    needed, held = card_mask(plain), card_mask(laid)
    best: tuple[Card, ...] = ()
    best_fit = (0, -1)
    if len(laid) <= MAX_SEQUENCE_LENGTH and needed.bit_count() == len(plain):
        for mask, run in _runs_through(needed, len(laid)):
            fit = ((mask & held).bit_count(), sum(map(eq, laid, run)))
            if fit > best_fit:
                best, best_fit = run, fit
    return best, best_fit[0]


@lru_cache(maxsize=8192)
def _runs_through(needed: int, length: int) -> list[tuple[int, tuple[Card, ...]]]:
    return [(mask, run) for runs in RUNS for mask, run in runs[length] if mask & needed == needed]


def _stand_ins(laid: tuple[Card, ...], places: tuple[Card, ...]) -> tuple[Card, ...]:
    """Give each card its own place, and the others the places left. A large set repeats suits."""
    if laid == places:
        return laid
    gaps = [place for place in places if place not in laid]
    if len(laid) > len(places):
        gaps += places * len(laid)
    stand_in = iter(gaps)
    return tuple(
        [
            card if card in places and laid.index(card) == at else next(stand_in)
            for at, card in enumerate(laid)
        ]
    )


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
        in_one_suit = [Card.of(card.rank, suit) for card in plain]
        if best_run(laid, in_one_suit)[0]:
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
