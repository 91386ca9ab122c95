"""How well a learner does by habit, without working anything out."""

from collections import Counter
from random import Random

from game.engine.cards import ACE, JOKER
from tests.exercises.answers import right_answers
from tutorials.drills.generation import generate
from tutorials.exercises.options import offered
from tutorials.exercises.tasks import TaskKind


def sample(kind, level, count):
    rng = Random(f"{kind} {level}")
    return [generate(kind, level, rng) for _ in range(count)]


def habits(task):
    """The answer that each habit gives to this task."""
    options = offered(task)
    if task.kind is TaskKind.DISCARD:
        plain = [card for card in task.cards if card not in task.jokers]
        loose = [card for card in task.groups[-1] if card not in task.jokers] or plain
        return {
            "highest card": max(plain, key=lambda card: card.face_value).code,
            "highest loose card": max(loose, key=lambda card: card.face_value).code,
            "first loose card": loose[0].code,
            "last loose card": loose[-1].code,
        }
    given = {f"button {place}": option for place, option in enumerate(options, 1)}
    if task.kind is TaskKind.COMPLETE:
        jokers = [option for option in options if option in {card.code for card in task.jokers}]
        given["a joker if there is one"] = (jokers or options)[0]
    if task.kind is TaskKind.COUNT_POINTS:
        given["the most"] = str(task.rules.max_points)
    if task.kind in (TaskKind.VALID_SHOW, TaskKind.DRAW, TaskKind.DROP):
        has_joker = not task.jokers.isdisjoint(task.cards)
        given |= {"by holding a joker": options[has_joker], "against holding a joker": options[not has_joker]}
    if task.kind is TaskKind.DROP:
        for sign, is_seen in drop_signs(task).items():
            given |= {f"play if {sign}": options[is_seen], f"drop if {sign}": options[not is_seen]}
    return given


def drop_signs(task):
    """What can be seen without looking for groups."""
    plain = [card for card in task.cards if card not in task.jokers]
    high = sum(card.face_value == 10 for card in plain)
    return {
        "two jokers": len(task.cards) - len(plain) > 1,
        "a printed joker": JOKER in task.cards,
        "a later turn": task.view.turns_played > 0,
        "an ace": any(card.rank == ACE for card in plain),
        "two of one card": len(set(plain)) < len(plain),
        **{f"over {count} players": task.view.players > count for count in (3, 4, 5)},
        **{f"over {count} high cards": high > count for count in (4, 5, 6)},
    }


def best_habit(drills):
    """The habit that pays best over these drills, and the share that it gets right."""
    wins = Counter({"none": 0})
    for task, _trap in drills:
        rights = right_answers(task)
        wins.update(habit for habit, answer in habits(task).items() if answer in rights)
    habit, count = wins.most_common(1)[0]
    return habit, count / len(drills)
