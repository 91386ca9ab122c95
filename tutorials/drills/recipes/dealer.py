"""Choosing the cards of a drill, with no more copies of any than the pack has."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from game.engine.cards import CARDS, JOKER, RANKS, SUITS, Card, Wild
from game.engine.melds import RUNS
from game.engine.rules import STANDARD
from tutorials.exercises.tasks import Task

T = TypeVar("T")
PACK = Counter(STANDARD.pack())
ALL_SUITS = range(len(SUITS))


class Misdeal(Exception):
    """These cards do not make the drill that was wanted. Deal again."""


def require(condition: object) -> None:
    if not condition:
        raise Misdeal


def above(card: Card, steps: int = 1) -> Card:
    """The card so many ranks up in the same suit, going round the corner."""
    return Card.of((card.rank + steps) % len(RANKS), card.suit)


class Dealer:
    """One try at a drill, under the standard rules. Each method takes its cards from the pack."""

    def __init__(self, rng: Random, level: int, table_seed: int = 0) -> None:
        self.rng = rng
        self.table_seed = table_seed
        self.level = level
        self.cut = rng.choice(CARDS[:JOKER])
        self.wild = Wild(self.cut.rank)
        self.jokers = STANDARD.jokers(self.wild)
        self.dealt = Counter([self.cut])

    def choose(self, options: Sequence[T]) -> T:
        require(options)
        return self.rng.choice(options)

    def choose_once(self, options: Sequence[T]) -> T:
        """The same on every try at one drill, so that dealing again cannot make it a clue to the answer."""
        return Random(self.table_seed).choice(options)

    def shuffled(self, things: Iterable[T]) -> list[T]:
        pile = list(things)
        self.rng.shuffle(pile)
        return pile

    def take(self, *cards: Card) -> list[Card]:
        for card in cards:
            self.dealt[card] += 1
            require(self.dealt[card] <= PACK[card])
        return list(cards)

    def plain(self, *cards: Card) -> list[Card]:
        """These very cards, which must not be jokers."""
        require(self.jokers.isdisjoint(cards))
        return self.take(*cards)

    def joker(self) -> Card:
        """Printed or wild."""
        return self.take(JOKER)[0] if self.rng.random() < 0.4 else self.wild_card()

    def wild_card(self, not_suit: int | None = None) -> Card:
        suit = self.choose([suit for suit in ALL_SUITS if suit != not_suit])
        return self.take(Card.of(self.cut.rank, suit))[0]

    def suit(self) -> int:
        return self.choose(ALL_SUITS)

    def other_suit(self, card: Card) -> Card:
        """The same rank in another suit, not yet taken from the pack."""
        return Card.of(card.rank, self.choose([suit for suit in ALL_SUITS if suit != card.suit]))

    def rank(self, among: Iterable[int] = range(len(RANKS))) -> int:
        """A rank that is not wild."""
        return self.choose([rank for rank in among if rank != self.cut.rank])

    def places(self, size: int, *, wild: bool = False) -> list[Card]:
        """A run, not yet taken from the pack, that passes through the wild rank or avoids it."""
        runs = RUNS[self.suit()][size]
        return list(self.choose([run for _mask, run in runs if self.jokers.isdisjoint(run) != wild]))

    def loose(self, count: int, ranks: Iterable[int] = range(len(RANKS))) -> list[Card]:
        """Cards that are not jokers, and of which no copy has been dealt."""
        wanted = set(ranks) - {self.cut.rank}
        spare = [card for card in CARDS if card.rank in wanted and not self.dealt[card]]
        require(len(spare) >= count)
        return self.take(*self.rng.sample(spare, count))


class Recipe(NamedTuple):
    name: str
    level: int
    """The first level at which it is set."""
    deal: Callable[[Dealer], Task]
    answer: str = ""
    """The answer that the engine or coach must give; for a discard, its type. Empty if any will do."""
