"""A learner's mastery of each skill and their streak, read from the stored totals."""

from dataclasses import dataclass
from datetime import date, datetime
from zoneinfo import ZoneInfo

from django.utils import timezone

from rummysite.accounts.models import User
from tutorials.exercises.models import Day, percent
from tutorials.exercises.skills import FULL_MASTERY, SKILLS, Skill, level_for

DAILY_GOAL = 10
"""Answers in a day."""


@dataclass(frozen=True)
class SkillProgress:
    skill: Skill
    score: int = 0
    attempts: int = 0
    right: int = 0
    lesson_attempts: int = 0
    lesson_right: int = 0

    @property
    def drill_attempts(self) -> int:
        return self.attempts - self.lesson_attempts

    @property
    def drill_right(self) -> int:
        return self.right - self.lesson_right

    @property
    def level(self) -> int:
        return level_for(self.score)

    @property
    def mastered(self) -> bool:
        return self.score == FULL_MASTERY

    @property
    def accuracy(self) -> int | None:
        return percent(self.right, self.attempts)


@dataclass(frozen=True)
class Streak:
    days: int = 0
    """A streak that reached yesterday is still alive."""
    best: int = 0
    safe_today: bool = False
    answers_today: int = 0

    @property
    def towards_goal(self) -> int:
        return min(self.answers_today, DAILY_GOAL)


def skill_progress(user: User | None) -> dict[str, SkillProgress]:
    """All nine, in teaching order."""
    columns = ("skill", "score", "attempts", "right", "lesson_attempts", "lesson_right")
    rows = user.masteries.values_list(*columns) if user else ()
    totals = {skill: figures for skill, *figures in rows}
    return {kind: SkillProgress(skill, *totals.get(kind, ())) for kind, skill in SKILLS.items()}


def recent_days(user: User | None, count: int) -> list[Day]:
    """The learner's last active days, newest first."""
    return list(Day.objects.filter(user=user).order_by("-date")[:count]) if user else []


def streak_on(today: date, recent: list[Day]) -> Streak:
    if not recent:
        return Streak()
    last = recent[0]
    away = (today - last.date).days
    return Streak(
        last.streak if away <= 1 else 0, last.best_streak, away <= 0, last.attempts if away == 0 else 0
    )


def local_date(user: User, moment: datetime | None = None) -> date:
    """A moment, by default this one, on the calendar of the place where the learner was last seen."""
    return timezone.localdate(moment, ZoneInfo(user.time_zone))
