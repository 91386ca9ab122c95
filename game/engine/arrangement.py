"""Lay a hand out as the search found best, with each joker given a place."""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np

from game.engine import search
from game.engine.cards import ACE, CARDS, JOKER, KING, NO_WILD, Card, Wild
from game.engine.hand import check_copies
from game.engine.melds import LARGEST_SET, LONG_SEQUENCE, SMALLEST_MELD, Group, Kind, judge_group
from game.engine.rules import Rules
from game.engine.tables import cards_in, hand_array, table_for

Pile = list[Card]
Room = tuple[Pile, int]
"""A pile, and how many more jokers it can take."""
_KIND_ORDER = {Kind.PURE: 0, Kind.TUNNELA: 0, Kind.IMPURE: 1, Kind.SET: 2, Kind.DUBLEE: 3, None: 4}
_KIN = [
    frozenset(other for other in CARDS if other.suit == card.suit or other.rank == card.rank)
    for card in CARDS
]
"""For each card, those of its suit or rank: all that can be themselves in a group with it."""


def best_groups(
    cards: Sequence[Card], wild: Wild, rules: Rules, result: int | None = None
) -> tuple[list[Group], Pile]:
    """The best groups of a hand that has not drawn, sequences first, and the cards in none.

    `result` is the search's for these cards, if the caller has it.
    """
    piles, loose = best_piles(cards, wild, rules, result)
    jokers = rules.jokers(wild)
    groups = []
    for pile in piles:
        stand_ins = [card for card in pile if card in jokers]
        if not _KIN[pile[0]].isdisjoint(stand_ins):
            groups.append(in_reading_order(judge_group(pile, wild, rules)))
            continue
        # Jokers that cannot be themselves are all alike, which leaves few enough groups to remember.
        group = _with_printed_jokers(rules, len(pile), *pile[: len(pile) - len(stand_ins)])
        if stand_ins:
            laid = tuple([stand_ins.pop(0) if card == JOKER else card for card in group.cards])
            group = Group(group.kind, laid, group.reads_as)
        groups.append(group)
    groups.sort(key=lambda group: _KIND_ORDER[group.kind])
    return groups, loose


@lru_cache(maxsize=8192)
def _with_printed_jokers(rules: Rules, size: int, *plain: Card) -> Group:
    return in_reading_order(judge_group([*plain, *[JOKER] * (size - len(plain))], NO_WILD, rules))


def best_piles(
    cards: Sequence[Card], wild: Wild, rules: Rules, result: int | None = None
) -> tuple[list[Pile], Pile]:
    """The cards of `best_groups`, not yet judged or put in order."""
    layout = np.empty((rules.hand_size // SMALLEST_MELD + 1, 3), np.int64)
    hand, table = hand_array(cards), table_for(wild, rules)
    if not search.within_packs(hand, table):
        check_copies(cards, rules)
    if result is None:
        result = search.arrange(hand, table, layout)
    else:
        search.arrange_for(hand, table, layout, result)
    loose = sorted(cards)
    piles = []
    for mask, gaps, kind in layout.tolist():
        if not mask:
            break
        pile = _cards_of_row(mask) * (SMALLEST_MELD if kind == search.TUNNELA else 1)
        for card in pile:
            loose.remove(card)
        piles.append((pile, gaps, kind))

    jokers = rules.jokers(wild)
    if spare := [card for card in loose if card in jokers]:
        loose = [card for card in loose if card not in jokers]
        runs: list[Room] = []
        sets: list[Room] = []
        sequences: list[Pile] = []
        pure_left = rules.pure_needed if result % search.GRADES != search.NO_PURE else 0
        for at, (pile, gaps, kind) in enumerate(piles):
            is_run = kind == search.RUN and len(pile) >= rules.min_naturals_in_sequence
            pile += [spare.pop() for _ in range(gaps)]
            if is_run or kind == search.TUNNELA:
                sequences.append(pile)
            if is_run and (at >= pure_left or gaps):
                runs.append((pile, rules.max_jokers_in_sequence - gaps))
            elif not is_run and kind != search.TUNNELA:
                sets.append((pile, _largest_set(rules) - len(pile)))
        if spare:
            own = _place_spare_jokers(spare, runs, sets, _missing_sequence(sequences, rules), jokers, rules)
            piles += [(pile, 0, search.SET) for pile in own]
            loose += spare
    return [pile for pile, _, _ in piles], loose


_cards_of_row = cache(cards_in)
"""There are a few thousand rows in all."""


def _largest_set(rules: Rules) -> int:
    return rules.hand_size if rules.large_sets else LARGEST_SET


def _missing_sequence(sequences: list[Pile], rules: Rules) -> int:
    """The size of a sequence that the hand still needs, or 0."""
    if rules.long_sequence_needed and all(len(pile) < LONG_SEQUENCE for pile in sequences):
        return LONG_SEQUENCE
    return SMALLEST_MELD if len(sequences) < rules.sequences_needed else 0


def _place_spare_jokers(
    spare: Pile, runs: list[Room], sets: list[Room], missing: int, jokers: frozenset[Card], rules: Rules
) -> list[Pile]:
    """Move jokers from `spare` to where they spoil nothing. Returns any groups that they make alone."""

    def take(count: int) -> Pile:
        return [spare.pop() for _ in range(min(count, len(spare)))]

    own: list[Pile] = []
    longest_alone = 0 if rules.min_naturals_in_sequence else rules.max_jokers_in_sequence
    impure = sorted((run for run in runs if not jokers.isdisjoint(run[0])), key=lambda run: len(run[0]))
    pure = [run for run in reversed(runs) if jokers.isdisjoint(run[0])]
    if 0 < missing <= min(len(spare), longest_alone) or (
        not impure and SMALLEST_MELD <= len(spare) <= longest_alone
    ):
        own.append(take(max(missing, SMALLEST_MELD)))
        impure.insert(0, (own[0], longest_alone - len(own[0])))

    # A pure sequence that the hand does not need is spoilt last.
    rooms = impure + (sets + pure if len(spare) <= sum(room for _, room in sets) else pure + sets)
    if len(spare) > sum(room for _, room in rooms) and len(spare) >= SMALLEST_MELD:
        # Groups of three, with the odd ones out making some of them longer or joining the hand's groups.
        alone = [take(SMALLEST_MELD) for _ in range(len(spare) // SMALLEST_MELD)]
        rooms = [(pile, max(_largest_set(rules), longest_alone) - SMALLEST_MELD) for pile in alone] + rooms
        own += alone
    for pile, room in rooms:
        pile += take(room)
    return own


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
