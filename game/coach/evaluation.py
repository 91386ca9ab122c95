"""What each legal move is worth: its expected points, and in a match its chance of winning that."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from game.coach import correction, features
from game.coach.equity import Doubles
from game.coach.match_model import MatchModel, Outlook, outlook, shipped_match_model
from game.coach.network import GAIN, LOSS, WIN, Floats, in_points, shipped
from game.coach.table_features import risk
from game.engine.search import GRADES, RESULT, Numbers
from game.engine.view import DRAW_CLOSED, DROP, Action, Move, SeatView

WASTED_TURN = 2.0
"""The least that it costs to play on with a valid hand, or to take the open card and throw it back.

Self-play leaves both out: two players who learn to pass a card to and fro never finish a deal.
"""


class Price(NamedTuple):
    """Prices sort from worst to best."""

    worth: float
    """What ranks and grades the move: `points`, or in a match `win_chance` put in points."""
    points: float
    """What the rivals concede if the seat wins the deal, less its own points if it does not."""
    deal_chance: float
    """Of winning this deal."""
    points_if_lost: float
    """The seat's own points on average, if it does not win the deal."""
    win_chance: float | None = None
    """Of winning the match, if the view has `rival_totals`."""


def price_moves(
    view: SeatView, figures: Numbers | None = None, model: MatchModel | None = None
) -> dict[Move, Price]:
    """Every legal move's price. Hints, bots, reviews and the API all rest on this.

    `figures` are the view's `discard_metrics`, if the caller has them.
    """
    return Pricing(view, model).moves(figures)


def evaluate(view: SeatView) -> dict[Move, float]:
    """Every legal move's expected points."""
    return {move: price.points for move, price in price_moves(view).items()}


def ranked(view: SeatView, prices: Mapping[Move, Price]) -> list[Move]:
    """Best first. A win comes before all else, and a drop out of a Pool after all else."""

    def rank(move: Move) -> tuple[bool, bool, float, float]:
        fatal, price = move == DROP and view.drop_puts_out, prices[move]
        return fatal, move.action is not Action.DECLARE, -price.worth, -price.points

    return sorted(prices, key=rank)


class Pricing:
    """Prices the moves of one turn, before its draw and after it."""

    def __init__(self, view: SeatView, model: MatchModel | None = None) -> None:
        self.view = view
        self.model = model or shipped_match_model()
        self.outlook: Outlook | None = outlook(view, self.model) if view.rival_totals else None

    def moves(self, figures: Numbers | None) -> dict[Move, Price]:
        view = self.view
        if view.has_drawn:
            blind = None if view.just_picked is None else self._hands(before_taking(view))[DRAW_CLOSED]
            return self._throws(view, blind, figures)
        prices = self._hands(view, figures)
        if (top := view.takeable) is not None:
            throws = self._throws(after_taking(view), prices[DRAW_CLOSED])
            prices[Move(Action.DRAW_OPEN, top)] = max(throws.values())
        if view.may_drop:
            chance = self.outlook.dropped[view.turns_played > 0] if self.outlook else 0.0
            prices[DROP] = self._price(float(-view.drop_points), 0.0, view.drop_points, chance)
        return prices

    def wrong_show(self) -> Price:
        points = self.view.rules.max_points
        return self._price(-points, 0.0, points, self.outlook.worst if self.outlook else 0.0)

    def _price(self, points: float, deal_chance: float, if_lost: float, win_chance: float) -> Price:
        if self.outlook is None:
            return Price(points, points, deal_chance, if_lost)
        if not self.outlook.point:
            return Price(points, points, deal_chance, if_lost, self.outlook.worst)
        return Price(win_chance / self.outlook.point, points, deal_chance, if_lost, win_chance)

    def _throws(
        self, view: SeatView, blind: Price | None, figures: Numbers | None = None
    ) -> dict[Move, Price]:
        """`blind` is what the closed deck was worth to a seat that took the open card instead."""
        prices = self._hands(view, figures)
        if blind is not None and (back := Move(Action.DISCARD, view.just_picked)) in prices:
            prices[back] = self._wasted(prices[back], blind)
        if wins := [price for move, price in prices.items() if move.action is Action.DECLARE]:
            points = sum(price.points for price in wins) / len(wins)
            won = self._price(points, 1.0, 0.0, sum(price.win_chance or 0 for price in wins) / len(wins))
            return {
                move: won if move.action is Action.DECLARE else self._wasted(price, won)
                for move, price in prices.items()
            }
        return prices

    def _wasted(self, price: Price, instead: Price) -> Price:
        points = max(min(price.points, instead.points - WASTED_TURN), -self.view.rules.max_points)
        chance = 0.0
        if self.outlook:
            most = (instead.win_chance or 0) - WASTED_TURN * self.outlook.point
            chance = max(min(price.win_chance or 0, most), 0)
        return self._price(points, min(price.deal_chance, instead.deal_chance), price.points_if_lost, chance)

    def _hands(self, view: SeatView, figures: Numbers | None = None) -> dict[Move, Price]:
        moves, figures, rows = features.positions(view, figures)
        layers = shipped().layers(rows)
        forecast = in_points(layers[-1], features.stakes(view))
        points, wins = net_points(forecast), forecast[:, WIN].tolist()
        if_lost = (layers[-1][:, LOSS] * risk(view.rules)).tolist()
        if self.outlook is None:
            return dict(zip(moves, map(Price, points, points, wins, if_lost), strict=True))
        if moves[0].action is Action.DECLARE:
            forecast[[move.action is Action.DECLARE for move in moves], WIN] = 1
        held = figures[:, RESULT] // GRADES
        chances = self.outlook.chances(forecast, layers, held, view.conceded)
        if view.pool_total is not None and moves[0].action is not Action.DECLARE:
            chances = self.corrected(chances, correction.inputs(view, self.outlook, chances, layers, held))
        return dict(zip(moves, map(self._price, points, wins, if_lost, chances.tolist()), strict=True))

    def corrected(self, chances: Doubles, rows: Floats) -> Doubles:
        """The chances in a Pool, given the `correction.inputs` for each."""
        if not (self.model.correction and self.outlook):
            return chances
        return chances + self.outlook.span * correction.changes(self.model.correction, rows)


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
