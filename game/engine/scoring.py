"""What a hand costs: as laid, at its best, and for each way that a deal can end."""

from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from game.engine import search
from game.engine.arrangement import best_groups
from game.engine.cards import CARDS, Card, Wild
from game.engine.counting import Counting, Free, counting_for
from game.engine.counting import Tier as Tier
from game.engine.hand import check_copies, check_size, without
from game.engine.melds import LONG_SEQUENCE, MELD_KINDS, PURE_KINDS, SEQUENCE_KINDS, Group, judge_group
from game.engine.rules import STANDARD, Rules, marriage_cards
from game.engine.tables import cards_in, hand_array, table_for
from game.engine.twenty_one import SpecialHand, ValueCards, special_as_laid, special_groups, value_cards

MIN_HALVED_POINTS = 2


class Outcome(StrEnum):
    """How a deal ended for one seat."""

    WON = "won"
    LOST = "lost"
    LOST_BEFORE_TURN = "lost_before_turn"
    FIRST_DROP = "first_drop"
    MIDDLE_DROP = "middle_drop"
    WRONG_SHOW = "wrong_show"

    @property
    def needs_hand(self) -> bool:
        return self in (Outcome.LOST, Outcome.LOST_BEFORE_TURN)


class Score(NamedTuple):
    """An arrangement and its cost. `groups`, `ungrouped` and `discard` together are the hand."""

    points: int
    valid: bool
    counting: Counting
    discard: Card | None
    groups: tuple[Group, ...]
    ungrouped: tuple[Card, ...]
    counted: tuple[Card, ...]
    """The cards charged, with any jokers among them at 0."""
    uncapped_points: int
    capped_points: int
    """Before any rounding."""
    special: SpecialHand | None = None
    """21 cards only. A special hand is valid even with cards ungrouped."""
    value_cards: ValueCards | None = None
    """21 cards only."""

    @property
    def tier(self) -> Tier:
        return self.counting.tier


