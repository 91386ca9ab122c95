"""What each legal move is worth: the points a seat can expect to gain on the deal after making it."""

from dataclasses import replace

from game.coach import features
from game.coach.network import GAIN, LOSS, Floats, shipped
from game.engine.view import DRAW_CLOSED, DROP, Action, Move, SeatView

WASTED_TURN = 2.0
"""The least that it costs to play on with a valid hand, or to take the open card and throw it back.

Self-play leaves both out: two players who learn to pass a card to and fro never finish a deal.
"""


def evaluate(view: SeatView) -> dict[Move, float]:
    """Every legal move's expected points: what rivals concede if the seat wins, less its own if not."""
    if view.has_drawn:
        blind = None if view.just_picked is None else _values(before_taking(view))[DRAW_CLOSED]
        return _throws(view, blind)
    values = _values(view)
    if (top := view.takeable) is not None:
        values[Move(Action.DRAW_OPEN, top)] = max(_throws(after_taking(view), values[DRAW_CLOSED]).values())
    if view.may_drop:
        values[DROP] = float(-view.drop_points)
    return values


def _throws(view: SeatView, blind: float | None) -> dict[Move, float]:
    """`blind` is what the closed deck was worth to a seat that took the open card instead."""
    values = _values(view)

    def wasted(move: Move, instead: float) -> float:
        return max(min(values[move], instead - WASTED_TURN), -view.rules.max_points)

    if blind is not None and (back := Move(Action.DISCARD, view.just_picked)) in values:
        values[back] = wasted(back, blind)
    if wins := [value for move, value in values.items() if move.action is Action.DECLARE]:
        won = sum(wins) / len(wins)
        return {move: won if move.action is Action.DECLARE else wasted(move, won) for move in values}
    return values


def _values(view: SeatView) -> dict[Move, float]:
    moves, _, rows = features.positions(view)
    return dict(zip(moves, net_points(shipped().forecast(rows, features.stakes(view))), strict=True))


def net_points(forecast: Floats) -> list[float]:
    points: list[float] = (forecast[:, GAIN] - forecast[:, LOSS]).tolist()
    return points


def after_taking(view: SeatView) -> SeatView:
    """The view once the top of the open pile is in the hand."""
    *pile, top = view.open_pile
    return replace(view, cards=(*view.cards, top), open_pile=tuple(pile), just_picked=top)


def before_taking(view: SeatView) -> SeatView:
    top = view.just_picked
    assert top is not None
    return replace(view, cards=view.without(top), open_pile=(*view.open_pile, top), just_picked=None)
