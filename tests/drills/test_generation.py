from collections import Counter
from contextlib import suppress
from functools import cache
from random import Random

import pytest

from game.engine.hand import check_copies
from tests.drills.guessing import best_habit, sample
from tests.exercises.answers import confirm, wrong_answer
from tutorials.drills import generation
from tutorials.drills.generation import RECIPES, generate
from tutorials.drills.recipes.dealer import Dealer, Misdeal
from tutorials.exercises.judgements import clear_answers
from tutorials.exercises.marking import mark
from tutorials.exercises.options import FIXED_OPTIONS, exact_answer
from tutorials.exercises.skills import LEVELS, SKILLS
from tutorials.exercises.tasks import ARRANGEMENTS, JUDGEMENTS, TaskKind, read_task

COUNT = 80
every_drill = pytest.mark.parametrize(
    ("kind", "level"), [(kind, level) for kind in SKILLS for level in LEVELS]
)


@cache
def drills(kind, level):
    dealt = [drill for drill in sample(kind, level, COUNT) if drill.task.kind is kind]
    assert len(dealt) >= 0.95 * COUNT
    return dealt


@every_drill
@pytest.mark.slow
def test_drills_are_possible_can_be_passed_and_failed_and_do_not_repeat(kind, level):
    for task, _trap in drills(kind, level)[:30]:
        check_copies(task.cards + (task.view.open_pile if task.view else ()))
        confirm(task)
        assert mark(task, wrong_answer(task)).why
        assert read_task(task.to_json()) == task
        assert kind not in JUDGEMENTS or clear_answers(task)
    assert len({task for task, _trap in drills(kind, level)}) > 0.9 * COUNT


@every_drill
@pytest.mark.slow
def test_guessing_does_not_pay(kind, level):
    most = 0.8 if len(FIXED_OPTIONS.get(kind, ())) == 2 else 0.65 if kind is TaskKind.DISCARD else 0.5
    habit, share = best_habit(drills(kind, level))
    assert share < most, habit
    assert max(Counter(trap for _task, trap in drills(kind, level)).values()) < 0.7 * COUNT


@pytest.mark.parametrize("kind", sorted(ARRANGEMENTS))
@pytest.mark.slow
def test_a_hand_does_not_come_already_arranged(kind):
    for level in LEVELS:
        for task, _trap in drills(kind, level):
            assert not mark(task, task.to_json()["cards"]).right


@pytest.mark.parametrize("kind", [kind for kind in SKILLS if kind not in JUDGEMENTS])
@pytest.mark.slow
def test_every_recipe_deals_what_it_says(kind):
    rng = Random(0)
    assert len({recipe.name for recipe in RECIPES[kind]}) == len(RECIPES[kind])
    for recipe in RECIPES[kind]:
        tasks = []
        for _ in range(100):
            with suppress(Misdeal):
                tasks.append(recipe.deal(Dealer(rng, recipe.level)))
        as_meant = [task for task in tasks if not recipe.answer or exact_answer(task) == recipe.answer]
        assert len(as_meant) >= max(3, 0.7 * len(tasks)), recipe.name


@pytest.mark.slow
def test_the_classic_traps_come_up():
    traps = {trap for level in LEVELS for _task, trap in drills(TaskKind.VALID_SHOW, level)}
    assert traps >= {"round_the_corner", "repeated_suit", "wild_in_own_place", "no_second_sequence"}


def test_a_coach_who_is_never_sure_is_asked_only_so_often(monkeypatch):
    asked = []
    monkeypatch.setattr(generation, "clear_answers", lambda task: asked.append(task) or [])
    assert generate(TaskKind.DISCARD, 1, Random(0)).task.kind is TaskKind.NAME_GROUP
    assert len(asked) == generation.MAX_TABLES * generation.MAX_CHECKS


@pytest.mark.parametrize("seed", [1439, 1802, 2587])
def test_a_table_that_gives_no_drill_is_changed_and_the_kind_is_kept(monkeypatch, seed):
    def kind_dealt():
        rng = Random(Random(seed).getrandbits(64))
        rng.random()
        return generate(TaskKind.DROP, 1, rng).task.kind

    assert kind_dealt() is TaskKind.DROP
    monkeypatch.setattr(generation, "MAX_TABLES", 1)
    assert kind_dealt() is TaskKind.NAME_GROUP


@pytest.mark.slow
def test_no_glance_at_a_hand_tells_whether_to_drop():
    habit, share = best_habit([drill for level in LEVELS for drill in drills(TaskKind.DROP, level)])
    assert share < 0.62, habit
