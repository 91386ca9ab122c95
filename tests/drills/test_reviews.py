from datetime import timedelta
from random import Random

import pytest
from django.utils import timezone

from game.coach.advice import Decision
from game.engine.deal import Deal, Totals
from game.engine.rules import Rules
from game.engine.view import DROP
from game.practice.models import PracticeDeal
from game.table.models import CostlyMove
from rummysite.accounts.learners import merge
from tests.accounts.exports import export
from tests.drills.drilling import asked, drill, reply
from tests.exercises.learners import TASK
from tests.exercises.test_judgements import price
from tests.exercises.test_marking import example
from tests.practice.deals import store_finished
from tutorials.drills.deals import learn_from_deal
from tutorials.drills.models import ScheduledDrill
from tutorials.drills.progress_messages import wait_text
from tutorials.drills.reviews import fingerprint, schedule, schedule_costly_moves
from tutorials.drills.signed_question import SignedQuestion
from tutorials.exercises.marking import mark
from tutorials.exercises.models import Source
from tutorials.exercises.options import offered
from tutorials.exercises.questions import Question
from tutorials.exercises.tasks import read_task

NAMING, REVIEW = "/drills/name-group/", "/drills/review/"
NOTHING = "No questions to repeat"


@pytest.fixture
def wait(monkeypatch):
    """Moves the clock on to when the next review is due, and gives how long that took."""

    def until_due():
        due, now = ScheduledDrill.objects.earliest("due").due, timezone.now()
        monkeypatch.setattr("django.utils.timezone.now", lambda: due)
        return due - now

    return until_due


def miss(user, task):
    return schedule(user, SignedQuestion(task, "gap", 1, Source.DRILL, "drill:1"), right=False)


def finish_deal(user, view, played, better, cost=9):
    move = CostlyMove(view=view.to_json(), played=played, better=better, cost=cost)
    learn_from_deal(user, timezone.now(), accuracy=None, moves=[move])


def test_a_deal_played_to_its_end_counts_towards_the_streak(owner):
    store_finished(owner.user, 1)
    day = owner.user.days.get()
    assert (day.streak, day.deal_accuracy) == (1, round(PracticeDeal.objects.get().hand.accuracy))


def test_a_miss_comes_back_labelled_and_at_growing_intervals(owner, outsider, wait):
    missed = asked(owner, NAMING)
    reply(owner, NAMING, missed, right=False)
    assert NOTHING in owner.get(REVIEW).text
    waits = []
    for _ in range(4):
        waits.append(wait())
        assert ">You missed this before<" in owner.get(REVIEW).text
        assert NOTHING in outsider.get(REVIEW).text
        assert asked(owner, REVIEW).task == missed.task
        drill(owner, REVIEW)
    assert waits == sorted(set(waits))
    assert waits[0] < timedelta(hours=1) < timedelta(days=1) <= waits[1]

    wait()
    drill(owner, REVIEW, right=False)
    assert wait() < timedelta(hours=1)


@pytest.mark.parametrize("right", [True, False])
def test_a_review_stored_before_a_house_rule_existed_can_be_answered(owner, wait, right):
    review = miss(owner.user, TASK)
    del review.task["rules"]["large_sets"]
    review.fingerprint = "as an older release made it"
    review.save()
    wait()
    drill(owner, REVIEW, right)
    assert NOTHING in owner.get(REVIEW).text
    assert ScheduledDrill.objects.count() == 1


@pytest.mark.parametrize("kind", ["name_group", "draw"])
def test_a_new_house_rule_changes_no_fingerprint(monkeypatch, kind):
    task = example(kind)
    before = fingerprint(task)
    monkeypatch.setitem(task.rules.house, "a_rule_of_tomorrow", True)
    assert "a_rule_of_tomorrow" in str(task.to_json())
    assert fingerprint(task) == before


def test_a_review_open_in_two_tabs_moves_on_once(owner, wait):
    miss(owner.user, TASK)
    wait()
    first, second = asked(owner, REVIEW), asked(owner, REVIEW)
    reply(owner, REVIEW, first)
    due = ScheduledDrill.objects.get().due
    assert "Only your first answer" in reply(owner, REVIEW, second, right=False).text
    assert ScheduledDrill.objects.get().due == due


