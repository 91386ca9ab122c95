"""How far 13 cards are from a valid hand, and which draws bring them closer."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game.engine import search
from game.engine.cards import CARDS, Card, Wild
from game.engine.errors import ImpossibleHand, gettext_noop
from game.engine.hand import check_copies, check_size, without
from game.engine.rules import STANDARD, Rules
from game.engine.tables import cards_in, hand_array, table_for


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
    return _Supply(cards, wild, rules, drawn=None).distance(cards)


def outs(
    cards: Sequence[Card], wild: Wild, rules: Rules = STANDARD, seen: Iterable[Card] = ()
) -> dict[Card, int]:
    """Each card whose draw lowers the distance of 13 cards, with its copies neither held, `seen` nor cut."""
    supply = _Supply(cards, wild, rules, drawn=False)
    left = _copies_left(cards, wild, rules, seen)
    floor, helpful = search.nearest(hand_array(cards), supply.table, True)
    return supply.outs(cards, left, floor, helpful)[1]


def discards(
    cards: Sequence[Card], wild: Wild, rules: Rules = STANDARD, seen: Iterable[Card] = ()
) -> list[Discard]:
    """What each different discard from 14 cards leaves: nearest first, then most outs, then fewest points.

    The card thrown counts as seen.
    """
    supply = _Supply(cards, wild, rules, drawn=True)
    left = _copies_left(cards, wild, rules, seen)
    found = []
    for thrown, _, result, floor, helpful in search.each_discard(hand_array(cards), supply.table).tolist():
        card, points = CARDS[thrown], min(result // search.GRADES, rules.max_points)
        found.append(Discard(card, *supply.outs(without(cards, card), left, floor, helpful), points))
    return sorted(found, key=lambda discard: (discard.distance, -sum(discard.outs.values()), discard.points))


def _copies_left(cards: Sequence[Card], wild: Wild, rules: Rules, seen: Iterable[Card]) -> list[int]:
    known = [*cards, *seen]
    check_copies(known, rules)
    gone = Counter(known)
    if wild.cut is not None:
        gone[wild.cut] += 1
    return [max(rules.copies(card) - gone.get(card, 0), 0) for card in CARDS]


class _Supply:
    """Holds the compiled search to the cards that the packs really have.

    The search supposes that every gap can be filled. That is so while the packs have as many jokers
    left as there are cards to find: a joker fills any gap but a pure sequence's, and frees a card
    that the pure sequence needs from another group. Otherwise its answer is only a floor, and
    `_can_finish` looks for real cards, one draw at a time.
    """

    def __init__(self, cards: Sequence[Card], wild: Wild, rules: Rules, drawn: bool | None) -> None:
        if rules.twenty_one:
            raise ImpossibleHand(
                "thirteen_cards_only",
                gettext_noop("Distance and outs are worked out for 13-card rummy only, not for 21 cards."),
            )
        check_size(len(cards), rules, drawn=drawn)
        self.rules = rules
        self.table = table_for(wild, rules)
        if not search.within_packs(hand_array(cards), self.table):
            check_copies(cards, rules)
        self.jokers = wild.jokers
        self.jokers_in_packs = rules.printed_jokers + rules.packs * (len(self.jokers) - 1)
        if rules.packs == 1 and rules.min_naturals_in_sequence:
            # The only copy of a card may be one that the second sequence cannot give up for a joker.
            self.jokers_in_packs = 0
        self.finishes: dict[tuple[bytes, int], bool] = {}

    def distance(self, cards: Sequence[Card]) -> int:
        draws = search.distance(hand_array(cards), self.table)
        while not (self._enough_jokers(cards, draws) or self._can_finish(cards, draws)):
            draws += 1
        return draws

    def outs(
        self, cards: Sequence[Card], left: Sequence[int], floor: int, helpful: int
    ) -> tuple[int, dict[Card, int]]:
        """The distance and the outs, given the search's own as `floor` and `helpful`."""
        if self._enough_jokers(cards, floor):
            return floor, {card: left[card] for card in CARDS if helpful >> card & 1 and left[card]}
        draws = self.distance(cards)
        return draws, {
            card: left[card]
            for card in (cards_in(helpful) if draws == floor else CARDS)
            if left[card] and self._can_finish([*cards, card], draws - 1)
        }

    def _enough_jokers(self, cards: Sequence[Card], draws: int) -> bool:
        return not draws or self.jokers_in_packs - sum(map(self.jokers.__contains__, cards)) >= draws

    def _can_finish(self, cards: Sequence[Card], draws: int) -> bool:
        """Whether some `draws` more cards from the packs would give these a valid 13."""
        key = (bytes(sorted(cards)), draws)
        if key not in self.finishes:
            floor, helpful = search.nearest(hand_array(cards), self.table, True)
            self.finishes[key] = floor <= draws and (
                self._enough_jokers(cards, floor)
                or any(
                    self._can_finish([*cards, card], draws - 1)
                    for card in (cards_in(helpful) if floor == draws else CARDS)
                    if cards.count(card) < self.rules.copies(card)
                )
            )
        return self.finishes[key]
