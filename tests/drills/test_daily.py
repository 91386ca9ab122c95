from datetime import date, timedelta

import pytest

from tests.drills.drilling import asked, drill, reply
from tutorials.drills import daily
from tutorials.drills.daily import QUESTIONS, daily_ticket

pytestmark = pytest.mark.django_db
DAILY = "/drills/daily/"


def test_everybody_gets_the_same_questions(owner, outsider):
    for _ in range(QUESTIONS):
        assert asked(owner, DAILY) == asked(outsider, DAILY)
        drill(owner, DAILY)
        drill(outsider, DAILY, right=False)
    assert "5 of 5" in owner.get(DAILY).text
    assert "0 of 5" in outsider.get(DAILY).text


def test_each_day_is_new_and_stays_as_it_was_first_set(monkeypatch):
    days = [date(2027, 3, 10) + timedelta(days=number) for number in range(12)]
    tickets = [daily_ticket(day, QUESTIONS - 1) for day in days]
    assert len({ticket.task for ticket in tickets}) == len(days)
    monkeypatch.delattr(daily, "generate")
    assert [daily_ticket(day, QUESTIONS - 1) for day in days] == tickets


def test_the_shared_result_is_only_marks_and_allows_no_second_try(owner):
    first = asked(owner, DAILY)
    for right in (False, True, True, False, True):
        drill(owner, DAILY, right)
    reply(owner, DAILY, first)
    headline, marks, link = owner.get(DAILY).context["share"].split("\n")
    assert headline.endswith(": 3 of 5")
    assert (marks, link) == ("❌✅✅❌✅", "http://testserver/drills/daily/")
