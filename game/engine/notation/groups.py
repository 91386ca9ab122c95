"""Step 8: decide which of the marks between cards divide groups."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from game.engine.cards import JOKER, Card


class Gap:
    """What stands between two signs, as bits of a plain number: an `IntFlag` is several times slower."""

    FIRM, BAR, BRACKET, LABEL, SEMICOLON, LINE, SLASH, COMMA, STOP, DASH, SPACE, AND, COLON, TO, WORDS = (
        1 << bit for bit in range(15)
    )
    NOTE = 1 << 15
    """“as” or “=”: what follows is a note on the card before."""
    ASIDE, AFTER_ASIDE = 1 << 16, 1 << 17
    """Brackets round one card, which may be a note or a card."""


TOUCHING = 0
DIVIDERS = (
    *(Gap.BAR, Gap.BRACKET | Gap.ASIDE | Gap.AFTER_ASIDE, Gap.LABEL, Gap.SEMICOLON, Gap.LINE),
    *(Gap.SLASH, Gap.COMMA, Gap.STOP, Gap.DASH, Gap.SPACE),
)
"""Strongest first: each is judged by the pieces that it leaves within the groups found so far."""


@dataclass(slots=True)
class TypedCard:
    card: Card
    gap: int
    """What divides it from the card before."""
    word: str
    start: int
    end: int
    """Its tokens, with those of the cards that share its suit."""


def find_cuts(cards: list[TypedCard], ignored: int = 0) -> list[int]:
    """The index at which each group starts, and then the number of cards."""
    present = 0
    for typed in cards:
        present |= typed.gap
    cuts = {index for index, each in enumerate(cards) if each.gap & Gap.FIRM} | {0, len(cards)}
    for divider in DIVIDERS:
        if not divider & present & ~ignored:
            continue
        more = {index for index, each in enumerate(cards) if each.gap & divider} - cuts
        sizes = [end - start for start, end in pairwise(sorted(cuts | more)) if start in more or end in more]
        if more and divides_groups(divider, sizes):
            cuts |= more
    if present & (Gap.AND | Gap.WORDS):
        cuts |= {cut for start, end in pairwise(sorted(cuts)) for cut in _between_melds(cards, start, end)}
    return sorted(cuts)


def divides_groups(divider: int, sizes: list[int]) -> bool:
    """Whether pieces of these sizes are groups, and not mostly single cards."""
    singles = sizes.count(1)
    if 2 * singles == len(sizes) and divider != Gap.BAR:
        return max(sizes) > 2
    if divider in (Gap.DASH, Gap.SPACE):
        return 2 * singles < len(sizes)
    # A few loose cards after the melds do not undo dividers that were typed on purpose.
    return 2 * singles <= len(sizes) or 2 * singles < sum(sizes)


def _between_melds(cards: list[TypedCard], start: int, end: int) -> list[int]:
    """“And”, a word or an emoji divides only what is no meld, and only into pieces that look like melds."""
    cuts = [index for index in range(start + 1, end) if cards[index].gap & (Gap.AND | Gap.WORDS)]
    pieces = [[typed.card for typed in cards[low:high]] for low, high in pairwise([start, *cuts, end])]
    melds = all(len(piece) > 2 and belong_together(piece) for piece in pieces)
    return (
        cuts if cuts and melds and not belong_together([card for piece in pieces for card in piece]) else []
    )


def belong_together(cards: Sequence[Card], jokers: frozenset[Card] = frozenset((JOKER,))) -> bool:
    """Whether the cards look like a set or a sequence. This guides reading only; `melds` judges a group."""
    naturals = [card for card in cards if card not in jokers]
    if len(set(naturals)) < len(naturals):
        return False
    ranks = [card.rank for card in naturals]
    if len(set(ranks)) < 2:
        return True
    ace_high = [rank or 13 for rank in ranks]
    span = min(max(ranks) - min(ranks), max(ace_high) - min(ace_high))
    return len({card.suit for card in naturals}) == 1 and span < len(cards)
