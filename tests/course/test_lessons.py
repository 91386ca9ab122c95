"""The engine, or the coach, confirms every answer in the course."""

import pytest
from django.utils.html import strip_tags

from game.engine.scoring import points
from game.practice.guided import guides
from tests.course.proofs import proved_option
from tests.exercises.answers import confirm
from tests.rulebook.test_examples import assert_confirmed
from tests.rulebook.test_pages import broken
from tutorials.course.lessons import lessons, quick_start
from tutorials.course.views import FIRST_DEAL
from tutorials.exercises.judgements import can_be_failed
from tutorials.exercises.tasks import JUDGEMENTS, TaskKind

LESSONS = [quick_start("en"), *lessons("en").values()]
STEPS = {f"{lesson.slug}/{step.number}": step for lesson in LESSONS for step in lesson.steps}


@pytest.mark.parametrize("name", STEPS)
def test_the_stated_answer_is_right(name):
    step = STEPS[name]
    task = step.task
    assert_confirmed(step.teaching.figures)
    confirm(task)
    if task.kind is TaskKind.CHOICE:
        assert [choice.text for choice in task.choices if choice.right] == [proved_option(task, step.proof)]
    else:
        assert task.answer or task.kind is TaskKind.ARRANGE_WIN, "say what the answer is"
    if task.kind is TaskKind.COUNT_POINTS:
        assert task.answer == (str(points(task.cards, task.wild, task.rules)),), "regrouping would be cheaper"
    if task.kind in JUDGEMENTS:
        assert can_be_failed(task), "the coach sees no clear mistake here"


@pytest.mark.parametrize("name", STEPS)
def test_a_step_teaches_briefly_before_it_asks(name):
    prose = strip_tags(STEPS[name].teaching.html.partition("<figure")[0])
    assert 5 <= len(prose.split()) <= 60


@pytest.mark.slow
def test_lessons_lead_into_every_guided_deal_and_their_links_work(client, db):
    onward = {url for lesson in lessons("en").values() for url in lesson.onward.values()}
    assert {guide.url for guide in guides().values() if guide.slug != FIRST_DEAL} <= onward
    assert broken(client, onward) == []
