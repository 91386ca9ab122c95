"""The line or two under an answer that says what it did for the learner, and when a question returns."""

from datetime import timedelta
from math import ceil

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from tutorials.exercises.models import Source
from tutorials.exercises.progress import DAILY_GOAL
from tutorials.exercises.records import Recorded
from tutorials.exercises.skills import FULL_MASTERY, level_for

NOTABLE_RUN = 3


def progress_messages(recorded: Recorded, source: Source) -> list[str]:
    day, mastery = recorded.day, recorded.mastery
    if day is None or mastery is None:
        return [_("You answered this before. Only your first answer is saved.")]
    said = []
    if not recorded.attempt.right:
        said.append(_("You will see this question again later."))
    elif mastery.score == FULL_MASTERY > recorded.score_before:
        said.append(_("You know this very well now!"))
    elif level_for(mastery.score) > level_for(recorded.score_before):
        said.append(_("You reached level %(level)s!") % {"level": level_for(mastery.score)})
    elif source is Source.REVIEW:
        said.append(_("You remembered."))
    elif mastery.run >= NOTABLE_RUN:
        run = ngettext("%(count)s right answer in a row.", "%(count)s right answers in a row.", mastery.run)
        said.append(run % {"count": mastery.run})
    if day.attempts == DAILY_GOAL:
        said.append(_("You reached today’s goal."))
    elif day.attempts == 1 and day.streak > 1:
        days = ngettext(
            "You have practised %(days)s day in a row.",
            "You have practised %(days)s days in a row.",
            day.streak,
        )
        said.append(days % {"days": day.streak})
    return said


def wait_text(wait: timedelta) -> str:
    """Minutes are rounded up, so that the last one is not "0 minutes"."""
    count = max(ceil(wait / timedelta(minutes=1)), 1)
    if count < 60:
        text = ngettext(
            "The next one comes in %(count)s minute.", "The next one comes in %(count)s minutes.", count
        )
    elif (count := round(wait / timedelta(hours=1))) < 24:
        text = ngettext(
            "The next one comes in %(count)s hour.", "The next one comes in %(count)s hours.", count
        )
    else:
        count = round(wait / timedelta(days=1))
        text = ngettext(
            "The next one comes in %(count)s day.", "The next one comes in %(count)s days.", count
        )
    return text % {"count": count}
