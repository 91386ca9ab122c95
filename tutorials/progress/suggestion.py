"""The one thing that a learner should do next."""

from collections.abc import Collection
from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _

from tutorials.course.progress import CourseProgress
from tutorials.exercises.progress import SkillProgress

ENOUGH_TO_JUDGE = 3
"""Answers in a skill before it can be called weak."""


class Suggestion(NamedTuple):
    title: str
    why: str
    action: str
    url: str


def suggestion(skills: Collection[SkillProgress], course: CourseProgress) -> Suggestion:
    """The weakest skill if there is one to see; otherwise the course, then the skill least practised."""
    unmastered = [progress for progress in skills if not progress.mastered]
    weak = [each for each in unmastered if each.attempts >= ENOUGH_TO_JUDGE and each.right < each.attempts]
    if weak:
        weakest = min(weak, key=lambda progress: (progress.score, progress.accuracy))
        why = _("This is your weakest skill: %(right)s right out of %(attempts)s so far.")
        return _drill(weakest, why % {"right": weakest.right, "attempts": weakest.attempts})
    if course.next and (course.latest or not any(progress.attempts for progress in skills)):
        if course.latest:
            return Suggestion(course.next.title, _("Your next lesson."), _("Carry on"), course.next.url)
        why = _("The first of a few short lessons, all learnt with the cards.")
        return Suggestion(course.next.title, why, _("Start learning"), course.next.url)
    if unmastered:
        least = min(unmastered, key=lambda progress: (progress.score, progress.attempts))
        return _drill(least, _("This is the skill in which you have most to gain."))
    why = _("You have mastered every drill. Now put it all together.")
    return Suggestion(_("Play a deal"), why, _("Play"), reverse("practice:lobby"))


def _drill(progress: SkillProgress, why: str) -> Suggestion:
    return Suggestion(_(progress.skill.name), why, _("Practise it"), progress.skill.url)
