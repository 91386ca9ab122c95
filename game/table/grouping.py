"""A player's own grouping of their hand, which outlives draws, discards and take-backs."""

from collections import Counter
from collections.abc import Sequence

from game.engine.cards import Card, Wild, from_codes
from game.engine.errors import UnreadableText, gettext_noop
from game.engine.melds import judge_group
from game.engine.rules import Rules
from game.engine.scoring import score
from game.hands.layouts import Layout, all_cards, by_suit


def read_layout(text: str) -> Layout:
    """Exact codes divided by bars, as the page and `write_groups` write them. Nobody types this."""
    try:
        return [list(from_codes(group)) for group in text.split("|") if group.strip()]
    except KeyError:
        raise UnreadableText("unknown_card", gettext_noop("Those are not the cards in your hand.")) from None


def fitted(groups: Layout, hand: Sequence[Card], wild: Wild, rules: Rules) -> Layout:
    """`groups` made to hold exactly `hand`. New cards go at the end, but never join a meld or bare jokers."""
    unplaced = Counter(hand)
    kept: Layout = []
    for group in groups:
        kept.append([])
        for card in group:
            if unplaced[card]:
                unplaced[card] -= 1
                kept[-1].append(card)
    kept = [group for group in kept if group]
    if new := list(unplaced.elements()):
        if not kept or judge_group(kept[-1], wild, rules).kind or rules.jokers(wild).issuperset(kept[-1]):
            kept.append([])
        kept[-1] += new
    return kept


def tidied(groups: Layout, wild: Wild, rules: Rules) -> Layout:
    """The best melds, then the rest by suit: one long heap would hide their chances, and not fit a phone."""
    best = score(all_cards(groups), wild, rules)
    rest = [*best.ungrouped, *([] if best.discard is None else [best.discard])]
    return [*(list(group.cards) for group in best.groups), *by_suit([rest], wild, rules)]


def without(groups: Layout, card: Card | None, place: int | None) -> Layout:
    """`groups` less one `card`. Of twins it takes the one at `place`, counted along the hand, or the last."""
    cards = [(row, column) for row, group in enumerate(groups) for column in range(len(group))]
    copies = [at for at, (row, column) in enumerate(cards) if groups[row][column] == card]
    if not copies:
        return groups
    row, column = cards[place if place is not None and place in copies else copies[-1]]
    rest = [*groups[:row], groups[row][:column] + groups[row][column + 1 :], *groups[row + 1 :]]
    return [group for group in rest if group]
