"""Learning the weights from nothing: rounds of play, each followed by temporal-difference updates."""

from collections import deque
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass
from multiprocessing import Pool
from multiprocessing.pool import AsyncResult
from multiprocessing.pool import Pool as Workers

import numpy as np

from game.coach import features, hand_features
from game.coach.network import Network
from game.coach.training.optimizer import Optimizer
from game.coach.training.selfplay import PlayConfig, Record, self_play


@dataclass(frozen=True)
class TrainingConfig:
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
    exploration_half_life: int = 30
    """The share of random moves has halved after so many rounds."""
    imitation_rounds: int = 3
    """An untrained network would never finish a deal, so at first it copies the distance player."""
    calibration_rounds: int = 100
    """Played at the end, to correct the forecasts without teaching new play."""
    calibration_trace: float = 0.9

    @property
    def all_rounds(self) -> int:
        return self.rounds + self.calibration_rounds


def train(config: TrainingConfig, workers: int | None = None) -> Iterator[Network]:
    """The network after each round. It does not depend on the number of workers."""
    with Pool(workers) as pool:
        for network in learn(config, pool):
            yield network
        yield from calibrate(network, config, pool)


def learn(config: TrainingConfig, pool: Workers) -> Iterator[Network]:
    rng = np.random.default_rng(config.seed)
    optimizer = Optimizer(Network.untrained((features.WIDTH, *config.hidden, 3), rng), config.decay)
    memory: deque[Record] = deque(maxlen=config.memory)

    def start(number: int) -> AsyncResult[list[Record]]:
        exploring = 0.005 + 0.025 * config.exploration_half_life / (config.exploration_half_life + number)
        style = PlayConfig(exploring, number < config.imitation_rounds)
        return _start_round(optimizer.averaged, style, f"training {config.seed} {number}", config, pool)

    playing = start(0)
    for number in range(config.rounds):
        # The workers play the next round while this one is learnt from.
        played, playing = playing, start(number + 1)
        memory.extend(played.get())
        # Early play is soon out of date, so the older half of all play is left out.
        recent = min(len(memory), (number // 2 + 1) * config.records)
        records = [memory[-pick] for pick in rng.integers(1, recent + 1, config.replays)]
        optimizer.fit(records, config.trace, config.rate * (1 - number / config.rounds), config.batch, rng)
        yield optimizer.averaged


def calibrate(network: Network, config: TrainingConfig, pool: Workers) -> Iterator[Network]:
    """Short traces rank moves well, but their small errors add up along a deal, as do rivals' random moves.

    So the last rounds are played with no random moves and use long traces. Only the weights on
    the table features and the last layer may change, which keeps that noise out of the choice of cards.
    """
    rng = np.random.default_rng(config.seed)
    optimizer = Optimizer(network, decay=0)
    optimizer.trainable[0][: hand_features.WIDTH] = optimizer.trainable[2][:] = 0
    style = PlayConfig(seat_weights=(52, 5, 4, 4, 35))
    records: list[Record] = []
    for number in range(config.calibration_rounds):
        records += _start_round(
            optimizer.averaged, style, f"truing {config.seed} {number}", config, pool
        ).get()
        picks = [records[pick] for pick in rng.integers(len(records), size=config.replays // 2)]
        rate = config.rate / 3 * (1 - number / config.calibration_rounds)
        optimizer.fit(picks, config.calibration_trace, rate, 4 * config.batch, rng)
        yield optimizer.averaged


def _start_round(
    network: Network, style: PlayConfig, name: str, config: TrainingConfig, pool: Workers
) -> AsyncResult[list[Record]]:
    network = deepcopy(network)  # The pool sends it later, and learning goes on meanwhile.
    parts = [(network, style, f"{name} {part}", config.deals) for part in range(config.records)]
    return pool.starmap_async(self_play, parts, chunksize=1)
