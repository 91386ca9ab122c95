"""The nine skills, and how mastery of one follows a learner's answers."""

from bisect import bisect_right
from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext_noop

from tutorials.exercises.tasks import TaskKind

FULL_MASTERY = 100
LEVEL_FLOORS = (0, 30, 66)
"""The mastery at which each level of drill begins."""
LEVELS = range(1, len(LEVEL_FLOORS) + 1)
GAIN, LOSS = 6, 12
"""Mastery holds still at two right answers in three, so tossing a coin sinks it."""


@dataclass(frozen=True)
class Skill:
    kind: TaskKind
    name: str
    summary: str

    @property
    def slug(self) -> str:
        return self.kind.replace("_", "-")

    @property
    def url(self) -> str:
        return reverse("drills:skill", args=[self.slug])


SKILLS = {
    skill.kind: skill
    for skill in (
        Skill(
            TaskKind.NAME_GROUP,
            gettext_noop("Name this group"),
            gettext_noop("Is it a sequence, a set, or not a group?"),
        ),
        Skill(
            TaskKind.COMPLETE,
            gettext_noop("Find the missing card"),
            gettext_noop("Which card do you need?"),
        ),
        Skill(
            TaskKind.VALID_SHOW,
            gettext_noop("Valid show or wrong show"),
            gettext_noop("Check the groups before you declare."),
        ),
        Skill(
            TaskKind.COUNT_POINTS,
            gettext_noop("Count the points"),
            gettext_noop("Add up the points of a losing hand."),
        ),
        Skill(
            TaskKind.ARRANGE_WIN,
            gettext_noop("Make a valid show"),
            gettext_noop("Put all the cards in groups."),
        ),
        Skill(
            TaskKind.ARRANGE_POINTS,
            gettext_noop("Get the fewest points"),
            gettext_noop("Make the best groups when you lose."),
        ),
        Skill(
            TaskKind.DRAW,
            gettext_noop("Take or draw"),
            gettext_noop("Does the open card help you?"),
        ),
        Skill(
            TaskKind.DISCARD,
            gettext_noop("Best discard"),
            gettext_noop("Discard the card that you need least."),
        ),
        Skill(
            TaskKind.DROP,
            gettext_noop("Drop or play"),
            gettext_noop("Is this hand good enough to play?"),
        ),
    )
}
"""In the order in which a beginner needs them."""

TAUGHT_BY = {TaskKind.PICK_JOKERS: TaskKind.NAME_GROUP, TaskKind.VALUE: TaskKind.COUNT_POINTS}


def skill_of(kind: TaskKind) -> str:
    """The skill that a kind of task trains; empty for a plain multiple choice."""
    return kind if kind in SKILLS else TAUGHT_BY.get(kind, "")


def level_for(mastery: int) -> int:
    return bisect_right(LEVEL_FLOORS, mastery)


def mastery_after(mastery: int, right: bool, level: int) -> int:
    """Right answers lift a learner to the next level and no further, so easy tasks master nothing."""
    if not right:
        return max(mastery - LOSS, 0)
    ceiling = (*LEVEL_FLOORS, FULL_MASTERY)[level]
    return max(mastery, min(mastery + GAIN, ceiling))
