from random import Random

import pytest

from game.coach.bots import Level
from game.coach.grades import BIG_MISTAKE, Grade
from game.coach.habits import Habit, add_up
from game.coach.rating import WINDOW, Certainty, DealError, RatingLevel, Trend, deal_error, rate, rated_moves
from game.coach.review import Review, ReviewStep
from game.coach.topics import Topic
from game.engine.entries import Played, TakeBack
from game.engine.view import DRAW_CLOSED, Move
from tests.benchmarks.rating import in_order, played_deals

PLAYED = Played(DRAW_CLOSED)
CLEAN, CARELESS = DealError(8, 0), DealError(8, 16)


def step(position, turn, move, best=None, loss=0.0):
    moves = Move.from_code(move), Move.from_code(best or move)
    return ReviewStep(position, turn, *moves, Grade.SLIP if loss else Grade.GOOD, 3, 0.0, loss, 0.0)


def rated(steps, entries=(PLAYED,) * 20, hinted=()):
    return rated_moves(Review(0, 0, 0.0, tuple(steps), (), None), entries, hinted)


@pytest.mark.slow
def test_twenty_deals_put_the_bots_in_order():
    """Drawn from 80 deals a bot. `tests.benchmarks.rating` plays fresh ones for every trial."""
    rng, played = Random(0), [played_deals(level, 2, 80, "test") for level in Level]
    trials = [[rate(rng.choices(deals, k=20)) for deals in played] for _ in range(400)]
    assert sum(in_order(*ratings) for ratings in trials) >= 0.95 * len(trials)


@pytest.mark.parametrize(
    ("move", "expected"),
    [
        (step(0, 1, "draw_closed"), (1, 0)),
        (step(0, 2, "draw_closed"), (0, 0)),
        (step(0, 2, "draw_closed", "draw_open 7H", 5), (1, 5)),
        (step(0, 2, "draw_open 7H"), (1, 0)),
        (step(0, 2, "discard 7H", "discard 8H", 2), (1, 0)),
        (step(0, 2, "declare 7H"), (0, 0)),
        (step(0, 2, "declare 7H", "discard 8H", 80), (1, BIG_MISTAKE)),
    ],
)
def test_what_one_move_adds(move, expected):
    assert deal_error(rated([move])) == expected


def test_not_dropping_is_one_mistake():
    steps = [step(4 * turn, turn + 1, "draw_closed", "drop", 6) for turn in range(3)]
    assert deal_error(rated(steps)) == (1, 6)


def test_moves_made_again_or_hinted_before_a_take_back_are_left_out():
    # A turn each, a hint at 4, and back to the first discard: 8 is where the hint was.
    entries = [*[PLAYED] * 4, TakeBack(1), *[PLAYED] * 5]
    steps = [step(position, 1, "discard 7H") for position in (0, 5, 8, 9)]
    assert [move.position for move in rated(steps, entries)] == [0, 8, 9]
    assert [move.position for move in rated(steps, entries, hinted=[4])] == [0, 9]


def test_one_clean_deal_makes_nobody_an_expert():
    assert rate([]) is None
    first, later = rate([CLEAN]), rate([CLEAN] * 20)
    assert (first.level, first.certainty, first.trend) == (RatingLevel.LEARNER, Certainty.LOW, None)
    assert (later.value, later.level, later.certainty) == (2000, RatingLevel.EXPERT, Certainty.HIGH)
    assert first.low < first.value < first.high
    assert later.low < later.high


def test_only_the_newest_deals_make_the_rating_and_older_ones_the_trend():
    better = rate([CLEAN] * WINDOW + [CARELESS] * WINDOW)
    assert (better.value, better.deals, better.trend) == (2000, WINDOW, Trend.UP)
    assert rate([CARELESS] * 5 + [CLEAN] * 5).trend is Trend.DOWN
    assert rate([CLEAN, CARELESS] * 10).trend is Trend.STEADY


def test_habits_go_by_points_and_keep_the_worst_example():
    small, big = (Habit(Topic.KEEP_PAIRS, 1, loss, [loss], loss) for loss in (4, 6))
    once = Habit(Topic.DROP, 1, 9, [9], 9)
    assert add_up([once, small, big]) == [Habit(Topic.KEEP_PAIRS, 2, 10, [6], 6), once]
