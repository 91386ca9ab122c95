"""Storing an answer, and keeping the totals by skill and by day in step with the answers."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from django.db import transaction
from django.db.models import F

from rummysite.accounts.models import User
from tutorials.exercises.marking import Marking
from tutorials.exercises.models import Attempt, Day, Mastery, Source
from tutorials.exercises.skills import skill_of


class Recorded(NamedTuple):
    attempt: Attempt
    """The one that counts, which is an earlier one unless `is_first`."""
    day: Day | None = None
    mastery: Mastery | None = None
    score_before: int = 0

    @property
    def is_first(self) -> bool:
        return self.day is not None


@transaction.atomic(savepoint=False)
def record(
    user: User, day: date, marking: Marking, key: str, exercise: str, source: Source, level: int = 1
) -> Recorded:
    """Count an answer, unless this learner has answered `key` before."""
    _lock(user)
    if earlier := Attempt.objects.filter(user=user, key=key):
        if source is Source.LESSON:
            active_day(user, day)  # Going over a lesson again keeps a streak alive.
        return Recorded(earlier[0])
    attempt = Attempt.objects.create(
        user=user,
        key=key,
        exercise=exercise,
        source=source,
        skill=skill_of(marking.task.kind),
        level=level,
        answer=marking.answer,
        right=marking.right,
        day=day,
    )
    today = active_day(user, day)
    today.count(attempt)
    today.save(update_fields=["attempts", "right"])
    if not attempt.skill:
        return Recorded(attempt, today)
    stored = Mastery.objects.filter(user=user, skill=attempt.skill)
    mastery = stored[0] if stored else Mastery(user=user, skill=attempt.skill)
    score_before = mastery.score
    mastery.count(attempt)
    mastery.save()
    return Recorded(attempt, today, mastery, score_before)


def active_day(user: User, day: date) -> Day:
    """Make `day` part of the learner's streak."""
    days = Day.objects.filter(user=user)
    if known := days.filter(date=day):
        return known[0]
    with transaction.atomic():
        _lock(user)
        # There are later days only when the learner has travelled west past midnight.
        later = {row.date: row for row in days.filter(date__gte=day).order_by("date")}
        row = later.pop(day, None) or Day(user=user, date=day)
        onward = [row, *later.values()]
        _chain_streaks(onward, days.filter(date__lt=day).order_by("-date").first())
        for each in onward:
            each.save(update_fields=["streak", "best_streak"] if each.pk else None)
    return row


def record_deal(user: User, day: date, accuracy: float | None) -> None:
    """A finished deal keeps the streak going; with an `accuracy` it is also a point on the chart."""
    row = Day.objects.filter(user=user, date=day)
    added = {
        "deals": F("deals") + int(accuracy is not None),
        "deal_accuracy_sum": F("deal_accuracy_sum") + (accuracy or 0),
    }
    if not row.update(**added):
        active_day(user, day)
        row.update(**added)


def recount(user: User, more_days: Iterable[Day] = ()) -> None:
    """Work the totals out afresh from the attempts, taking in the deals and dates of `more_days`."""
    days: dict[date, Day] = {}
    for old in [*Day.objects.filter(user=user), *more_days]:
        day = days.setdefault(old.date, Day(user=user, date=old.date))
        day.deals += old.deals
        day.deal_accuracy_sum += old.deal_accuracy_sum
    skills: dict[str, Mastery] = {}
    for attempt in Attempt.objects.filter(user=user).order_by("created", "pk").iterator():
        if attempt.day not in days:
            days[attempt.day] = Day(user=user, date=attempt.day)
        days[attempt.day].count(attempt)
        if attempt.skill:
            if attempt.skill not in skills:
                skills[attempt.skill] = Mastery(user=user, skill=attempt.skill)
            skills[attempt.skill].count(attempt)
    _chain_streaks([days[when] for when in sorted(days)], None)
    Day.objects.filter(user=user).delete()
    Day.objects.bulk_create(days.values())
    Mastery.objects.filter(user=user).delete()
    Mastery.objects.bulk_create(skills.values())


def _chain_streaks(days: Iterable[Day], previous: Day | None) -> None:
    for day in days:
        day.follow(previous)
        previous = day


def _lock(user: User) -> None:
    """One learner's answers are counted one at a time, or two tabs could lose a count."""
    User.objects.select_for_update().filter(pk=user.pk).exists()