def test_a_right_answer_schedules_nothing(owner):
    drill(owner, NAMING)
    assert not ScheduledDrill.objects.exists()


def test_reviews_are_mixed_in_with_new_drills(owner, wait):
    drill(owner, NAMING, right=False)
    wait()
    assert {asked(owner, NAMING).source for _ in range(30)} == {Source.DRILL, Source.REVIEW}
    assert {asked(owner, "/drills/complete/").source for _ in range(10)} == {Source.DRILL}


def test_an_outsider_with_the_question_cannot_move_the_schedule(owner, outsider, wait):
    drill(owner, NAMING, right=False)
    wait()
    before = ScheduledDrill.objects.get().due
    reply(outsider, REVIEW, asked(owner, REVIEW))
    assert ScheduledDrill.objects.get().due == before


@pytest.mark.parametrize(
    ("position", "played", "better", "kind"),
    [
        ("draw", "draw_closed", "draw_open 9D", "draw"),
        ("drop", "drop", "draw_closed", "drop"),
        ("discard", "discard JK", "declare 7D", "discard"),
        ("discard", "declare 7D", "declare 7D", "arrange_win"),
    ],
)
def test_a_costly_move_comes_back(owner, wait, position, played, better, kind):
    view = example(position).view
    for _twice in range(2):
        finish_deal(owner.user, view, played, better)
    assert ScheduledDrill.objects.count() == 1
    wait()
    assert "From your own deal" in owner.get(REVIEW).text
    task = asked(owner, REVIEW).task
    assert (task.kind, sorted(task.cards)) == (kind, sorted(view.cards))
    assert "Right!" in drill(owner, REVIEW).text


def test_a_fine_point_does_not_come_back(owner):
    finish_deal(owner.user, example("draw").view, "draw_closed", "draw_open 9D", cost=1.2)
    assert not ScheduledDrill.objects.exists()


def test_a_position_that_a_newer_coach_finds_close_is_retired(owner, wait, monkeypatch):
    miss(owner.user, example("draw"))
    wait()
    price(monkeypatch, draw_open=0.5, draw_closed=0, drop=-20)
    assert NOTHING in owner.get(REVIEW).text
    assert not ScheduledDrill.objects.exists()


@pytest.mark.parametrize("guest_last", [True, False])
def test_merging_keeps_each_position_once_with_its_latest_schedule(owner, outsider, guest_last):
    guest, account = owner.user, outsider.user
    for user in (account, guest) if guest_last else (guest, account):
        latest = miss(user, TASK)
    miss(guest, example("valid_show"))
    merge(guest, account)
    assert account.reviews.get(kind="name_group").pk == latest.pk
    assert len(export(account)["drills"]["reviews"]) == ScheduledDrill.objects.count() == 2


@pytest.mark.parametrize("preset", ["standard", "online", "cheettukali"])
@pytest.mark.slow
def test_any_blunder_in_any_deal_makes_a_review_that_can_be_asked_and_marked(owner, preset):
    rng, rules = Random(preset), Rules.of(preset, discard_just_picked=False)
    deal, moves = Deal.shuffled(rules, 4, rng), []
    deal.totals = Totals((85,) * deal.seats)
    while not deal.over and len(moves) < 40:
        decision = Decision(deal.view())
        worst, best = decision.moves[-1], decision.best
        moves.append(CostlyMove(view=decision.view.to_json(), played=worst.code, better=best.code, cost=9))
        deal.play(rng.choice([move for move in decision.moves if move != DROP]))
    schedule_costly_moves(owner.user, moves)
    assert ScheduledDrill.objects.count() == len(moves)
    for review in ScheduledDrill.objects.all():
        task = read_task(review.task)
        assert "Your total: 85 (out at 101)" in Question(task).table.notes
        assert True in {mark(task, answer).right for answer in offered(task)}


@pytest.mark.parametrize(
    ("seconds", "said"),
    [
        (-1, "1 minute"),
        (20, "1 minute"),
        (599, "10 minutes"),
        (3590, "1 hour"),
        (86_300, "1 day"),
        (10**6, "12 days"),
    ],
)
def test_the_wait_for_the_next_one_is_never_nothing(seconds, said):
    assert wait_text(timedelta(seconds=seconds)) == f"The next one comes in {said}."
