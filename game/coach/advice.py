"""Every legal move priced, graded and explained."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from game.coach import discard_reasons, draw_reasons, score_reasons
from game.coach.discard_metrics import discard_metrics
from game.coach.evaluation import Pricing, price_moves, ranked
from game.coach.grades import AS_GOOD, BIG_MISTAKE, DROP_MISTAKE, MISTAKE, Grade
from game.coach.grouping import Grouping
from game.coach.hand_structure import HandStructure
from game.coach.reasons import Reason, Why
from game.engine.cards import Card
from game.engine.errors import IllegalMove, gettext_noop
from game.engine.verdict import check
from game.engine.view import DRAW_CLOSED, DROP, Action, Move, SeatView

__all__ = ["Advice", "Decision", "Grade", "advise"]


@dataclass(frozen=True, slots=True)
class Advice:
    """A good move's reasons speak for it; any other's say what it loses beside the best."""

    move: Move
    expected_points: float
    loss: float
    """How many points the best move is ahead. In a match, the chance that it loses, put in points."""
    grade: Grade
    reasons: tuple[Reason, ...]
    win_chance: float | None = None
    """Of the whole match, from 0 to 1. None unless the view has `rival_totals`."""

    @property
    def good(self) -> bool:
        return self.grade is Grade.GOOD

    def to_json(self) -> dict[str, Any]:
        return {
            "move": self.move.code,
            "expected_points": self.expected_points,
            "loss": self.loss,
            "grade": self.grade.value,
            "reasons": [reason.to_json() for reason in self.reasons],
            "win_chance": self.win_chance,
        }

    @staticmethod
    def from_json(plain: Mapping[str, Any]) -> "Advice":
        move, reasons = Move.from_code(plain["move"]), tuple(map(Reason.from_json, plain["reasons"]))
        grade, chance = Grade(plain["grade"]), plain.get("win_chance")
        return Advice(move, plain["expected_points"], plain["loss"], grade, reasons, chance)


def advise(view: SeatView) -> list[Advice]:
    """Every legal move, best first."""
    decision = Decision(view)
    return [decision.advice(move) for move in decision.moves]


class Decision:
    """One evaluation of a position, from which any number of its moves can be graded and explained.

    Reasons are true of the hand laid in `groups`, by default its best arrangement. Grades ignore them.
    """

    def __init__(self, view: SeatView, groups: Iterable[Sequence[Card]] = ()) -> None:
        self.view = view
        self._groups = list(groups)
        self._figures = discard_metrics(view)
        self.prices = price_moves(view, self._figures)
        self.values = {move: price.points for move, price in self.prices.items()}
        """Expected points. In a match they do not give the order of the moves."""
        self.moves = ranked(view, self.prices)
        """Best first."""
        self.best = self.moves[0]

    @cached_property
    def hand(self) -> HandStructure:
        return (
            HandStructure(Grouping(self.view, self._groups), self._figures)
            if self._groups
            else self.hand_at_best
        )

    @cached_property
    def hand_at_best(self) -> HandStructure:
        return HandStructure(Grouping.at_best(self.view), self._figures)

    def regroup(self) -> bool:
        """Lay the hand so that the reasons for the best move can be seen. Tells whether any card moved."""
        grouping = self.hand.grouping
        wins = (move for move in self.moves if move.action is Action.DECLARE and grouping.fits(move))
        self.best = next(wins, self.best)
        self.hand = HandStructure(grouping.for_move(self.best), self._figures)
        return self.hand.grouping is not grouping

    def advice(self, move: Move) -> Advice:
        """For one of the legal moves."""
        if move not in self.values:
            raise IllegalMove("illegal_move", gettext_noop("That move cannot be made now."))
        grade = self.grade(move)
        reasons = tuple(map(self.hand.marked, self._reasons(move, grade is Grade.GOOD)))
        return Advice(move, self.values[move], self.loss(move), grade, reasons, self.prices[move].win_chance)

    def judge(self, move: Move, groups: Iterable[Sequence[Card]] = ()) -> Advice:
        """For a move as it was played, which may be a wrong show."""
        laid = [group for group in groups if group]
        if not self.is_wrong_show(move, laid):
            return self.advice(move)
        points = self.view.rules.max_points
        code = Why.LAID_BADLY if self.best.action is Action.DECLARE else Why.WRONG_SHOW
        reason = Reason(code, move.card, number=self.hand.distance, versus=points)
        price = Pricing(self.view).wrong_show()
        loss = max(self.prices[self.best].worth - price.worth, 0)
        return Advice(move, price.points, loss, Grade.BIG_MISTAKE, (reason,), price.win_chance)

    def is_wrong_show(self, move: Move, groups: Sequence[Sequence[Card]]) -> bool:
        if move.action is not Action.DECLARE:
            return False
        return move not in self.values or bool(
            groups and not check(groups, self.view.wild, self.view.rules).valid
        )

    def loss(self, move: Move) -> float:
        return max(self.prices[self.best].worth - self.prices[move].worth, 0.0)

    def deal_chance(self, move: Move) -> float:
        """The chance of winning this deal after the move."""
        return self.prices[move].deal_chance

    def grade(self, move: Move) -> Grade:
        loss = self.loss(move)
        if move == DROP and self.view.drop_puts_out:
            return Grade.BIG_MISTAKE
        if self.best.action is Action.DECLARE:
            if loss >= BIG_MISTAKE:
                return Grade.BIG_MISTAKE
            return Grade.GOOD if move.action is Action.DECLARE else Grade.SLIP
        if loss < (DROP_MISTAKE if DROP in (move, self.best) else MISTAKE):
            return Grade.GOOD
        return Grade.SLIP if loss < BIG_MISTAKE or self._has_no_plain_fault(move) else Grade.BIG_MISTAKE

    def is_good_move(self, move: Move) -> bool:
        """Quicker than `grade`, since it never looks for the fault in a costly move."""
        return self.loss(move) < BIG_MISTAKE and self.grade(move) is Grade.GOOD

    def _has_no_plain_fault(self, move: Move) -> bool:
        card, best = move.card, self.best.card
        if move == DRAW_CLOSED and best is not None:
            return draw_reasons.for_taking(self.hand_at_best, best)[0].code is Why.OPEN_STEADY
        if move.action is not Action.DISCARD or card is None or best is None:
            return False
        return not discard_reasons.has_drawback(self.hand_at_best, card, best)

    def _reasons(self, move: Move, good: bool) -> tuple[Reason, ...]:
        if not self.view.has_drawn:
            return self._draw_reasons(move, good)
        card, best = move.card, self.best.card
        assert card is not None
        assert best is not None
        if move.action is Action.DECLARE:
            return (Reason(Why.VALID_HAND, card),)
        if self.best.action is Action.DECLARE:
            return (Reason(Why.MISSED_WIN, card, (best,)),)
        if good:
            losses = {other.card: self.loss(other) for other in self.moves if other.card is not None}
            score = score_reasons.for_throwing(self.hand, card, self.prices)
            reasons = discard_reasons.for_throwing(self.hand, card, losses, score)
        else:
            score = score_reasons.against_throwing(self.hand, card, best)
            reasons = discard_reasons.against_throwing(self.hand, card, best, self.loss(move), score)
        return score_reasons.in_chances(reasons) if score_reasons.chances_differ(self.prices) else reasons

    def _draw_reasons(self, move: Move, good: bool) -> tuple[Reason, ...]:
        prices = self.prices
        if move == DROP:
            playing_on = prices[next(other for other in self.moves if other != DROP)]
            explain = draw_reasons.for_dropping if good else draw_reasons.against_dropping
            return explain(self.hand, playing_on, prices[DROP])
        if self.best == DROP and not good:
            return draw_reasons.for_dropping(self.hand, prices[move], prices[DROP])
        score = score_reasons.for_playing_on(self.view, prices) if good else ()
        return *self._pile_reasons(move, good), *score

    def _pile_reasons(self, move: Move, good: bool) -> tuple[Reason, ...]:
        hand, top = self.hand, self.view.takeable
        if top is None:
            return draw_reasons.for_the_only_draw(hand)
        if good == (move == DRAW_CLOSED):
            return draw_reasons.against_taking(hand, top)
        if not good:
            return draw_reasons.against_passing(hand, top)
        gains = draw_reasons.for_taking(hand, top)
        if gains[0].code is Why.OPEN_STEADY and self.loss(move) - self.loss(DRAW_CLOSED) > AS_GOOD:
            return (Reason(Why.OPEN_NO_HARM, top),)
        return gains
