"""Turns as the whole table saw them. A card drawn from the closed deck is in none of this."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from game.engine.cards import Card
from game.engine.deal import Deal, Step
from game.engine.view import Action
from game.practice.models import LEARNER

SENTENCES = {
    Action.DRAW_CLOSED: gettext_noop("%(name)s drew from the deck."),
    Action.DRAW_OPEN: gettext_noop("%(name)s took %(card)s."),
    Action.DISCARD: gettext_noop("%(name)s threw %(card)s."),
    Action.DECLARE: gettext_noop("%(name)s declared."),
    Action.DROP: gettext_noop("%(name)s dropped."),
}


class Beat(NamedTuple):
    """One rival's move, for the page to show by itself, and the open pile's top card just before it."""

    step: Step
    text: str
    top: Card | None


def step_text(step: Step, names: Sequence[str]) -> str:
    card = step.move.card
    return _(SENTENCES[step.move.action]) % {"name": names[step.seat], "card": card and card.label}


def turn_texts(deal: Deal, names: Sequence[str]) -> list[str]:
    """A line for each turn, oldest first."""
    turns = groupby(deal.steps, lambda step: step.seat)
    return [" ".join(step_text(step, names) for step in steps) for _seat, steps in turns]


def dealing_text(deal: Deal, names: Sequence[str], cut: Sequence[Card]) -> str:
    """`cut` is what each seat drew, if they cut for this deal."""
    text = _("%(name)s dealt.") % {"name": names[deal.dealer]}
    if not cut:
        return text
    drawn = ", ".join(f"{name} {card.label}" for name, card in zip(names, cut, strict=True))
    return _("%(dealt)s The lowest card deals, and the draw was: %(drawn)s.") % {
        "dealt": text,
        "drawn": drawn,
    }


def since_learner(steps: Sequence[Step]) -> Sequence[Step]:
    """The rivals' moves since the learner's last."""
    start = len(steps)
    while start and steps[start - 1].seat != LEARNER:
        start -= 1
    return steps[start:]


def last_turns(deal: Deal) -> dict[int, list[Step]]:
    """The moves of each seat's latest turn."""
    return {seat: list(steps) for seat, steps in groupby(deal.steps, lambda step: step.seat)}


def beats(deal: Deal, names: Sequence[str]) -> list[Beat]:
    """What the rivals have just done. Once the learner has left, the bots are not worth watching."""
    news = since_learner(deal.steps)
    if LEARNER in deal.left or not news:
        return []
    # Undo the moves on a copy of the open pile, last first, to see what lay on top before each.
    pile, told = list(deal.open_pile), []
    for step in reversed(news):
        action, card = step.move
        if card is not None:
            pile = [*pile, card] if action is Action.DRAW_OPEN else pile[:-1]
        told.append(Beat(step, step_text(step, names), pile[-1] if pile else None))
    return told[::-1]
