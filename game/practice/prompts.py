"""The coach's line above the hand: always what to do next, with as much help as was asked for."""

from django.utils.translation import gettext as _

from game.coach.grouping import Grouping
from game.coach.hints import hint
from game.engine.cards import Card
from game.engine.distance import distance
from game.engine.view import Action, Move
from game.hands.layouts import Layout
from game.practice.models import Guidance
from game.practice.table import PracticeTable
from game.practice.turns import WATCHFUL
from game.table.prompts import HINT_STEPS, Prompt, advice_prompt, hint_step_prompt, turn_prompt


def next_prompt(table: PracticeTable, groups: Layout | None = None) -> Prompt:
    """Give `groups` when the player has just moved cards: the coach then leaves them as they are."""
    view = table.view
    if scripted := table.scripted:
        cards = _to_put_down(scripted.move)
        places = Grouping(view, groups or table.groups).places(cards)
        return Prompt(scripted.say, _("Lesson"), "advice", scripted.move, HINT_STEPS, places=places)
    if table.row.guidance == Guidance.EVERY_TURN:
        return advice_prompt(hint(view, groups or table.groups, regroup=not groups), HINT_STEPS, _("Coach"))
    if view.has_drawn and table.row.guidance in WATCHFUL and not distance(view.cards, view.wild, view.rules):
        text = _("You can win now! Find the one card that you do not need. Move it to “Finish”.")
        return Prompt(text, _("Coach"), "advice")
    return turn_prompt(view)


def hint_prompt(table: PracticeTable, step: int, groups: Layout | None = None) -> Prompt:
    """`groups` are those on the screen."""
    return hint_step_prompt(hint(table.view, groups or table.groups), step)


def _to_put_down(move: Move) -> tuple[Card, ...]:
    return () if move.card is None or move.action is Action.DRAW_OPEN else (move.card,)
