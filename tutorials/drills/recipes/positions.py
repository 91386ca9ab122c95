"""Moments in a deal that call for judgement: the draw, the discard and the drop."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from game.engine.cards import KING, TEN, Card
from game.engine.distance import distance
from game.engine.rules import STANDARD
from game.engine.view import SeatView
from game.hands.layouts import Layout, all_cards
from tutorials.drills.recipes import groups
from tutorials.drills.recipes.dealer import Dealer, Recipe, above, require
from tutorials.drills.recipes.groups import Maker, plain_set, run, run_with_joker
from tutorials.drills.recipes.losses import HIGH, LOW, pair
from tutorials.drills.recipes.shows import any_sequence, any_set
from tutorials.exercises.judgements import judgement_task
from tutorials.exercises.options import CLOSED, DROP, OPEN, PLAY
from tutorials.exercises.tasks import Task, TaskKind

Lay = Callable[[Dealer], Layout]
HIGHEST, LOWER = "highest", "lower"
LOOSE_TO_CHOOSE_FROM = 4


def _position(
    dealer: Dealer, kind: TaskKind, laid: Layout, players: int, turns: int, top: Card | None = None
) -> Task:
    """Fill the hand with loose cards, and the open pile with about one throw for each turn so far."""
    cards = all_cards(laid)
    cards += dealer.loose(STANDARD.hand_size + (kind is TaskKind.DISCARD) - len(cards))
    require(distance(cards, dealer.wild))
    pile = dealer.loose(max(turns * players - dealer.rng.randrange(2), 0))
    pile += dealer.loose(1) if top is None else [top]
    view = SeatView(
        tuple(sorted(cards)), dealer.wild, players=players, turns_played=turns, open_pile=tuple(pile)
    )
    return judgement_task(kind, view)


def _of(*makers: Maker) -> Lay:
    return lambda dealer: [maker(dealer, 3) for maker in makers]


def _two_in_a_row(dealer: Dealer, _size: int) -> list[Card]:
    return run(dealer, 2)


def _a_joker(dealer: Dealer, _size: int) -> list[Card]:
    return [dealer.joker()]


def _high_pair(dealer: Dealer, _size: int) -> list[Card]:
    return pair(dealer, HIGH)


def _low_pair(dealer: Dealer, _size: int) -> list[Card]:
    return pair(dealer, LOW)


def _drawing(name: str, level: int, answer: str, tempting: Maker, *rest: Maker) -> Recipe:
    """The last card of the `tempting` group lies on the open pile, and the others are in the hand."""

    def deal(dealer: Dealer) -> Task:
        *held, top = tempting(dealer, 3)
        laid = [held, *_of(*rest)(dealer)]
        return _position(
            dealer, TaskKind.DRAW, laid, dealer.choose((2, 2, 3, 4)), dealer.rng.randint(1, 3), top
        )

    return Recipe(name, level, deal, answer)


def _middle_card(dealer: Dealer, size: int) -> list[Card]:
    first, middle, last = run(dealer, size)
    return [first, last, middle]


def _fourth_of_a_run(dealer: Dealer, size: int) -> list[Card]:
    return run(dealer, size + 1)


def _twin_of_a_run_card(dealer: Dealer, size: int) -> list[Card]:
    cards = run(dealer, size)
    return [*cards, *dealer.take(dealer.choose(cards))]


def _one_too_far(dealer: Dealer, size: int) -> list[Card]:
    cards = run(dealer, size)
    return [*cards, *dealer.plain(above(cards[-1], 2))]


DRAW = (
    _drawing("first_pure", 1, OPEN, run, _a_joker, _two_in_a_row),
    _drawing("second_sequence", 1, OPEN, run, run, any_set),
    _drawing("fills_the_middle", 1, OPEN, _middle_card, run_with_joker, _low_pair),
    _drawing("ace_on_top", 2, OPEN, groups.ace_high, any_sequence, _low_pair),
    _drawing("set_after_sequences", 2, OPEN, plain_set, run, any_sequence),
    _drawing("longer_run", 3, OPEN, _fourth_of_a_run, any_sequence, any_set),
    _drawing("only_a_pair", 1, CLOSED, _high_pair, _a_joker, _two_in_a_row, _two_in_a_row),
    _drawing("mixed_suits", 1, CLOSED, groups.mixed_suits, run, any_set),
    _drawing("repeated_suit", 1, CLOSED, groups.repeated_suit, run, any_sequence),
    _drawing("round_the_corner", 2, CLOSED, groups.round_the_corner, any_sequence, _low_pair),
    _drawing("twin", 2, CLOSED, _twin_of_a_run_card, run_with_joker, _two_in_a_row),
    _drawing("one_too_far", 3, CLOSED, _one_too_far, any_sequence, _two_in_a_row),
    _drawing("set_before_pure", 3, CLOSED, plain_set, _a_joker, _two_in_a_row, _two_in_a_row, any_set),
)


def discard_type(task: Task, good: Collection[str]) -> str:
    """Whether the habit of throwing the highest loose card happens to be right."""
    loose = [card for card in task.groups[-1] if card not in task.jokers]
    top = max((card.face_value for card in loose), default=0)
    return HIGHEST if any(card.code in good for card in loose if card.face_value == top) else LOWER


def _discarding(name: str, level: int, shape: str, *makers: Maker) -> Recipe:
    def deal(dealer: Dealer) -> Task:
        laid = _of(*makers)(dealer)
        task = _position(dealer, TaskKind.DISCARD, laid, dealer.choose((2, 3, 4)), dealer.rng.randint(2, 4))
        # If the loose cards happen to join the groups, the choice that was meant is gone.
        require(len(task.groups[-1]) >= LOOSE_TO_CHOOSE_FROM)
        return task

    return Recipe(name, level, deal, shape)


def _low_cards(dealer: Dealer, _size: int) -> list[Card]:
    return dealer.loose(2, LOW)


def _high_cards(dealer: Dealer, _size: int) -> list[Card]:
    return dealer.loose(2, HIGH)


def _high_neighbours(dealer: Dealer, _size: int) -> list[Card]:
    first = Card.of(dealer.rank(range(TEN - 1, KING - 1)), dealer.suit())
    return dealer.plain(first, above(first))


def _low_gap(dealer: Dealer, _size: int) -> list[Card]:
    """Only one card fills it, where two neighbours can grow at either end."""
    first = Card.of(dealer.rank(LOW), dealer.suit())
    return dealer.plain(first, above(first, 2))


def _low_twins(dealer: Dealer, _size: int) -> list[Card]:
    (card,) = dealer.loose(1, LOW)
    return [card, *dealer.take(card)]


def _two_ways(dealer: Dealer, size: int) -> list[Card]:
    """Two in a row, one of which also has a partner of its own rank."""
    cards = _high_neighbours(dealer, size)
    return [*cards, *dealer.plain(dealer.other_suit(cards[1]))]


def _set_of_four(dealer: Dealer, size: int) -> list[Card]:
    return any_set(dealer, size + 1)


TEN_GROUPED = (run, any_sequence, _set_of_four)
PURE_TO_COME = (run_with_joker, plain_set, _set_of_four)

DISCARD = (
    _discarding("lone_high_cards", 1, HIGHEST, *TEN_GROUPED, _two_in_a_row, _high_cards),
    _discarding("keep_the_pair", 1, HIGHEST, *TEN_GROUPED, _low_pair, _high_cards),
    _discarding("repeated_suit", 2, HIGHEST, *TEN_GROUPED, groups.repeated_suit),
    _discarding("round_the_corner", 2, HIGHEST, *TEN_GROUPED, groups.round_the_corner),
    _discarding("as_it_comes", 3, HIGHEST, run, any_sequence, _two_in_a_row, _two_in_a_row, _low_pair),
    _discarding("high_cards_that_fit", 1, LOWER, *TEN_GROUPED, _high_neighbours, _low_cards),
    _discarding("keep_the_high_pair", 1, LOWER, *TEN_GROUPED, _high_pair, _low_cards),
    _discarding("twins_are_no_pair", 2, LOWER, *TEN_GROUPED, _high_neighbours, _low_twins),
    _discarding("pure_comes_first", 2, LOWER, *PURE_TO_COME, _high_neighbours, _low_pair),
    _discarding("open_at_both_ends", 3, LOWER, *PURE_TO_COME, _high_neighbours, _low_gap),
    _discarding("sets_can_wait", 3, LOWER, run, plain_set, _set_of_four, _high_neighbours, _low_pair),
    _discarding("works_two_ways", 3, LOWER, *TEN_GROUPED, _two_ways),
)


class DropTable(NamedTuple):
    """What shows at a glance. Each of these has hands to drop and hands to play."""

    jokers: int
    players: int
    turns: int = 0
    level: int = 1


DROP_TABLES = (
    *(DropTable(0, players) for players in (3, 4, 5)),
    *[DropTable(1, 6)] * 2,
    DropTable(0, 3, turns=2, level=3),
    DropTable(1, 4, turns=2, level=3),
    DropTable(2, 6, turns=2, level=3),
)


def _dropping(name: str, level: int, answer: str, *makers: Maker) -> Recipe:
    def deal(dealer: Dealer) -> Task:
        table = dealer.choose_once([table for table in DROP_TABLES if table.level <= dealer.level])
        laid = _of(*makers)(dealer)
        # Twins are met only where a recipe means them, or they would mark the hands with the most groups.
        require(len(set(all_cards(laid))) == sum(len(set(group)) for group in laid))
        jokers_to_add = table.jokers - sum(card in dealer.jokers for card in all_cards(laid))
        require(jokers_to_add >= 0)
        jokers = [dealer.joker() for _ in range(jokers_to_add)]
        return _position(dealer, TaskKind.DROP, [*laid, jokers], table.players, table.turns)

    return Recipe(name, level, deal, answer)


DROP_OR_PLAY = (
    _dropping("nothing_at_all", 1, DROP),
    _dropping("pairs_only", 1, DROP, _high_pair, _low_pair, _low_pair),
    _dropping("sets_only", 2, DROP, plain_set, _high_pair),
    _dropping("round_the_corner", 2, DROP, groups.round_the_corner),
    _dropping("mixed_suits", 2, DROP, groups.mixed_suits),
    _dropping("repeated_suit", 3, DROP, groups.repeated_suit),
    _dropping("pure_and_more", 1, PLAY, run, _two_in_a_row, _high_pair),
    _dropping("two_sequences", 1, PLAY, run, run),
    _dropping("high_but_grouped", 2, PLAY, groups.ace_high, plain_set, _two_in_a_row),
    _dropping("wild_in_own_place", 2, PLAY, groups.wild_in_own_place, _high_pair),
    _dropping("close_without_pure", 2, PLAY, plain_set, _two_in_a_row, _two_in_a_row, _high_neighbours),
    _dropping("pure_beside_a_false_set", 3, PLAY, run, _two_in_a_row, groups.repeated_suit),
)
