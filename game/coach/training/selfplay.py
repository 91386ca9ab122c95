"""Deals that the network plays at mixed tables, recorded for it to learn from.

Many deals go on side by side, so that one pass through the network serves a move in each.
"""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.coach import features
from game.coach.baselines import distance_player
from game.coach.card_counts import NATURALS, PARTNERS
from game.coach.evaluation import after_taking, net_points
from game.coach.network import Floats, Network
from game.coach.training.luck import luck_of_draw
from game.coach.training.mixed_tables import mixed_table
from game.engine.cards import Card
from game.engine.deal import Deal
from game.engine.search import OUTS, Numbers
from game.engine.view import DRAW_CLOSED, DROP, Action, Move, SeatView

WITHOUT_HISTORY = 0.05
"""A request for advice may not say who threw what."""
MAX_DEAL_LENGTH = 300
CHEAP = 4
PAIRS = PARTNERS.tolist()

GOES_ON = np.full(3, np.nan, np.float32)
NO_LUCK = np.zeros(3, np.float32)


class PlayConfig(NamedTuple):
    exploring: float = 0
    """The share of moves made at random."""
    imitating: bool = False
    """The distance player makes the other moves, in place of the network."""
    seat_weights: Sequence[int] = (80, 3, 2, 2, 13)
    """How often the table has two seats, three, and so on."""


class Record(NamedTuple):
    """Positions in the order that one seat met them, then the next seat's, and so on."""

    rows: NDArray[np.float16]
    stakes: Floats
    endings: Floats
    """What came of the position, as a forecast; not a number where the next position follows on."""
    luck: Floats
    """The part of what followed that was owed to lucky draws."""


@dataclass(slots=True)
class Position:
    row: NDArray[np.float16]
    stakes: Floats
    ending: Floats
    luck: Floats


class Priced(NamedTuple):
    """The positions that can follow a view, each with the network's forecast and its net points."""

    positions: features.Positions
    stakes: Floats
    forecasts: Floats
    values: list[float]


Batch = tuple[Floats, Floats]
"""Rows and their stakes. A deal in play yields one, and is sent the forecasts and their net points."""
Forecasts = tuple[Floats, list[float]]


def self_play(network: Network, config: PlayConfig, seed: str, deals: int) -> Record:
    positions: list[Position] = []
    while not positions:  # A deal that is dropped at once leaves none.
        plays = [_play(config, Random(f"{seed} {number}"), positions) for number in range(deals)]
        asking = {play: next(play, None) for play in plays}
        while waiting := {play: batch for play, batch in asking.items() if batch}:
            answers = _answers(network, [*waiting.values()])
            asking = {play: _resume(play, answer) for play, answer in zip(waiting, answers, strict=True)}
        seed += "+"
    parts = zip(*((each.row, each.stakes, each.ending, each.luck) for each in positions), strict=True)
    return Record(*map(np.array, parts))


def _answers(network: Network, batches: list[Batch]) -> list[Forecasts]:
    rows, stakes = zip(*batches, strict=True)
    sizes = [*map(len, rows)]
    forecasts = network.forecast(np.concatenate(rows), np.repeat(stakes, sizes, axis=0))
    values = net_points(forecasts)
    ends = np.cumsum(sizes).tolist()
    return [(forecasts[start:end], values[start:end]) for start, end in zip([0, *ends], ends, strict=False)]


def _resume(play: Generator[Batch, Forecasts, None], answer: Forecasts) -> Batch | None:
    try:
        return play.send(answer)
    except StopIteration:
        return None


class Trajectories:
    """The positions that each seat has met in one deal."""

    def __init__(self, deal: Deal) -> None:
        self.deal = deal
        self.seats: list[list[Position]] = [[] for _ in range(deal.seats)]
        self.forecasts: dict[int, Floats] = {}
        """For each seat whose last position still waits for its ending."""

    def add(self, priced: Priced, choice: int) -> None:
        row = priced.positions.rows[choice].astype(np.float16)
        self.seats[self.deal.turn].append(Position(row, priced.stakes, GOES_ON, NO_LUCK))
        self.forecasts[self.deal.turn] = priced.forecasts[choice]

    def close(self, seat: int, ending: Floats) -> None:
        if self.forecasts.pop(seat, None) is not None:
            self.seats[seat][-1].ending = ending

    def draw_blind(self, figures: Numbers) -> None:
        for seat, luck in luck_of_draw(self.deal, figures, self.forecasts):
            self.seats[seat][-1].luck = self.seats[seat][-1].luck + luck
        self.deal.play(DRAW_CLOSED)


