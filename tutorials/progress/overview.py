"""A learner's progress, gathered in a fixed number of queries whatever their history."""

from dataclasses import dataclass
from datetime import date, timedelta

from django.utils.formats import date_format
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from game.charts import Series, line_chart
from rummysite.accounts.models import User
from tutorials.course.progress import CourseProgress, course_progress
from tutorials.drills.reviews import reviews_due
from tutorials.exercises.models import Day
from tutorials.exercises.progress import SkillProgress, Streak, recent_days, skill_progress, streak_on
from tutorials.progress.suggestion import Suggestion, suggestion

CHART_DAYS = 21
WEEK = 7


@dataclass(frozen=True)
class Overview:
    today: date
    course: CourseProgress
    skills: list[SkillProgress]
    days: list[Day]
    """The last few active days, newest first."""
    reviews_due: int

    @staticmethod
    def of(user: User | None, today: date) -> "Overview":
        skills = list(skill_progress(user).values())
        return Overview(
            today, course_progress(user), skills, recent_days(user, CHART_DAYS), reviews_due(user)
        )

    @property
    def streak(self) -> Streak:
        return streak_on(self.today, self.days)

    @property
    def suggestion(self) -> Suggestion:
        return suggestion(self.skills, self.course)

    @property
    def week(self) -> list[tuple[date, bool]]:
        """The last seven days, each with whether the learner practised."""
        active = {day.date for day in self.days}
        dates = [self.today - timedelta(days=back) for back in reversed(range(WEEK))]
        return [(day, day in active) for day in dates]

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
        return line_chart(
            drawn, [date_format(day.date, "j M") for day in days], description, include=(0, 100)
        )
