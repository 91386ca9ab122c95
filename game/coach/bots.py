"""The three bots. Each is given one seat's view and nothing else, and always answers it the same way."""

from collections.abc import Mapping
from enum import StrEnum
from random import Random

from game.coach.advice import Decision
from game.coach.baselines import distance_player
from game.coach.hand_structure import HandFacts
from game.engine.deal import Deal
from game.engine.entries import Entry
from game.engine.view import DRAW_CLOSED, Action, Move, SeatView

CARELESS_SHARE = 0.4
"""The share of its moves in which the beginner plays carelessly."""


class Level(StrEnum):
    BEGINNER = "beginner"
    REGULAR = "regular"
    COACH = "coach"


def bot_move(view: SeatView, level: Level) -> Move:
    """The regular heads straight for a valid hand and never drops. The beginner is sometimes careless."""
    if level == Level.COACH:
        return Decision(view).best
    move = distance_player(view)
    if level == Level.REGULAR or move.action is Action.DECLARE:
        return move
    rng = Random(bytes([*sorted(view.cards), *view.open_pile]))
    if rng.random() >= CARELESS_SHARE:
        return move
    if not view.has_drawn:
        return DRAW_CLOSED
    # Even then it keeps its jokers, its pure sequences and the card that it has just taken.
    hand = HandFacts(view, view.cards)
    careless = [card for card in sorted(hand.plain) if card != view.just_picked and not hand.run_with(card)]
    return Move(Action.DISCARD, rng.choice(careless)) if careless else move


def play_bots(deal: Deal, levels: Mapping[int, Level]) -> list[Entry]:
    """Play the seats in `levels` until another has to move or the deal is over. Gives the new entries."""
    start = deal.position
    while not deal.over and deal.turn in levels:
        deal.play(bot_move(deal.view(), levels[deal.turn]))
    return deal.entries[start:]
