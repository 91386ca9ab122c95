"""Dealing a fresh drill of a given kind and level."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from tutorials.drills.fairness import counts_agree
from tutorials.drills.recipes import groups, losses, positions, shows, waits
from tutorials.drills.recipes.dealer import Dealer, Misdeal, Recipe
from tutorials.exercises.judgements import clear_answers
from tutorials.exercises.options import exact_answer
from tutorials.exercises.tasks import JUDGEMENTS, Task, TaskKind

RECIPES: Mapping[TaskKind, Sequence[Recipe]] = {
    TaskKind.NAME_GROUP: groups.NAME_GROUP,
    TaskKind.COMPLETE: waits.COMPLETE,
    TaskKind.VALID_SHOW: shows.VALID_SHOW,
    TaskKind.ARRANGE_WIN: shows.ARRANGE_WIN,
    TaskKind.COUNT_POINTS: losses.COUNT_POINTS,
    TaskKind.ARRANGE_POINTS: losses.ARRANGE_POINTS,
    TaskKind.DRAW: positions.DRAW,
    TaskKind.DISCARD: positions.DISCARD,
    TaskKind.DROP: positions.DROP_OR_PLAY,
}
MAX_TABLES = 5
"""About one table in a thousand gives no drop drill within the limits below."""
MAX_DEALS = 400
MAX_CHECKS = 40
"""Only a deal that has come out whole is put to the engine or the coach, and the coach takes time."""
CHECKS_A_RECIPE = 3
DEALS_A_RECIPE = 40
"""Some recipes cannot be dealt at some tables."""
MAX_GOOD_DISCARDS = 2


class Drill(NamedTuple):
    task: Task
    trap: str
    """The recipe's name. It gives the answer away, so it stays on the server."""


def generate(kind: TaskKind, level: int, rng: Random) -> Drill:
    """A drill whose answer the engine or the coach has confirmed.

    If the coach is sure of no position at any table tried, the drill is an exact one of another kind.
    """
    for _ in range(MAX_TABLES):
        if drill := _deal_at_one_table(kind, level, rng):
            return drill
    return generate(TaskKind.NAME_GROUP, level, rng)


def _deal_at_one_table(kind: TaskKind, level: int, rng: Random) -> Drill | None:
    """The answer is drawn first, so each comes up equally often."""
    recipes = [recipe for recipe in RECIPES[kind] if recipe.level <= level]
    answer = rng.choice(sorted({recipe.answer for recipe in recipes}))
    recipes = [recipe for recipe in recipes if recipe.answer == answer]
    # Each level brings new traps, and keeps a few of the old.
    weights = [3**recipe.level for recipe in recipes]
    recipe, checks = rng.choices(recipes, weights)[0], 0
    table_seed = rng.getrandbits(32)
    for deal in range(1, MAX_DEALS + 1):
        if deal % DEALS_A_RECIPE == 0:
            recipe = rng.choices(recipes, weights)[0]
        try:
            task = recipe.deal(Dealer(rng, level, table_seed))
        except Misdeal:
            continue
        if _is_as_meant(task, recipe):
            return Drill(task, recipe.name)
        checks += 1
        if checks == MAX_CHECKS:
            break
        if checks % CHECKS_A_RECIPE == 0:
            recipe = rng.choices(recipes, weights)[0]
    return None


def _is_as_meant(task: Task, recipe: Recipe) -> bool:
    if task.kind not in JUDGEMENTS:
        return not recipe.answer or exact_answer(task) == recipe.answer
    answers = clear_answers(task)
    if task.kind is TaskKind.DISCARD:
        as_meant = (
            0 < len(answers) <= MAX_GOOD_DISCARDS and positions.discard_type(task, answers) == recipe.answer
        )
    else:
        as_meant = answers == [recipe.answer]
    return as_meant and counts_agree(task, answers)
