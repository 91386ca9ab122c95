"""Draws, discards and drops, as the coach weighs them.

No answer is stored. The coach of the day marks each one, and calls it wrong only if it grades it
a mistake, so a position set by one coach stays fair under the next.
"""

from collections import Counter
from dataclasses import replace

from game.coach.advice import Decision
from game.coach.grades import MISTAKE
from game.engine.scoring import score
from game.engine.view import Action, Move, SeatView
from game.hands.layouts import all_cards
from tutorials.exercises.options import CLOSED, DROP, OPEN, PLAY
from tutorials.exercises.tasks import Task, TaskKind, unsolved

CLEAR_MARGIN = MISTAKE
"""In expected points."""
CLEAR_DROP_MARGIN = 5.0
"""A drop is weighed against a whole deal's prospects, which nobody can judge to a point or two."""


class Judgement(Decision):
    """A decision narrowed to the answers that a task offers."""

    def __init__(self, task: Task) -> None:
        assert task.view is not None
        super().__init__(task.view, task.groups)
        self.answers: dict[str, Move] = {}
        """Best first, each with the best move that it could mean."""
        for move in self.moves:
            if answer := answer_for(task.kind, move):
                self.answers.setdefault(answer, move)
        self.moves = list(self.answers.values())
        self.best = self.moves[0]

    def is_good(self, answer: str) -> bool:
        return self.is_good_move(self.answers[answer])


def answer_for(kind: TaskKind, move: Move) -> str | None:
    if kind is TaskKind.DISCARD:
        return str(move.card)
    if kind is TaskKind.DROP:
        return DROP if move.action is Action.DROP else PLAY
    return {Action.DRAW_OPEN: OPEN, Action.DRAW_CLOSED: CLOSED}.get(move.action)


def clear_answers(task: Task) -> list[str]:
    """The good answers, provided that there are others. For a drop, those must be worse by a wide margin."""
    judgement = Judgement(task)
    good = [answer for answer in judgement.answers if judgement.is_good(answer)]
    worse = [answer for answer in judgement.answers if answer not in good]
    if task.kind is TaskKind.DROP:
        worse = [answer for answer in worse if judgement.loss(judgement.answers[answer]) >= CLEAR_DROP_MARGIN]
    return good if worse and len(good) + len(worse) == len(judgement.answers) else []


def can_be_failed(task: Task) -> bool:
    judgement = Judgement(task)
    return not all(map(judgement.is_good, judgement.answers))


def judgement_task(kind: TaskKind, view: SeatView) -> Task:
    """Finished groups, then the rest in order. Nothing sets the best discard apart."""
    if kind is TaskKind.DROP:
        # Finding the groups is half of this question.
        return replace(unsolved(kind, view.cards, view.wild, view.rules), view=view)
    groups = [group.cards for group in score(view.cards, view.wild, view.rules).groups]
    rest = sorted((Counter(view.cards) - Counter(all_cards(groups))).elements())
    return Task(kind, tuple(filter(None, [*groups, tuple(rest)])), view.wild, view.rules, view=view)
