"""The coach's line above the hand: always what to do next, with as much help as was asked for."""

from dataclasses import dataclass, replace
from functools import lru_cache

from django.utils.translation import gettext as _

from game.coach.hints import hint
from game.engine.cards import Card
from game.engine.distance import distance
from game.engine.view import Action, Move
from game.practice.models import Guidance
from game.practice.table import PracticeTable
from game.practice.turns import WATCHFUL, MoveWarning
from game.wording.cards import rank_name
from game.wording.coach import hint_texts

HINT_STEPS = 3

# A reload or the next step of a hint asks about the same position again.
_hint = lru_cache(maxsize=256)(hint)


@dataclass(frozen=True)
class Prompt:
    text: str
    label: str = ""
    tone: str = "plain"
    cards: tuple[Card, ...] = ()
    """To be picked out in the hand."""
    move: Move | None = None
    """The move that the text recommends."""
    hint_step: int = 0
    asked_for: bool = False
    """A hint, as against advice that comes every turn."""
    warning: MoveWarning | None = None


def next_prompt(table: PracticeTable) -> Prompt:
    view = table.view
    if scripted := table.scripted:
        return _recommending(scripted.move, scripted.say, _("Lesson"))
    if table.row.guidance == Guidance.EVERY_TURN:
        advice = _hint(view)
        return _recommending(advice.advice.move, hint_texts(advice)[-1], _("Coach"))
    if not view.has_drawn:
        return Prompt(_draw_text(table), _("Your turn"))
    if table.row.guidance in WATCHFUL and not distance(view.cards, view.wild, view.rules):
        text = _("You can win now! Find the one card that you do not need, tap it, then tap Declare.")
        return Prompt(text, _("Coach"), "advice")
    text = _("You picked up %(card)s. Now tap the card that you need least, and throw it.")
    return Prompt(text % {"card": view.cards[-1].label}, _("Your turn"))


def hint_prompt(table: PracticeTable, step: int) -> Prompt:
    """`step` counts from 1: the nudge, the cards that matter, the move."""
    found = _hint(table.view)
    text = hint_texts(found)[step - 1]
    label = _("Hint %(step)s of %(steps)s") % {"step": step, "steps": HINT_STEPS}
    if step == HINT_STEPS:
        return replace(_recommending(found.advice.move, text, label), asked_for=True)
    return Prompt(
        text, label, "advice", found.focus.named if step > 1 else (), hint_step=step, asked_for=True
    )


def warning_prompt(warning: MoveWarning) -> Prompt:
    if warning.is_warning:
        return Prompt(warning.text, _("Wait"), "warning", warning=warning)
    return Prompt(warning.text, _("Sure?"), warning=warning)


def show_prompt(card: Card) -> Prompt:
    text = _("%(card)s is your finishing card. Lay the rest out in their groups, then show them.")
    return Prompt(text % {"card": card.label}, _("Declaring"))


def _recommending(move: Move, text: str, label: str) -> Prompt:
    in_hand = move.card is not None and move.action is not Action.DRAW_OPEN
    return Prompt(text, label, "advice", (move.card,) if in_hand and move.card else (), move, HINT_STEPS)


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
