"""A hand as a player reads it: its runs and sets, its pairs, and what they are waiting for."""

from collections import Counter
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from game.coach.grouping import Cards, Grouping
from game.coach.reasons import ABOUT_LOOSE_COPIES, ABOUT_PARTNERS, Reason
from game.engine.arrangement import in_reading_order
from game.engine.cards import CARDS, JOKER, RANKS, SUITS, Card
from game.engine.distance import distance, outs
from game.engine.hand import without
from game.engine.melds import PURE_KINDS, RUNS, SMALLEST_MELD, Group, Kind, judge_group
from game.engine.scoring import Score, charged, points, score
from game.engine.search import DISTANCE, GRADES, OUTS, RESULT, THROWN, Numbers
from game.engine.view import SeatView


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


class HandFacts:
    """What is true of some cards however they are grouped. Each fact is worked out when first needed."""

    def __init__(self, view: SeatView, cards: Cards) -> None:
        self.view = view
        self.cards = cards
        self.jokers = view.jokers
        self.plain = set(cards) - self.jokers
        self.in_own_place = set(cards) - {JOKER} if view.rules.natural_wild_is_pure else self.plain
        self._after: dict[Card, HandFacts] = {}

    def without(self, card: Card) -> "HandFacts":
        if card not in self._after:
            self._after[card] = HandFacts(self.view, tuple(without(self.cards, card)))
        return self._after[card]

    def plus(self, card: Card) -> "HandFacts":
        return HandFacts(self.view, (*self.cards, card))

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
        """Every pure sequence, each as long as it can be made, and every tunnela."""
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
        if self.view.rules.tunnela_is_pure:
            triples = (card for card, copies in Counter(self.cards).items() if copies >= SMALLEST_MELD)
            found += [(card,) * SMALLEST_MELD for card in sorted(triples) if self.makes_tunnela(card)]
        return found

    def makes_tunnela(self, card: Card) -> bool:
        return self.view.rules.makes_tunnela(card, self.view.wild)

    @property
    def held_jokers(self) -> Cards:
        return tuple(sorted(card for card in self.cards if card in self.jokers))

    def run_with(self, card: Card) -> Cards:
        return next((run for run in self.runs if card in run), ())

    def neighbours_left(self, card: Card) -> int:
        """How many unseen cards would pair with a plain card."""
        return sum(self.unseen[other] for other in THIRDS[card] if other not in self.jokers)


