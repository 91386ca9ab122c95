"""Answering a lesson's tasks, and what is kept of it."""

import re
import shutil
from html import unescape

import pytest
from django.test import Client

from rummysite.accounts.learners import merge
from rummysite.accounts.models import User
from tests.accounts.exports import export
from tests.exercises.answers import right_answer, wrong_answer
from tutorials.content import documents
from tutorials.course.lessons import lessons
from tutorials.course.models import SolvedStep
from tutorials.course.progress import course_progress
from tutorials.exercises.models import Attempt
from tutorials.exercises.options import offered
from tutorials.exercises.tasks import TaskKind

pytestmark = pytest.mark.django_db
LESSONS = lessons("en")
FIRST = LESSONS["values"].steps[0]


def solve(client, *steps):
    for step in steps:
        assert "Right!" in client.post(step.url, {"answer": right_answer(step.task)}).text


@pytest.mark.slow
def test_next_leads_a_newcomer_through_the_whole_course(client):
    def next_link(reply):
        return re.search(r'id="next"[^>]* href="([^"#]+)', reply.text)[1]

    url = LESSONS["the-cards"].url
    for number, lesson in enumerate(LESSONS.values(), 1):
        for step in lesson.steps:
            assert url == step.url
            page, answer = client.get(url).text, right_answer(step.task)
            assert f'value="{answer}"' in page or answer not in offered(step.task), url
            marked = client.post(url, {"answer": answer})
            assert "Right!" in marked.text, url
            url = next_link(marked)
        assert url == lesson.finish_url
        finish = client.get(url)
        assert f"{number} of {len(LESSONS)} lessons done" in finish.text
        assert ("You have finished the course!" in finish.text) == (number == len(LESSONS))
        url = number < len(LESSONS) and next_link(finish)


def test_reading_makes_no_guest_and_answering_does(client):
    for url in ("/learn/", FIRST.url, LESSONS["values"].finish_url):
        assert client.get(url).status_code == 200
    assert not User.objects.exists()
    solve(client, FIRST)
    assert User.objects.get().solved_steps.count() == 1


def test_the_answer_is_not_in_the_page_beforehand(client):
    step = LESSONS["sequences"].steps[2]
    page = client.get(step.url).text
    assert all(choice.text in page and choice.why not in page for choice in step.task.choices)


def test_a_wrong_answer_is_counted_once_and_can_be_put_right(owner):
    page = owner.post(FIRST.url, {"answer": wrong_answer(FIRST.task)}).text
    assert "Try again" in page
    assert not SolvedStep.objects.exists()
    solve(owner, FIRST, FIRST)
    assert SolvedStep.objects.count() == 1
    assert [attempt.right for attempt in Attempt.objects.all()] == [False]


@pytest.mark.parametrize("answer", ["", "many", "\x00", "9" * 5000, "<b>4H"], ids=len)
@pytest.mark.parametrize(
    "url", ["/learn/values/", "/learn/sets/", "/learn/a-valid-show/4/", "/learn/jokers/2/"]
)
def test_what_is_no_answer_is_asked_again_and_not_stored(client, url, answer):
    response = client.post(url, {"answer": answer})
    assert response.status_code == 422
    assert 'role="alert"' in response.text.partition("</form>")[0]
    assert not User.objects.exists()


@pytest.mark.parametrize("path", ["poker/", "values/0/", "values/4/", f"values/{10**30}/", "poker/done/"])
def test_an_unknown_step_is_not_found(client, path):
    assert client.get(f"/learn/{path}").status_code == 404


def test_a_lesson_is_done_only_when_every_task_is(owner):
    lesson = LESSONS["values"]
    solve(owner, lesson.steps[0], lesson.steps[2])
    assert course_progress(owner.user).done == 0
    assert course_progress(owner.user).next.url == lesson.steps[1].url
    assert "1 question is left" in owner.get(lesson.finish_url).text
    solve(owner, lesson.steps[1])
    assert course_progress(owner.user).done == 1
    assert course_progress(owner.user).next.title == "Sequences"
    assert "Lesson done!" in owner.get(lesson.finish_url).text


def test_skipping_ahead_carries_on_from_there_then_comes_back(owner):
    *_, last_but_one, last = LESSONS.values()
    solve(owner, *last_but_one.steps)
    assert course_progress(owner.user).next.url == last.url
    solve(owner, *last.steps)
    assert course_progress(owner.user).next.url == LESSONS["the-cards"].url


def test_an_outsider_sees_none_of_it(owner, outsider):
    solve(owner, *LESSONS["values"].steps)
    assert f"1 of {len(LESSONS)} lessons done" in owner.get("/learn/").text
    assert (
        "✓" not in outsider.get("/learn/").text + outsider.get(FIRST.url).text + Client().get("/learn/").text
    )


def test_signing_in_joins_two_halves_of_a_lesson(owner, outsider):
    first, second, third = LESSONS["values"].steps
    solve(owner, first, second)
    solve(outsider, second, third)
    merge(owner.user, outsider.user)
    assert course_progress(outsider.user).done == 1
    assert sorted(row["step"] for row in export(outsider.user)["course"]["solved_steps"]) == [1, 2, 3]


def test_standing_is_one_query_and_outlives_a_removed_lesson(owner, django_assert_num_queries):
    SolvedStep.objects.create(user=owner.user, lesson="gone", step=1)
    with django_assert_num_queries(1):
        place = course_progress(owner.user)
        assert (place.done, place.total, place.next.url) == (0, len(LESSONS), LESSONS["the-cards"].url)


@pytest.fixture
def extra_lesson(tmp_path, monkeypatch):
    """The example in the manual, saved as a new file."""
    manual = (documents.ROOT.parents[1] / "docs/lessons.md").read_text(encoding="utf-8")
    shutil.copytree(documents.ROOT / "en", tmp_path / "en")
    (tmp_path / "en/lessons/99-long-runs.md").write_text(manual.split("````")[1].removeprefix("markdown\n"))
    monkeypatch.setattr(documents, "ROOT", tmp_path)
    lessons.cache_clear()
    yield lessons("en")["long-runs"]
    lessons.cache_clear()


def test_a_new_file_is_a_new_lesson(owner, extra_lesson):
    assert extra_lesson.title in owner.get("/learn/").text
    assert extra_lesson.url in owner.get("/sitemap.xml").text
    solve(owner, *extra_lesson.steps)
    assert course_progress(owner.user).done == 1


ARRANGING = next(
    step for lesson in LESSONS.values() for step in lesson.steps if step.task.kind is TaskKind.ARRANGE_WIN
)


def test_try_again_keeps_the_groups_made(client):
    made = wrong_answer(ARRANGING.task)
    (again,) = re.findall(
        r'id="again"[^>]* href="([^"#]+)', client.post(ARRANGING.url, {"answer": made}).text
    )
    assert f'name="answer" value="{made}"' in client.get(unescape(again)).text


@pytest.mark.parametrize("groups", ["AS | KD", "<b>", "\x00", "9" * 5000], ids=len)
def test_groups_of_other_cards_are_ignored(client, groups):
    (fresh,) = re.findall(r'name="answer" value="[^"]+"', client.get(ARRANGING.url).text)
    assert fresh in client.get(ARRANGING.url, {"groups": groups}).text
