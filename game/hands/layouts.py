"""Ways to lay a hand out. Each gives groups of the same cards."""

from collections.abc import Iterable, Sequence

from game.coach.grouping import suit_piles
from game.engine.cards import Card, Wild
from game.engine.rules import STANDARD, Rules
from game.engine.scoring import Score, score

Layout = list[list[Card]]


def all_cards(groups: Iterable[Sequence[Card]]) -> list[Card]:
    return [card for group in groups for card in group]


def by_suit(groups: Iterable[Sequence[Card]], wild: Wild, rules: Rules = STANDARD) -> Layout:
    """A group for each suit, in order of rank, and the jokers last."""
    return suit_piles(all_cards(groups), rules.jokers(wild))


def at_best(groups: Iterable[Sequence[Card]], wild: Wild, rules: Rules = STANDARD) -> Layout:
    """The cheapest arrangement of a whole hand."""
    return layout_of(score(all_cards(groups), wild, rules))


def layout_of(best: Score) -> Layout:
    """The groups, then the other cards together, then any discard alone."""
    discard = [] if best.discard is None else [best.discard]
    groups = [*(list(group.cards) for group in best.groups), list(best.ungrouped), discard]
    return [group for group in groups if group]
