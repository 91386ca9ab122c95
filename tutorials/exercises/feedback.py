"""What a learner is told about an answer."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.safestring import SafeString

from game.engine.errors import RummyError
from game.engine.melds import Group
from game.templatetags.cards import group_html
from game.wording.hands import group_label, group_tone
from tutorials.exercises.questions import joined, prompt_for, translated
from tutorials.exercises.setting import setting_html
from tutorials.exercises.tasks import Task


class BadAnswer(RummyError):
    """Neither right nor wrong, so it is not counted and the question is asked again."""


@dataclass(frozen=True)
class Marking:
    task: Task
    answer: str
    """As it is stored: marking it again gives the same result."""
    right: bool
    why: tuple[str, ...]
    """About the answer that was given."""
    cards: str = ""
    """HTML: the learner's own cards, each group with its verdict."""
    solution: str = ""
    """A right answer, where a wrong one was given."""
    solution_cards: str = ""

    @property
    def prompt(self) -> str:
        return prompt_for(self.task)

    @property
    def setting(self) -> SafeString:
        return setting_html(self.task)

    @property
    def explain(self) -> str:
        return translated(self.task.explain)


def judged_html(task: Task, groups: Iterable[Group]) -> SafeString:
    return joined(
        group_html(group.cards, task.jokers, group_label(group), group_tone(group), group.reads_as)
        for group in groups
    )
