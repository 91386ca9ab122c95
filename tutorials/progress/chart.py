"""The chart of a learner's accuracy, day by day."""

from django.utils.formats import date_format
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from game.charts import Series, line_chart
from tutorials.exercises.models import Day


def accuracy_chart(newest_first: list[Day]) -> SafeString | None:
    days = [day for day in reversed(newest_first) if day.attempts or day.deals]
    lines = [
        Series(_("Right answers, %"), [day.accuracy for day in days]),
        Series(_("Accuracy in deals, %"), [day.deal_accuracy for day in days]),
    ]
    drawn = [line for line in lines if any(value is not None for value in line.values)]
    description = _("Your accuracy on each day that you practised, oldest first.")
    for line in drawn:
        description += f" {line.name}: {', '.join(str(value) for value in line.values if value is not None)}."
    labels = [date_format(day.date, "j M") for day in days]
    return line_chart(drawn, labels, description, include=(0, 100)) if days else None
