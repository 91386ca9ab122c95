"""The three bots. Each is given one seat's view and nothing else, and always answers it the same way."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from random import Random

from game.coach.advice import Decision
from game.coach.shape import Shape
from game.engine.cards import Card
from game.engine.deal import Deal
from game.engine.entries import Entry
from game.engine.view import DRAW_CLOSED, Action, Move, SeatView

LAPSES = 0.4
"""The share of its turns in which the beginner is not paying attention."""


class Level(StrEnum):
    BEGINNER = "beginner"
    REGULAR = "regular"
    COACH = "coach"


def bot_move(view: SeatView, level: Level) -> Move:
    """The regular heads straight for a valid hand and never drops. The beginner does so with lapses."""
    if level == Level.COACH:
        return Decision(view).best
    hand = Shape(view)
    whim = Random(bytes([*sorted(view.cards), *view.open_pile, view.turns_played % 256]))
    lapse = level == Level.BEGINNER and whim.random() < LAPSES
    if not view.has_drawn:
        top = view.takeable
        return (
            Move(Action.DRAW_OPEN, top)
            if top is not None and not lapse and _helps(hand, top)
            else DRAW_CLOSED
        )
    if not hand.distance:
        return Move(Action.DECLARE, view.finishing_cards()[0])
    # Throwing back the card just taken would waste the turn, and could go round for ever.
    cards = [card for card in view.throwable() if card != view.just_picked]
    if lapse and (careless := [card for card in cards if card in hand.plain and not hand.run_with(card)]):
        return Move(Action.DISCARD, whim.choice(careless))
    return Move(Action.DISCARD, min(cards, key=lambda card: _cost_of_throwing(hand, card, level)))


def play_bots(deal: Deal, levels: Mapping[int, Level], pool_totals: Sequence[int] = ()) -> list[Entry]:
    """Play the seats in `levels` until another has to move or the deal is over. Gives the new entries."""
    start = deal.position
    while not deal.over and deal.turn in levels:
        view = deal.view(pool_total=pool_totals[deal.turn] if pool_totals else None)
        deal.play(bot_move(view, levels[deal.turn]))
    return deal.entries[start:]


def _helps(hand: Shape, top: Card) -> bool:
    return top in hand.jokers or Shape(hand.view, (*hand.cards, top)).distance < hand.distance


def _cost_of_throwing(hand: Shape, card: Card, level: Level) -> tuple[int, bool, int, int]:
    """The beginner gives no thought to points, and so is caught holding high cards."""
    after = hand.without(card)
    if level == Level.BEGINNER:
        return after.distance, card in hand.jokers, 0, card.face_value
    return after.distance, card in hand.jokers, after.points, -card.face_value
