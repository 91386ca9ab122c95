"""Before a deal: shuffling, cutting for dealer, dealing, and stacking a pack for a lesson."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from game.engine.cards import JOKER, Card
from game.engine.hand import check_copies
from game.engine.rules import Rules


class DealerCut(NamedTuple):
    cards: tuple[Card, ...]
    """What each seat drew."""
    dealer: int


class Layout(NamedTuple):
    hands: list[list[Card]]
    cut: Card
    first_open: Card
    closed: Sequence[Card]
    """Top card first."""


def shuffled_pack(rules: Rules, rng: Random) -> tuple[Card, ...]:
    """Pass `random.SystemRandom()` for real play and a seeded `Random` for experiments."""
    pack = rules.pack()
    rng.shuffle(pack)
    return tuple(pack)


def cut_for_dealer(seats: int, rules: Rules, rng: Random) -> DealerCut:
    """The lowest card deals, with aces low. After a tie or a printed joker everyone draws again."""
    while True:
        cards = tuple(rng.sample(rules.pack(), seats))
        ranks = [card.rank for card in cards]
        if JOKER not in cards and ranks.count(min(ranks)) == 1:
            return DealerCut(cards, ranks.index(min(ranks)))


def lay_out(pack: Sequence[Card], seats: int, dealer: int, rules: Rules) -> Layout:
    """Deal one card at a time from the seat after the dealer, then cut, then turn a card up."""
    dealt = seats * rules.hand_size
    hands = [list(pack[(seat - dealer - 1) % seats : dealt : seats]) for seat in range(seats)]
    return Layout(hands, pack[dealt], pack[dealt + 1], pack[dealt + 2 :])


def stacked_pack(layout: Layout, dealer: int, rules: Rules, rng: Random) -> tuple[Card, ...]:
    """A pack that `lay_out` deals as given. Short hands and the rest of the deck are filled at random."""
    named = [*(card for hand in layout.hands for card in hand), layout.cut, layout.first_open, *layout.closed]
    check_copies(named, rules)
    spare = list((Counter(rules.pack()) - Counter(named)).elements())
    rng.shuffle(spare)
    hands = [hand + [spare.pop() for _ in range(rules.hand_size - len(hand))] for hand in layout.hands]
    in_turn = hands[dealer + 1 :] + hands[: dealer + 1]
    dealt = [card for circuit in zip(*in_turn, strict=True) for card in circuit]
    return (*dealt, layout.cut, layout.first_open, *layout.closed, *spare)
