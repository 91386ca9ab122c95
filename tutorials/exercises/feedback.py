"""What a learner is told about an answer."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.engine.cards import Card
from game.engine.errors import RummyError
from game.engine.melds import Group
from game.engine.view import Move
from game.hands.links import analysis_url
from game.wording.hands import group_label, group_tone
from tutorials.exercises.questions import Question
from tutorials.exercises.tasks import Task, TaskKind


class Pile(NamedTuple):
    """Cards to draw together, as the `group` tag takes them."""

    cards: Sequence[Card]
    label: str = ""
    tone: str = "loose"
    reads_as: Sequence[Card] | None = None
    thrown: int | None = None
    """The place of the card that the learner threw."""


class BadAnswer(RummyError):
    """Neither right nor wrong, so it is not counted and the question is asked again."""


@dataclass(frozen=True)
class Marking:
    task: Task
    answer: str
    """As it is stored: marking it again gives the same result."""
    right: bool
    why: tuple[str, ...]
    """About the answer that was given."""
    piles: Sequence[Pile] = ()
    """The learner's own cards, each group with its verdict."""
    solution: str = ""
    """A right answer, where a wrong one was given."""
    solution_piles: Sequence[Pile] = ()
    move: Move | None = None
    """What the answer to a draw, a discard or a drop amounts to."""

    @property
    def analysis_url(self) -> str | None:
        if (view := self.task.view) is None:
            return None
        # This question offers no drop, so the board must not grade the draws against one.
        if self.task.kind is TaskKind.DRAW and not view.rival_totals:
            view = replace(view, may_drop=False)
        return analysis_url(view, self.task.groups, self.move)

    @property
    def question(self) -> Question:
        return Question(self.task)


def judged_piles(groups: Iterable[Group]) -> list[Pile]:
    return [Pile(group.cards, group_label(group), group_tone(group), group.reads_as) for group in groups]
