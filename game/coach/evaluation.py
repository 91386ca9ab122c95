"""What each legal move is worth: the points a seat can expect to gain on the deal after making it."""

from dataclasses import replace

from game.coach import features
from game.coach.network import GAIN, LOSS, Floats, Network, shipped
from game.engine.view import DROP, Action, Move, SeatView

WAITING_COSTS = 2.0
"""Playing on with a valid hand is too rare to learn. It is priced at least this far below declaring."""


def evaluate(view: SeatView, network: Network | None = None) -> dict[Move, float]:
    """Every legal move's expected points: what rivals concede if the seat wins, less its own if not."""
    network = network or shipped()
    moves, rows = features.positions(view)
    values = dict(zip(moves, net_points(network.forecast(rows, features.stakes(view))), strict=True))
    if not view.has_drawn:
        if (top := view.takeable) is not None:
            values[Move(Action.DRAW_OPEN, top)] = max(evaluate(after_taking(view), network).values())
        values[DROP] = float(-view.drop_points)
    elif moves[0].action is Action.DECLARE:
        won = values[moves[0]]
        for move in moves:
            values[move] = won if move.action is Action.DECLARE else min(values[move], won - WAITING_COSTS)
    return values


def net_points(forecast: Floats) -> list[float]:
    points: list[float] = (forecast[:, GAIN] - forecast[:, LOSS]).tolist()
    return points


def after_taking(view: SeatView) -> SeatView:
    """The view once the top of the open pile is in the hand."""
    *pile, top = view.open_pile
    return replace(
        view, cards=(*view.cards, top), open_pile=tuple(pile), just_picked=top, first_open_card=False
    )
