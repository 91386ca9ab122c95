"""A hand as it lies on the screen: which of its cards are in groups, and which are loose."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby

from game.engine.cards import Card
from game.engine.hand import without
from game.engine.melds import PURE_KINDS, SEQUENCE_KINDS, Group, Kind, judge_group
from game.engine.scoring import Score, score, score_as_laid
from game.engine.view import Action, Move, SeatView

Cards = tuple[Card, ...]
Piles = tuple[Cards, ...]


class Grouping:
    """The seat's cards in `piles`. A card is loose if its pile is no meld."""

    def __init__(self, view: SeatView, piles: Iterable[Sequence[Card]]) -> None:
        self.view = view
        self.piles: Piles = tuple(tuple(pile) for pile in piles if pile)
        self._judged = [judge_group(pile, view.wild, view.rules) for pile in self.piles]
        self.melds = [group for group in self._judged if group.kind]
        self.loose = Counter(card for group in self._judged if not group.kind for card in group.cards)
        self.pure = [group.cards for group in self.melds if group.kind in PURE_KINDS]
        self.sequences = sum(group.kind in SEQUENCE_KINDS for group in self.melds)

    @staticmethod
    def at_best(view: SeatView, aside: Card | None = None) -> "Grouping":
        """The melds that leave the fewest points, then the rest by suit. `aside` is kept out of the melds."""
        best = score(view.cards if aside is None else view.without(aside), view.wild, view.rules)
        rest = [*best.ungrouped, *filter(None, (aside, best.discard))]
        return Grouping(view, [*(group.cards for group in best.groups), *suit_piles(rest, view.jokers)])

    def meld_with(self, card: Card) -> Group | None:
        """A meld that holds the card; for choice, one that can spare it."""
        melds = [meld for meld in self.melds if card in meld.cards]
        return max(melds, key=lambda meld: bool(self.kind_of(without(meld.cards, card))), default=None)

    def kind_of(self, cards: Sequence[Card]) -> Kind | None:
        return judge_group(cards, self.view.wild, self.view.rules).kind

    def places(self, cards: Iterable[Card]) -> tuple[int, ...]:
        """Where the cards lie, counted along the hand. Of twins, the loose one is meant."""
        along = [(card, group) for group in self._judged for card in group.cards]
        found: list[int] = []
        for card in cards:
            meant = None if self.loose[card] else self.meld_with(card)
            copies = [at for at, (held, _) in enumerate(along) if held == card and at not in found]
            copies.sort(key=lambda at: (along[at][1] is meant, not along[at][1].kind, at))
            found += copies[-1:]
        return tuple(sorted(found))

    def score(self, aside: Card | None = None) -> Score:
        """The points as laid, with one copy of `aside` taken out."""
        piles, wild, rules = list(self.piles), self.view.wild, self.view.rules
        if aside is not None:
            (place,) = self.places([aside])
            row = [row for row, pile in enumerate(piles) for _ in pile][place]
            piles[row] = tuple(without(piles[row], aside))
        return score_as_laid(
            [judge_group(pile, wild, rules) for pile in piles if pile], (), None, wild, rules
        )

    def fits(self, move: Move) -> bool:
        """Whether the cards that the move keeps lie as well as they can, so that its reasons can be seen."""
        view = self.view
        aside = move.card if view.has_drawn else None
        best = score(view.cards if aside is None else view.without(aside), view.wild, view.rules)
        laid = self.score(aside)
        if (laid.tier, laid.uncapped_points, laid.valid) != (best.tier, best.uncapped_points, best.valid):
            return False
        if aside is None or self.loose[aside] or move.action is Action.DECLARE:
            return True
        # A joker that holds the discard in a group is free to go elsewhere, and the screen should say so.
        meld = self.meld_with(aside)
        assert meld is not None
        return view.jokers.isdisjoint(meld.cards) or bool(self.kind_of(without(meld.cards, aside)))

    def for_move(self, move: Move) -> "Grouping":
        """This grouping if it fits the move, or else one that does, for choice with these melds kept."""
        if self.fits(move):
            return self
        best = Grouping.at_best(self.view)
        final = Grouping.at_best(self.view, move.card) if self.view.has_drawn else best
        choices = (self._with_melds_of(final), self._with_melds_of(best), best)
        return next((grouping for grouping in choices if grouping.fits(move)), final)

    def _with_melds_of(self, other: "Grouping") -> "Grouping":
        """Adds those of the other's melds that need only loose cards, or loose cards and one whole meld."""
        melds, loose = [meld.cards for meld in self.melds], self.loose.copy()
        for wanted in (meld.cards for meld in other.melds):
            inside = (at for at, meld in enumerate(melds) if Counter(meld) <= Counter(wanted))
            at = next(inside, len(melds))
            added = Counter(wanted) - Counter(melds[at] if at < len(melds) else ())
            if added and added <= loose:
                melds[at : at + 1] = [wanted]
                loose -= added
        return Grouping(self.view, [*melds, *suit_piles(loose.elements(), self.view.jokers)])


def suit_piles(cards: Iterable[Card], jokers: frozenset[Card]) -> list[list[Card]]:
    """A pile for each suit, in order of rank, and the jokers last."""
    ordered = sorted(cards)
    plain = (card for card in ordered if card not in jokers)
    suits = [list(suit) for _, suit in groupby(plain, lambda card: card.suit)]
    return [pile for pile in (*suits, [card for card in ordered if card in jokers]) if pile]
