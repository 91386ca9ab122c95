"""Marking an answer to any task, by the engine or the coach."""

import re
from collections.abc import Callable
from unicodedata import normalize

from django.http import QueryDict

from game.engine.errors import UnreadableText, gettext_noop
from tutorials.exercises.feedback import BadAnswer, Marking
from tutorials.exercises.markers import groups, hands, moves
from tutorials.exercises.options import offered
from tutorials.exercises.tasks import ARRANGEMENTS, SUMS, Task, TaskKind

__all__ = ["MAX_ANSWER_LENGTH", "BadAnswer", "Marking", "mark", "posted_answer"]

MAX_ANSWER_LENGTH = 1000
NUMBER = re.compile(r"\s*(\d{1,4})\s*(?:points?|pts?)?\.?\s*", re.IGNORECASE)


def _complete(task: Task, answer: str) -> Marking:
    return (hands.complete_hand if task.is_whole_hand else groups.complete_group)(task, answer)


MARKERS: dict[TaskKind, Callable[[Task, str], Marking]] = {
    TaskKind.NAME_GROUP: groups.name_group,
    TaskKind.VALID_SHOW: hands.valid_show,
    TaskKind.ARRANGE_WIN: hands.arrange_win,
    TaskKind.COUNT_POINTS: hands.count_points,
    TaskKind.ARRANGE_POINTS: hands.arrange_points,
    TaskKind.COMPLETE: _complete,
    TaskKind.DRAW: moves.judge_move,
    TaskKind.DISCARD: moves.judge_move,
    TaskKind.DROP: moves.judge_move,
    TaskKind.PICK_JOKERS: groups.pick_jokers,
    TaskKind.VALUE: groups.value,
    TaskKind.CHOICE: groups.choice,
}


def posted_answer(form: QueryDict) -> str:
    """The answer in a form made by `exercises/ask.html`."""
    return " ".join(form.getlist("typed" if "use_typed" in form else "answer"))[:MAX_ANSWER_LENGTH]


def mark(task: Task, answer: str) -> Marking:
    """Every right answer is right. Raises `BadAnswer` for what is no answer to this task at all."""
    try:
        return MARKERS[task.kind](task, _cleaned(task, answer))
    except UnreadableText as error:
        raise BadAnswer(error.code, error.template, **error.facts) from error


def _cleaned(task: Task, answer: str) -> str:
    if task.kind in ARRANGEMENTS:
        return answer
    if task.kind in SUMS:
        if number := NUMBER.fullmatch(normalize("NFKC", answer)):
            return str(int(number[1]))
        raise BadAnswer("not_a_number", gettext_noop("Type the points as a number, like 25."))
    if task.kind is TaskKind.PICK_JOKERS:
        picked = set(answer.split())
        if picked <= {card.code for card in task.cards} and (picked or task.jokers.isdisjoint(task.cards)):
            return answer
        raise BadAnswer("nothing_picked", gettext_noop("Tap each joker. Then tap Check."))
    if answer not in offered(task):
        raise BadAnswer("not_offered", gettext_noop("Choose one of these answers."))
    return answer
