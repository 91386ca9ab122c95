"""Draws, discards and drops, as the coach weighs them.

No answer is stored. The coach of the day marks each one, and calls it wrong only if it is clearly
worse than the best, so a position set by one coach stays fair under the next.
"""

from game.coach.advice import AS_GOOD, Decision, Grade
from game.engine.cards import Card
from game.engine.scoring import score
from game.engine.view import Action, Move, SeatView
from tutorials.exercises.options import CLOSED, DROP, OPEN, PLAY
from tutorials.exercises.tasks import Task, TaskKind

CLEAR_MARGIN = 2 * AS_GOOD
"""In expected points."""


class Judgement(Decision):
    """A decision narrowed to the answers that a task offers."""

    def __init__(self, task: Task) -> None:
        assert task.view is not None
        super().__init__(task.view)
        self.answers: dict[str, Move] = {}
        """Best first, each with the best move that it could mean."""
        for move in self.moves:
            if answer := answer_for(task.kind, move):
                self.answers.setdefault(answer, move)
        self.moves = list(self.answers.values())
        self.best = self.moves[0]

    def is_good(self, answer: str) -> bool:
        return self.grade(self.answers[answer]) is Grade.GOOD

    def is_clearly_worse(self, answer: str) -> bool:
        move = self.answers[answer]
        missed_win = self.best.action is Action.DECLARE and move.action is not Action.DECLARE
        return missed_win or self.loss(move) >= CLEAR_MARGIN or self.grade(move) is Grade.BIG_MISTAKE


def answer_for(kind: TaskKind, move: Move) -> str | None:
    if kind is TaskKind.DISCARD:
        return str(move.card)
    if kind is TaskKind.DROP:
        return DROP if move.action is Action.DROP else PLAY
    return {Action.DRAW_OPEN: OPEN, Action.DRAW_CLOSED: CLOSED}.get(move.action)


def clear_answers(task: Task) -> list[str]:
    """The good answers, provided that there are others and every one of those is clearly worse."""
    judgement = Judgement(task)
    good = [answer for answer in judgement.answers if judgement.is_good(answer)]
    worse = [answer for answer in judgement.answers if judgement.is_clearly_worse(answer)]
    return good if worse and len(good) + len(worse) == len(judgement.answers) else []


def can_be_failed(task: Task) -> bool:
    judgement = Judgement(task)
    return any(map(judgement.is_clearly_worse, judgement.answers))


def judgement_task(kind: TaskKind, view: SeatView) -> Task:
    """The hand is only sorted for a drop, where seeing its groups is half of the question."""
    return Task(kind, _laid_out(view, grouped=kind is not TaskKind.DROP), view.wild, view.rules, view=view)


def _laid_out(view: SeatView, *, grouped: bool) -> tuple[tuple[Card, ...], ...]:
    """Finished groups, then the rest by suit. Nothing sets the best discard apart."""
    groups = [group.cards for group in score(view.cards, view.wild, view.rules).groups] if grouped else []
    rest = sorted(view.cards, key=lambda card: (card in view.jokers, card))
    for group in groups:
        for card in group:
            rest.remove(card)
    return tuple(filter(None, [*groups, tuple(rest)]))
