"""The engine's exact figures for each hand that a seat can be left with."""

from typing import NamedTuple

import numpy as np

from game.coach.patterns import NO_CARD, Ints
from game.engine import search
from game.engine.tables import hand_array, table_for
from game.engine.view import SeatView

NO_LAYOUT = np.empty((0, 3), np.int64)


class Prospects(NamedTuple):
    """One entry for each different card that can be thrown; before the draw, one for `NO_CARD`."""

    thrown: Ints
    distances: Ints
    outs: Ints
    """A bit for each card."""
    points: Ints
    """Before the cap."""


def prospects(view: SeatView) -> Prospects:
    table = table_for(view.wild, view.rules)
    found = []
    for card in sorted(set(view.cards)) if view.has_drawn else [None]:
        hand = hand_array(view.cards if card is None else view.without(card))
        points = uncapped_points(hand, table)
        found.append((NO_CARD if card is None else card, *search.nearest(hand, table, True), points))
    return Prospects(*np.array(found).T.copy())


def uncapped_points(hand: search.Hand, table: search.Numbers) -> int:
    return search.arrange(hand, table, NO_LAYOUT) // search.GRADES
