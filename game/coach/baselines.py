"""The players of the arena: the coach, and two simple ones to measure it against. Neither of those drops."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from game.coach.discard_metrics import uncapped_points
from game.coach.evaluation import price_moves, ranked
from game.coach.match_model import MatchModel
from game.engine.cards import Card
from game.engine.distance import distance
from game.engine.view import DRAW_CLOSED, Action, Move, SeatView

Player = Callable[[SeatView], Move]


def coach_player(view: SeatView, model: MatchModel | None = None) -> Move:
    return ranked(view, price_moves(view, model=model))[0]


def deal_coach_player(view: SeatView) -> Move:
    """The coach of release 0.1.0, which plays every deal for its points."""
    return coach_player(replace(view, rival_totals=()))


def best_move(values: Mapping[Move, float]) -> Move:
    return max(values, key=values.__getitem__)


def points_player(view: SeatView) -> Move:
    """Keeps the 13 cards with the lowest uncapped points, and takes the open card when that lowers them."""
    if view.has_drawn:
        return _declaration(view) or Move(Action.DISCARD, _throws_by_points(view)[0])
    if (top := view.takeable) is None:
        return DRAW_CLOSED
    hands = [view.cards, *((*view.without(card), top) for card in set(view.cards))]
    now, *after = (uncapped_points(hand, view.wild, view.rules) for hand in hands)
    return Move(Action.DRAW_OPEN, top) if min(after) < now else DRAW_CLOSED


def distance_player(view: SeatView) -> Move:
    """Keeps the lowest distance, then the lowest points. Takes the open card to lower the distance."""
    now = distance(view.cards, view.wild, view.rules)
    if not view.has_drawn:
        top = view.takeable
        helps = top is not None and distance((*view.cards, top), view.wild, view.rules) < now
        return Move(Action.DRAW_OPEN, top) if helps else DRAW_CLOSED
    if not now and (declaration := _declaration(view)):
        return declaration
    throws = _throws_by_points(view)
    nearest = (card for card in throws if distance(view.without(card), view.wild, view.rules) == now)
    return Move(Action.DISCARD, next(nearest, throws[0]))


PLAYERS: dict[str, Player] = {
    "coach": coach_player,
    "deal-coach": deal_coach_player,
    "distance": distance_player,
    "points": points_player,
}


def _declaration(view: SeatView) -> Move | None:
    return next((Move(Action.DECLARE, card) for card in view.finishing_cards()), None)


def _throws_by_points(view: SeatView) -> list[Card]:
    """Of discards that leave the same points, the dearest card comes first, and so a joker last."""
    wild, rules = view.wild, view.rules
    return sorted(
        view.throwable(),
        key=lambda card: (uncapped_points(view.without(card), wild, rules), -rules.value(card, wild)),
    )