class HandStructure(HandFacts):
    """The seat's hand in one grouping. Reasons are made from this, so they are true of that grouping."""

    def __init__(self, grouping: Grouping, figures: Numbers) -> None:
        """`figures` are the view's `discard_metrics`, which spare a search for each discard."""
        super().__init__(grouping.view, grouping.view.cards)
        self.grouping = grouping
        self.loose = sorted(grouping.loose.keys() - self.jokers)
        """Each different loose card that is no joker."""
        self._discards = {row[THROWN]: row for row in figures.tolist()}
        self.distance = min(row[DISTANCE] for row in self._discards.values())
        self._could_make: dict[Card, Cards] = {}
        self._pairs: dict[Card, list[Pair]] = {}

    def without(self, card: Card) -> HandFacts:
        is_new, left = card not in self._after, super().without(card)
        if is_new and card in self._discards:
            figures, unseen = self._discards[card], self.unseen
            left.distance, left.points = (
                figures[DISTANCE],
                charged(figures[RESULT] // GRADES, self.view.rules),
            )
            left.outs = {out: unseen[out] for out in CARDS if figures[OUTS] >> out & 1 and unseen[out]}
        return left

    def extended_by(self, card: Card) -> Cards:
        """A meld on the screen that one more copy of a plain card would fit. Any card fits bare jokers."""
        melds = (meld.cards for meld in self.grouping.melds if not self.jokers.issuperset(meld.cards))
        return next((meld for meld in melds if self.grouping.kind_of((*meld, card))), ())

    def new_group(self, card: Card, *, with_jokers: bool = False) -> Cards:
        """Three that a plain card makes with two loose cards; for choice, a pure sequence."""
        others = sorted(self.grouping.loose.keys() & THIRDS[card].keys() & self.in_own_place)
        spare = sorted(self.grouping.loose.keys() & self.jokers)[-1:] if with_jokers else []
        twos = [*combinations(others, 2), *((other, joker) for other in others for joker in spare)]
        groups = [
            in_reading_order(judge_group((card, *two), self.view.wild, self.view.rules))
            for two in twos
            if two[0] != two[1]
        ]
        melds = [g for g in groups if g.kind is Kind.PURE or (g.kind and (with_jokers or self._is_plain(g)))]
        return max(melds, key=lambda meld: meld.kind is Kind.PURE).cards if melds else ()

    def could_make(self, card: Card) -> Cards:
        """A group that a loose plain card is not in, but could be at once."""
        if card not in self._could_make:
            self._could_make[card] = self._find_group(card)
        return self._could_make[card]

    def _find_group(self, card: Card) -> Cards:
        if meld := self.extended_by(card):
            return in_reading_order(judge_group((*meld, card), self.view.wild, self.view.rules)).cards
        return self.new_group(card) or (() if self.grouping.pure else self.run_with(card))

    def pairs(self, card: Card) -> list[Pair]:
        """The pairs that a plain card makes with loose cards, most promising first.

        Towards the first pure sequence, a grouped card or a wild card of its suit is a partner too.
        """
        if card not in self._pairs:
            self._pairs[card] = self._find_pairs(card)
        return self._pairs[card]

    def _find_pairs(self, card: Card) -> list[Pair]:
        partners = set(self.loose)
        if not self.runs:
            partners |= {other for other in self.in_own_place if other.suit == card.suit}
        pairs = [
            Pair(two, needs, tuple(need for need in needs if self.unseen[need]))
            for other, (two, needs) in THIRDS[card].items()
            if other in partners
        ]
        return sorted(pairs, key=self.promise, reverse=True)

    def needs_for_pure(self, pair: Pair) -> Cards:
        """The unseen cards that would make the pair the hand's first pure sequence."""
        makes_pure = (need for need in pair.live if self.grouping.kind_of((*pair.cards, need)) is Kind.PURE)
        return () if self.runs else tuple(makes_pure)

    def is_single(self, card: Card) -> bool:
        """Whether a plain card has no partner and fits no group."""
        return not self.pairs(card) and not self.could_make(card) and not self.twins_may_group(card)

    def twins_may_group(self, card: Card) -> bool:
        """Whether loose copies of the card are on their way to a tunnela."""
        return self.grouping.loose[card] > 1 and self.makes_tunnela(card)

    def neighbours(self, card: Card) -> Cards:
        """The plain cards of the hand, grouped or not, that could share a group of three with this one."""
        return tuple(sorted(self.plain & THIRDS[card].keys()))

    def promise(self, pair: Pair) -> tuple[bool, int, bool]:
        copies = sum(self.unseen[need] for need in pair.live)
        return pair.suited and bool(copies) and not self.runs, copies, pair.suited

    def marked(self, reason: Reason) -> Reason:
        """The reason, with what a name would not tell: which cards are loose, grouped or wild."""
        if reason.code in ABOUT_LOOSE_COPIES:
            twins = (card for card in reason.named if 0 < self.grouping.loose[card] < self.cards.count(card))
            reason = reason._replace(loose=tuple(twins))
        if reason.code in ABOUT_PARTNERS:
            reason = reason._replace(grouped=tuple(c for c in reason.cards if not self.grouping.loose[c]))
        if self.jokers.isdisjoint(reason.cards) or self.grouping.kind_of(reason.cards) in PURE_KINDS:
            return reason
        return reason._replace(wilds=tuple(sorted(self.jokers.intersection(reason.cards) - {JOKER})))

    def _is_plain(self, group: Group) -> bool:
        return self.jokers.isdisjoint(group.cards)


def partner(pair: Pair, card: Card) -> Card:
    return pair.cards[pair.cards[0] == card]
