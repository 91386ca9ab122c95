"""Learning the weights from nothing: rounds of self-play, each followed by temporal-difference updates."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from multiprocessing import Pool
from multiprocessing.pool import Pool as Workers

import numpy as np

from game.coach import features
from game.coach.network import GAIN, LOSS, POT, PRIZE, RISK, WIN, Floats, Network, in_points
from game.coach.selfplay import Record, Style, self_play


@dataclass(frozen=True)
class Course:
    """How long and how fast to learn. The defaults made the weights that ship."""

    rounds: int = 165
    seed: int = 1
    hidden: tuple[int, ...] = (64, 32)
    records: int = 4
    """Played in each round, side by side."""
    deals: int = 150
    """In each record."""
    memory: int = 1200
    """How many of the latest records are kept."""
    replays: int = 64
    """How many of those are learnt from in each round."""
    trace: float = 0.35
    """The λ of TD(λ): how far a target trusts later play over the next position's forecast."""
    batch: int = 256
    rate: float = 3e-3
    decay: float = 0.1
    settling: int = 15
    """The rate of learning and of random moves has halved after so many rounds."""
    taught_rounds: int = 2
    """An untrained network would never finish a deal, so the distance player shows it how."""
    truing_rounds: int = 25
    """Played at the end, to correct the forecasts without teaching new play."""
    truing_trace: float = 0.9

    @property
    def all_rounds(self) -> int:
        return self.rounds + self.truing_rounds


def train(course: Course, workers: int | None = None) -> Iterator[Network]:
    """The network after each round. It does not depend on the number of workers."""
    with Pool(workers) as pool:
        for network in learn(course, pool):
            yield network
        yield from true_up(network, course, pool)


def learn(course: Course, pool: Workers) -> Iterator[Network]:
    rng = np.random.default_rng(course.seed)
    learner = Learner(Network.untrained((features.WIDTH, *course.hidden, 3), rng), course.decay)
    memory: deque[Record] = deque(maxlen=course.memory)
    for number in range(course.rounds):
        youth = course.settling / (course.settling + number)
        style = Style(exploring=0.025 * youth, taught=number < course.taught_rounds)
        memory.extend(_play_round(learner.steady, style, "training", number, course, pool))
        # Early play is soon out of date, so the oldest third of all play is left out.
        recent = min(len(memory), (2 * number // 3 + 1) * course.records)
        for _ in range(2):
            records = [memory[-pick] for pick in rng.integers(1, recent + 1, course.replays // 2)]
            learner.study(records, course.trace, course.rate * youth, course.batch, rng)
        yield learner.steady


def true_up(network: Network, course: Course, pool: Workers) -> Iterator[Network]:
    """Short traces rank moves well, but their small errors add up along a deal, as do rivals' random moves.

    So the last rounds are played in earnest and learnt from with long traces. Only the weights on
    the situation and the last layer may change, which keeps that noise out of the choice of cards.
    """
    rng = np.random.default_rng(course.seed)
    learner = Learner(network, decay=0)
    learner.free[0][: features.EXACT_END] = learner.free[2][:] = 0
    records: list[Record] = []
    for number in range(course.truing_rounds):
        records += _play_round(
            learner.steady, Style(seat_weights=(52, 5, 4, 4, 35)), "truing", number, course, pool
        )
        learner.study(records, course.truing_trace, 3e-3 / (3 + number), 4 * course.batch, rng)
        yield learner.steady


def _play_round(
    network: Network, style: Style, name: str, number: int, course: Course, pool: Workers
) -> list[Record]:
    seeds = (f"{name} {course.seed} {number} {part}" for part in range(course.records))
    return pool.starmap(self_play, [(network, style, seed, course.deals) for seed in seeds])


class Learner:
    """Adam with weight decay. `steady` is a running average of the weights, and so less noisy."""

    def __init__(self, network: Network, decay: float) -> None:
        self.network, self.steady = (Network([array.copy() for array in network.arrays]) for _ in range(2))
        self.decay = decay
        self.free = [np.ones_like(array) for array in network.arrays]
        """0 for a weight that must stay as it is."""
        self.moments = [(np.zeros_like(array), np.zeros_like(array)) for array in network.arrays]
        self.steps = 0

    def study(
        self, records: list[Record], trace: float, rate: float, batch: int, rng: np.random.Generator
    ) -> None:
        """One pass over the records, in batches of about `batch` positions."""
        rows, stakes, endings, luck = (
            np.concatenate(part, dtype=np.float32) for part in zip(*records, strict=True)
        )
        wanted = targets(self.steady.forecast(rows, stakes), endings, luck, trace)
        for picks in np.array_split(rng.permutation(len(rows)), len(rows) // batch + 1):
            self._step(gradients(self.network, rows[picks], stakes[picks], wanted[picks]), rate)

    def _step(self, slopes: list[Floats], rate: float) -> None:
        self.steps += 1
        for array, steady, free, (mean, square), slope in zip(
            self.network.arrays, self.steady.arrays, self.free, self.moments, slopes, strict=True
        ):
            mean += 0.1 * (slope - mean)
            square += max(0.002, 1 / self.steps) * (slope * slope - square)
            array -= rate * (mean / (np.sqrt(square) + 1e-8) + self.decay * (array.ndim - 1) * array) * free
            steady += min(1, 40 / self.steps) * (array - steady)


def targets(forecast: Floats, endings: Floats, luck: Floats, trace: float) -> Floats:
    """λ-returns: each position's target blends the next one's forecast with the next one's target."""
    wanted = endings - luck
    waiting = np.isnan(endings[:, WIN])
    known = np.flatnonzero(~waiting)
    while len(known := known[waiting[known - 1]]):
        wanted[known - 1] = (1 - trace) * forecast[known] + trace * wanted[known] - luck[known - 1]
        known = known - 1
    return wanted


def errors(forecast: Floats, stakes: Floats, wanted: Floats) -> tuple[Floats, Floats]:
    """The loss for each row, and its slope along each column of the forecast.

    Net points matter most. The chance of winning and the points lost are less noisy, and teach as well.
    """
    miss = forecast - wanted
    net, lost = miss[:, GAIN] - miss[:, LOSS], miss[:, LOSS]
    net_slope = net / (0.5 * stakes[:, RISK] + 0.25 * stakes[:, PRIZE]) ** 2
    lost_slope = lost / stakes[:, RISK] ** 2
    win_slope = 0.3 * miss[:, WIN]
    loss = (net * net_slope + lost * lost_slope + miss[:, WIN] * win_slope) / 2
    return loss, np.stack([win_slope, net_slope, lost_slope - net_slope], axis=1)


def gradients(network: Network, rows: Floats, stakes: Floats, wanted: Floats) -> list[Floats]:
    """The slope of the mean loss along each of the network's arrays."""
    *layers, shares = network.layers(rows)
    by_win, by_gain, by_loss = errors(in_points(shares, stakes), stakes, wanted)[1].T
    win, prize, risk = shares.T
    by_win = by_win + by_gain * (stakes[:, POT] + prize * stakes[:, PRIZE]) - by_loss * risk * stakes[:, RISK]
    slope = np.stack(
        [by_win, by_gain * win * stakes[:, PRIZE], by_loss * (1 - win) * stakes[:, RISK]], axis=1
    )
    slope *= 2 * shares * (1 - shares) / len(rows)
    slopes: list[Floats] = []
    for depth in reversed(range(len(layers))):
        slopes[:0] = layers[depth].T @ slope, slope.sum(axis=0)
        if depth:
            slope = (slope @ network.arrays[2 * depth].T) * (layers[depth] > 0)
    return slopes
