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
            gettext_noop("Pure, impure, a set, or nothing at all?"),
        ),
        Skill(
            TaskKind.COMPLETE,
            gettext_noop("Which card completes it?"),
            gettext_noop("Know what you are waiting for."),
        ),
        Skill(
            TaskKind.VALID_SHOW,
            gettext_noop("Valid show or not"),
            gettext_noop("Spot the flaw before you declare."),
        ),
        Skill(
            TaskKind.COUNT_POINTS,
            gettext_noop("Count the points"),
            gettext_noop("Add up the points of a losing hand."),
        ),
        Skill(
            TaskKind.ARRANGE_WIN,
            gettext_noop("Arrange to win"),
            gettext_noop("Find the show hiding in a hand."),
        ),
        Skill(
            TaskKind.ARRANGE_POINTS,
            gettext_noop("Arrange for the fewest points"),
            gettext_noop("Lose as few points as you can."),
        ),
        Skill(
            TaskKind.DRAW,
            gettext_noop("Open or closed"),
            gettext_noop("Is the open card worth your turn?"),
        ),
        Skill(
            TaskKind.DISCARD,
            gettext_noop("Best discard"),
            gettext_noop("Throw the card you will miss least."),
        ),
        Skill(
            TaskKind.DROP,
            gettext_noop("Drop or play"),
            gettext_noop("Know when a hand is not worth it."),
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
