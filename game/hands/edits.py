"""What the editor's buttons do to a hand."""

import random
from collections import Counter
from contextlib import suppress

from game.engine.cards import BY_CODE, NO_WILD, Card, Wild
from game.engine.errors import ImpossibleHand
from game.hands.answer import Answer
from game.hands.layouts import all_cards, by_suit, layout_of
from game.hands.query import HandQuery


def apply_edit(query: HandQuery) -> None:
    """Carry out the query's `do` or `add`. An edit that this hand cannot take changes nothing."""
    action, rules = query.params.get("do"), query.rules
    if action == "clear":
        query.lay([])
    elif action == "deal":
        cut, *cards = random.sample(rules.pack(), 1 + rules.hand_size)
        query.lay([sorted(cards)])
        query.wild = Wild.from_cut(cut)
        query.errors.pop("wild", None)
    if query.errors or query.is_unread:
        return
    # The page goes on to say what is wrong with an impossible hand.
    with suppress(ImpossibleHand):
        if (card := BY_CODE.get(query.params.get("add", ""))) is not None:
            *others, last = query.groups or [[]]
            query.lay([*others, [*last, card]])
        elif action == "sort":
            query.lay(by_suit(query.groups, query.wild or NO_WILD, rules))
        elif action == "best" and query.wild:
            query.lay(layout_of(Answer(query.groups, query.wild, rules).best))


def random_card(query: HandQuery) -> Card:
    """One that is neither in the hand nor the cut card."""
    seen = Counter(all_cards(query.groups))
    if query.wild and query.wild.cut:
        seen[query.wild.cut] += 1
    return random.choice(list((Counter(query.rules.pack()) - seen).elements()))
