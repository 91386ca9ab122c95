"""Single groups, sound and flawed: the parts of every drill, and "name this group" itself."""

from collections.abc import Callable

from game.engine.cards import ACE, JOKER, KING, RANKS, Card
from game.engine.melds import LARGEST_SET, SMALLEST_MELD, Kind
from tutorials.drills.recipes.dealer import ALL_SUITS, Dealer, Recipe, above, require
from tutorials.exercises.options import NO_GROUP
from tutorials.exercises.tasks import Task, TaskKind

Maker = Callable[[Dealer, int], list[Card]]
"""Deals a group of so many cards."""


def run(dealer: Dealer, size: int) -> list[Card]:
    return dealer.plain(*dealer.places(size))


def ace_low(dealer: Dealer, size: int) -> list[Card]:
    return _from_rank(dealer, ACE, size)


def ace_high(dealer: Dealer, size: int) -> list[Card]:
    return _from_rank(dealer, len(RANKS) + 1 - size, size)


def wild_in_own_place(dealer: Dealer, size: int) -> list[Card]:
    return dealer.take(*dealer.places(size, wild=True))


def wild_of_another_suit(dealer: Dealer, size: int) -> list[Card]:
    """The right rank in the wrong suit, which looks pure at a glance."""
    places = dealer.places(size, wild=True)
    return dealer.take(*(dealer.other_suit(card) if card in dealer.jokers else card for card in places))


def plain_set(dealer: Dealer, size: int) -> list[Card]:
    require(size <= LARGEST_SET)
    rank = dealer.rank()
    return dealer.plain(*(Card.of(rank, suit) for suit in dealer.rng.sample(ALL_SUITS, size)))


def round_the_corner(dealer: Dealer, size: int) -> list[Card]:
    return _from_rank(dealer, KING - dealer.rng.randrange(size - 2), size)


def repeated_suit(dealer: Dealer, size: int) -> list[Card]:
    cards = plain_set(dealer, size - 1)
    return [*cards, *dealer.take(cards[0])]


def five_card_set(dealer: Dealer, _size: int) -> list[Card]:
    return [*plain_set(dealer, LARGEST_SET), dealer.joker()]


def mixed_suits(dealer: Dealer, size: int) -> list[Card]:
    """The stranger has the run's colour, as it does when people miss it."""
    places, at = dealer.places(size), dealer.rng.randrange(size)
    places[at] = Card.of(places[at].rank, len(ALL_SUITS) - 1 - places[at].suit)
    return dealer.plain(*places)


def gap(dealer: Dealer, size: int) -> list[Card]:
    places = dealer.places(size + 1)
    del places[dealer.rng.randrange(1, size)]
    return dealer.plain(*places)


def gap_too_wide(dealer: Dealer, size: int) -> list[Card]:
    """One joker where two cards are missing."""
    places, at = dealer.places(size + 1), dealer.rng.randrange(1, size - 1)
    return [*dealer.plain(*places[:at]), dealer.joker(), *dealer.plain(*places[at + 2 :])]


def twin_in_run(dealer: Dealer, size: int) -> list[Card]:
    cards, at = run(dealer, max(size - 1, SMALLEST_MELD)), dealer.rng.randrange(SMALLEST_MELD)
    return [*cards[:at], *dealer.take(cards[at]), *cards[at:]]


def mistaken_for_wild(dealer: Dealer, size: int) -> list[Card]:
    """The gap is filled by a card one rank away from the wild one."""
    places = dealer.places(size)
    places[1] = above(dealer.other_suit(dealer.cut), dealer.choose((-1, 1)))
    return dealer.plain(*places)


def with_joker(maker: Maker, count: int = 1, *, printed: bool = False) -> Maker:
    """The same group with jokers in place of its second card and those after it."""

    def make(dealer: Dealer, size: int) -> list[Card]:
        cards = maker(dealer, size)
        require(dealer.jokers.isdisjoint(cards[1 : 1 + count]))
        for at in range(1, 1 + count):
            cards[at] = dealer.take(JOKER)[0] if printed else dealer.joker()
        return cards

    return make


def run_with_joker(dealer: Dealer, size: int) -> list[Card]:
    cards = dealer.plain(*dealer.places(size))
    cards[dealer.rng.randrange(size)] = dealer.joker()
    return cards


def set_with_joker(dealer: Dealer, size: int) -> list[Card]:
    return [*plain_set(dealer, size - 1), dealer.joker()]


def set_with_wild_of_same_suit(dealer: Dealer, size: int) -> list[Card]:
    """A wild card may share a suit with the set, since it stands for another."""
    cards = plain_set(dealer, size - 1)
    return [*cards, *dealer.take(Card.of(dealer.cut.rank, cards[0].suit))]


def _from_rank(dealer: Dealer, rank: int, size: int) -> list[Card]:
    first = Card.of(rank, dealer.suit())
    return dealer.plain(*(above(first, step) for step in range(size)))


def _naming(name: str, level: int, maker: Maker, answer: str, sizes: tuple[int, ...] = (3, 3, 4)) -> Recipe:
    def deal(dealer: Dealer) -> Task:
        cards = maker(dealer, dealer.choose(sizes))
        # At the table nobody promises to lay a group in order.
        laid = dealer.shuffled(cards) if dealer.level > 2 else cards
        return Task(TaskKind.NAME_GROUP, (tuple(laid),), dealer.wild)

    return Recipe(name, level, deal, answer)


NAME_GROUP = (
    _naming("plain_run", 1, run, Kind.PURE, (3, 4, 5)),
    _naming("ace_low", 1, ace_low, Kind.PURE),
    _naming("ace_high", 1, ace_high, Kind.PURE),
    _naming("wild_in_own_place", 2, wild_in_own_place, Kind.PURE, (3, 3, 4, 5)),
    _naming("printed_joker", 1, with_joker(run, printed=True), Kind.IMPURE),
    _naming("joker_stands_in", 1, run_with_joker, Kind.IMPURE),
    _naming("wild_of_another_suit", 2, wild_of_another_suit, Kind.IMPURE),
    _naming("two_jokers", 2, with_joker(run, 2), Kind.IMPURE, (3, 4, 5)),
    _naming("ace_high_with_joker", 3, with_joker(ace_high), Kind.IMPURE),
    _naming("own_place_and_joker", 3, with_joker(wild_in_own_place), Kind.IMPURE, (4, 5)),
    _naming("plain_set", 1, plain_set, Kind.SET),
    _naming("set_with_joker", 1, set_with_joker, Kind.SET),
    _naming("wild_shares_a_suit", 2, set_with_wild_of_same_suit, Kind.SET),
    _naming("set_with_two_jokers", 3, with_joker(plain_set, 2), Kind.SET, (4,)),
    _naming("round_the_corner", 1, round_the_corner, NO_GROUP),
    _naming("repeated_suit", 1, repeated_suit, NO_GROUP),
    _naming("mixed_suits", 1, mixed_suits, NO_GROUP),
    _naming("gap", 1, gap, NO_GROUP),
    _naming("gap_too_wide", 2, gap_too_wide, NO_GROUP),
    _naming("five_card_set", 2, five_card_set, NO_GROUP),
    _naming("twin_in_run", 2, twin_in_run, NO_GROUP, (4, 5)),
    _naming("corner_with_joker", 3, with_joker(round_the_corner), NO_GROUP),
    _naming("repeated_suit_with_joker", 3, with_joker(repeated_suit), NO_GROUP),
    _naming("mistaken_for_wild", 3, mistaken_for_wild, NO_GROUP),
)
