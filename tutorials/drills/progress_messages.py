"""The line or two under an answer that says what it did for the learner."""

from django.utils.translation import gettext as _

from tutorials.exercises.models import Source
from tutorials.exercises.progress import DAILY_GOAL
from tutorials.exercises.records import Recorded
from tutorials.exercises.skills import FULL_MASTERY, level_for

NOTABLE_RUN = 3


def progress_messages(recorded: Recorded, source: Source) -> list[str]:
    day, mastery = recorded.day, recorded.mastery
    if day is None or mastery is None:
        return [_("You had answered this one already. Your first answer stands.")]
    said = []
    if not recorded.attempt.right:
        said.append(_("This one will come back as a review."))
    elif mastery.score == FULL_MASTERY > recorded.score_before:
        said.append(_("Skill mastered!"))
    elif level_for(mastery.score) > level_for(recorded.score_before):
        said.append(_("Up to level %(level)s!") % {"level": level_for(mastery.score)})
    elif source is Source.REVIEW:
        said.append(_("You remembered."))
    elif mastery.run >= NOTABLE_RUN:
        said.append(_("%(count)s in a row.") % {"count": mastery.run})
    if day.attempts == DAILY_GOAL:
        said.append(_("That is today’s goal of %(count)s done.") % {"count": DAILY_GOAL})
    elif day.attempts == 1 and day.streak > 1:
        said.append(_("Day %(count)s of your streak.") % {"count": day.streak})
    return said
