import re
from datetime import UTC, date, datetime, timedelta

import pytest

from tests.drills.drilling import asked, drill, reply
from tutorials.drills import daily
from tutorials.drills.daily import QUESTIONS, daily_question

pytestmark = pytest.mark.django_db
DAILY = "/drills/daily/"


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    def set_to(day, hour, minute):
        moment = datetime(2027, 3, day, hour, minute, tzinfo=UTC)
        monkeypatch.setattr("django.utils.timezone.now", lambda: moment)

    set_to(10, 12, 0)
    return set_to


@pytest.fixture
def same_quiz_every_day():
    """Here the date is fixed instead, and each day has its own quiz."""


def test_everybody_gets_the_same_questions(owner, outsider):
    for _ in range(QUESTIONS):
        assert asked(owner, DAILY) == asked(outsider, DAILY)
        drill(owner, DAILY)
        drill(outsider, DAILY, right=False)
    assert "5 of 5" in owner.get(DAILY).text
    assert "0 of 5" in outsider.get(DAILY).text


def test_each_day_is_new_and_stays_as_it_was_first_set(monkeypatch):
    days = [date(2027, 3, 10) + timedelta(days=number) for number in range(12)]
    questions = [daily_question(day, QUESTIONS - 1) for day in days]
    assert len({question.task for question in questions}) == len(days)
    monkeypatch.delattr(daily, "generate")
    assert [daily_question(day, QUESTIONS - 1) for day in days] == questions


def test_the_shared_result_is_only_marks_and_allows_no_second_try(owner):
    first = asked(owner, DAILY)
    for right in (False, True, True, False, True):
        drill(owner, DAILY, right)
    reply(owner, DAILY, first)
    headline, marks, link = owner.get(DAILY).context["share"].split("\n")
    assert headline.endswith(": 3 of 5 right")
    assert (marks, link) == ("❌✅✅❌✅", "http://testserver/drills/daily/")


@pytest.mark.parametrize("before_midnight", range(QUESTIONS))
def test_a_puzzle_begun_before_midnight_is_finished_after_it(owner, clock, before_midnight):
    clock(10, 23, 59)
    url = DAILY
    for number in range(QUESTIONS):
        question = asked(owner, url)
        if number == before_midnight:
            clock(11, 0, 1)
        url = re.search(r'id="next"[^>]* href="([^"]+)"', reply(owner, DAILY, question).text)[1]
    assert "10 Mar 2027: 5 of 5" in owner.get(url).context["share"]
    todays = owner.get(DAILY)
    assert (todays.context["daily"].started, f'href="{url}"' in todays.text) == (False, True)


@pytest.mark.parametrize("day", ["2027-03-09", "2027-03-11", "2027-02-30", "soon"])
def test_no_other_days_puzzle_can_be_begun(owner, day):
    assert owner.get(DAILY, {"day": day}).context["daily"].day == date(2027, 3, 10)
