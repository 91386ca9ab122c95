"""The kinds of mistake that lose a player the most points."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from game.coach.rating import RatedMove
from game.coach.review import Moment
from game.coach.topics import Topic
from game.engine.view import Action

HABITS = 3


class Habit(NamedTuple):
    topic: Topic
    times: int
    points: float
    """Lost in all those times together."""
    example: list[Any]
    """The worst of them, as `Moment.to_json` gives it. Only those that are shown are worth reading."""
    example_loss: float

    @property
    def moment(self) -> Moment:
        return Moment.from_json(self.example)

    @staticmethod
    def from_json(plain: Sequence[Any]) -> "Habit":
        return Habit(Topic(plain[0]), *plain[1:])


def deal_habits(moves: Iterable[RatedMove], moments: Sequence[Moment]) -> list[Habit]:
    """One deal's rated mistakes by kind. `moments` name the kinds, so a mistake with none is left out."""
    found = (
        Habit(moment.topic, 1, move.loss, moment.to_json(), moment.played.loss)
        for move in moves
        if move.loss and (moment := _moment_of(move, moments))
    )
    return add_up(found)


def add_up(habits: Iterable[Habit]) -> list[Habit]:
    """One for each kind, with the most points first."""
    kinds: dict[Topic, list[Habit]] = {}
    for habit in habits:
        kinds.setdefault(habit.topic, []).append(habit)
    totals = (
        max(kind, key=lambda habit: habit.example_loss)._replace(
            times=sum(habit.times for habit in kind), points=sum(habit.points for habit in kind)
        )
        for kind in kinds.values()
    )
    return sorted(totals, key=lambda habit: -habit.points)


def _moment_of(move: RatedMove, moments: Sequence[Moment]) -> Moment | None:
    has_drawn = move.move.action in (Action.DISCARD, Action.DECLARE)
    own = [
        moment for moment in moments if (moment.position, moment.played.move) == (move.position, move.move)
    ]
    alike = [
        moment for moment in moments if move.turn in moment.repeats and moment.view.has_drawn == has_drawn
    ]
    return next(iter(own + alike), None)
