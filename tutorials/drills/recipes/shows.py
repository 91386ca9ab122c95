"""Hands at the moment of declaring: "valid show or not" and "arrange to win"."""

from collections.abc import Callable, Sequence

from game.engine.cards import Card
from game.engine.distance import distance
from game.engine.rules import STANDARD
from game.hands.layouts import Layout, all_cards
from tutorials.drills.recipes import groups
from tutorials.drills.recipes.dealer import ALL_SUITS, Dealer, Recipe, above, require
from tutorials.drills.recipes.groups import Maker, plain_set, run, run_with_joker, set_with_joker
from tutorials.exercises.options import INVALID, VALID
from tutorials.exercises.tasks import Task, TaskKind, unsolved

SIZES = (3, 3, 3, 4)


def any_of(*makers: Maker) -> Maker:
    return lambda dealer, size: dealer.choose(makers)(dealer, size)


any_set = any_of(plain_set, plain_set, set_with_joker)
any_sequence = any_of(run, run_with_joker)
not_pure = any_of(plain_set, plain_set, set_with_joker, run_with_joker)
any_group = any_of(run, plain_set, not_pure)


def whole_hand(dealer: Dealer, makers: Sequence[Maker]) -> Layout:
    """Thirteen cards in four groups."""
    return [maker(dealer, size) for maker, size in zip(makers, dealer.shuffled(SIZES), strict=True)]


def _show(name: str, level: int, answer: str, *makers: Maker) -> Recipe:
    def deal(dealer: Dealer) -> Task:
        laid = dealer.shuffled(map(tuple, whole_hand(dealer, makers)))
        task = Task(TaskKind.VALID_SHOW, tuple(laid), dealer.wild)
        require(len(task.cards) == STANDARD.hand_size)
        # A wrong show that could be rearranged into a right one would start an argument.
        require(answer == VALID or distance(task.cards, task.wild))
        return task

    return Recipe(name, level, deal, answer)


def _flawed(name: str, level: int, flaw: Maker) -> Recipe:
    return _show(name, level, INVALID, run, any_sequence, any_set, flaw)


VALID_SHOW = (
    _show("two_pure", 1, VALID, run, run, any_set, any_group),
    _show("pure_and_impure", 1, VALID, run, run_with_joker, any_set, any_set),
    _show("ace_low", 1, VALID, groups.ace_low, any_sequence, any_set, not_pure),
    _show("ace_high", 1, VALID, groups.ace_high, any_sequence, any_set, not_pure),
    _show("wild_in_own_place", 2, VALID, groups.wild_in_own_place, run_with_joker, any_set, not_pure),
    _show("wild_shares_a_suit", 2, VALID, run, any_sequence, groups.set_with_wild_of_same_suit, any_set),
    _show("two_jokers", 3, VALID, run, groups.with_joker(run, 2), plain_set, any_set),
    _show(
        "own_place_twice", 3, VALID, groups.wild_in_own_place, groups.wild_of_another_suit, any_set, any_set
    ),
    _show("no_pure", 1, INVALID, run_with_joker, run_with_joker, plain_set, any_set),
    _show("no_second_sequence", 1, INVALID, run, any_set, any_set, any_set),
    _flawed("round_the_corner", 1, groups.round_the_corner),
    _flawed("repeated_suit", 1, groups.repeated_suit),
    _flawed("mixed_suits", 2, groups.mixed_suits),
    _flawed("gap_too_wide", 2, groups.gap_too_wide),
    _show("wild_of_another_suit", 2, INVALID, groups.wild_of_another_suit, run_with_joker, any_set, any_set),
    _show("own_place_but_alone", 3, INVALID, groups.wild_in_own_place, any_set, any_set, any_set),
    _flawed("corner_with_joker", 3, groups.with_joker(groups.round_the_corner)),
    _flawed("repeated_suit_with_joker", 3, groups.with_joker(groups.repeated_suit)),
    _flawed("mistaken_for_wild", 3, groups.mistaken_for_wild),
)


def set_beside(dealer: Dealer, sequence: Sequence[Card]) -> list[Card]:
    """A set of three, one of which also fits on the end of `sequence`."""
    shared = above(sequence[-1])
    suits = dealer.rng.sample([suit for suit in ALL_SUITS if suit != shared.suit], 2)
    return dealer.plain(shared, *(Card.of(shared.rank, suit) for suit in suits))


def _borrowed_card(dealer: Dealer) -> Layout:
    pure = run(dealer, 3)
    return [pure, set_beside(dealer, pure), any_sequence(dealer, 4), not_pure(dealer, 3)]


def _long_run(dealer: Dealer) -> Layout:
    """The only sequence has to be laid as two."""
    return [run(dealer, 6), any_set(dealer, 3), any_set(dealer, 4)]


def _overlapping_runs(dealer: Dealer) -> Layout:
    """Two runs of one suit share a rank, so sorting the hand hides both."""
    places = dealer.places(5)
    return [dealer.plain(*places[:3]), dealer.plain(*places[2:]), any_set(dealer, 3), not_pure(dealer, 4)]


def _winning(name: str, level: int, lay: Callable[[Dealer], Layout]) -> Recipe:
    def deal(dealer: Dealer) -> Task:
        cards = all_cards(lay(dealer))
        require(not distance(cards, dealer.wild))
        finishing_card = dealer.loose(1) if dealer.level > 1 else []
        return unsolved(TaskKind.ARRANGE_WIN, cards + finishing_card, dealer.wild)

    return Recipe(name, level, deal)


def _hand_of(*makers: Maker) -> Callable[[Dealer], Layout]:
    return lambda dealer: whole_hand(dealer, makers)


ARRANGE_WIN = (
    _winning("runs_and_a_set", 1, _hand_of(run, run, any_sequence, plain_set)),
    _winning("place_the_joker", 1, _hand_of(run, run_with_joker, plain_set, any_group)),
    _winning("ace_high", 1, _hand_of(groups.ace_high, any_sequence, run, any_set)),
    _winning("wild_in_own_place", 2, _hand_of(groups.wild_in_own_place, run_with_joker, plain_set, not_pure)),
    _winning("borrowed_card", 2, _borrowed_card),
    _winning("long_run", 2, _long_run),
    _winning("overlapping_runs", 3, _overlapping_runs),
    _winning("two_jokers", 3, _hand_of(run, groups.with_joker(run, 2), plain_set, set_with_joker)),
)
