"""The charts of a learner's accuracy, day by day, and of their rating, deal by deal."""

from django.utils.formats import date_format
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from game.charts import Series, line_chart
from game.coach.rating import TOP_RATING
from tutorials.exercises.models import Day

FEWEST_RATINGS = 3


def accuracy_chart(newest_first: list[Day]) -> SafeString | None:
    days = [day for day in reversed(newest_first) if day.attempts or day.deals]
    lines = [
        Series(_("Right answers, %"), [day.accuracy for day in days]),
        Series(_("Accuracy in deals, %"), [day.deal_accuracy for day in days]),
    ]
    drawn = [line for line in lines if any(value is not None for value in line.values)]
    description = _described(_("Your accuracy on each day, oldest first."), drawn)
    labels = [date_format(day.date, "j M") for day in days]
    return line_chart(drawn, labels, description, include=(0, 100)) if days else None


def rating_chart(history: list[int]) -> SafeString | None:
    if len(history) < FEWEST_RATINGS:
        return None
    lines = [Series(_("Rating after each deal"), history)]
    labels = [str(number) for number in range(1, len(history) + 1)]
    # At least so wide a scale, or the smallest change would fill the chart.
    around = (max(history[-1] - 150, 0), min(history[-1] + 150, TOP_RATING))
    return line_chart(lines, labels, _described("", lines), include=around)


def _described(opening: str, lines: list[Series]) -> str:
    """For a screen reader."""
    listed = [
        f"{line.name}: {', '.join(str(value) for value in line.values if value is not None)}."
        for line in lines
    ]
    return " ".join([opening, *listed]).strip()
