"""Temporal-difference learning: the targets that recorded play gives, and the steps towards them."""

import numpy as np

from game.coach.network import GAIN, LOSS, POT, PRIZE, RISK, WIN, Floats, Network, in_points
from game.coach.training.selfplay import Record


class Optimizer:
    """Adam with weight decay. `averaged` is a running average of the weights, and so less noisy."""

    def __init__(self, network: Network, decay: float) -> None:
        self.network, self.averaged = (Network([array.copy() for array in network.arrays]) for _ in range(2))
        self.decay = decay
        self.trainable = [np.ones_like(array) for array in network.arrays]
        """0 for a weight that must stay as it is."""
        self.moments = [(np.zeros_like(array), np.zeros_like(array)) for array in network.arrays]
        self.steps = 0

    def fit(
        self, records: list[Record], trace: float, rate: float, batch: int, rng: np.random.Generator
    ) -> None:
        """One pass over the records, in batches of about `batch` positions."""
        rows, stakes, endings, luck = (
            np.concatenate(part, dtype=np.float32) for part in zip(*records, strict=True)
        )
        wanted = targets(self.averaged.forecast(rows, stakes), endings, luck, trace)
        for picks in np.array_split(rng.permutation(len(rows)), len(rows) // batch + 1):
            self.step(gradients(self.network, rows[picks], stakes[picks], wanted[picks]), rate)

    def step(self, slopes: list[Floats], rate: float) -> None:
        self.steps += 1
        for array, averaged, trainable, (mean, square), slope in zip(
            self.network.arrays, self.averaged.arrays, self.trainable, self.moments, slopes, strict=True
        ):
            mean += 0.1 * (slope - mean)
            square += max(0.002, 1 / self.steps) * (slope * slope - square)
            array -= (
                rate * (mean / (np.sqrt(square) + 1e-8) + self.decay * (array.ndim - 1) * array) * trainable
            )
            averaged += min(1, 40 / self.steps) * (array - averaged)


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
    return backpropagate(network, layers, slope)


def backpropagate(network: Network, layers: list[Floats], slope: Floats) -> list[Floats]:
    """From the slope along the last layer's sums to that along each of the network's arrays."""
    slopes: list[Floats] = []
    for depth in reversed(range(len(layers))):
        slopes[:0] = layers[depth].T @ slope, slope.sum(axis=0)
        if depth:
            slope = (slope @ network.arrays[2 * depth].T) * (layers[depth] > 0)
    return slopes
