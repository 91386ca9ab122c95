"""The one thing that a learner should do next."""

from collections.abc import Collection
from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _

from tutorials.course.progress import CourseProgress
from tutorials.exercises.progress import SkillProgress

ENOUGH_TO_JUDGE = 3
"""Answers in a skill's drills before it can be called weak."""
WEAK_SHARE = 0.8
"""A skill is weak if no more than this share of those answers was right."""
PREFERS_DRILLS = 50
"""With this many answers in drills, a learner is no longer led back to an unfinished course."""


class Suggestion(NamedTuple):
    title: str
    why: str
    action: str
    url: str


def suggestion(skills: Collection[SkillProgress], course: CourseProgress) -> Suggestion:
    """The course for one who is taking it; then the weakest drill; then the drill least practised."""
    drilled = sum(progress.drill_attempts for progress in skills)
    if course.next and course.latest and drilled < PREFERS_DRILLS:
        return Suggestion(course.next.title, _("This is your next lesson."), _("Continue"), course.next.url)
    if course.next and not drilled:
        start = course.quick_start
        if start.solved and start.resume_url:
            return Suggestion(start.title, start.lesson.blurb, _("Continue"), start.resume_url)
        why = _("This is the first lesson. It is short.")
        return Suggestion(course.next.title, why, _("Start learning"), course.next.url)
    unmastered = [progress for progress in skills if not progress.mastered]
    judged = [progress for progress in unmastered if progress.drill_attempts >= ENOUGH_TO_JUDGE]
    weakest = min(judged, key=_share_right, default=None)
    if weakest and _share_right(weakest) <= WEAK_SHARE:
        why = _("This drill is the hardest for you. Right answers: %(right)s of %(attempts)s.")
        return _drill(weakest, why % {"right": weakest.drill_right, "attempts": weakest.drill_attempts})
    if unmastered:
        least = min(unmastered, key=lambda progress: progress.drill_attempts)
        if least.drill_attempts:
            return _drill(least, _("You need more practice in this drill."))
        return _drill(least, _("You have not tried this drill yet."))
    why = _("You have learned every drill. Now use them in a deal.")
    return Suggestion(_("Play a deal"), why, _("Start the deal"), reverse("practice:lobby"))


def _share_right(progress: SkillProgress) -> float:
    return progress.drill_right / progress.drill_attempts


def _drill(progress: SkillProgress, why: str) -> Suggestion:
    return Suggestion(_(progress.skill.name), why, _("Start the drill"), progress.skill.url)
