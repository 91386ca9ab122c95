"""A task as it is put to the learner. Nothing here knows the answer."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from game.engine.cards import CARDS, Card
from game.engine.errors import UnreadableText
from game.engine.melds import Kind
from game.engine.notation import read_groups, write_groups
from game.hands.arranging import MovableHand, movable_hand
from game.hands.layouts import all_cards, by_suit
from game.wording.cards import kind_name
from tutorials.exercises import options
from tutorials.exercises.table_facts import TableFacts, table_facts
from tutorials.exercises.tasks import ARRANGEMENTS, SUMS, Task, TaskKind

PROMPTS = {
    TaskKind.NAME_GROUP: gettext_noop("What is this group?"),
    TaskKind.VALID_SHOW: gettext_noop("Is this a valid show?"),
    TaskKind.ARRANGE_WIN: gettext_noop("Put these cards in groups to make a valid show."),
    TaskKind.COUNT_POINTS: gettext_noop("Another player declared. How many points do you get?"),
    TaskKind.ARRANGE_POINTS: gettext_noop("You lost. Make the groups that give you the fewest points."),
    TaskKind.DRAW: gettext_noop("It is your turn. Take the open card, or draw from the closed deck?"),
    TaskKind.DISCARD: gettext_noop("Tap the best card to discard."),
    TaskKind.DROP: gettext_noop("It is your turn. Drop, or keep playing?"),
    TaskKind.PICK_JOKERS: gettext_noop("Tap every joker."),
    TaskKind.VALUE: gettext_noop("How many points do these cards count?"),
    TaskKind.CHOICE: gettext_noop("Which is right?"),
}
COMPLETE_PROMPTS = {
    None: gettext_noop("Which card makes this a group?"),
    Kind.PURE: gettext_noop("Which card makes this a pure sequence?"),
    Kind.IMPURE: gettext_noop("Which card makes this an impure sequence?"),
    Kind.SET: gettext_noop("Which card makes this a set?"),
}
LABELS = {
    options.VALID: gettext_noop("Valid show"),
    options.INVALID: gettext_noop("Wrong show"),
    # Translators: A button. %(card)s is the open card, such as 7♥.
    options.OPEN: gettext_noop("Take %(card)s"),
    options.CLOSED: gettext_noop("Closed deck"),
    options.PLAY: gettext_noop("Keep playing"),
}
CARDS_BY_LABEL = {card.label: card for card in CARDS}


@dataclass(frozen=True)
class Question:
    task: Task
    earlier: str = ""
    """What the learner gave before, to put back in the form."""

    @property
    def prompt(self) -> str:
        task = self.task
        if task.prompt:
            return task.prompt
        if task.kind is TaskKind.COMPLETE:
            return (
                _("Which card lets you declare?") if task.is_whole_hand else _(COMPLETE_PROMPTS[task.makes])
            )
        if task.kind is TaskKind.ARRANGE_WIN and len(task.cards) > task.rules.hand_size:
            return _("Make a valid show. Leave one card alone as the finishing card.")
        if task.kind is TaskKind.VALUE and len(task.cards) == 1:
            return _("How many points does this card count?")
        return _(PROMPTS[task.kind])

    @property
    def control(self) -> str:
        """`buttons`, `cards` (one tap each), `number`, `arrange`, `pick`, or `hand` (tap a card held)."""
        if self.task.kind in ARRANGEMENTS:
            return "arrange"
        if self.task.kind in SUMS and not self.task.options:
            return "number"
        if self._chooses_a_card:
            return "cards"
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
        with suppress(UnreadableText):
            made = read_groups(self.earlier)
            if sorted(all_cards(made)) == sorted(task.cards):
                return movable_hand(made, task.wild, task.rules, name="answer", judged=False)
        return movable_hand(piles, task.wild, task.rules, name="answer", judged=False)

    @property
    def given(self) -> str:
        return "".join(filter(str.isprintable, self.earlier))

    @property
    def as_text(self) -> str:
        return self.given or write_groups(self.task.groups)

    @property
    def _chooses_a_card(self) -> bool:
        """A multiple choice whose options are all names of cards, such as 7♥, shows them as cards."""
        return bool(self.task.choices) and all(choice.text in CARDS_BY_LABEL for choice in self.task.choices)

    def _label(self, value: str) -> str | Card:
        task = self.task
        if task.kind is TaskKind.CHOICE:
            text = task.choices[int(value) - 1].text
            return CARDS_BY_LABEL[text] if self._chooses_a_card else text
        if task.kind in (TaskKind.COMPLETE, TaskKind.DISCARD):
            return Card.from_code(value)
        if task.kind is TaskKind.NAME_GROUP:
            return kind_name(None if value == options.NO_GROUP else value)
        if task.view and value == options.DROP:
            points = task.view.drop_points or 0
            return ngettext("Drop (%(points)s point)", "Drop (%(points)s points)", points) % {
                "points": points
            }
        if task.view:
            top = task.view.takeable
            return _(LABELS[value]) % {"card": top and top.label}
        return value if task.kind in SUMS else _(LABELS[value])
