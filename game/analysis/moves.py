"""Every move of a position as the board shows it: the coach's advice, and the hand that it leaves."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _

from game.coach.advice import Advice, Decision
from game.coach.evaluation import after_taking
from game.coach.grades import chances_fit
from game.engine.cards import Card
from game.engine.distance import Discard, discards, distance, outs
from game.engine.scoring import Score, score
from game.engine.view import Action, Move, SeatView
from game.table.review_page import TONES
from game.wording.coach import grade_text, move_text, why_text


@dataclass(frozen=True)
class HandAfter:
    """The 13 cards that a move leaves. After a draw from the closed deck, those held before it."""

    best: Score
    distance: int
    outs: dict[Card, int]
    discard: Card | None = None
    """What the coach puts down after taking the open card."""

    @property
    def copies(self) -> int:
        """How many unseen cards help."""
        return sum(self.outs.values())


@dataclass(frozen=True)
class RankedMove:
    advice: Advice
    is_best: bool
    deal_chance: float
    after: HandAfter | None
    """None for a drop."""
    best_chance: float | None
    """The best move's chance of winning the match."""

    @property
    def move(self) -> Move:
        return self.advice.move

    @property
    def name(self) -> str:
        return move_text(self.move)

    @property
    def why(self) -> str:
        return why_text(self.advice)

    @property
    def grade(self) -> str:
        return _("Best move") if self.is_best else grade_text(self.advice.grade)

    @property
    def tone(self) -> str:
        return TONES[self.advice.grade]

    @property
    def percent(self) -> float:
        """The chance of winning the game, or the deal if the totals are not known."""
        return 100 * (self.deal_chance if self.advice.win_chance is None else self.advice.win_chance)

    @property
    def shows_percent(self) -> bool:
        return chances_fit(self.advice.grade, self.advice.win_chance, self.best_chance)

    @property
    def loss(self) -> float:
        """In points. In a match the chance of winning it ranks the moves, and is shown alone."""
        return round(self.advice.loss, 1) if self.advice.win_chance is None else 0.0


class Analysis:
    """The reasons speak of the hand laid in `groups`, by default its best arrangement."""

    def __init__(self, view: SeatView, groups: Iterable[Sequence[Card]] = ()) -> None:
        self.view = view
        self.decision = decision = Decision(view, groups)
        self.moves = [
            RankedMove(
                decision.advice(move),
                move == decision.best,
                decision.deal_chance(move),
                self._after(move),
                decision.prices[decision.best].win_chance,
            )
            for move in decision.moves
        ]
        self.best = self.moves[0]
        self.shows_every_percent = all(each.shows_percent for each in self.moves)

    def pair(self, first: str, second: str) -> tuple[RankedMove, RankedMove] | None:
        """Two different moves by their codes. A code that is no move here gives the best other move."""
        if len(self.moves) < 2:
            return None
        by_code = {each.move.code: each for each in self.moves}
        left, right = by_code.get(first), by_code.get(second)
        left = left or next(each for each in self.moves if each is not right)
        if right is None or right is left:
            right = next(each for each in self.moves if each is not left)
        return left, right

    def _after(self, move: Move) -> HandAfter | None:
        view = self.view
        wild, rules = view.wild, view.rules
        if move.action is Action.DROP:
            return None
        if move.card is None:
            helpful = outs(view.cards, wild, rules, view.seen)
            return HandAfter(score(view.cards, wild, rules), distance(view.cards, wild, rules), helpful)
        card = move.card if view.has_drawn else Decision(self._drawn).best.card
        assert card is not None
        leaves, best = self._discards[card], score(self._drawn.without(card), wild, rules)
        return HandAfter(best, leaves.distance, leaves.outs, None if view.has_drawn else card)

    @cached_property
    def _drawn(self) -> SeatView:
        return self.view if self.view.has_drawn else after_taking(self.view)

    @cached_property
    def _discards(self) -> dict[Card, Discard]:
        view = self._drawn
        return {each.card: each for each in discards(view.cards, view.wild, view.rules, view.seen)}


def only_helping(move: RankedMove, other: RankedMove) -> dict[Card, int]:
    """The cards that help after `move`, and not after `other`."""
    if move.after is None or other.after is None:
        return {}
    return {card: copies for card, copies in move.after.outs.items() if card not in other.after.outs}
