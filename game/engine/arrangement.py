"""Lay a hand out as the search found best, with each joker given a place."""

from collections.abc import Sequence

import numpy as np

from game.engine import search
from game.engine.cards import ACE, KING, Card, Wild
from game.engine.melds import LARGEST_SET, SMALLEST_MELD, Group, Kind, judge_group
from game.engine.rules import Rules
from game.engine.tables import cards_in, hand_array, table_for

Pile = list[Card]
_KIND_ORDER = {Kind.PURE: 0, Kind.TUNNELA: 0, Kind.IMPURE: 1, Kind.SET: 2, Kind.DUBLEE: 3, None: 4}


def best_groups(cards: Sequence[Card], wild: Wild, rules: Rules) -> tuple[list[Group], Pile]:
    """The best groups of a hand that has not drawn, sequences first, and the cards in none."""
    piles, loose = best_piles(cards, wild, rules)
    groups = [in_reading_order(judge_group(pile, wild, rules)) for pile in piles]
    groups.sort(key=lambda group: _KIND_ORDER[group.kind])
    return groups, loose


def best_piles(cards: Sequence[Card], wild: Wild, rules: Rules) -> tuple[list[Pile], Pile]:
    """The cards of `best_groups`, not yet judged or put in order."""
    layout = np.empty((rules.hand_size // SMALLEST_MELD + 1, 3), np.int64)
    result = search.arrange(hand_array(cards), table_for(wild, rules), layout)
    loose = sorted(cards)
    piles = []
    for mask, gaps, kind in layout.tolist():
        if not mask:
            break
        pile = cards_in(mask) * (SMALLEST_MELD if kind == search.TUNNELA else 1)
        for card in pile:
            loose.remove(card)
        piles.append((pile, gaps, kind))

    jokers = rules.jokers(wild)
    if spare := [card for card in loose if card in jokers]:
        loose = [card for card in loose if card not in jokers]
        runs: list[Pile] = []
        sets: list[Pile] = []
        pure_left = rules.pure_needed if result % search.GRADES != search.NO_PURE else 0
        for at, (pile, gaps, kind) in enumerate(piles):
            is_run = kind == search.RUN and len(pile) >= rules.min_naturals_in_sequence
            pile += [spare.pop() for _ in range(gaps)]
            if kind != search.TUNNELA and (at >= pure_left or gaps or not is_run):
                (runs if is_run else sets).append(pile)
        if spare:
            piles += [(pile, 0, search.SET) for pile in _place_spare_jokers(spare, runs, sets, jokers, rules)]
            loose += spare
    return [pile for pile, _, _ in piles], loose


def _place_spare_jokers(
    spare: Pile, runs: list[Pile], sets: list[Pile], jokers: frozenset[Card], rules: Rules
) -> list[Pile]:
    """Move jokers from `spare` to where they spoil nothing. Returns any groups that they make alone."""

    def take(count: int) -> Pile:
        return [spare.pop() for _ in range(min(count, len(spare)))]

    most = rules.hand_size if rules.large_sets else LARGEST_SET
    room = sum(most - len(pile) for pile in sets)
    impure = [pile for pile in runs if not jokers.isdisjoint(pile)]
    if impure:
        min(impure, key=len).extend(take(len(spare)))
    elif len(spare) >= SMALLEST_MELD and not rules.min_naturals_in_sequence:
        return [take(len(spare))]
    elif runs and len(spare) > room:
        runs[-1] += take(len(spare))

    own_sets = []
    if len(spare) > room and len(spare) >= SMALLEST_MELD:
        # Sets of three, with the odd ones out making some of them four or joining the hand's sets.
        own_sets = [take(SMALLEST_MELD) for _ in range(len(spare) // SMALLEST_MELD)]
    for pile in own_sets + sets:
        pile += take(most - len(pile))
    return own_sets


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
