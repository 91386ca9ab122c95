"""The chance of winning a Pool or Deals match, from the network's forecast of the deal in play."""

from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.coach.equity import Doubles, Integers, Race, Scoring
from game.coach.network import GAIN, LOSS, WIN, Floats, Network
from game.coach.spread import FIRST_DROP, MIDDLE_DROP, own_spread, result_points, rival_kinds, rival_points
from game.coach.table_features import risk
from game.engine.deal import Deal
from game.engine.view import SeatView

MATCH_WEIGHTS = Path(__file__).with_name("match_weights.npz")
HEAD_ARRAYS = 4
SAMPLES = 60
QUANTILES = (np.outer([1, 7, 13, 23, 43], np.arange(SAMPLES)) % SAMPLES + 0.5) / SAMPLES
"""For each rival, a fixed and even sample of its results, so that one view always gets one answer."""
DECIDED = 0.002
"""A deal that cannot move the chance by this much is played for its points."""
WEAK_HAND_WINS = 0.35
"""How often a hand that would be dropped wins if it must play on, as a share of an average hand's wins."""


@dataclass(frozen=True, eq=False)
class MatchModel:
    head: Network
    """For `own_spread`."""
    rivals: Doubles
    """For each of `RIVAL_KINDS`, the chance of each result or an earlier one, if it does not win."""
    equity: Doubles
    """For `Race.strengths`."""
    correction: Network | None = None
    """For `correction.changes`. A model has none until the rest of it is learnt."""

    @staticmethod
    def load(path: Path) -> "MatchModel":
        with np.load(path) as stored:
            rivals, equity, *arrays = stored.values()
        return MatchModel(Network(arrays[:HEAD_ARRAYS]), rivals, equity, Network(arrays[HEAD_ARRAYS:]))

    def save(self, path: Path) -> None:
        assert self.correction
        with path.open("wb") as file:
            np.savez(file, self.rivals, self.equity, *self.head.arrays, *self.correction.arrays)


@cache
def shipped_match_model() -> MatchModel:
    return MatchModel.load(MATCH_WEIGHTS)


class Outlook(NamedTuple):
    """A seat's chance of winning the match, for each way in which the deal can end."""

    head: Network
    points: Doubles
    """Of each result."""
    lost: Doubles
    """The chance after each result. A later drop is one that the seat may also decline."""
    dropped: tuple[float, float]
    """After a first drop, and after a middle drop."""
    won: Doubles
    """After a win, for each of `prizes`."""
    prizes: Doubles
    """What the rivals who are still in may get between them, in rising order."""
    point: float
    """The chance that one point stands for here; 0 if the match is as good as decided."""

    @property
    def worst(self) -> float:
        return float(self.lost[FIRST_DROP - 1])

    @property
    def best(self) -> float:
        return float(max(self.won[-1], self.lost[0]))

    @property
    def span(self) -> float:
        return self.best - self.worst

    def share(self, chances: Doubles) -> Doubles:
        """How far each lies along the way from the deal's worst end to its best."""
        return ((chances - self.worst) / max(self.span, DECIDED)).clip(0, 1)

    def chances(self, forecast: Floats, layers: list[Floats], points: Integers, pot: int) -> Doubles:
        """For each hand. The network knows the means better than the head does, so they are corrected."""
        spread = own_spread(self.head, layers, points)
        win = forecast[:, WIN].astype(float).clip(1e-6, 1 - 1e-6)
        mean, lost = spread @ self.points, spread @ self.lost
        variance = spread @ self.points**2 - mean**2
        slope = (spread @ (self.points * self.lost) - mean * lost) / (variance + 1)
        lost = (lost + slope * (forecast[:, LOSS] / (1 - win) - mean)).clip(self.worst, self.lost[0])
        won = np.interp(forecast[:, GAIN] / win - pot, self.prizes, self.won)
        chances: Doubles = win * won + (1 - win) * lost
        return chances


def race_of(view: SeatView) -> Race:
    if view.pool_total is not None:
        return Race(Scoring.POOL, view.rules)
    return Race(Scoring.CHIPS if view.by_chips else Scoring.LOWEST, view.rules, view.deals_left - 1)


