"""The coach's value function: a small network from a row of features to how the deal will end."""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

WEIGHTS = Path(__file__).with_name("weights.npz")
WIN, GAIN, LOSS = range(3)
"""The columns of a forecast: the chance of winning, and the points won and lost on average."""
POT, PRIZE, RISK = range(3)
"""The columns of the stakes: points conceded so far, the most that rivals can add, the most to lose."""


@dataclass(frozen=True)
class Network:
    """Rectified layers, each a matrix and then its biases in `arrays`.

    It gives three shares: of deals won, of the prize taken in a win, and of the risk paid in a loss.
    So no forecast can leave the bounds that the table's rules set.
    """

    arrays: list[Floats]

    @staticmethod
    def untrained(widths: tuple[int, ...], rng: np.random.Generator) -> "Network":
        arrays = []
        for inputs, outputs in pairwise(widths):
            arrays += [rng.normal(0, inputs**-0.5, (inputs, outputs)), np.zeros(outputs)]
        return Network([array.astype(np.float32) for array in arrays])

    @staticmethod
    def load(path: Path) -> "Network":
        with np.load(path) as stored:
            return Network(list(stored.values()))

    def save(self, path: Path) -> None:
        with path.open("wb") as file:
            np.savez(file, *self.arrays)

    def layers(self, rows: Floats) -> list[Floats]:
        """The rows, every hidden layer, and last the three shares."""
        layers = [rows]
        for matrix, biases in zip(self.arrays[:-2:2], self.arrays[1:-2:2], strict=True):
            layer = layers[-1] @ matrix
            layer += biases
            layers.append(np.maximum(layer, 0, out=layer))
        shares: Floats = np.tanh(layers[-1] @ self.arrays[-2] + self.arrays[-1])
        shares += 1
        shares /= 2
        return [*layers, shares]

    def forecast(self, rows: Floats, stakes: Floats) -> Floats:
        return in_points(self.layers(rows)[-1], stakes)


def in_points(shares: Floats, stakes: Floats) -> Floats:
    """The forecast for the network's shares, with one set of stakes for all rows or one for each."""
    forecast = shares * stakes
    forecast[:, WIN] = win = shares[:, WIN]
    forecast[:, GAIN] = win * (stakes[..., POT] + forecast[:, GAIN])
    forecast[:, LOSS] *= 1 - win
    return forecast


@cache
def shipped() -> Network:
    return Network.load(WEIGHTS)
