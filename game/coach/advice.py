"""Every legal move priced, graded and explained."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from game.coach import discard_reasons, draw_reasons
from game.coach.evaluation import evaluate
from game.coach.hand_structure import HandStructure
from game.coach.reasons import Reason, Why
from game.engine.cards import Card
from game.engine.errors import IllegalMove, gettext_noop
from game.engine.verdict import check
from game.engine.view import DRAW_CLOSED, DROP, Action, Move, SeatView

AS_GOOD = 1.0
"""A move within so many expected points of the best is practically its equal."""
TOO_FINE = 3.0
"""So is one within this many, if there is nothing to be said against it or the choice was whether to drop."""
BIG_MISTAKE = 8.0
"""From so many points, provided that the coach can say what is wrong."""


class Grade(StrEnum):
    GOOD = "good"
    SLIP = "slip"
    BIG_MISTAKE = "big_mistake"


@dataclass(frozen=True, slots=True)
class Advice:
    """A good move's reasons speak for it; any other's say what it loses beside the best."""

    move: Move
    expected_points: float
    loss: float
    """How many expected points the best move is ahead."""
    grade: Grade
    reasons: tuple[Reason, ...]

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
        }

    @staticmethod
    def from_json(plain: Mapping[str, Any]) -> "Advice":
        move, reasons = Move.from_code(plain["move"]), tuple(map(Reason.from_json, plain["reasons"]))
        return Advice(move, plain["expected_points"], plain["loss"], Grade(plain["grade"]), reasons)


def advise(view: SeatView) -> list[Advice]:
    """Every legal move, best first."""
    decision = Decision(view)
    return [decision.advice(move) for move in decision.moves]


class Decision:
    """One evaluation of a position, from which any number of its moves can be graded and explained."""

    def __init__(self, view: SeatView) -> None:
        self.view = view
        self.values = evaluate(view)
        self.moves = sorted(self.values, key=self._rank)
        """Best first. A win comes before all else, and a drop out of a Pool after all else."""
        self.best = self.moves[0]
        self.hand = HandStructure(view)

    def advice(self, move: Move) -> Advice:
        """For one of the legal moves."""
        if move not in self.values:
            raise IllegalMove("illegal_move", gettext_noop("That move cannot be made now."))
        grade = self.grade(move)
        reasons = tuple(map(self.hand.marked, self._reasons(move, grade is Grade.GOOD)))
        return Advice(move, self.values[move], self.loss(move), grade, reasons)

    def judge(self, move: Move, groups: Iterable[Sequence[Card]] = ()) -> Advice:
        """For a move as it was played, which may be a wrong show."""
        laid = [group for group in groups if group]
        if not self.is_wrong_show(move, laid):
            return self.advice(move)
        cost = self.view.rules.max_points
        code = Why.LAID_BADLY if self.best.action is Action.DECLARE else Why.WRONG_SHOW
        reason = Reason(code, move.card, number=self.hand.distance, versus=cost)
        return Advice(move, -cost, max(self.values[self.best] + cost, 0), Grade.BIG_MISTAKE, (reason,))

    def is_wrong_show(self, move: Move, groups: Sequence[Sequence[Card]]) -> bool:
        if move.action is not Action.DECLARE:
            return False
        return move not in self.values or bool(
            groups and not check(groups, self.view.wild, self.view.rules).valid
        )

    def loss(self, move: Move) -> float:
        return max(self.values[self.best] - self.values[move], 0.0)

    def grade(self, move: Move) -> Grade:
        loss = self.loss(move)
        if move == DROP and self.view.drop_puts_out:
            return Grade.BIG_MISTAKE
        if self.best.action is Action.DECLARE:
            if loss >= BIG_MISTAKE:
                return Grade.BIG_MISTAKE
            return Grade.GOOD if move.action is Action.DECLARE else Grade.SLIP
        if loss <= AS_GOOD:
            return Grade.GOOD
        if loss < TOO_FINE:
            return Grade.GOOD if DROP in (move, self.best) or self._blameless(move) else Grade.SLIP
        return Grade.SLIP if loss < BIG_MISTAKE or self._blameless(move) else Grade.BIG_MISTAKE

    def is_good_move(self, move: Move) -> bool:
        """Quicker than `grade`, since it never looks for the fault in a costly move."""
        return self.loss(move) < BIG_MISTAKE and self.grade(move) is Grade.GOOD

    def _blameless(self, move: Move) -> bool:
        card, best = move.card, self.best.card
        if move == DRAW_CLOSED and best is not None:
            return draw_reasons.for_taking(self.hand, best)[0].code is Why.OPEN_STEADY
        if move.action is not Action.DISCARD or card is None or best is None:
            return False
        return not discard_reasons.has_drawback(self.hand, card, best)

    def _rank(self, move: Move) -> tuple[bool, bool, float]:
        return move == DROP and self.view.drop_puts_out, move.action is not Action.DECLARE, -self.values[move]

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
            return discard_reasons.for_throwing(self.hand, card)
        return discard_reasons.against_throwing(self.hand, card, best, self.loss(move))

    def _draw_reasons(self, move: Move, good: bool) -> tuple[Reason, ...]:
        hand, top = self.hand, self.view.takeable
        playing_on = max(value for other, value in self.values.items() if other != DROP)
        if move == DROP:
            return (draw_reasons.for_dropping if good else draw_reasons.against_dropping)(hand, playing_on)
        if self.best == DROP and not good:
            return draw_reasons.for_dropping(hand, self.values[move])
        if top is None:
            return draw_reasons.for_the_only_draw(hand)
        if good == (move == DRAW_CLOSED):
            return draw_reasons.against_taking(hand, top)
        return (draw_reasons.for_taking if good else draw_reasons.against_passing)(hand, top)
