import re
from dataclasses import replace
from datetime import timedelta

import pytest
from django.utils import timezone

from game.practice.models import PracticeDeal
from tests.exercises.learners import answer
from tests.practice.deals import store_finished
from tutorials.course.progress import course_progress
from tutorials.exercises.progress import skill_progress
from tutorials.exercises.records import record_deal
from tutorials.progress.suggestion import suggestion

pytestmark = pytest.mark.django_db


def ago(days):
    return timezone.now().date() - timedelta(days=days)


def test_a_newcomer_is_pointed_at_the_first_lesson(client):
    page = client.get("/progress/").text
    assert "Nothing here yet" in page
    assert course_progress(None).next.url in page
    assert "Play a deal" in client.get("/progress/deals/").text


def test_the_page_shows_streak_mastery_and_accuracy(owner, outsider):
    answer(owner.user, day=ago(2))
    record_deal(owner.user, ago(1), 88)
    for right in (False, True, True, True):
        answer(owner.user, right, day=ago(0))
    page = owner.get("/progress/").text
    for expected in ("3 days", "Level 1 · 18%", "Right answers, %: 100, 75.", "Accuracy in deals, %: 88."):
        assert expected in page
    assert "Nothing here yet" in outsider.get("/progress/").text


def test_only_a_guest_is_asked_to_sign_up(owner, outsider):
    for client, invited in ((owner, True), (outsider, False)):
        answer(client.user)
        assert ("/account/sign-up/" in client.get("/progress/").text) is invited


@pytest.mark.parametrize(
    ("history", "url"),
    [
        ({"name_group": (60, 20, 16), "discard": (12, 9, 4), "draw": (30, 9, 7)}, "/drills/discard/"),
        ({"name_group": (0, 9, 4), "discard": (0, 9, 2)}, "/drills/discard/"),
        ({"name_group": (60, 20, 16), "drop": (0, 1, 0)}, "/drills/name-group/"),
        ({"name_group": (30, 5, 5)}, "/drills/complete/"),
        (dict.fromkeys(skill_progress(None), (100, 30, 25)), "/practice/"),
    ],
)
def test_the_next_step_aims_at_the_weakest_skill(history, url):
    skills = skill_progress(None)
    for kind, (score, attempts, right) in history.items():
        skills[kind] = replace(skills[kind], score=score, attempts=attempts, right=right)
    assert suggestion(skills.values(), course_progress(None)).url == url


@pytest.mark.parametrize("all_at_once", [False, True])
def test_paging_reaches_every_deal_once(owner, outsider, all_at_once):
    store_finished(owner.user, 30)
    if all_at_once:
        PracticeDeal.objects.update(ended=timezone.now())
    seen, older = [], ["/progress/deals/"]
    while older:
        assert "/review/" not in outsider.get(older[0]).text
        page = owner.get(older[0]).text
        seen += re.findall(r'href="([^"]+/review/)"', page)
        older = re.findall(r'rel="next" href="([^"]+)"', page)
    assert seen == [deal.review_url for deal in PracticeDeal.objects.finished(owner.user)]
    assert seen[0] in owner.get("/progress/").text
