"""What the editor's buttons do to a hand."""

import random
from contextlib import suppress

from game.engine.cards import BY_CODE, NO_WILD, Wild
from game.engine.errors import ImpossibleHand
from game.hands.entry import Entry
from game.hands.layouts import at_best, by_suit


def apply_edit(entry: Entry) -> None:
    """Carry out the query's `do` or `add`. An edit that this hand cannot take changes nothing."""
    action, wild = entry.query.get("do"), entry.wild or NO_WILD
    if action == "clear":
        entry.groups = []
        entry.errors.pop("hand", None)
    elif action == "deal":
        cut, *cards = random.sample(entry.rules.pack(), 1 + entry.rules.hand_size)
        entry.groups, entry.wild = [sorted(cards)], Wild.from_cut(cut)
        entry.errors.pop("hand", None)
        entry.errors.pop("wild", None)
    if entry.errors:
        return
    if (card := BY_CODE.get(entry.query.get("add", ""))) is not None:
        *others, last = entry.groups or [[]]
        entry.groups = [*others, [*last, card]]
    elif action == "sort" or (action == "best" and entry.wild):
        # The page goes on to say what is wrong with the hand.
        with suppress(ImpossibleHand):
            entry.groups = (by_suit if action == "sort" else at_best)(entry.groups, wild, entry.rules)
