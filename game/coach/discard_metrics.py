"""The engine's exact figures for each hand that a seat can be left with.

The coach calls the search from Python, never from its own compiled code, so that no cached
function of the coach can hold an old copy of the engine.
"""

from collections.abc import Sequence

import numpy as np

from game.coach.card_counts import NO_CARD
from game.engine import search
from game.engine.cards import Card, Wild
from game.engine.rules import Rules
from game.engine.tables import hand_array, table_for
from game.engine.view import SeatView

NO_LAYOUT = np.empty((0, 3), np.int64)


def discard_metrics(view: SeatView) -> search.Numbers:
    """The rows of `search.each_discard`; before the draw, one such row that throws `NO_CARD`."""
    hand, table = hand_array(view.cards), table_for(view.wild, view.rules)
    if view.has_drawn:
        return search.each_discard(hand, table)
    return np.array(
        [[NO_CARD, 0, search.arrange(hand, table, NO_LAYOUT), *search.nearest(hand, table, True)]]
    )


def uncapped_points(cards: Sequence[Card], wild: Wild, rules: Rules) -> int:
    return search.arrange(hand_array(cards), table_for(wild, rules), NO_LAYOUT) // search.GRADES