def _play(config: PlayConfig, rng: Random, positions: list[Position]) -> Generator[Batch, Forecasts, None]:
    rules, seats = mixed_table(config.seat_weights, rng)
    deal = Deal.shuffled(rules, seats, rng, dealer=0)
    trajectories = Trajectories(deal)
    no_history = rng.random() < WITHOUT_HISTORY
    while not deal.over and deal.position < MAX_DEAL_LENGTH:
        yield from _turn(trajectories, no_history, config, rng)
    for seat, gain in enumerate(deal.gains()):
        trajectories.close(seat, np.array([seat == deal.winner, max(gain, 0), max(-gain, 0)], np.float32))
        positions += trajectories.seats[seat]


def _turn(
    trajectories: Trajectories, no_history: bool, config: PlayConfig, rng: Random
) -> Generator[Batch, Forecasts, None]:
    deal, seat = trajectories.deal, trajectories.deal.turn
    view = features.without_history(deal.view()) if no_history else deal.view()
    blind = yield from _price(view)
    figures = blind.positions.figures[0]
    draws = {
        DRAW_CLOSED: (blind.values[0], blind.forecasts[0]),
        DROP: (-view.drop_points, np.array([0, 0, view.drop_points], np.float32)),
    }
    if (top := view.takeable) is not None and _may_be_worth_taking(view, top, figures):
        drawn = yield from _price(after_taking(view))
        best = _best_throw(drawn)
        draws[Move(Action.DRAW_OPEN, top)] = drawn.values[best], drawn.forecasts[best]
    move = max(draws, key=lambda draw: draws[draw][0])
    # Hands that are always dropped would never be learnt, so those are played on more often.
    if rng.random() < config.exploring * (5 if move == DROP else 1):
        # What follows a move made at random says nothing about the moves before it.
        trajectories.close(seat, draws[move][1])
        move = rng.choice([draw for draw in draws if draw != DROP])
    elif config.imitating and (taught := distance_player(view)) in draws:
        move = taught
    if move == DROP:
        trajectories.close(seat, draws[DROP][1])
        deal.play(DROP)
        return
    if move == DRAW_CLOSED:
        trajectories.add(blind, 0)
        trajectories.draw_blind(figures)
        drawn = yield from _price(features.without_history(deal.view()) if no_history else deal.view())
    else:
        deal.play(move)

    moves, choice = drawn.positions.moves, _best_throw(drawn)
    if moves[choice].action is Action.DISCARD and rng.random() < config.exploring:
        trajectories.close(seat, drawn.forecasts[choice])
        choice = rng.randrange(len(moves))
    elif config.imitating and (taught := distance_player(deal.view())) in moves:
        choice = moves.index(taught)
    trajectories.add(drawn, choice)
    deal.play(moves[choice])


def _price(view: SeatView) -> Generator[Batch, Forecasts, Priced]:
    positions, stakes = features.positions(view), features.stakes(view)
    forecasts, values = yield positions.rows, stakes
    if view.just_picked is not None and (back := Move(Action.DISCARD, view.just_picked)) in positions.moves:
        values[positions.moves.index(back)] = -np.inf
    return Priced(positions, stakes, forecasts, values)


def _best_throw(priced: Priced) -> int:
    declares = priced.positions.moves[0].action is Action.DECLARE
    return 0 if declares else priced.values.index(max(priced.values))


def _may_be_worth_taking(view: SeatView, top: Card, figures: Numbers) -> bool:
    """A dear card that is no out and makes no three is hardly ever worth taking, and pricing it is slow."""
    if figures[OUTS] >> top & 1 or top == NATURALS or view.rules.value(top, view.wild) < CHEAP:
        return True
    return any(map(set(view.cards).issuperset, PAIRS[top]))
