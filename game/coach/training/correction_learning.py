"""Learning the correction of a Pool's chances, from matches in which every seat plays for points.

Those are the rivals that the chances suppose. Each seat's targets are still those of the coach, because
at every later move they take the best price, and not that of the move which was made.
"""

from dataclasses import replace
from functools import partial
from multiprocessing.pool import Pool as Workers
from random import Random
from typing import NamedTuple

import numpy as np

from game.coach import correction
from game.coach.equity import Doubles
from game.coach.evaluation import Pricing, ranked
from game.coach.match_model import MatchModel, chance_after
from game.coach.network import Floats, Network
from game.coach.training.arena import deals_of
from game.coach.training.mixed_tables import mixed_match
from game.coach.training.optimizer import Optimizer, backpropagate
from game.engine.deal import Deal
from game.engine.view import DROP, SeatView

PLAYS_ON = (0.1, 0.5)
"""How often a first drop and a middle drop are passed up, so that such hands are learnt too."""
HIDDEN, PASSES, BATCH, RATE, DECAY = 16, 8, 1024, 4e-3, 0.1
TRACE = 0.8
"""The λ of TD(λ)."""
WIDE_SPAN = 0.2
"""A deal that can move the chance by less than this counts for less."""


class Step(NamedTuple):
    """One seat's move, or an array of them. Chances are of winning the match."""

    made: Floats
    """The correction's row for the move; for a drop, that for the best other move."""
    best: Floats
    """The row for the best move other than a drop."""
    worst: Doubles
    span: Doubles
    """From the deal's worst end to its best."""
    drop: Doubles
    """The chance after a drop, or 0 if there is none."""
    dropped: Doubles
    ending: Doubles
    """The chance that came of it; not a number if the seat's next step follows on."""


class Recorder(Pricing):
    """Corrects nothing, and keeps the row for each chance."""

    def __init__(self, view: SeatView, model: MatchModel) -> None:
        super().__init__(view, model)
        self.rows: dict[float | None, Floats] = {}

    def corrected(self, chances: Doubles, rows: Floats) -> Doubles:
        self.rows.update(zip(chances.tolist(), rows, strict=True))
        return chances


def with_correction(model: MatchModel, seed: int, pools: int, workers: Workers) -> MatchModel:
    played = workers.map(partial(played_pool, model, seed), range(pools), chunksize=20)
    steps = Step(*map(np.concatenate, zip(*played, strict=True)))
    return replace(model, correction=fit_correction(steps, seed))


def played_pool(model: MatchModel, seed: int, number: int) -> Step:
    rng = Random(name := f"pool {seed} {number}")
    steps = [step for _, deal in deals_of(mixed_match(rng, 1), name) for step in _played(deal, model, rng)]
    return Step(*map(np.array, zip(*steps, strict=True)))


def _played(deal: Deal, model: MatchModel, rng: Random) -> list[tuple[Floats | float, ...]]:
    seats: list[list[tuple[Floats | float, ...]]] = [[] for _ in range(deal.seats)]
    while not deal.over:
        recorder = Recorder(view := deal.view(), model)
        prices, outlook = recorder.moves(None), recorder.outlook
        by_points = ranked(view, {move: price._replace(worth=price.points) for move, price in prices.items()})
        move = by_points[by_points[0] == DROP and rng.random() < PLAYS_ON[view.turns_played > 0]]
        best = max(price for other, price in prices.items() if other != DROP)
        made = best if move == DROP else prices[move]
        # A declaration has no row: the ending stands for it.
        if outlook and outlook.point and {made.win_chance, best.win_chance} <= recorder.rows.keys():
            rows = recorder.rows[made.win_chance], recorder.rows[best.win_chance]
            drop = prices[DROP].win_chance or 0 if DROP in prices else 0
            seats[deal.turn].append((*rows, outlook.worst, outlook.span, drop, move == DROP))
        deal.play(move)
    steps = []
    for seat, moves in enumerate(seats):
        ending = chance_after(deal, seat, model)
        steps += [(*move, ending if at == len(moves) else np.nan) for at, move in enumerate(moves, 1)]
    return steps


def fit_correction(steps: Step, seed: int) -> Network:
    rng = np.random.default_rng(seed)
    network = Network.untrained((steps.made.shape[1], HIDDEN, 1), rng)
    network.arrays[-2][:] = 0
    optimizer = Optimizer(network, DECAY)
    weights = correction.reach(steps.made) * np.minimum(steps.span / WIDE_SPAN, 1) * (steps.dropped == 0)
    for number in range(PASSES):
        wanted = (targets(steps, optimizer.averaged) - steps.worst) / steps.span
        for picks in np.array_split(rng.permutation(len(wanted)), len(wanted) // BATCH + 1):
            rows = steps.made[picks]
            miss = _shares(optimizer.network, rows) - wanted[picks]
            slope = (miss * weights[picks] / len(picks)).astype(np.float32)[:, None]
            slopes = backpropagate(optimizer.network, optimizer.network.layers(rows)[:-1], slope)
            optimizer.step(slopes, RATE * (1 - number / PASSES))
    return optimizer.averaged


def targets(steps: Step, network: Network) -> Doubles:
    """Each step's is the best price at the next, plus part of what the move made there then gained."""
    made, best = (steps.worst + steps.span * _shares(network, rows) for rows in (steps.made, steps.best))
    best = np.maximum.reduce([made, best, steps.drop])
    made = np.where(steps.dropped, steps.drop, made)
    wanted, waiting = steps.ending.copy(), np.isnan(steps.ending)
    known = np.flatnonzero(~waiting)
    while len(known := known[waiting[known - 1]]):
        wanted[known - 1] = best[known] + TRACE * (wanted[known] - made[known])
        known = known - 1
    return wanted


def _shares(network: Network, rows: Floats) -> Floats:
    return rows[:, correction.SHARE] + correction.changes(network, rows)
