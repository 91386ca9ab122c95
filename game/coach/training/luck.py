"""The luck of a draw from the closed deck, which training takes out of its targets.

Each amount is what the top card brings less the mean over the whole deck, so it averages exactly
nothing. A poor guess at a card's worth therefore leaves noise in the targets, but never bias.
"""

from collections.abc import Iterator, Mapping

import numpy as np

from game.coach.network import Floats
from game.engine.deal import Deal
from game.engine.scoring import points
from game.engine.search import DISTANCE, OUTS, Numbers

SWING = 1.45
"""A lucky draw is worth more than its effect on the odds, as an earlier win is a bigger one."""
JOKER_ODDS = 0.5
"""About what a joker adds to the log-odds of winning, beyond being an out."""


def luck_of_draw(
    deal: Deal, figures: Numbers, forecasts: Mapping[int, Floats]
) -> Iterator[tuple[int, Floats]]:
    """How much the draw about to be made will change each seat's latest forecast, beyond the expected.

    `figures` are the drawer's `discard_metrics`.
    """
    distance, outs = int(figures[DISTANCE]), int(figures[OUTS])
    jokers, top = deal.rules.jokers(deal.wild), deal.closed[-1]
    out = (outs >> top & 1) - sum([outs >> card & 1 for card in deal.closed]) / len(deal.closed)
    for seat, forecast in forecasts.items():
        if seat == deal.turn:
            win, gain, loss = forecast.tolist()
            if distance == 1:
                odds = out / max(win, 0.01)
            else:
                joker = (top in jokers) - sum(map(jokers.__contains__, deal.closed)) / len(deal.closed)
                odds = out / max(distance, 1) + JOKER_ODDS * joker
            yield (
                seat,
                np.array([win * (1 - win), gain * (1 - win), -loss * win], np.float32) * (SWING * odds),
            )
        elif distance == 1:
            lost = np.array([0, 0, points(deal.hands[seat], deal.wild, deal.rules)], np.float32)
            yield seat, (lost - forecast) * out
