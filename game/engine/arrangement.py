"""Lay a hand out as the search found best, with each joker given a place."""

from collections.abc import Sequence
from operator import itemgetter

from game.engine import piles
from game.engine.cards import ACE, CARDS, KING, Card, Wild
from game.engine.hand import check_copies
from game.engine.melds import KINDS, Group, Kind
from game.engine.rules import Rules
from game.engine.tables import table_for


def best_groups(
    cards: Sequence[Card], wild: Wild, rules: Rules, result: int = -1
) -> tuple[list[Group], tuple[Card, ...]]:
    """The best groups of a hand that has not drawn, sequences first, and the cards in none.

    `result` is the search's for these cards, if the caller has it.
    """
    size, numbers = len(cards), bytearray(cards) * 3
    count = piles.lay_out(numbers, table_for(wild, rules), result)
    if count < 0:
        check_copies(cards, rules)
    laid = itemgetter(*numbers[: 2 * size])(CARDS)
    groups, start = [], 0
    for at in range(2 * size, 2 * (size + count), 2):
        end = numbers[at + 1]
        groups.append(Group(KINDS[numbers[at]], laid[start:end], laid[size + start : size + end]))
        start = end
    return groups, laid[start:size]


def in_reading_order(group: Group) -> Group:
    """A sequence from its lowest place to its highest; any other group as it is."""
    reads_as = group.reads_as
    if group.kind not in (Kind.PURE, Kind.IMPURE):
        return group
    order = sorted(reads_as)
    if order[0] % 13 == ACE and order[-1] % 13 == KING and order[1] - order[0] > 1:
        order.append(order.pop(0))
    in_order = tuple(order)
    if in_order == reads_as:
        return group
    return Group(group.kind, tuple([group.cards[reads_as.index(place)] for place in order]), in_order)
