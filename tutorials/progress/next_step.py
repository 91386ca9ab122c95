"""The one thing that a learner should do next."""

from collections.abc import Collection
from typing import NamedTuple

from django.utils.translation import gettext as _

from tutorials.course.standing import Standing
from tutorials.exercises.standing import SkillStanding

ENOUGH_TO_JUDGE = 3
"""Answers in a skill before it can be called weak."""


class NextStep(NamedTuple):
    title: str
    why: str
    action: str
    url: str


def next_step(skills: Collection[SkillStanding], course: Standing) -> NextStep:
    """The weakest skill if there is one to see; otherwise the course, then the skill least practised."""
    unmastered = [standing for standing in skills if not standing.mastered]
    shaky = [each for each in unmastered if each.attempts >= ENOUGH_TO_JUDGE and each.right < each.attempts]
    if shaky:
        weakest = min(shaky, key=lambda standing: (standing.score, standing.accuracy))
        why = _("This is your weakest skill: %(right)s right out of %(attempts)s so far.")
        return _drill(weakest, why % {"right": weakest.right, "attempts": weakest.attempts})
    if course.next and (course.latest or not any(standing.attempts for standing in skills)):
        if course.latest:
            return NextStep(course.next.title, _("Your next lesson."), _("Carry on"), course.next.url)
        why = _("The first of a few short lessons, all learnt with the cards.")
        return NextStep(course.next.title, why, _("Start learning"), course.next.url)
    if unmastered:
        least = min(unmastered, key=lambda standing: (standing.score, standing.attempts))
        return _drill(least, _("This is the skill in which you have most to gain."))
    why = _("You have mastered every drill. Now put it all together.")
    return NextStep(_("Play a deal"), why, _("Play"), "/practice/")


def _drill(standing: SkillStanding, why: str) -> NextStep:
    return NextStep(_(standing.skill.name), why, _("Practise it"), standing.skill.url)
