"""Stores what a finished deal says of a learner's play, and reads their rating and habits from that."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from game.coach.habits import HABITS, Habit, add_up, deal_habits
from game.coach.rating import WINDOW, DealError, Rating, deal_error, rate, rated_moves
from game.coach.review import Moment, Review
from game.engine.entries import Entry
from game.practice.table import PracticeTable
from game.table.models import Hand
from game.table.table import Table
from rummysite.accounts.models import User
from tutorials.progress.models import RatedDeal


class RecentPlay(NamedTuple):
    rating: Rating | None
    habits: list[Habit]
    history: list[int]
    """The rating after each of the deals that it is now made of, oldest first."""


def recent_play(user: User | None) -> RecentPlay:
    """One query, of at most twice `WINDOW` rows."""
    rows = list(user.rated_deals.values_list("decisions", "error", "habits")[: 2 * WINDOW]) if user else []
    deals = [DealError(decisions, error) for decisions, error, _ in rows]
    habits = add_up(Habit.from_json(habit) for *_, stored in rows[:WINDOW] for habit in stored)
    ratings = [rate(deals[back : back + WINDOW]) for back in reversed(range(WINDOW))]
    return RecentPlay(rate(deals), habits[:HABITS], [rating.value for rating in ratings if rating])


def rate_deal(user: User, ended: datetime, table: Table, hand: Hand, **_signal: object) -> None:
    """Receives `deal_finished`."""
    stopped = []
    if isinstance(table, PracticeTable):
        if not table.row.is_rated:
            return
        stopped = table.row.stopped
    # A hint that was taken before positions were kept could have been for any move.
    if hand.hints <= len(hand.hinted):
        figures = rated_figures(hand.review, table.deal.entries, hand.hinted, stopped)
        if figures["decisions"]:
            RatedDeal.objects.create(hand=hand, user=user, ended=ended, **figures)


def rated_figures(
    stored_review: Any, entries: Sequence[Entry], hinted: Collection[int] = (), stopped: Sequence[Any] = ()
) -> dict[str, Any]:
    """A `RatedDeal`'s figures, from what its hand and its practice deal store."""
    review, moments = Review.from_json(stored_review), [Moment.from_json(each) for each in stopped]
    moves = rated_moves(review, entries, hinted, moments)
    return deal_error(moves)._asdict() | {"habits": deal_habits(moves, [*moments, *review.costliest])}
