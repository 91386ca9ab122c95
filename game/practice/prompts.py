"""The coach's line above the hand: always what to do next, with as much help as was asked for."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from game.coach.grouping import Grouping
from game.coach.hints import Hint, hint
from game.engine.cards import Card
from game.engine.distance import distance
from game.engine.view import Action, Move
from game.hands.layouts import Layout
from game.practice.models import Guidance
from game.practice.table import PracticeTable
from game.practice.turns import WATCHFUL, MoveWarning
from game.wording.cards import rank_name
from game.wording.coach import hint_texts

HINT_STEPS = 3


@dataclass(frozen=True)
class Prompt:
    text: str
    label: str = ""
    tone: str = "plain"
    move: Move | None = None
    """The move that the text recommends."""
    hint_step: int = 0
    asked_for: bool = False
    """A hint, as against advice that comes every turn."""
    warning: MoveWarning | None = None
    groups: Layout | None = None
    """The grouping that the text speaks of, which the hand must be drawn in, if it is not the player's."""
    places: tuple[int, ...] = ()
    """The cards to pick out, counted along the hand as drawn, so that the right twin is meant."""


def next_prompt(table: PracticeTable, groups: Layout | None = None) -> Prompt:
    """Give `groups` when the player has just moved cards: the coach then leaves them as they are."""
    view = table.view
    if scripted := table.scripted:
        cards = _to_put_down(scripted.move)
        places = Grouping(view, groups or table.groups).places(cards)
        return Prompt(scripted.say, _("Lesson"), "advice", scripted.move, HINT_STEPS, places=places)
    if table.row.guidance == Guidance.EVERY_TURN:
        return _hint_step(hint(view, groups or table.groups, regroup=not groups), HINT_STEPS, _("Coach"))
    if not view.has_drawn:
        return Prompt(_draw_text(table), _("Your turn"))
    if table.row.guidance in WATCHFUL and not distance(view.cards, view.wild, view.rules):
        text = _("You can win now! Find the one card that you do not need, and drag it to Finish.")
        return Prompt(text, _("Coach"), "advice")
    text = _("You picked up %(card)s. Now throw a card: drag it to the open pile, or tap it twice.")
    return Prompt(text % {"card": view.cards[-1].label}, _("Your turn"))


def hint_prompt(table: PracticeTable, step: int, groups: Layout | None = None) -> Prompt:
    """`step` counts from 1: the nudge, the cards that matter, the move. `groups` are those on the screen."""
    label = _("Hint %(step)s of %(steps)s") % {"step": step, "steps": HINT_STEPS}
    return replace(_hint_step(hint(table.view, groups or table.groups), step, label), asked_for=True)


def warning_prompt(warning: MoveWarning) -> Prompt:
    if warning.is_warning:
        return Prompt(warning.text, _("Wait"), "warning", warning=warning)
    return Prompt(warning.text, _("Sure?"), warning=warning)


def show_prompt(card: Card) -> Prompt:
    text = _("%(card)s is your finishing card. Lay the rest out in their groups, then show them.")
    return Prompt(text % {"card": card.label}, _("Declaring"))


def _hint_step(found: Hint, step: int, label: str) -> Prompt:
    prompt = Prompt(hint_texts(found)[step - 1], label, "advice", hint_step=step)
    if found.groups:
        text = _("I moved your cards. %(advice)s") % {"advice": prompt.text}
        prompt = replace(prompt, text=text, groups=[list(group) for group in found.groups])
    if step == HINT_STEPS:
        move = found.advice.move
        return replace(prompt, move=move, places=found.move_places)
    return replace(prompt, places=found.places) if step > 1 else prompt


def _to_put_down(move: Move) -> tuple[Card, ...]:
    return () if move.card is None or move.action is Action.DRAW_OPEN else (move.card,)


def _draw_text(table: PracticeTable) -> str:
    top, wild = table.view.takeable, table.deal.wild
    if top is None:
        text = _("A thrown joker cannot be taken, so tap the closed deck to draw.")
    else:
        text = _("Tap the closed deck to draw, or take the open %(card)s.") % {"card": top.label}
    if table.deal.turns[table.place] or wild.rank is None:
        return text
    return _("%(draw)s Every %(rank)s is a joker in this deal.") % {
        "draw": text,
        "rank": rank_name(wild.rank),
    }