def totals_around(deal: Deal) -> tuple[Integers, Integers]:
    """By seat, before a finished deal of a match and after it, signed as a `Race` wants them."""
    assert deal.totals is not None
    before, gains = np.array(deal.totals.by_seat), np.array(deal.gains())
    return (-before, -before - gains) if deal.view().by_chips else (before, before + np.maximum(-gains, 0))


def chance_after(deal: Deal, seat: int, model: MatchModel | None = None) -> float:
    """The seat's chance of winning the match, once this deal is over."""
    race, totals = race_of(deal.view(seat)), np.roll(totals_around(deal)[1], -seat)
    return float(race.chance(_strengths(model or shipped_match_model(), race), totals, is_coach=True))


def outlook(view: SeatView, model: MatchModel) -> Outlook:
    """For a view that has `rival_totals`."""
    totals = (view.total or 0, *view.rival_totals)
    return _outlook(model, race_of(view), totals, rival_points(view), rival_kinds(view), view.may_drop)


@lru_cache(maxsize=32)
def _strengths(model: MatchModel, race: Race) -> Doubles:
    return race.strengths(model.equity)


@lru_cache(maxsize=512)
def _outlook(
    model: MatchModel,
    race: Race,
    totals: tuple[int, ...],
    left: tuple[int | None, ...],
    kinds: tuple[tuple[int, int, int], ...],
    may_drop: bool,
) -> Outlook:
    points, strengths = result_points(race.rules), _strengths(model, race)
    chips = race.scoring is Scoring.CHIPS
    before = np.array(totals)[:, None] * (-1 if chips else 1)
    playing = np.array([at for at, gone in enumerate(left, 1) if gone is None])
    got = np.array([0, *(gone or 0 for gone in left)])[:, None].repeat(SAMPLES, axis=1)
    for rival, kind, quantiles in zip(playing, kinds, QUANTILES, strict=False):
        got[rival] = points[model.rivals[kind].searchsorted(quantiles)]

    after = before + got
    after[0] -= chips * got.sum(axis=0)
    prizes, won = _by_prize(got[playing].sum(axis=0), race.chance(strengths, after, is_coach=True))

    # Each rival in turn is the winner. If there is only one, nothing is left to chance.
    samples = np.arange(SAMPLES if len(playing) > 1 else 1)
    got, winners = got[:, samples], playing[samples % len(playing)]
    got[winners, samples] = 0
    own, places = np.unique(points, return_inverse=True)
    after = (before + got)[:, :, None].repeat(len(own), axis=2)
    after[0] += own
    if chips:
        after[winners, samples] -= got.sum(axis=0)[:, None] + own
    lost = race.chance(strengths, after, is_coach=True).mean(axis=0)[places]

    dropped = float(lost[FIRST_DROP]), float(lost[MIDDLE_DROP])
    usual, most = float(won[len(won) // 2]), risk(race.rules)
    wins = WEAK_HAND_WINS / (len(playing) + 1)
    playing_on = wins * usual + (1 - wins) * lost[25:100].mean()
    lost[MIDDLE_DROP] = max(lost[MIDDLE_DROP] * may_drop, playing_on)
    swing = usual - lost[FIRST_DROP - 1]
    prize = prizes[len(prizes) // 2] / (1 if chips else len(playing) * len(left))
    point = swing / (most + prize) if max(won[-1], lost[0]) - min(lost.min(), *dropped) >= DECIDED else 0.0
    return Outlook(model.head, np.minimum(points, most).astype(float), lost, dropped, won, prizes, point)


TILTS = np.linspace(-3, 3, 13)[:, None]


def _by_prize(prizes: Integers, chances: Doubles) -> tuple[Doubles, Doubles]:
    """Weighs the samples towards small prizes and then large, and gives both means for each weighing."""
    weights = np.exp(TILTS * ((prizes - prizes.mean()) / (prizes.std() + 1)))
    weights /= weights.sum(axis=1, keepdims=True)
    return weights @ prizes, weights @ chances
