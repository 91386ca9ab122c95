"""A hand as a player reads it: its runs and sets, its pairs, and what they are waiting for."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from game.coach.reasons import Reason
from game.engine.cards import CARDS, JOKER, RANKS, SUITS, Card
from game.engine.distance import distance, outs
from game.engine.melds import RUNS, SMALLEST_MELD, Kind, judge_group
from game.engine.scoring import Score, points, score
from game.engine.view import SeatView

Cards = tuple[Card, ...]


class Pair(NamedTuple):
    """Two cards that a third would make a group. `needs` are the thirds; `live`, those still unseen."""

    cards: Cards
    needs: Cards
    live: Cards

    @property
    def suited(self) -> bool:
        return self.cards[0].suit == self.cards[1].suit


def _thirds(card: Card) -> dict[Card, tuple[Cards, Cards]]:
    """For each card that can share a group of three with this one: the two in order, and their thirds."""
    found: dict[Card, tuple[Cards, Cards]] = {}
    for _, run in reversed(RUNS[card.suit][SMALLEST_MELD]):
        for third in run if card in run else ():
            if third != card:
                two = tuple(other for other in run if other != third)
                partner = two[two[0] == card]
                found[partner] = (two, (*found.get(partner, ((), ()))[1], third))
    mates = [Card.of(card.rank, suit) for suit in range(len(SUITS)) if suit != card.suit]
    return found | {mate: ((card, mate), tuple(other for other in mates if other != mate)) for mate in mates}


THIRDS = {card: _thirds(card) for card in CARDS if card != JOKER}


class HandStructure:
    """The facts about one hand that reasons are made from. Each is worked out when it is first needed."""

    def __init__(self, view: SeatView, cards: Cards | None = None) -> None:
        self.view = view
        self.cards = view.cards if cards is None else cards
        self.jokers = view.jokers
        self.plain = set(self.cards) - self.jokers
        self.in_own_place = set(self.cards) - {JOKER} if view.rules.natural_wild_is_pure else self.plain
        self._after: dict[Card, HandStructure] = {}

    def without(self, card: Card) -> "HandStructure":
        if card not in self._after:
            place = self.cards.index(card)
            self._after[card] = HandStructure(self.view, self.cards[:place] + self.cards[place + 1 :])
        return self._after[card]

    @cached_property
    def distance(self) -> int:
        return distance(self.cards, self.view.wild, self.view.rules)

    @cached_property
    def points(self) -> int:
        """With 14 cards: after the cheapest discard."""
        return points(self.cards, self.view.wild, self.view.rules)

    @cached_property
    def score(self) -> Score:
        return score(self.cards, self.view.wild, self.view.rules)

    @cached_property
    def outs(self) -> dict[Card, int]:
        """Of 13 cards. A card that is about to be thrown counts as seen."""
        thrown = Counter(self.view.cards) - Counter(self.cards)
        return outs(self.cards, self.view.wild, self.view.rules, (*self.view.seen, *thrown))

    @cached_property
    def out_count(self) -> int:
        return sum(self.outs.values())

    @cached_property
    def unseen(self) -> list[int]:
        """For each card, the copies that might still be drawn."""
        view = self.view
        left = [view.rules.packs] * JOKER + [view.rules.printed_jokers]
        for card in (*view.cards, *view.seen, view.wild.cut):
            if card is not None and left[card]:
                left[card] -= 1
        return left

    @cached_property
    def runs(self) -> list[Cards]:
        """Every pure sequence, each as long as it can be made."""
        found = []
        for first in range(0, JOKER, len(RANKS)):
            run: list[Card] = []
            for card in (*CARDS[first : first + len(RANKS)], CARDS[first], JOKER):
                if card in self.in_own_place and card not in run:
                    run.append(card)
                elif run:
                    if len(run) >= SMALLEST_MELD:
                        found.append(tuple(run))
                    run = []
        return found

    @property
    def held_jokers(self) -> Cards:
        return tuple(sorted(card for card in self.cards if card in self.jokers))

    def run_with(self, card: Card) -> Cards:
        return next((run for run in self.runs if card in run), ())

    def set_with(self, card: Card) -> Cards:
        mates = tuple(other for other in CARDS[card.rank : JOKER : len(RANKS)] if other in self.plain)
        return mates if card in mates and len(mates) >= SMALLEST_MELD else ()

    def group_with(self, card: Card) -> Cards:
        """A finished group that holds the card: a pure sequence, or one of the best arrangement, or a set."""
        arranged = (group for group in self._groups if card in group)
        return self.run_with(card) or next(arranged, ()) or self.set_with(card)

    def marked(self, reason: Reason) -> Reason:
        """The reason with its wild cards pointed out, unless they are in their own places in a run."""
        if self.jokers.isdisjoint(reason.cards):
            return reason
        if judge_group(reason.cards, self.view.wild, self.view.rules).kind is Kind.PURE:
            return reason
        return reason._replace(wilds=tuple(sorted(self.jokers.intersection(reason.cards) - {JOKER})))

    def neighbours_left(self, card: Card) -> int:
        """How many unseen cards would pair with a plain card."""
        return sum(self.unseen[other] for other in THIRDS[card] if other not in self.jokers)

    def is_meld(self, cards: Cards) -> bool:
        return judge_group(cards, self.view.wild, self.view.rules).kind is not None

    def pairs(self, card: Card) -> list[Pair]:
        """The pairs that a plain card makes with the hand, most promising first.

        A wild card is a partner only towards the first pure sequence; after that it is just a joker.
        """
        pairs = [
            Pair(two, needs, tuple(need for need in needs if self.unseen[need]))
            for partner, (two, needs) in THIRDS[card].items()
            if partner in (self.plain if self.runs else self.in_own_place)
        ]
        return sorted(pairs, key=self.promise, reverse=True)

    def free_pairs(self, card: Card) -> list[Pair]:
        """Those whose other card is not already in a finished group."""
        return [pair for pair in self.pairs(card) if not self.is_busy(partner(pair, card))]

    def is_busy(self, card: Card) -> bool:
        """Whether every copy of the card is in a group. Before a pure sequence, no group is settled."""
        return bool(self.runs) and card not in self._loose

    @cached_property
    def _groups(self) -> list[Cards]:
        """Of the best arrangement. A lone card among jokers is no group to speak of: any card would do."""
        groups = self.score.groups
        return [g.cards for g in groups if g.kind is Kind.PURE or len(self.plain.intersection(g.cards)) > 1]

    @cached_property
    def _loose(self) -> set[Card]:
        grouped = Counter(card for group in self._groups for card in group)
        return set(Counter(self.cards) - grouped)

    def promise(self, pair: Pair) -> tuple[bool, int, bool]:
        copies = sum(self.unseen[need] for need in pair.live)
        return pair.suited and bool(copies) and not self.runs, copies, pair.suited


def partner(pair: Pair, card: Card) -> Card:
    return pair.cards[pair.cards[0] == card]
