"""Whether one more card finishes a group or a hand."""

from game.engine.cards import Card
from game.engine.distance import distance
from game.engine.melds import judge_group
from tutorials.exercises.tasks import Task


def completes(task: Task, card: Card) -> bool:
    cards = (*task.cards, card)
    if task.is_whole_hand:
        return not distance(cards, task.wild, task.rules)
    kind = judge_group(cards, task.wild, task.rules).kind
    return kind is not None and task.makes in (None, kind)
