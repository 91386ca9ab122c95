"""The answers that a task offers, and the right one where the rules alone decide it."""

from collections.abc import Sequence

from game.engine.cards import Card
from game.engine.distance import distance
from game.engine.melds import Kind, judge_group, makes_set
from game.engine.verdict import check
from tutorials.exercises.tasks import Task, TaskKind

NO_GROUP = "none"
VALID, INVALID = "valid", "invalid"
OPEN, CLOSED = "open", "closed"
DROP, PLAY = "drop", "play"

FIXED_OPTIONS: dict[TaskKind, tuple[str, ...]] = {
    TaskKind.NAME_GROUP: (Kind.PURE.value, Kind.IMPURE.value, Kind.SET.value, NO_GROUP),
    TaskKind.VALID_SHOW: (VALID, INVALID),
    TaskKind.DRAW: (OPEN, CLOSED),
    TaskKind.DROP: (DROP, PLAY),
}


def offered(task: Task) -> tuple[str, ...]:
    """Every answer that takes one tap. Empty where the learner types, arranges or picks several."""
    if task.kind is TaskKind.CHOICE:
        return tuple(str(number) for number, _choice in enumerate(task.choices, 1))
    if task.kind is TaskKind.DISCARD and task.view:
        return tuple(card.code for card in task.view.throwable())
    return FIXED_OPTIONS.get(task.kind, task.options)


def exact_answer(task: Task) -> str:
    """For a group to name, a show to judge or a sum."""
    if task.kind is TaskKind.NAME_GROUP:
        return str(judge_group(task.cards, task.wild, task.rules).kind or NO_GROUP)
    if task.kind is TaskKind.VALUE:
        return str(sum(task.rules.value(card, task.wild) for card in task.cards))
    verdict = check(task.groups, task.wild, task.rules)
    if task.kind is TaskKind.VALID_SHOW:
        return VALID if verdict.valid else INVALID
    return str(verdict.points)


def completes(task: Task, card: Card) -> bool:
    """Whether one more card finishes the task's group or hand."""
    cards = (*task.cards, card)
    if task.is_whole_hand:
        return not distance(cards, task.wild, task.rules)
    kinds = group_kinds(task, cards)
    return task.makes in kinds if task.makes else bool(kinds)


def group_kinds(task: Task, cards: Sequence[Card]) -> set[Kind]:
    """Every right name for a group. One card with two jokers has two: an impure sequence, and a set."""
    kind = judge_group(cards, task.wild, task.rules).kind
    if kind is Kind.IMPURE and makes_set(cards, task.wild, task.rules):
        return {kind, Kind.SET}
    return {kind} if kind else set()
