"""A rating and habits in words, with the lesson and the drill for each habit."""

from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from game.coach.habits import Habit
from game.coach.rating import LEVEL_FLOORS, Certainty, Rating, RatingLevel, Trend
from game.coach.topics import Topic
from game.engine.cards import Card
from game.table.review_page import ShownMove, shown_move
from game.wording.review import topic_text
from tutorials.course.lessons import Lesson
from tutorials.course.progress import CourseProgress
from tutorials.exercises.skills import SKILLS, Skill
from tutorials.exercises.tasks import TaskKind

LEVEL_NAMES = {
    # Translators: The lowest of five levels of rating: Starter, Learner, Good, Strong, Expert.
    RatingLevel.STARTER: pgettext_lazy("rating level", "Starter"),
    RatingLevel.LEARNER: pgettext_lazy("rating level", "Learner"),
    RatingLevel.GOOD: pgettext_lazy("rating level", "Good"),
    RatingLevel.STRONG: pgettext_lazy("rating level", "Strong"),
    RatingLevel.EXPERT: pgettext_lazy("rating level", "Expert"),
}
TRENDS = {
    Trend.UP: gettext_lazy("You are getting better."),
    Trend.STEADY: gettext_lazy("There is no clear change yet."),
    Trend.DOWN: gettext_lazy("You make more mistakes than before."),
    None: gettext_lazy("Play more deals to see if you are getting better."),
}
CERTAINTIES = {
    # Translators: How sure the site is of the learner's rating. The others are "Fairly sure" and "Sure".
    Certainty.LOW: pgettext_lazy("rating", "Not sure yet"),
    Certainty.MEDIUM: pgettext_lazy("rating", "Fairly sure"),
    Certainty.HIGH: pgettext_lazy("rating", "Sure"),
}
TAUGHT_IN = {
    Topic.CHECK_THE_SHOW: ("a-valid-show", TaskKind.VALID_SHOW),
    Topic.DECLARE: ("a-valid-show", TaskKind.ARRANGE_WIN),
    Topic.DROP: ("dropping", TaskKind.DROP),
    Topic.PLAY_ON: ("dropping", TaskKind.DROP),
    Topic.TAKE_OPEN: ("what-to-keep", TaskKind.DRAW),
    Topic.LEAVE_OPEN: ("what-to-keep", TaskKind.DRAW),
    Topic.KEEP_JOKERS: ("jokers", TaskKind.DISCARD),
    Topic.KEEP_PURE: ("pure-and-impure", TaskKind.DISCARD),
    Topic.PURE_FIRST: ("what-to-keep", TaskKind.DISCARD),
    Topic.KEEP_GROUPS: ("what-to-keep", TaskKind.DISCARD),
    Topic.KEEP_PAIRS: ("what-to-keep", TaskKind.DISCARD),
    Topic.WATCH_RIVAL: ("reading-the-table", TaskKind.DISCARD),
    Topic.THROW_HIGH: ("what-to-keep", TaskKind.DISCARD),
    Topic.KEEP_CHANCES: ("reading-the-table", TaskKind.DISCARD),
}
"""The lesson's slug and the drill for each kind of mistake."""


class ShownHabit(NamedTuple):
    title: str
    times: int
    points: int
    move: ShownMove
    jokers: frozenset[Card]
    lesson: Lesson
    skill: Skill


def rating_context(rating: Rating) -> dict[str, Any]:
    following = ""
    if level := rating.next_level:
        # Translators: The level is a name such as "Strong", and the rating a number such as 1750.
        text = _("The next level is “%(level)s”. It starts at %(rating)s.")
        following = text % {"level": LEVEL_NAMES[level], "rating": LEVEL_FLOORS[level]}
    return {
        "level_name": LEVEL_NAMES[rating.level],
        "levels_reached": [floor <= rating.value for floor in LEVEL_FLOORS.values()],
        "next_level": following,
        "trend": TRENDS[rating.trend],
        "certainty": CERTAINTIES[rating.certainty],
    }


def shown_habit(habit: Habit, course: CourseProgress) -> ShownHabit:
    (slug, kind), moment = TAUGHT_IN[habit.topic], habit.moment
    return ShownHabit(
        title=topic_text(habit.topic),
        times=habit.times,
        points=int(habit.points),
        move=shown_move(moment),
        jokers=moment.view.rules.jokers(moment.view.wild),
        lesson=course.lessons[slug].lesson,
        skill=SKILLS[kind],
    )
