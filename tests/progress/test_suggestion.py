"""The next step, for learners whose history was made through the site's own records."""

from importlib import import_module
from itertools import pairwise

import pytest
from django.apps import apps

from tests.course.test_progress import solve
from tests.exercises.answers import wrong_answer
from tests.exercises.learners import answer
from tutorials.course.lessons import lessons, quick_start
from tutorials.course.progress import course_progress
from tutorials.exercises.models import Mastery, Source
from tutorials.exercises.progress import skill_progress
from tutorials.progress.suggestion import PREFERS_DRILLS, suggestion

pytestmark = pytest.mark.django_db
LESSONS = list(lessons("en").values())


def next_step(user):
    return suggestion(skill_progress(user).values(), course_progress(user))


def slip_and_solve(client, lesson):
    for step in lesson.steps:
        client.post(step.url, {"answer": wrong_answer(step.task)})
        solve(client, step)


@pytest.mark.slow
def test_slips_in_lessons_keep_a_learner_in_the_course_and_make_no_drill_weak(owner):
    for lesson, following in pairwise(LESSONS):
        slip_and_solve(owner, lesson)
        assert next_step(owner.user).url == following.url
    slip_and_solve(owner, LESSONS[-1])
    assert next_step(owner.user).why == "You have not tried this drill yet."


def test_the_quick_start_is_taken_up_again_and_then_leads_to_the_course(owner):
    start = quick_start("en")
    solve(owner, start.steps[3])
    assert next_step(owner.user).url == start.steps[4].url
    slip_and_solve(owner, start)
    assert next_step(owner.user).url == LESSONS[0].url


def test_only_many_drills_lead_out_of_an_unfinished_course(owner):
    solve(owner, *LESSONS[0].steps)
    for _ in range(PREFERS_DRILLS - 1):
        answer(owner.user, right=False)
    assert next_step(owner.user).url == LESSONS[1].url
    answer(owner.user, right=False)
    assert next_step(owner.user).url == "/drills/name-group/"


def test_one_miss_in_ten_is_not_a_weak_skill(owner):
    for number in range(10):
        answer(owner.user, right=number > 0)
    assert next_step(owner.user).url == "/drills/complete/"


def test_the_migration_finds_the_lesson_answers_in_stored_totals(owner, outsider):
    for right, source in [(True, Source.LESSON), (False, Source.LESSON), (True, Source.DRILL)]:
        answer(owner.user, right, source=source)
    answer(outsider.user)
    Mastery.objects.update(lesson_attempts=0, lesson_right=0)
    import_module("tutorials.exercises.migrations.0002_lesson_totals").count_lesson_answers(apps, None)
    assert list(Mastery.objects.order_by("pk").values_list("lesson_attempts", "lesson_right")) == [
        (2, 1),
        (0, 0),
    ]
