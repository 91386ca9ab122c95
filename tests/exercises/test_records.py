from datetime import timedelta
from random import Random

import pytest
from django.test import Client

from rummysite.accounts.learners import BACKEND, merge
from rummysite.accounts.models import User
from tests.accounts.exports import export
from tests.exercises.learners import DAY, answer, totals
from tutorials.exercises.models import Attempt, Source
from tutorials.exercises.progress import recent_days, skill_progress, streak_on
from tutorials.exercises.records import record_deal, recount

REPORT = "/admin/exercises/hardexercise/"


def on(number):
    return DAY + timedelta(days=number)


def test_only_the_first_answer_to_a_question_counts(owner):
    assert answer(owner.user, False, key="q").is_first
    before = totals(owner.user)
    again = answer(owner.user, True, key="q", day=on(1))
    assert (again.is_first, again.attempt.right) == (False, False)
    assert totals(owner.user) == before


def test_repeating_a_lesson_keeps_the_streak_and_counts_nothing(owner):
    for number in (0, 1):
        answer(owner.user, key="lesson:sets:1", day=on(number), source=Source.LESSON)
    assert totals(owner.user)[0] == [(on(0), 1, 1, 0, 1, 1), (on(1), 0, 0, 0, 2, 2)]


@pytest.mark.parametrize(
    ("active", "today", "days", "best"),
    [
        ([0], 0, 1, 1),
        ([0, 1, 2], 3, 3, 3),
        ([0, 1, 2], 4, 0, 3),
        ([0, 1, 2, 4], 4, 1, 3),
        ([0, 2, 1], 1, 3, 3),  # Flew west over midnight.
    ],
)
def test_streaks(owner, active, today, days, best):
    for number in active:
        answer(owner.user, day=on(number))
    streak = streak_on(on(today), recent_days(owner.user, 1))
    assert (streak.days, streak.best) == (days, best)


def test_the_level_follows_the_learner(owner):
    def standing():
        return skill_progress(owner.user)["name_group"]

    for _ in range(20):
        answer(owner.user, level=1)
    assert standing().level == 2
    for _ in range(12):
        answer(owner.user, level=standing().level)
    assert standing().mastered
    for _ in range(6):
        answer(owner.user, False, level=standing().level)
    assert standing().level == 1


def test_running_totals_equal_a_recount(owner):
    rng = Random(1)
    for _ in range(60):
        answer(owner.user, rng.random() < 0.7, day=on(rng.randrange(30)), level=rng.randint(1, 3))
    record_deal(owner.user, on(31), 80)
    before = totals(owner.user)
    recount(owner.user)
    assert totals(owner.user) == before


@pytest.mark.parametrize("guest_first", [True, False])
def test_merging_loses_nothing_and_counts_nothing_twice(owner, outsider, guest_first):
    guest, account = owner.user, outsider.user
    first, second = (guest, account) if guest_first else (account, guest)
    answer(first, False, key="shared", day=on(0))
    answer(second, True, key="shared", day=on(1))
    answer(guest, day=on(2))
    answer(account, day=on(2))
    record_deal(guest, on(3), 60)
    record_deal(account, on(3), 90)

    merge(guest, account)

    days, skills = totals(account)
    assert [day[1:5] for day in days] == [(1, 0, 0, 1), (0, 0, 0, 2), (2, 2, 0, 3), (0, 0, 2, 4)]
    assert skills == [("name_group", 3, 2, 2, 12)]
    assert account.days.get(date=on(3)).deal_accuracy == 75
    assert Attempt.objects.count() == 3


def test_export_holds_only_the_learners_own_answers(owner, outsider):
    answer(owner.user)
    assert [row["answer"] for row in export(owner.user)["exercises"]["attempts"]] == ["none"]
    assert export(outsider.user)["exercises"] == {"attempts": [], "skills": [], "days": []}


def test_the_admin_ranks_exercises_by_how_often_they_are_failed(owner):
    for exercise, rights, wrongs in (("easy", 9, 1), ("one-slip", 0, 1), ("hard", 3, 7), ("never", 2, 0)):
        for right in [True] * rights + [False] * wrongs:
            answer(owner.user, right, exercise=exercise)
    answer(owner.user, False, exercise="again", source=Source.REVIEW)
    admin = Client()
    admin.force_login(User.objects.create_superuser("admin"), BACKEND)

    assert REPORT in admin.get("/admin/").text
    rows = admin.get(REPORT).context["rows"]
    assert [(row["exercise"], row["failed"]) for row in rows] == [
        ("hard", 70),
        ("one-slip", 100),
        ("easy", 10),
    ]
    assert [row["exercise"] for row in admin.get(f"{REPORT}?source=review").context["rows"]] == ["again"]


def test_the_report_needs_its_permission(outsider):
    assert outsider.get(REPORT).status_code == 302
    User.objects.filter(pk=outsider.user.pk).update(is_staff=True)
    assert outsider.get(REPORT).status_code == 403
