"""Turns as the whole table saw them. A card drawn from the closed deck is in none of this."""

from collections.abc import Sequence
from itertools import groupby

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from game.engine.deal import Step
from game.engine.view import Action
from game.table.view import TableView

SENTENCES = {
    Action.DRAW_CLOSED: gettext_noop("%(name)s drew from the closed deck."),
    # Translators: %(card)s is the open card, such as 7♥.
    Action.DRAW_OPEN: gettext_noop("%(name)s took %(card)s."),
    Action.DISCARD: gettext_noop("%(name)s discarded %(card)s."),
    Action.DECLARE: gettext_noop("%(name)s declared."),
    Action.DROP: gettext_noop("%(name)s dropped."),
}
OWN_SENTENCES = {
    Action.DRAW_CLOSED: gettext_noop("You drew from the closed deck."),
    Action.DRAW_OPEN: gettext_noop("You took %(card)s."),
    Action.DISCARD: gettext_noop("You discarded %(card)s."),
    Action.DECLARE: gettext_noop("You declared."),
    Action.DROP: gettext_noop("You dropped."),
}


def step_text(step: Step, names: Sequence[str], reader: int | None = None) -> str:
    """`reader` is the seat that is called "you"."""
    action, card = step.move
    sentences = OWN_SENTENCES if step.seat == reader else SENTENCES
    return _(sentences[action]) % {"name": names[step.seat], "card": card and card.label}


def turn_texts(view: TableView) -> list[str]:
    """A line for each turn, oldest first."""
    turns = groupby(view.steps, lambda step: step.seat)
    return [
        " ".join(step_text(step, view.dealt_names, view.dealt_seat) for step in steps)
        for _seat, steps in turns
    ]


def dealing_text(view: TableView) -> str:
    """Who dealt, and what each seat drew if they cut for it."""
    text = _("You are the dealer.") if view.dealer == view.dealt_seat else _("%(name)s is the dealer.")
    text %= {"name": view.dealt_names[view.dealer]}
    if not view.dealer_cut:
        return text
    drawn = ", ".join(
        f"{name} {card.label}" for name, card in zip(view.dealt_names, view.dealer_cut, strict=True)
    )
    # Translators: %(drawn)s lists each player with a card: "Asha 4♠, Bala K♦".
    cut = _("The player who drew the lowest card deals. The cards were: %(drawn)s.") % {"drawn": drawn}
    return f"{text} {cut}"


def since_own_move(steps: Sequence[Step], seat: int | None) -> Sequence[Step]:
    """The other players' moves since the seat's last."""
    start = len(steps)
    while start and steps[start - 1].seat != seat:
        start -= 1
    return steps[start:]


def last_turns(view: TableView) -> dict[int, list[Step]]:
    """The moves of each seat's latest turn."""
    return {seat: list(steps) for seat, steps in groupby(view.steps, lambda step: step.seat)}
