"""A learner's progress, gathered in a fixed number of queries whatever their history."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from django.utils.dates import MONTHS_3, WEEKDAYS_ABBR
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from game.charts import Series, line_chart
from rummysite.accounts.models import User
from tutorials.course.standing import Standing, standing
from tutorials.drills.reviews import reviews_due
from tutorials.exercises.models import Day
from tutorials.exercises.standing import SkillStanding, Streak, recent_days, skill_standings, streak_on
from tutorials.progress.next_step import NextStep, next_step

CHART_DAYS = 21
WEEK = 7


class WeekDay(NamedTuple):
    name: str
    active: bool


@dataclass(frozen=True)
class Overview:
    today: date
    course: Standing
    skills: list[SkillStanding]
    days: list[Day]
    """The last few active days, newest first."""
    reviews_due: int

    @staticmethod
    def of(user: User | None, today: date) -> "Overview":
        skills = list(skill_standings(user).values())
        return Overview(today, standing(user), skills, recent_days(user, CHART_DAYS), reviews_due(user))

    @property
    def streak(self) -> Streak:
        return streak_on(self.today, self.days)

    @property
    def next_step(self) -> NextStep:
        return next_step(self.skills, self.course)

    @property
    def week(self) -> tuple[WeekDay, ...]:
        active = {day.date for day in self.days}
        dates = [self.today - timedelta(days=back) for back in reversed(range(WEEK))]
        return tuple(WeekDay(str(WEEKDAYS_ABBR[day.weekday()]), day in active) for day in dates)

    @property
    def chart(self) -> SafeString | None:
        days = [day for day in reversed(self.days) if day.attempts or day.deals]
        if not days:
            return None
        lines = [
            Series(_("Right answers, %"), [day.accuracy for day in days]),
            Series(_("Accuracy in deals, %"), [day.deal_accuracy for day in days]),
        ]
        drawn = [line for line in lines if any(value is not None for value in line.values)]
        description = _("Your accuracy on each day that you practised, oldest first.")
        for line in drawn:
            description += (
                f" {line.name}: {', '.join(str(value) for value in line.values if value is not None)}."
            )
        return line_chart(drawn, short_dates([day.date for day in days]), description, include=(0, 100))


def short_dates(dates: list[date]) -> list[str]:
    """Such as "3 Jan". Each month's name is translated only once."""
    months = {month: str(MONTHS_3[month]).title() for month in {day.month for day in dates}}
    return [f"{day.day} {months[day.month]}" for day in dates]
