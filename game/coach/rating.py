"""How well a player decides, whatever the cards: the points given away for each decision that mattered."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from math import exp, hypot
from typing import NamedTuple

from game.coach.grades import BIG_MISTAKE, MISTAKE
from game.coach.review import Moment, Review
from game.engine.entries import Entry, TakeBack
from game.engine.view import DRAW_CLOSED, DROP, Action, Move

WINDOW = 30
"""A rating is of so many deals, the newest."""
TOP_RATING = 2000
ERROR_SCALE = 3.3
"""Each further error of so many points a decision leaves 37% (1/e) of the rating."""
START_ERROR, START_DECISIONS = 2.0, 30
"""Until a player has made so many decisions, the missing ones are taken to be the beginner bot's."""
TREND_DEALS = 10
"""The fewest deals that show a trend."""
STANDARD_ERRORS = 2.0
"""Errors are few and lopsided, so it takes so many to hold the truth nine times in ten."""
FAIRLY_SURE, SURE = 500, 300
"""The widest range from `low` to `high` that earns each."""


class RatingLevel(StrEnum):
    STARTER = auto()
    LEARNER = auto()
    GOOD = auto()
    STRONG = auto()
    EXPERT = auto()


LEVEL_FLOORS = {
    RatingLevel.STARTER: 0,
    RatingLevel.LEARNER: 900,
    RatingLevel.GOOD: 1350,
    RatingLevel.STRONG: 1750,
    RatingLevel.EXPERT: 1900,
}


class Trend(StrEnum):
    UP = auto()
    STEADY = auto()
    DOWN = auto()


class Certainty(StrEnum):
    LOW = auto()
    MEDIUM = auto()
    HIGH = auto()


class RatedMove(NamedTuple):
    position: int
    turn: int
    move: Move
    best: Move
    loss: float


class DealError(NamedTuple):
    """What one deal adds to a rating."""

    decisions: int
    error: float
    """In points, for all of them together."""


@dataclass(frozen=True)
class Rating:
    deals: int
    decisions: int
    error: float
    """In points a decision."""
    margin: float
    """Nine times in ten, the player's true error is within this of `error`."""
    trend: Trend | None

    @property
    def value(self) -> int:
        return _rating_for(self.error)

    @property
    def low(self) -> int:
        return _rating_for(self.error + self.margin)

    @property
    def high(self) -> int:
        return _rating_for(max(self.error - self.margin, 0))

    @property
    def level(self) -> RatingLevel:
        return [level for level, floor in LEVEL_FLOORS.items() if floor <= self.value][-1]

    @property
    def next_level(self) -> RatingLevel | None:
        return next((level for level, floor in LEVEL_FLOORS.items() if floor > self.value), None)

    @property
    def certainty(self) -> Certainty:
        width = self.high - self.low
        if width > FAIRLY_SURE or self.decisions < START_DECISIONS:
            return Certainty.LOW
        return Certainty.MEDIUM if width > SURE else Certainty.HIGH


def rated_moves(
    review: Review, entries: Sequence[Entry], hinted: Collection[int] = (), stopped: Sequence[Moment] = ()
) -> list[RatedMove]:
    """The decisions that mattered and that the player made alone, in order.

    `hinted` are positions. Where the coach `stopped` a mistake, that counts, and not the move made instead.
    """
    stops = {moment.position for moment in stopped}
    helped, corrected = _helped(entries, set(hinted) - stops), _helped(entries, stops)
    moves = [
        RatedMove(step.position, step.turn, step.move, step.best, step.loss)
        for step in review.steps
        if step.position not in corrected
    ]
    moves += [
        RatedMove(moment.position, moment.turn, moment.played.move, moment.better.move, moment.played.loss)
        for moment in stopped
    ]
    rated: list[RatedMove] = []
    for each in sorted(moves, key=lambda each: each.position):
        # Release 0.1.0 also stored losses that are too small to be sure of.
        move = each if each.loss >= MISTAKE else each._replace(loss=0.0)
        # Playing on with a hand that should be dropped is one mistake, however many turns it lasts.
        is_repeat = _misses_drop(move) and any(map(_misses_drop, rated))
        if not (move.position in helped or is_repeat or _is_routine(move)):
            rated.append(move)
    return rated


def deal_error(moves: Sequence[RatedMove]) -> DealError:
    """No move counts for more than a big mistake, so that one slip of the finger does not sink a rating."""
    return DealError(len(moves), sum(min(move.loss, BIG_MISTAKE) for move in moves))


def rate(deals: Sequence[DealError]) -> Rating | None:
    """`deals` are newest first, each with a decision or more. The trend looks at twice `WINDOW` of them."""
    if not (latest := deals[:WINDOW]):
        return None
    decisions = sum(deal.decisions for deal in latest)
    missing = max(START_DECISIONS - decisions, 0)
    start = [DealError(missing, missing * START_ERROR)]
    error, spread = _mean_error([*latest, *start])
    # The stand-in decisions say nothing of this player, so they must not make the rating look surer.
    spread *= (decisions + missing) / decisions
    return Rating(len(latest), decisions, error, STANDARD_ERRORS * spread, _trend(deals[: 2 * WINDOW]))


def _rating_for(error: float) -> int:
    return round(TOP_RATING * exp(-error / ERROR_SCALE))


def _mean_error(deals: Sequence[DealError]) -> tuple[float, float]:
    """The error a decision, and its standard error.

    The spread is taken between deals, since the mistakes of one deal go together. It allows for one big
    mistake more, or a short clean record would look certain.
    """
    decisions = sum(deal.decisions for deal in deals)
    mean = sum(deal.error for deal in deals) / decisions
    return mean, hypot(BIG_MISTAKE, *(deal.error - mean * deal.decisions for deal in deals)) / decisions


def _trend(deals: Sequence[DealError]) -> Trend | None:
    """The newer half beside the older. A gap that chance could well have made is no trend."""
    if len(deals) < TREND_DEALS:
        return None
    half = len(deals) // 2
    (now, now_spread), (before, before_spread) = _mean_error(deals[:half]), _mean_error(deals[half:])
    if abs(now - before) <= STANDARD_ERRORS * hypot(now_spread, before_spread):
        return Trend.STEADY
    return Trend.UP if now < before else Trend.DOWN


def _helped(entries: Sequence[Entry], hinted: Iterable[int]) -> set[int]:
    """The positions at a point of the deal that had a hint, or was played before and taken back."""
    depths = [0]
    for entry in entries:
        depths.append(depths[entry.position] if isinstance(entry, TakeBack) else depths[-1] + 1)
    known = {depths[position] for position in hinted}
    helped = set()
    for position, entry in enumerate(entries):
        if depths[position] in known:
            helped.add(position)
        if not isinstance(entry, TakeBack):
            known.add(depths[position])
    return helped


def _misses_drop(move: RatedMove) -> bool:
    return move.best == DROP and move.loss > 0


def _is_routine(move: RatedMove) -> bool:
    """A valid show, or a right draw from the closed deck once the first choice to play is made."""
    is_later_draw = move.move == DRAW_CLOSED and move.turn > 1
    return not move.loss and (is_later_draw or move.move.action is Action.DECLARE)
