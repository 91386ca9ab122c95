"""Hands caught by somebody else's show: "count the points" and "arrange for the fewest points"."""

from collections.abc import Callable
from dataclasses import replace

from game.engine.cards import ACE, KING, TEN, Card
from game.engine.rules import STANDARD
from game.engine.verdict import Verdict, check
from game.hands.layouts import Layout, all_cards
from tutorials.drills.recipes import groups
from tutorials.drills.recipes.dealer import Dealer, Recipe, require
from tutorials.drills.recipes.groups import Maker, plain_set, run, run_with_joker, set_with_joker
from tutorials.drills.recipes.shows import any_sequence, any_set, set_beside
from tutorials.exercises.tasks import Task, TaskKind, unsolved

OPTIONS = 4
HIGH = (ACE, *range(TEN, KING + 1))
LOW = range(ACE + 1, ACE + 6)


def filled(dealer: Dealer, laid: Layout) -> Layout:
    """The groups, and enough loose cards to make a hand."""
    loose = dealer.loose(STANDARD.hand_size - sum(map(len, laid)))
    return [*laid, sorted(loose)] if loose else laid


def _caught(*makers: Maker) -> Callable[[Dealer], Layout]:
    return lambda dealer: [maker(dealer, dealer.choose((3, 3, 4))) for maker in makers]


def _ace_left_over(dealer: Dealer) -> Layout:
    return [
        run(dealer, 4),
        any_sequence(dealer, 3),
        any_set(dealer, 3),
        dealer.loose(1, [ACE]) + dealer.loose(2),
    ]


def _low_hand_without_pure(dealer: Dealer) -> Layout:
    """Everything counts, and still the total is under the cap."""
    return [run_with_joker(dealer, 4), set_with_joker(dealer, 3), sorted(dealer.loose(6, LOW))]


def _joker_left_over(dealer: Dealer) -> Layout:
    """With no pure sequence the jokers save nothing, but they cost nothing either."""
    return [run_with_joker(dealer, 3), [dealer.wild_card(), dealer.joker()], sorted(dealer.loose(8, LOW))]


def _slips(task: Task, verdict: Verdict) -> set[int]:
    """What people make it when they get one rule wrong."""
    counted = verdict.counted
    in_no_group = [card for group in verdict.groups if not group.kind for card in group.cards]
    not_in_runs = [card for group in verdict.groups if group.kind in (None, "set") for card in group.cards]
    totals = [
        sum(task.rules.value(card, task.wild) for card in cards)
        for cards in (counted, in_no_group, not_in_runs, task.cards)
    ]
    wild_at_face_value = sum(card.face_value for card in counted)
    ace_as_one = totals[0] - sum(card.face_value - 1 for card in counted if card.rank == ACE)
    return {
        totals[0],
        *(min(total, task.rules.max_points) for total in (*totals, wild_at_face_value, ace_as_one)),
    }


def _sums_to_choose_from(dealer: Dealer, task: Task, verdict: Verdict) -> tuple[str, ...]:
    """The answer among likely slips, as often in one place as another."""
    points = verdict.points or 0
    near = {points + step for step in (-20, -10, -5, -2, 2, 5, 10, 20)}
    slips = _slips(task, verdict)
    wrong = dealer.shuffled(sorted(slips)) + dealer.shuffled(sorted(near - slips))
    lower = [total for total in wrong if 0 < total < points][: dealer.rng.randrange(OPTIONS)]
    higher = [total for total in wrong if total > points][: OPTIONS - 1 - len(lower)]
    return tuple(map(str, sorted([*lower, points, *higher])))


def _counting(name: str, level: int, lay: Callable[[Dealer], Layout]) -> Recipe:
    def deal(dealer: Dealer) -> Task:
        laid = lay(dealer)
        require(sum(map(len, laid)) <= STANDARD.hand_size)
        task = Task(TaskKind.COUNT_POINTS, tuple(map(tuple, filled(dealer, laid))), dealer.wild)
        verdict = check(task.groups, task.wild)
        # Laid at its best, so that there is only one thing that the question can mean.
        require(verdict.best and verdict.points and verdict.points == verdict.best.points)
        return (
            task if dealer.level > 2 else replace(task, options=_sums_to_choose_from(dealer, task, verdict))
        )

    return Recipe(name, level, deal)


COUNT_POINTS = (
    _counting("loose_cards", 1, _caught(run, any_sequence, any_set)),
    _counting("ace_left_over", 1, _ace_left_over),
    _counting("no_second_sequence", 1, _caught(run, plain_set, plain_set)),
    _counting("no_pure", 1, _caught(run_with_joker, plain_set, any_set)),
    _counting("wild_in_own_place", 2, _caught(groups.wild_in_own_place, run_with_joker, plain_set)),
    _counting("round_the_corner", 2, _caught(run, any_sequence, groups.round_the_corner)),
    _counting("repeated_suit", 2, _caught(run, any_sequence, groups.repeated_suit)),
    _counting("under_the_cap", 2, _low_hand_without_pure),
    _counting("corner_as_second", 3, _caught(run, groups.round_the_corner, plain_set)),
    _counting("wild_of_another_suit", 3, _caught(groups.wild_of_another_suit, run_with_joker, plain_set)),
    _counting("joker_left_over", 3, _joker_left_over),
)


def pair(dealer: Dealer, ranks: tuple[int, ...] | range) -> list[Card]:
    """Two of one rank."""
    first = Card.of(dealer.rank(ranks), dealer.suit())
    return dealer.plain(first, dealer.other_suit(first))


def _joker_for_high_cards(dealer: Dealer) -> Layout:
    return [run(dealer, 3), run(dealer, 3), pair(dealer, HIGH), pair(dealer, LOW), [dealer.joker()]]


def _joker_for_second_sequence(dealer: Dealer) -> Layout:
    """The high pair tempts, but no set counts until the joker has made a second sequence."""
    return [run(dealer, 3), run_with_joker(dealer, 3), plain_set(dealer, 3), pair(dealer, HIGH)]


def _borrowed_card(dealer: Dealer) -> Layout:
    pure = run(dealer, 3)
    return [pure, set_beside(dealer, pure), any_sequence(dealer, 3)]


def _long_run(dealer: Dealer) -> Layout:
    return [run(dealer, 6), any_set(dealer, 3)]


def _two_jokers(dealer: Dealer) -> Layout:
    return [
        run(dealer, 3),
        pair(dealer, HIGH),
        run(dealer, 2),
        plain_set(dealer, 3),
        [dealer.joker(), dealer.joker()],
    ]


def _losing(name: str, level: int, lay: Callable[[Dealer], Layout]) -> Recipe:
    def deal(dealer: Dealer) -> Task:
        cards = all_cards(filled(dealer, lay(dealer)))
        task = unsolved(TaskKind.ARRANGE_POINTS, cards, dealer.wild)
        verdict = check(task.groups, task.wild)
        require(verdict.best and 0 < verdict.best.points < (verdict.points or 0))
        return task

    return Recipe(name, level, deal)


ARRANGE_POINTS = (
    _losing("find_the_groups", 1, _caught(run, run, plain_set)),
    _losing("place_the_joker", 1, _caught(run, run_with_joker, plain_set)),
    _losing("joker_for_high_cards", 2, _joker_for_high_cards),
    _losing("joker_for_second_sequence", 2, _joker_for_second_sequence),
    _losing("wild_in_own_place", 2, _caught(groups.wild_in_own_place, run_with_joker)),
    _losing("long_run", 3, _long_run),
    _losing("borrowed_card", 3, _borrowed_card),
    _losing("two_jokers", 3, _two_jokers),
)
