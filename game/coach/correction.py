"""What the totals of a Pool say about the deal itself, which the coach's network cannot know.

The network takes a rival who stayed in to hold a good hand, but one who could not afford a drop may hold
anything. A second, small network reads such facts and corrects the chance of winning the match.
"""

import numpy as np

from game.coach.equity import Doubles, Integers
from game.coach.match_model import Outlook
from game.coach.network import Floats, Network
from game.coach.spread import EXACT_FIGURES, rival_kinds, rival_points
from game.engine.view import SeatView

SAMPLE_POINTS = [0, 5, 10, 20, 30, 40, 60]
"""The losses at which it is told the seat's chance."""
MAX_ROOM = 100
SHARE = 0
"""The column for the uncorrected chance, as a share of the way from the deal's worst end to its best."""


def _table_inputs(view: SeatView, outlook: Outlook) -> list[float]:
    """What all the hands share."""
    rivals = [0.0] * 6
    for stage, _, drops in rival_kinds(view):
        rivals[3 * (stage > 0) + drops] += 0.5
    totals = zip(view.rival_totals, rival_points(view), strict=True)
    highest = max(total for total, left in totals if left is None)
    ends = np.array([*outlook.lost[SAMPLE_POINTS], *outlook.dropped, outlook.won[0]])
    return [
        *outlook.share(ends).tolist(),
        *rivals,
        view.rivals == 1,
        view.rivals / 3,
        view.players / 4,
        view.has_drawn,
        view.turns_played == 0,
        min(view.turns_played, 8) / 4,
        outlook.best,
        *(min(view.rules.pool_limit - total, MAX_ROOM) / 60 for total in (highest, view.pool_total or 0)),
    ]


def inputs(
    view: SeatView, outlook: Outlook, chances: Doubles, layers: list[Floats], points: Integers
) -> Floats:
    """A row for each hand. `layers` are the coach's network's, and `points` are before the cap."""
    shares = outlook.share(np.array([chances, outlook.lost[points]]).T)
    table = np.array([_table_inputs(view, outlook)])
    parts = shares, table.repeat(len(shares), axis=0), layers[-1], layers[0][:, EXACT_FIGURES]
    rows: Floats = np.concatenate(parts, axis=1, dtype=np.float32)
    return rows


def reach(rows: Floats) -> Floats:
    """The most that each share may change. A sure result stays sure."""
    return rows[:, SHARE] * (1 - rows[:, SHARE])


def changes(network: Network, rows: Floats) -> Floats:
    """What to add to each share."""
    return reach(rows) * (2 * network.layers(rows)[-1][:, 0] - 1)
