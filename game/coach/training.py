"""Learning the weights from nothing: rounds of play, each followed by temporal-difference updates."""

from collections import deque
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass
from multiprocessing import Pool
from multiprocessing.pool import AsyncResult
from multiprocessing.pool import Pool as Workers

import numpy as np

from game.coach import features, patterns
from game.coach.network import Network
from game.coach.optimizer import Learner
from game.coach.selfplay import Record, Style, self_play


@dataclass(frozen=True)
class Course:
    """How long and how fast to learn. The defaults made the weights that ship."""

    rounds: int = 1600
    seed: int = 1
    hidden: tuple[int, ...] = (128, 64)
    records: int = 4
    """Played in each round, side by side."""
    deals: int = 150
    """In each record."""
    memory: int = 1000
    """How many of the latest records are kept."""
    replays: int = 40
    """How many of those are learnt from in each round."""
    trace: float = 0.35
    """The λ of TD(λ): how far a target trusts later play over the next position's forecast."""
    batch: int = 512
    rate: float = 1.5e-3
    """In the first round. It falls evenly to nothing."""
    decay: float = 0.05
    settling: int = 30
    """The share of random moves has halved after so many rounds."""
    taught_rounds: int = 3
    """An untrained network would never finish a deal, so the distance player shows it how."""
    truing_rounds: int = 100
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

    def start(number: int) -> AsyncResult[list[Record]]:
        exploring = 0.005 + 0.025 * course.settling / (course.settling + number)
        style = Style(exploring, number < course.taught_rounds)
        return _start_round(learner.steady, style, f"training {course.seed} {number}", course, pool)

    playing = start(0)
    for number in range(course.rounds):
        # The workers play the next round while this one is learnt from.
        played, playing = playing, start(number + 1)
        memory.extend(played.get())
        # Early play is soon out of date, so the older half of all play is left out.
        recent = min(len(memory), (number // 2 + 1) * course.records)
        records = [memory[-pick] for pick in rng.integers(1, recent + 1, course.replays)]
        learner.study(records, course.trace, course.rate * (1 - number / course.rounds), course.batch, rng)
        yield learner.steady


def true_up(network: Network, course: Course, pool: Workers) -> Iterator[Network]:
    """Short traces rank moves well, but their small errors add up along a deal, as do rivals' random moves.

    So the last rounds are played in earnest and learnt from with long traces. Only the weights on
    the situation and the last layer may change, which keeps that noise out of the choice of cards.
    """
    rng = np.random.default_rng(course.seed)
    learner = Learner(network, decay=0)
    learner.free[0][: patterns.WIDTH] = learner.free[2][:] = 0
    style = Style(seat_weights=(52, 5, 4, 4, 35))
    records: list[Record] = []
    for number in range(course.truing_rounds):
        records += _start_round(learner.steady, style, f"truing {course.seed} {number}", course, pool).get()
        picks = [records[pick] for pick in rng.integers(len(records), size=course.replays // 2)]
        rate = course.rate / 3 * (1 - number / course.truing_rounds)
        learner.study(picks, course.truing_trace, rate, 4 * course.batch, rng)
        yield learner.steady


def _start_round(
    network: Network, style: Style, name: str, course: Course, pool: Workers
) -> AsyncResult[list[Record]]:
    network = deepcopy(network)  # The pool sends it later, and learning goes on meanwhile.
    parts = [(network, style, f"{name} {part}", course.deals) for part in range(course.records)]
    return pool.starmap_async(self_play, parts, chunksize=1)
