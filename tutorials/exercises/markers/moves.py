"""Marking a draw, a discard or a drop, in the coach's words."""

from django.utils.translation import gettext as _

from game.engine.cards import Card
from game.engine.view import DROP as DROP_MOVE
from game.wording.coach import advice_text, move_text, reason_text, why_text
from tutorials.exercises.feedback import Marking, Pile
from tutorials.exercises.judgements import Judgement
from tutorials.exercises.options import DROP, PLAY
from tutorials.exercises.tasks import Task, TaskKind


def judge_move(task: Task, answer: str) -> Marking:
    judgement = Judgement(task)
    right, best = judgement.is_good(answer), next(iter(judgement.answers))
    cards = _piles(task, answer)
    solution = "" if right else _better_text(task, judgement, best)
    return Marking(
        task, answer, right, (_said(judgement, answer),), cards, solution, move=judgement.answers[answer]
    )


def _better_text(task: Task, judgement: Judgement, best: str) -> str:
    if best == PLAY:
        return _("It is better to keep playing.")
    # Translators: %(move)s is the name of a move, as on a button: "Discard K♠".
    text = _("A better move: %(move)s.") % {"move": move_text(judgement.best)}
    if task.kind is not TaskKind.DISCARD:
        # With two answers, the case against one is already the case for the other.
        return text
    return f"{text} {reason_text(judgement.advice(judgement.best).reasons[0])}"


def _piles(task: Task, answer: str) -> list[Pile]:
    """The hand as it was shown. Of twins, the later is marked as thrown: loose cards come last."""
    piles = [Pile(group) for group in task.groups]
    if task.kind is TaskKind.DISCARD:
        card = Card.from_code(answer)
        at = max(at for at, group in enumerate(task.groups) if card in group)
        piles[at] = Pile(task.groups[at], thrown=task.groups[at].index(card))
    return piles


def _said(judgement: Judgement, answer: str) -> str:
    if answer != PLAY:
        return advice_text(judgement.advice(judgement.answers[answer]))
    # The coach would speak of which card to draw. The question was only whether to stay in.
    if judgement.is_good(PLAY) and judgement.is_good(DROP):
        return _("You can drop or keep playing. Both are good here.")
    return why_text(judgement.advice(DROP_MOVE))
