"""Match equity: each player's chance of winning a Pool or Deals match, from the totals between two deals.

Every player has a strength, and wins in proportion to it. In a Pool it grows with the room left below
the limit, and in Deals it shrinks with the gap to the leader. Its logarithm is a sum of simple terms,
none with a negative weight, so more points never help.
"""

from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.engine.rules import STANDARD, Rules
from game.engine.view import SEATS

Integers = NDArray[np.int64]
Doubles = NDArray[np.float64]

TERMS = 13
MAX_GAP = 2047
"""A player who is further behind is rated as if by this much."""
MAX_EXPONENT = 600
BY_PLAYERS = np.array([[1, 0, 0]] * 3 + [[0, (6 - n) / 3, (n - 3) / 3] for n in SEATS[1:]])
"""For each number of players, its mix of the weights learnt for two, three and six."""
COACH_EDGE = np.array([1, 1, 1.09, 1.17, 1.24, 1.3, 1.35])
"""By number of players: the coach's strength in a Pool, if a rival who plays each deal for points has 1.

Those for two and six are about its odds in the arena, and the rest lie between.
"""


class Scoring(IntEnum):
    POOL, LOWEST, CHIPS = range(3)


class Race(NamedTuple):
    """What decides a match. Totals are points, so a balance of chips is given with its sign changed."""

    scoring: Scoring
    rules: Rules
    deals_left: int = 0
    """Still to be dealt, in Deals."""

    def positions(self, totals: Integers) -> tuple[Integers, Integers]:
        """How many are in, and each player's room or gap. Players lie along the first axis."""
        if self.scoring is Scoring.POOL:
            rooms = np.maximum(self.rules.pool_limit - totals, 0)
            return np.count_nonzero(rooms, axis=0), rooms
        return np.array(len(totals)), np.minimum(totals - totals.min(axis=0), MAX_GAP)

    def is_alive(self, positions: Integers) -> NDArray[np.bool_]:
        if self.scoring is Scoring.POOL:
            return positions > 0
        return np.less_equal(positions, MAX_GAP if self.deals_left else 0)

    def terms(self, positions: Integers) -> Doubles:
        """Along a new last axis. The steps are where a player can afford one drop more."""
        rules, deals = self.rules, max(self.deals_left, 1)
        hands = positions / min(rules.max_points, STANDARD.max_points)
        if self.scoring is Scoring.POOL:
            steps = [*(rules.first_drop * count for count in range(1, 6)), rules.max_points]
            # A random walk: far from the limit, a lead counts by the square root of the deals to come.
            far = np.where(hands < 1, hands, 2 * hands**0.5 - 1)
            slopes = [np.minimum(hands, most) for most in (0.06, 0.12, 0.25, 0.5, 1)]
            return np.stack([hands**0.5, *slopes, far, *(positions > step for step in steps)], axis=-1)
        gap, last = hands / deals**0.5, deals == 1
        drop = rules.first_drop * (2 if self.scoring is Scoring.CHIPS else 1)
        slopes = [gap, gap**2, np.minimum(gap, 0.25), np.minimum(gap, 1), positions > drop * deals]
        early = [term * (not last) for term in (*slopes, positions > drop * (deals - 1))]
        late = [term * last for term in (*slopes, positions > 0, positions > rules.max_points)]
        return -np.stack([*early, *late], axis=-1)

    def strengths(self, weights: Doubles) -> Doubles:
        """A table by the number of players who are in, and by position."""
        positions = np.arange((self.rules.pool_limit if self.scoring is Scoring.POOL else MAX_GAP) + 1)
        exponents = BY_PLAYERS @ weights[self.scoring] @ self.terms(positions).T
        strengths: Doubles = np.exp(exponents.clip(-MAX_EXPONENT, MAX_EXPONENT)) * self.is_alive(positions)
        return strengths

    def chance(self, strengths: Doubles, totals: Integers, is_coach: bool = False) -> Doubles:
        """That of the first player. Those who tie after the last deal share it."""
        players, positions = self.positions(totals)
        each = strengths.take(players * strengths.shape[1] + positions)
        if is_coach and self.scoring is Scoring.POOL:
            each[0] *= COACH_EDGE[players]
        chance: Doubles = each[0] / each.sum(axis=0)
        return chance
