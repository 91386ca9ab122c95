"""A task as it is put to the learner. Nothing here knows the answer."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from game.engine.cards import Card
from game.engine.melds import Kind
from game.engine.notation import write_groups
from game.hands.arranging import arrange_html
from game.hands.layouts import by_suit
from game.templatetags.cards import card_html, group_html
from game.wording.cards import KIND_NAMES
from tutorials.exercises import options
from tutorials.exercises.setting import setting_html
from tutorials.exercises.tasks import ARRANGEMENTS, SUMS, Task, TaskKind

PROMPTS = {
    TaskKind.NAME_GROUP: gettext_noop("What is this group?"),
    TaskKind.VALID_SHOW: gettext_noop("Laid like this, is it a valid show?"),
    TaskKind.ARRANGE_WIN: gettext_noop("Arrange these cards into a valid show."),
    TaskKind.COUNT_POINTS: gettext_noop("A rival has declared. What does your hand cost?"),
    TaskKind.ARRANGE_POINTS: gettext_noop(
        "A rival has declared. Group your cards to cost as little as you can."
    ),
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


class Option(NamedTuple):
    value: str
    label: str


@dataclass(frozen=True)
class Question:
    task: Task
    prompt: str
    cards: SafeString
    """HTML for the felt. Where cards are the answers, they are buttons or checkboxes."""
    options: tuple[Option, ...]
    control: str
    """`buttons`, `cards` (one tap each), `number`, `arrange`, `pick`, or `hand` for a tap on the felt."""
    given: str
    """An answer that was refused, to put back in the form."""

    @property
    def setting(self) -> SafeString:
        return setting_html(self.task)

    @property
    def as_text(self) -> str:
        return self.given or write_groups(self.task.groups)


def ask(task: Task, given: str = "") -> Question:
    control = _control(task)
    values = options.offered(task) if control in ("buttons", "cards") else ()
    choices = tuple(Option(value, _label(task, value)) for value in values)
    given = "".join(filter(str.isprintable, given))
    return Question(task, prompt_for(task), _cards(task), choices, control, given)


def translated(text: str) -> str:
    """A lesson's own words. Those that it has already made into HTML stay as they are."""
    return text if not text or isinstance(text, SafeString) else _(text)


def joined(parts: Iterable[SafeString]) -> SafeString:
    return mark_safe("".join(parts))


def _control(task: Task) -> str:
    if task.kind in ARRANGEMENTS:
        return "arrange"
    if task.kind in SUMS and not task.options:
        return "number"
    on_cards = {TaskKind.PICK_JOKERS: "pick", TaskKind.DISCARD: "hand", TaskKind.COMPLETE: "cards"}
    return on_cards.get(task.kind, "buttons")


def prompt_for(task: Task) -> str:
    if task.prompt:
        return translated(task.prompt)
    if task.kind is TaskKind.COMPLETE:
        return _("Which draw lets you declare?") if task.is_whole_hand else _(COMPLETE_PROMPTS[task.makes])
    if task.kind is TaskKind.ARRANGE_WIN and len(task.cards) > task.rules.hand_size:
        return _("Arrange a valid show, with one card on its own to finish.")
    return _(PROMPTS[task.kind])


def _label(task: Task, value: str) -> str:
    if task.kind is TaskKind.CHOICE:
        return translated(task.choices[int(value) - 1].text)
    if task.kind is TaskKind.COMPLETE:
        return card_html(Card.from_code(value), task.jokers)
    if task.view:
        top = task.view.takeable
        return _(LABELS[value]) % {"card": top and top.label, "points": task.view.drop_points}
    return value if task.kind in SUMS else _(LABELS[value])


def _cards(task: Task) -> SafeString:
    if task.kind in ARRANGEMENTS:
        piles = task.groups if len(task.groups) > 1 else by_suit(task.groups, task.wild, task.rules)
        return arrange_html(piles, task.wild, task.rules, name="answer", judged=False)
    if task.kind not in (TaskKind.PICK_JOKERS, TaskKind.DISCARD):
        return joined(group_html(pile, task.jokers) for pile in task.groups)
    throwable = options.offered(task)
    rows = (joined(_tappable(task, card, throwable) for card in pile) for pile in task.groups)
    return joined(format_html('<div class="group"><span class="cards">{}</span></div>', row) for row in rows)


def _tappable(task: Task, card: Card, throwable: tuple[str, ...]) -> SafeString:
    if task.kind is TaskKind.PICK_JOKERS:
        # Drawn plain, since a gold ring would be the answer.
        box = '<label class="card-choice"><input type="checkbox" name="answer" value="{}">{}</label>'
        return format_html(box, card.code, card_html(card))
    button = '<button class="card-choice" name="answer" value="{}"{}>{}</button>'
    return format_html(
        button, card.code, "" if card.code in throwable else " disabled", card_html(card, task.jokers)
    )
