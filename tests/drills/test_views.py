import json
import re
from dataclasses import replace
from datetime import UTC, date, datetime
from html import unescape
from random import Random

import pytest
from django.core import signing

from rummysite.accounts.models import User
from tests.drills.drilling import asked, drill, reply, signed_field
from tutorials.drills.choosing import mixed_skill, unlocked_skills
from tutorials.drills.models import ScheduledDrill
from tutorials.drills.signed_question import SALT, SignedQuestion
from tutorials.exercises.models import Attempt
from tutorials.exercises.progress import skill_progress
from tutorials.exercises.skills import SKILLS

pytestmark = pytest.mark.django_db
NAMING = "/drills/name-group/"


@pytest.mark.parametrize("skill", SKILLS.values(), ids=SKILLS)
def test_each_skill_asks_marks_and_counts(owner, skill):
    assert "Right!" in drill(owner, skill.url).text
    assert "That is not right" in drill(owner, skill.url, right=False).text
    assert list(owner.user.attempts.order_by("pk").values_list("right", flat=True)) == [True, False]


def test_looking_makes_no_guest_and_the_first_answer_does(client):
    for path in ("/drills/", "/drills/mixed/", "/drills/review/", "/drills/daily/", NAMING, "/progress/"):
        assert client.get(path).status_code == 200
    assert not User.objects.exists()
    drill(client, NAMING)
    drill(client, NAMING)
    assert User.objects.get().attempts.count() == 2


def test_neither_the_page_nor_its_signed_field_names_the_trap(owner):
    for _ in range(10):
        page = owner.get("/drills/valid-show/").text
        question = SignedQuestion.from_signed(signed_field(page))
        readable = signing.loads(signed_field(page), salt=SALT)
        assert question.trap != "retired"
        assert question.trap not in page + json.dumps(readable)
        assert "answer" not in readable[0]


def test_going_back_for_a_second_try_changes_nothing(owner):
    question = asked(owner, NAMING)
    reply(owner, NAMING, question, right=False)
    due = ScheduledDrill.objects.get().due
    again = reply(owner, NAMING, question, right=True).text
    assert "That is not right" in again
    assert "Only your first answer" in again
    assert (Attempt.objects.get().right, ScheduledDrill.objects.get().due) == (False, due)


# It holds the time, and the test processes must agree on each test's name.
SIGNED_FOR_ANOTHER_USE = pytest.param(signing.dumps([1], salt="other"), id="signed for another use")


@pytest.mark.parametrize("question", ["", "x", "a:b:c", "\x00:é:♥", SIGNED_FOR_ANOTHER_USE])
def test_a_forged_question_counts_nothing(client, question):
    response = client.post(NAMING, {"ticket": question, "answer": "set"})
    assert (response.status_code, User.objects.count()) == (422, 0)


def test_what_is_no_answer_gets_the_same_question_again(client):
    question = asked(client, "/drills/count-points/")
    typed = replace(question, task=replace(question.task, options=()))
    response = client.post("/drills/count-points/", {"ticket": typed.signed(), "answer": '"><b>many'})
    assert (response.status_code, User.objects.count()) == (422, 0)
    assert SignedQuestion.from_signed(signed_field(response.text)) == typed
    assert "as a number" in response.text
    assert "&quot;&gt;&lt;b&gt;many" in response.text


def test_an_unknown_skill_is_not_found(client):
    assert client.get("/drills/choice/").status_code == 404


def test_htmx_gets_only_the_question(client):
    assert "<html" not in client.get(NAMING, headers={"HX-Request": "true"}).text


def test_the_level_rises_with_right_answers(owner):
    pages = [drill(owner, NAMING).text for _ in range(5)]
    assert "You reached level 2" in pages[-1]
    assert asked(owner, NAMING).level == 2


def test_the_mix_starts_narrow_and_leans_on_weak_skills():
    fresh = skill_progress(None)
    assert len(unlocked_skills(fresh)) == 3
    strong = {kind: replace(each, score=100, attempts=20, right=20) for kind, each in fresh.items()}
    strong["drop"] = replace(strong["drop"], score=0)
    rng = Random(0)
    assert sum(mixed_skill(strong, rng).skill.kind == "drop" for _ in range(300)) > 100


def test_an_answer_counts_on_the_learners_own_day(owner, monkeypatch):
    monkeypatch.setattr("django.utils.timezone.now", lambda: datetime(2027, 3, 10, 20, tzinfo=UTC))
    owner.cookies["tz"] = "Asia%2FKolkata"
    drill(owner, NAMING)
    assert owner.user.days.get().date == date(2027, 3, 11)


@pytest.mark.parametrize("slug", ["draw", "discard", "drop"])
def test_a_position_opens_in_the_analysis_board_once_it_is_answered(owner, slug):
    path = f"/drills/{slug}/"
    assert "/analyse/?" not in owner.get(path).text
    (link,) = re.findall(r'href="(/analyse/\?[^"]+)"', drill(owner, path, right=False).text)
    assert owner.get(unescape(link)).status_code == 200
