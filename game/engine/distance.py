"""How far 13 cards are from a valid hand, and which draws bring them closer."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game.engine import search
from game.engine.cards import CARDS, Card, Wild
from game.engine.errors import ImpossibleHand, gettext_noop
from game.engine.hand import check_copies, check_size
from game.engine.rules import STANDARD, Rules
from game.engine.scoring import charged
from game.engine.tables import hand_array, table_for


@dataclass(frozen=True, slots=True)
class Discard:
    """The 13 cards left after throwing `card`."""

    card: Card
    distance: int
    outs: dict[Card, int]
    points: int


def distance(cards: Sequence[Card], wild: Wild, rules: Rules = STANDARD) -> int:
    """The fewest cards to swap for a valid hand; for 14 cards, after the best discard.

    >>> from game.engine.cards import from_codes
    >>> distance(from_codes("3H 4H 5H 9S 10S JK KC KD KS 2C 2H 2D 8D"), Wild.from_code("7"))
    1
    """
    return search.distance(*_search_input(cards, wild, rules, drawn=None))


def outs(
    cards: Sequence[Card], wild: Wild, rules: Rules = STANDARD, seen: Iterable[Card] = ()
) -> dict[Card, int]:
    """Each card whose draw lowers the distance of 13 cards, with its copies neither held, `seen` nor cut."""
    _, helpful = search.nearest(*_search_input(cards, wild, rules, drawn=False), True)
    return _outs(helpful, _copies_left(cards, wild, rules, seen))


def discards(
    cards: Sequence[Card], wild: Wild, rules: Rules = STANDARD, seen: Iterable[Card] = ()
) -> list[Discard]:
    """What each different discard from 14 cards leaves: nearest first, then most outs, then fewest points.

    The card thrown counts as seen.
    """
    throws = search.each_discard(*_search_input(cards, wild, rules, drawn=True))
    left = _copies_left(cards, wild, rules, seen)
    found = [
        Discard(CARDS[thrown], draws, _outs(helpful, left), charged(result // search.GRADES, rules))
        for thrown, _, result, draws, helpful in throws.tolist()
    ]
    return sorted(found, key=lambda discard: (discard.distance, -sum(discard.outs.values()), discard.points))


def _copies_left(cards: Sequence[Card], wild: Wild, rules: Rules, seen: Iterable[Card]) -> list[int]:
    known = [*cards, *seen]
    check_copies(known, rules)
    gone = Counter(known)
    if wild.cut is not None:
        gone[wild.cut] += 1
    return [max(rules.copies(card) - gone.get(card, 0), 0) for card in CARDS]


def _outs(helpful: int, left: Sequence[int]) -> dict[Card, int]:
    return {card: left[card] for card in CARDS if helpful >> card & 1 and left[card]}


def _search_input(
    cards: Sequence[Card], wild: Wild, rules: Rules, drawn: bool | None
) -> tuple[search.Hand, search.Numbers]:
    """The hand and its table. Raises `ImpossibleHand`."""
    if rules.twenty_one:
        raise ImpossibleHand(
            "thirteen_cards_only",
            gettext_noop("Cards away are counted only in 13-card rummy, not with 21 cards."),
        )
    check_size(len(cards), rules, drawn=drawn)
    hand, table = hand_array(cards), table_for(wild, rules)
    if not search.within_packs(hand, table):
        check_copies(cards, rules)
    return hand, table
