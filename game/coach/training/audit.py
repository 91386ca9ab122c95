"""Checks the grades against play: forces a worse move, plays the deal out, and measures what it lost."""

from bisect import bisect
from collections import defaultdict
from enum import StrEnum
from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np

from game.coach.baselines import best_move, coach_player
from game.coach.evaluation import evaluate
from game.coach.findings import Figure
from game.coach.training.arena import Arena
from game.engine.deal import Deal
from game.engine.view import DROP, Action, Move

BANDS = (0, 1, 2, 3, 4, 6, 8, 16)
"""Where each band of predicted loss starts. Every boundary between grades is among them."""
LARGE_LOSS, LARGE_LOSSES_TRIED = 6, 0.15
"""Large losses are common and plain to see, so only this share of them is played out."""


class Choice(StrEnum):
    DISCARD = "discard"
    DRAW = "draw"
    DROP = "drop"
    """Dropping where the coach plays on, or playing on where it drops."""


class AuditRow(NamedTuple):
    """The forced moves of one kind whose predicted loss is from `band` up to the next band."""

    choice: Choice
    band: int
    moves: int
    predicted: float
    lost: Figure


class Forced(NamedTuple):
    position: int
    seat: int
    move: Move
    predicted: float


def audit(arena: Arena, deals: int) -> list[AuditRow]:
    """The coach plays every seat. Each forced move is compared with its own move, on the same pack."""
    totals: dict[tuple[Choice, int], np.ndarray] = defaultdict(lambda: np.zeros((3, deals)))
    for number, trials in enumerate(arena.each_pack(partial(_trials, arena), deals)):
        for kind, predicted, lost in trials:
            totals[kind][:, number] += 1, predicted, lost
    return [
        AuditRow(*kind, int(moves.sum()), predicted.sum() / moves.sum(), Figure.of(lost, moves))
        for kind, (moves, predicted, lost) in sorted(totals.items())
    ]


def _trials(arena: Arena, number: int) -> list[tuple[tuple[Choice, int], float, int]]:
    deal, rng = arena.deal(number), Random(f"audit {arena.seed} {number}")
    trials = []
    # Moves are picked as the deal goes: picking afterwards would favour those of short deals.
    while not deal.over:
        values = evaluate(deal.view())
        best, others = best_move(values), defaultdict(list)
        for move, value in values.items():
            if move != best and best.action is not Action.DECLARE:
                loss = values[best] - value
                others[_choice(move, best), BANDS[bisect(BANDS, loss) - 1]].append((move, loss))
        for kind, moves in others.items():
            if kind[1] < LARGE_LOSS or rng.random() < LARGE_LOSSES_TRIED:
                trials.append((kind, Forced(deal.position, deal.turn, *rng.choice(moves))))
        deal.play(best)
    gains = deal.gains()
    return [(kind, each.predicted, gains[each.seat] - _gain_after(deal, each)) for kind, each in trials]


def _choice(move: Move, best: Move) -> Choice:
    if DROP in (move, best):
        return Choice.DROP
    return Choice.DISCARD if move.action is Action.DISCARD else Choice.DRAW


def _gain_after(deal: Deal, forced: Forced) -> int:
    other = deal.at(forced.position)
    other.play(forced.move)
    while not other.over:
        other.play(coach_player(other.view()))
    return other.gains()[forced.seat]
