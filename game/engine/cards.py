"""Cards, and which of them are jokers in a deal."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

SUITS = "SHDC"
SUIT_SIGNS = "♠♥♦♣"
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
ACE, TEN, JACK, QUEEN, KING = 0, 9, 10, 11, 12


class Card(int):
    """A card as the number `13 * suit + rank`; 52 is the printed joker.

    Being a number, a hand sorts by suit and goes to the compiled search as it is.
    Take cards from `CARDS`, `Card.of` or `Card.from_code`.
    """

    __slots__ = ()

    @staticmethod
    def of(rank: int, suit: int) -> "Card":
        return CARDS[13 * suit + rank]

    @staticmethod
    def from_code(code: str) -> "Card":
        """The card for an exact code such as `10H`. `notation` reads what people type."""
        return BY_CODE[code]

    @property
    def rank(self) -> int:
        """An index into `RANKS`; -1 for the printed joker."""
        return self % 13 if self < 52 else -1

    @property
    def suit(self) -> int:
        """An index into `SUITS`; -1 for the printed joker."""
        return self // 13 if self < 52 else -1

    @property
    def is_red(self) -> bool:
        return self < 52 and SUITS[self.suit] in "HD"

    @property
    def face_value(self) -> int:
        """What the card costs when it is not a joker."""
        return 10 if self.rank == ACE else min(self.rank + 1, 10)

    @property
    def code(self) -> str:
        """As programs write it: `10H`, `JK`."""
        return CODES[self]

    @property
    def label(self) -> str:
        """As people read it: `10♥`, `★`."""
        return RANKS[self.rank] + SUIT_SIGNS[self.suit] if self < 52 else "★"

    def __str__(self) -> str:
        return CODES[self]

    __repr__ = __str__

    def __format__(self, spec: str) -> str:
        return format(CODES[self], spec)

    def __bool__(self) -> bool:
        # The ace of spades is number 0, and is as much a card as any other.
        return True


CODES = (*(rank + suit for suit in SUITS for rank in RANKS), "JK")
CARDS = tuple(Card(number) for number in range(53))
BY_CODE = dict(zip(CODES, CARDS, strict=True))
JOKER = CARDS[52]


def from_codes(codes: str) -> tuple[Card, ...]:
    """The cards for exact codes divided by spaces, as `to_codes` writes them."""
    return tuple(BY_CODE[code] for code in codes.split())


def to_codes(cards: Iterable[Card]) -> str:
    return " ".join(CODES[card] for card in cards)


@dataclass(frozen=True)
class Wild:
    """The wild rank, if the table has one, and the card that was cut, if it is known."""

    rank: int | None
    cut: Card | None = None

    @staticmethod
    def from_cut(cut: Card) -> "Wild":
        return Wild(ACE if cut == JOKER else cut.rank, cut)

    @staticmethod
    def from_code(code: str) -> "Wild":
        """The wild for an exact code: a rank (`7`), a cut card (`7D`, `JK`) or `none`."""
        return WILDS[code]

    @property
    def code(self) -> str:
        if self.cut is not None:
            return self.cut.code
        return "none" if self.rank is None else RANKS[self.rank]

    @cached_property
    def jokers(self) -> frozenset[Card]:
        """The printed joker and the wild rank. For a deal's jokers ask `Rules.jokers`: tables differ."""
        return frozenset(card for card in CARDS if card == JOKER or card.rank == self.rank)


NO_WILD = Wild(None)
WILDS = {wild.code: wild for wild in (NO_WILD, *map(Wild, range(13)), *map(Wild.from_cut, CARDS))}
