"""How the points of a lost deal are spread, for the seat itself and for its rivals.

A *result* is a hand's points before the cap, or one of the two drops.
"""

from functools import lru_cache
from itertools import pairwise

import numpy as np

from game.coach import hand_features
from game.coach.equity import Doubles, Integers
from game.coach.network import Floats, Network
from game.coach.table_features import MAX_HAND_POINTS
from game.engine.rules import Rules
from game.engine.scoring import charged
from game.engine.view import SeatView

FIRST_DROP, MIDDLE_DROP, RESULTS = range(MAX_HAND_POINTS + 1, MAX_HAND_POINTS + 4)
BANDS = (0, 1, 3, 5, 7, 10, 13, 17, 21, 26, 31, 37, 44, 51, 60, 70, 80, 95, FIRST_DROP)
"""Where each band of points starts."""
DROPS, STAYS, FIRST_BAND = range(3)
"""The head's shares: the seat drops later; if not, it ends on the points it holds now; if not, it ends
in the first band; if not, in the second; and so on."""
SHARES = FIRST_BAND + len(BANDS) - 2
EXACT_FIGURES = slice(hand_features.CAPPED_POINTS, hand_features.OUTS_OFFERED)
NEAR_POINTS = np.array([3, 6, 10, 15, 20, 30, 40, 60], np.float32)
RIVAL_KINDS = (3, 2, 3)
"""By how far the deal has gone, by whether it is the only rival, and by how many drops it can afford."""
EARLY_TURNS = 3


def _by_result() -> Doubles:
    table = np.zeros((SHARES + 1, RESULTS))
    table[DROPS, MIDDLE_DROP] = 1
    for band, (start, end) in enumerate(pairwise(BANDS), FIRST_BAND):
        # No hand counts 1, and the highest points are the rarest.
        results = [result for result in range(start, min(end, 110)) if result != 1]
        table[band, results] = 1 / len(results)
    return table


BY_RESULT = _by_result()


@lru_cache(maxsize=256)
def result_points(rules: Rules) -> Integers:
    hands = (charged(points, rules) for points in range(FIRST_DROP))
    return np.array([*hands, rules.first_drop, rules.middle_drop])


def head_inputs(layers: list[Floats], points: Integers) -> Floats:
    """What the coach's network made of each hand, with its exact figures. `points` are before the cap."""
    rows, *_, hidden, shares = layers
    below = np.maximum(1 - points[:, None].astype(np.float32) / NEAR_POINTS, 0)
    return np.concatenate([hidden, shares, rows[:, EXACT_FIGURES], below], axis=1)


def own_spread(head: Network, layers: list[Floats], points: Integers) -> Doubles:
    """For each hand, the chance of each result if the seat does not win."""
    shares = np.ones((len(points), SHARES + 1))
    shares[:, :-1] = head.layers(head_inputs(layers, points))[-1]
    shares[:, 1:] *= np.cumprod(1 - shares[:, :-1], axis=1)
    spread = shares @ BY_RESULT
    spread[np.arange(len(points)), points] += shares[:, STAYS]
    return spread


def rival_points(view: SeatView) -> tuple[int | None, ...]:
    """If the view does not say who has left, it is the last in order who could afford a first drop."""
    if view.rival_points:
        return view.rival_points
    totals, drop = view.rival_totals, view.rules.first_drop
    likely = sorted(range(len(totals)), key=lambda at: (not _affords(view, totals[at], drop), -at))
    gone = likely[: len(totals) - view.rivals]
    points = view.conceded // len(gone) if view.conceded and gone else drop
    return tuple(points if at in gone else None for at in range(len(totals)))


def rival_kinds(view: SeatView) -> tuple[tuple[int, int, int], ...]:
    """For each rival who is still in, its place in a table of `RIVAL_KINDS`."""
    rules = view.rules
    moved = len(view.open_pile) - 1 + len(view.picked_by_rivals) + (view.just_picked is not None)
    waiting = 0 if view.turns_played else view.rivals - max(moved, 0)
    stage = 1 if view.turns_played < EARLY_TURNS else 2
    totals = [
        total for total, left in zip(view.rival_totals, rival_points(view), strict=True) if left is None
    ]
    return tuple(
        (
            0 if at < waiting else stage,
            int(view.rivals == 1),
            _affords(view, total, rules.first_drop) * (1 + _affords(view, total, rules.middle_drop)),
        )
        for at, total in enumerate(totals)
    )


def _affords(view: SeatView, total: int, drop: int) -> bool:
    return drop < view.rules.max_points and (view.pool_total is None or total + drop < view.rules.pool_limit)
