"""Ways to lay a hand out. Each gives groups of the same cards."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from game.engine.cards import Card, Wild
from game.engine.rules import STANDARD, Rules
from game.engine.scoring import Score, score

Layout = list[list[Card]]


def all_cards(groups: Iterable[Sequence[Card]]) -> list[Card]:
    return [card for group in groups for card in group]


def by_suit(groups: Iterable[Sequence[Card]], wild: Wild, rules: Rules = STANDARD) -> Layout:
    """A group for each suit, in order of rank, and the jokers last."""
    jokers = rules.jokers(wild)
    cards = sorted(all_cards(groups))
    plain = (card for card in cards if card not in jokers)
    suits = [list(suit) for _, suit in groupby(plain, lambda card: card.suit)]
    return [group for group in (*suits, [card for card in cards if card in jokers]) if group]


def at_best(groups: Iterable[Sequence[Card]], wild: Wild, rules: Rules = STANDARD) -> Layout:
    """The cheapest arrangement of a whole hand."""
    return layout_of(score(all_cards(groups), wild, rules))


def layout_of(best: Score) -> Layout:
    """The groups, then the other cards together, then any discard alone."""
    discard = [] if best.discard is None else [best.discard]
    groups = [*(list(group.cards) for group in best.groups), list(best.ungrouped), discard]
    return [group for group in groups if group]
