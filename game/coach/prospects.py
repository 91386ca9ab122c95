"""The engine's exact figures for each hand that a seat can be left with.

The coach calls the search from Python, never from its own compiled code, so that no cached
function of the coach can hold an old copy of the engine.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from game.coach.patterns import NO_CARD
from game.engine import search
from game.engine.cards import Card, Wild
from game.engine.rules import Rules
from game.engine.tables import hand_array, table_for
from game.engine.view import SeatView


class Prospects(NamedTuple):
    """One entry for each different card that can be thrown; before the draw, one for `NO_CARD`."""

    thrown: search.Numbers
    points: search.Numbers
    """Before the cap."""
    distances: search.Numbers
    outs: search.Numbers
    """A bit for each card."""


def prospects(view: SeatView) -> Prospects:
    cards = sorted(view.cards)
    if view.has_drawn:
        places = {card: place for place, card in enumerate(cards)}
        thrown, hands = bytes(places), hand_array(cards)[_all_but_one(len(cards)).take([*places.values()], 0)]
    else:
        thrown, hands = bytes([NO_CARD]), hand_array(cards)[None]
    measures = search.measure(hands, _uncapped_table(view.wild, view.rules))
    return Prospects(np.frombuffer(thrown, np.uint8).astype(np.int64), *measures.T.copy())


def uncapped_points(cards: Sequence[Card], wild: Wild, rules: Rules) -> int:
    return search.points(hand_array(cards), _uncapped_table(wild, rules))


@cache
def _all_but_one(size: int) -> search.Numbers:
    return np.array([[place for place in range(size) if place != left_out] for left_out in range(size)])


@lru_cache(maxsize=1024)
def _uncapped_table(wild: Wild, rules: Rules) -> search.Numbers:
    table = table_for(wild, rules).copy()
    table[search.MAX_POINTS] = search.NEVER
    return table
