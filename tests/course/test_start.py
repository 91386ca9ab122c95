"""The quick start: from knowing nothing about cards to a finished deal."""

import pytest
from django.urls import reverse

from game.practice.guided import guides
from rummysite.accounts.models import User
from tests.course.test_progress import solve
from tests.practice.test_guided import follow
from tests.practice.visitor import Visitor
from tests.progress.queries import count_queries
from tests.rulebook.test_teaching_order import used_too_early
from tutorials.course.lessons import quick_start
from tutorials.course.progress import course_progress
from tutorials.course.views import FIRST_DEAL, FIRST_RUMMY_STEP
from tutorials.exercises.questions import Question

pytestmark = pytest.mark.django_db
START = quick_start("en")


def test_the_steps_lead_through_a_deal_to_the_reminder_and_to_friends(client):
    assert 'href="/start/"' in client.get("/").text
    assert "Tap the heart" in client.get("/start/").text
    assert not User.objects.exists()
    solve(client, *START.steps)
    guide = guides()[FIRST_DEAL]
    assert f'action="{guide.url}"' in client.get(START.url_after(START.steps[-1])).text
    assert 'href="/start/done/"' in follow(Visitor(client).start(guide.url)).reply.text
    end = client.get("/start/done/").text
    assert 'href="/rules/summary/"' in end
    assert f'href="{reverse("live:new")}"' in end


def test_only_suits_and_ranks_can_be_skipped(client):
    skippable = [step for step in START.steps if "I know the cards" in client.get(step.url).text]
    assert [step.proof for step in skippable] == [{"suit": "H"}, "next_rank"]
    assert f'href="/start/{FIRST_RUMMY_STEP}/"' in client.get("/start/").text


def test_no_term_is_used_before_it_is_taught():
    passages = [(step.url, step.teaching, [Question(step.task).prompt]) for step in START.steps]
    notes = [scripted.say for scripted in guides()[FIRST_DEAL].line]
    assert used_too_early([*passages, (START.finish_url, START.closing, notes)]) == {}


def test_it_is_no_part_of_the_course(owner):
    solve(owner, *START.steps)
    progress = course_progress(owner.user)
    assert (progress.done, progress.latest, progress.quick_start.done) == (0, 0, True)


@pytest.mark.parametrize("number", [0, len(START.steps) + 1, 10**30])
def test_an_unknown_step_is_not_found(client, number):
    assert client.get(f"/start/{number}/").status_code == 404


@pytest.mark.parametrize("url", ["/start/4/", "/start/deal/", "/start/done/"])
def test_queries_do_not_grow_with_the_steps_solved(owner, url):
    solve(owner, START.steps[0])
    before = count_queries(owner, url)
    solve(owner, *START.steps)
    assert count_queries(owner, url) == before
