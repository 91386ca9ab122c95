"""Marking a draw, a discard or a drop, in the coach's words."""

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from game.engine.cards import Card
from game.engine.view import DROP as DROP_MOVE
from game.templatetags.cards import card_html, group_html
from game.wording.coach import advice_text, move_text, reason_text, why_text
from tutorials.exercises.feedback import Marking
from tutorials.exercises.judgements import Judgement
from tutorials.exercises.options import DROP, PLAY
from tutorials.exercises.questions import joined
from tutorials.exercises.tasks import Task, TaskKind


def judge_move(task: Task, answer: str) -> Marking:
    judgement = Judgement(task)
    right, best = not judgement.is_clearly_worse(answer), next(iter(judgement.answers))
    cards = _hand_html(task, answer, right)
    if right and not judgement.is_good(answer):
        close = _("That is close enough, though the coach has a slight preference.")
        return Marking(task, answer, True, (close, _said(judgement, best)), cards)
    solution = "" if right else _better_text(task, judgement, best)
    return Marking(task, answer, right, (_said(judgement, answer),), cards, solution)


def _better_text(task: Task, judgement: Judgement, best: str) -> str:
    move = _("Play on") if best == PLAY else move_text(judgement.best)
    text = _("Better: %(move)s.") % {"move": move}
    if task.kind is not TaskKind.DISCARD:
        # With two answers, the case against one is already the case for the other.
        return text
    return f"{text} {reason_text(judgement.advice(judgement.best).reasons[0])}"


def _hand_html(task: Task, answer: str, right: bool) -> SafeString:
    """The hand as it was shown, with a tick or a cross on a card that was thrown."""
    hand = joined(group_html(pile, task.jokers) for pile in task.groups)
    if task.kind is not TaskKind.DISCARD:
        return hand
    face = card_html(Card.from_code(answer), task.jokers)
    tone, sign = ("right", "✓") if right else ("", "✕")
    before, _face, after = hand.rpartition(face)
    marked = format_html('<span class="threw {}"><b aria-hidden="true">{}</b>{}</span>', tone, sign, face)
    return mark_safe(before + marked + after)


def _said(judgement: Judgement, answer: str) -> str:
    if answer != PLAY:
        return advice_text(judgement.advice(judgement.answers[answer]))
    # The coach would speak of which card to draw. The question was only whether to stay in.
    pattern = _("Play on. %(why)s") if judgement.is_good(PLAY) else _("Play on? %(why)s")
    if judgement.is_good(PLAY) and judgement.is_good(DROP):
        return _("There is little to choose between dropping and playing on.")
    return pattern % {"why": why_text(judgement.advice(DROP_MOVE))}
