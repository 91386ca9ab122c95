"""The players of the arena: the coach, and two simple ones to measure it against. Neither of those drops."""

from collections.abc import Callable, Mapping, Sequence

from game.coach.evaluation import evaluate
from game.coach.prospects import uncapped_points
from game.engine.cards import Card
from game.engine.distance import distance
from game.engine.tables import hand_array, table_for
from game.engine.view import DRAW_CLOSED, Action, Move, SeatView

Player = Callable[[SeatView], Move]


def coach_player(view: SeatView) -> Move:
    return best_move(evaluate(view))


def best_move(values: Mapping[Move, float]) -> Move:
    return max(values, key=values.__getitem__)


def points_player(view: SeatView) -> Move:
    """Keeps the 13 cards with the lowest uncapped points, and takes the open card when that lowers them."""
    if view.has_drawn:
        return _declaration(view) or _cheapest_throw(view, view.throwable())
    if (top := view.takeable) is None:
        return DRAW_CLOSED
    now = _points(view, view.cards)
    helps = any(_points(view, (*view.without(card), top)) < now for card in set(view.cards))
    return Move(Action.DRAW_OPEN, top) if helps else DRAW_CLOSED


def distance_player(view: SeatView) -> Move:
    """Keeps the lowest distance, then the lowest points. Takes the open card to lower the distance."""
    if view.has_drawn:
        left = {card: distance(view.without(card), view.wild, view.rules) for card in view.throwable()}
        nearest = min(left.values())
        return _declaration(view) or _cheapest_throw(view, [card for card in left if left[card] == nearest])
    if (top := view.takeable) is None:
        return DRAW_CLOSED
    helps = distance((*view.cards, top), view.wild, view.rules) < distance(view.cards, view.wild, view.rules)
    return Move(Action.DRAW_OPEN, top) if helps else DRAW_CLOSED


PLAYERS: dict[str, Player] = {"coach": coach_player, "distance": distance_player, "points": points_player}


def _declaration(view: SeatView) -> Move | None:
    return next((Move(Action.DECLARE, card) for card in view.finishing_cards()), None)


def _cheapest_throw(view: SeatView, cards: Sequence[Card]) -> Move:
    """Of discards that leave the same points, the dearest card goes, and so a joker goes last."""
    costs = {card: (_points(view, view.without(card)), -view.rules.value(card, view.wild)) for card in cards}
    return Move(Action.DISCARD, min(costs, key=costs.__getitem__))


def _points(view: SeatView, cards: Sequence[Card]) -> int:
    return uncapped_points(hand_array(cards), table_for(view.wild, view.rules))
