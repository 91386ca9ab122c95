"""What only 21-card rummy has: the special hands and the value cards."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from game.engine.cards import Card, Wild
from game.engine.melds import Group, Kind
from game.engine.rules import Rules, marriage_cards

TUNNELAS_TO_WIN = 3
DUBLEES_TO_WIN = 8
JOKERS_TO_WIN = 8
MARRIAGE_POINTS = 100
POINTS_FOR_COPIES = (0, 10, 30, 50, 60)
"""A fourth copy, from four packs, counts as one more alone."""


class SpecialHand(StrEnum):
    """A hand that is valid whatever its other cards are."""

    THREE_TUNNELAS = "three_tunnelas"
    EIGHT_DUBLEES = "eight_dublees"
    EIGHT_JOKERS = "eight_jokers"


@dataclass(frozen=True, slots=True)
class ValueItem:
    """A marriage, or the copies of one value card that are in no marriage."""

    marriage: bool
    cards: tuple[Card, ...]
    points: int


@dataclass(frozen=True, slots=True)
class ValueCards:
    """What the lower joker, the cut card's twin and the upper joker earn. It is no part of `points`."""

    points: int
    marriages: int
    items: tuple[ValueItem, ...]


def value_cards(cards: Sequence[Card], wild: Wild) -> ValueCards:
    if wild.rank is None:
        return ValueCards(0, 0, ())
    marriage = marriage_cards(wild)
    marriages = min(map(cards.count, marriage))
    items = [ValueItem(True, marriage, MARRIAGE_POINTS)] * marriages
    for card in marriage:
        if left := cards.count(card) - marriages:
            items.append(ValueItem(False, (card,) * left, POINTS_FOR_COPIES[left]))
    return ValueCards(sum(item.points for item in items), marriages, tuple(items))


def special_groups(cards: Sequence[Card], wild: Wild, rules: Rules) -> list[list[Card]] | None:
    """The groups to lay for a special hand, or None if it is not one. Eight jokers need no groups."""
    copies = sorted(Counter(cards).items())
    for size, needed in ((3, TUNNELAS_TO_WIN), (2, DUBLEES_TO_WIN)):
        alike = [[card] * size for card, count in copies for _ in range(count // size)]
        if len(alike) >= needed:
            return alike
    return [] if _has_eight_jokers(cards, wild, rules) else None


def special_as_laid(
    groups: Sequence[Group], cards: Sequence[Card], wild: Wild, rules: Rules
) -> SpecialHand | None:
    kinds = [group.kind for group in groups]
    if kinds.count(Kind.TUNNELA) >= TUNNELAS_TO_WIN:
        return SpecialHand.THREE_TUNNELAS
    if kinds.count(Kind.DUBLEE) >= DUBLEES_TO_WIN:
        return SpecialHand.EIGHT_DUBLEES
    return SpecialHand.EIGHT_JOKERS if _has_eight_jokers(cards, wild, rules) else None


def _has_eight_jokers(cards: Sequence[Card], wild: Wild, rules: Rules) -> bool:
    return sum(map(rules.jokers(wild).__contains__, cards)) >= JOKERS_TO_WIN