def points(cards: Sequence[Card], wild: Wild, rules: Rules = STANDARD) -> int:
    """The lowest cost of a hand; of one that has drawn, after its best discard.

    >>> from game.engine.cards import from_codes
    >>> points(from_codes("5C 6C 7C JD QD JK KS 2H 9H 4S 4D 10C AC"), Wild.from_code("8"))
    49
    """
    result, _ = _search(cards, wild, rules)
    if rules.twenty_one and special_groups(cards, wild, rules) is not None:
        return 0
    return search.charged(result // search.GRADES, rules.max_points, rules.round_to)


def charged(uncapped: int, rules: Rules) -> int:
    """A lost hand's points after the cap and the rounding."""
    return search.charged(uncapped, rules.max_points, rules.round_to)


def score(cards: Sequence[Card], wild: Wild, rules: Rules = STANDARD) -> Score:
    """The best arrangement of a hand; of one that has drawn, with the discard that leaves the best."""
    if len(cards) == rules.hand_size and not rules.twenty_one:
        return score_as_laid(*best_groups(cards, wild, rules), None, wild, rules)
    result, ties = _search(cards, wild, rules)
    equals = cards_in(ties)
    special = rules.twenty_one and result > 0 and special_groups(cards, wild, rules) is not None
    if special and equals:
        equals = [
            card
            for card in sorted(set(cards))
            if special_groups(without(cards, card), wild, rules) is not None
        ]
    discard = _choose_discard(cards, equals, wild, rules, 0 if special else result) if equals else None
    kept = cards if discard is None else without(cards, discard)
    if not special:
        return score_as_laid(*best_groups(kept, wild, rules, result), discard, wild, rules)
    groups = [judge_group(pile, wild, rules) for pile in special_groups(kept, wild, rules) or ()]
    loose = without(sorted(kept), *(card for group in groups for card in group.cards))
    return score_as_laid(groups, loose, discard, wild, rules)


def score_as_laid(
    groups: Sequence[Group], loose: Sequence[Card], discard: Card | None, wild: Wild, rules: Rules
) -> Score:
    """The cost of groups just as they are, with the `loose` cards in none of them."""
    pure = sequences = 0
    has_long = not rules.long_sequence_needed
    for group in groups:
        if group.kind in SEQUENCE_KINDS:
            sequences += 1
            pure += group.kind in PURE_KINDS
            has_long = has_long or len(group.cards) >= LONG_SEQUENCE
    enough = has_long and pure >= rules.pure_needed and sequences >= rules.sequences_needed
    counting = counting_for(pure, sequences, has_long, rules)
    counted: tuple[Card, ...] = ()
    for group in _not_free(groups, counting.free, wild, rules):
        counted += group.cards
    counted += tuple(loose)
    valid = enough and not counted

    special = values = None
    if rules.twenty_one:
        cards = [*(card for group in groups for card in group.cards), *loose]
        values = value_cards(cards, wild)
        if special := special_as_laid(groups, cards, wild, rules):
            valid, counted = True, ()
            counting = counting_for(rules.pure_needed, rules.sequences_needed, True, rules)

    uncapped = _value(counted, wild, rules)
    return Score(
        charged(uncapped, rules),
        valid,
        counting,
        discard,
        tuple(groups),
        tuple(loose),
        counted,
        uncapped,
        min(uncapped, rules.max_points),
        special,
        values,
    )


def _not_free(groups: Sequence[Group], free: Free, wild: Wild, rules: Rules) -> Sequence[Group]:
    match free:
        case Free.EVERY_GROUP:
            return [group for group in groups if group.kind not in MELD_KINDS]
        case Free.NOTHING:
            return groups
        case Free.EVERY_PURE:
            return [group for group in groups if group.kind not in PURE_KINDS]
        case Free.BEST_PURE:
            pures = [group for group in groups if group.kind in PURE_KINDS]
            others = list(groups)
            others.remove(max(pures, key=lambda group: _value(group.cards, wild, rules)))
            return others


def _value(cards: Sequence[Card], wild: Wild, rules: Rules) -> int:
    return sum(bytes(cards).translate(_values(rules.jokers(wild))))


@cache
def _values(jokers: frozenset[Card]) -> bytes:
    """What each card costs beside these jokers, as a table for `bytes.translate`."""
    return bytes(0 if card in jokers else card.face_value for card in CARDS).ljust(256)


def outcome_points(outcome: Outcome, score: Score | None = None, rules: Rules = STANDARD) -> int:
    """What a seat scores for the deal. Only a loser needs a `score`, of a hand that has not drawn."""
    if not outcome.needs_hand:
        return {
            Outcome.WON: 0,
            Outcome.FIRST_DROP: rules.first_drop,
            Outcome.MIDDLE_DROP: rules.middle_drop,
            Outcome.WRONG_SHOW: rules.max_points,
        }[outcome]
    check_size(0 if score is None else rules.hand_size + (score.discard is not None), rules, drawn=False)
    assert score is not None
    cost = rules.valid_loser_points if score.valid else score.uncapped_points
    if cost and outcome is Outcome.LOST_BEFORE_TURN and rules.deal_show_halves:
        cost = max(min(cost, rules.max_points) // 2, MIN_HALVED_POINTS)
    return charged(cost, rules)


def _search(cards: Sequence[Card], wild: Wild, rules: Rules) -> tuple[int, int]:
    """The search's best result and the discards that give it. Raises `ImpossibleHand`."""
    check_size(len(cards), rules)
    found = search.best_discards(hand_array(cards), table_for(wild, rules))
    if found[0] < 0:
        check_copies(cards, rules)
    return found


def _choose_discard(cards: Sequence[Card], equals: list[Card], wild: Wild, rules: Rules, result: int) -> Card:
    """Of discards that leave the same `result`, the one that a player would miss least."""
    prized = marriage_cards(wild) if rules.twenty_one and wild.rank is not None else ()
    jokers = rules.jokers(wild)

    def loss(card: Card) -> tuple[bool, bool, int, int]:
        kept = without(cards, card)
        if not result:
            work_left = 0
        elif rules.twenty_one:
            work_left = len(best_groups(kept, wild, rules, result)[1])
        else:
            work_left = search.distance(hand_array(kept), table_for(wild, rules))
        return card in prized, card in jokers, work_left, -rules.value(card, wild)

    return equals[0] if len(equals) == 1 else min(equals, key=loss)
