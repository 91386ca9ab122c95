"""A task as it is put to the learner. Nothing here knows the answer."""

from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from game.engine.cards import Card
from game.engine.melds import Kind
from game.engine.notation import write_groups
from game.hands.arranging import MovableHand, movable_hand
from game.hands.layouts import by_suit
from game.wording.cards import KIND_NAMES
from tutorials.exercises import options
from tutorials.exercises.table_facts import TableFacts, table_facts
from tutorials.exercises.tasks import ARRANGEMENTS, SUMS, Task, TaskKind

PROMPTS = {
    TaskKind.NAME_GROUP: gettext_noop("What is this group?"),
    TaskKind.VALID_SHOW: gettext_noop("Laid like this, is it a valid show?"),
    TaskKind.ARRANGE_WIN: gettext_noop("Arrange these cards into a valid show."),
    TaskKind.COUNT_POINTS: gettext_noop("A rival has declared. How many points count in your hand?"),
    TaskKind.ARRANGE_POINTS: gettext_noop("A rival has declared. Group your cards for the fewest points."),
    TaskKind.DRAW: gettext_noop("Your turn. Where do you draw from?"),
    TaskKind.DISCARD: gettext_noop("You have drawn. Tap the card to throw."),
    TaskKind.DROP: gettext_noop("Your turn. Drop, or play on?"),
    TaskKind.PICK_JOKERS: gettext_noop("Tap every joker."),
    TaskKind.VALUE: gettext_noop("How many points is this worth?"),
    TaskKind.CHOICE: gettext_noop("Which is right?"),
}
COMPLETE_PROMPTS = {
    None: gettext_noop("Which card completes this group?"),
    Kind.PURE: gettext_noop("Which card makes this a pure sequence?"),
    Kind.IMPURE: gettext_noop("Which card makes this an impure sequence?"),
    Kind.SET: gettext_noop("Which card makes this a set?"),
}
LABELS = {
    **{kind.value: KIND_NAMES[kind] for kind in Kind},
    options.NO_GROUP: KIND_NAMES[None],
    options.VALID: gettext_noop("Valid show"),
    options.INVALID: gettext_noop("Wrong show"),
    options.OPEN: gettext_noop("Take %(card)s"),
    options.CLOSED: gettext_noop("Closed deck"),
    options.DROP: gettext_noop("Drop for %(points)s"),
    options.PLAY: gettext_noop("Play on"),
}


@dataclass(frozen=True)
class Question:
    task: Task
    refused: str = ""
    """What was given and was no answer, to put back in the form."""

    @property
    def prompt(self) -> str:
        task = self.task
        if task.prompt:
            return task.prompt
        if task.kind is TaskKind.COMPLETE:
            return (
                _("Which draw lets you declare?") if task.is_whole_hand else _(COMPLETE_PROMPTS[task.makes])
            )
        if task.kind is TaskKind.ARRANGE_WIN and len(task.cards) > task.rules.hand_size:
            return _("Arrange a valid show, with one card on its own to finish.")
        return _(PROMPTS[task.kind])

    @property
    def control(self) -> str:
        """`buttons`, `cards` (one tap each), `number`, `arrange`, `pick`, or `hand` (tap a card held)."""
        if self.task.kind in ARRANGEMENTS:
            return "arrange"
        if self.task.kind in SUMS and not self.task.options:
            return "number"
        on_cards = {TaskKind.PICK_JOKERS: "pick", TaskKind.DISCARD: "hand", TaskKind.COMPLETE: "cards"}
        return on_cards.get(self.task.kind, "buttons")

    @property
    def table(self) -> TableFacts:
        return table_facts(self.task)

    @cached_property
    def options(self) -> dict[str, str | Card]:
        """Each answer that takes one tap, with its words or its card."""
        return {value: self._label(value) for value in options.offered(self.task)}

    @property
    def hand(self) -> MovableHand:
        task = self.task
        piles = task.groups if len(task.groups) > 1 else by_suit(task.groups, task.wild, task.rules)
        return movable_hand(piles, task.wild, task.rules, name="answer", judged=False)

    @property
    def given(self) -> str:
        return "".join(filter(str.isprintable, self.refused))

    @property
    def as_text(self) -> str:
        return self.given or write_groups(self.task.groups)

    def _label(self, value: str) -> str | Card:
        task = self.task
        if task.kind is TaskKind.CHOICE:
            return task.choices[int(value) - 1].text
        if task.kind in (TaskKind.COMPLETE, TaskKind.DISCARD):
            return Card.from_code(value)
        if task.view:
            top = task.view.takeable
            return _(LABELS[value]) % {"card": top and top.label, "points": task.view.drop_points}
        return value if task.kind in SUMS else _(LABELS[value])
