"""Hints in three steps: a nudge, the cards that matter, then the move and why."""

from dataclasses import dataclass

from game.coach.advice import Advice, Decision
from game.coach.hand_structure import HandStructure, partner
from game.coach.reasons import Reason, Why
from game.engine.cards import Card
from game.engine.melds import SEQUENCE_KINDS
from game.engine.view import DROP, Action, Move, SeatView

CANDIDATES = 3
"""The second step narrows the discard to so many cards, without saying which."""


@dataclass(frozen=True, slots=True)
class Hint:
    nudge: Reason
    focus: Reason
    """`focus.named` are the cards to highlight."""
    advice: Advice
    also_good: tuple[Move, ...]


def hint(view: SeatView) -> Hint:
    decision = Decision(view)
    equals = tuple(move for move in decision.moves[1:] if decision.is_good_move(move))
    focus = decision.hand.marked(_focus(decision))
    return Hint(_nudge(decision), focus, decision.advice(decision.best), equals)


def _nudge(decision: Decision) -> Reason:
    hand = decision.hand
    if not hand.distance:
        return Reason(Why.NUDGE_FINISH)
    if decision.best == DROP:
        return Reason(Why.NUDGE_DROP, number=hand.distance)
    if not hand.runs:
        return Reason(Why.NUDGE_NO_PURE)
    if decision.best.action is Action.DRAW_OPEN:
        return Reason(Why.NUDGE_OPEN)
    if sum(group.kind in SEQUENCE_KINDS for group in hand.score.groups) < hand.view.rules.sequences_needed:
        return Reason(Why.NUDGE_SECOND_SEQUENCE)
    return Reason(Why.NUDGE_TIDY, number=hand.distance)


def _focus(decision: Decision) -> Reason:
    hand, best = decision.hand, decision.best
    if best.action is Action.DECLARE:
        return Reason(Why.LOOK_AT_FINISH, best.card)
    if best.action is Action.DISCARD:
        cards = sorted(move.card for move in decision.moves[:CANDIDATES] if move.card is not None)
        return Reason(Why.LOOK_AT_THROWS, cards=tuple(cards))
    if best == DROP and (counted := tuple(sorted(set(hand.score.counted) - hand.jokers))):
        return Reason(Why.LOOK_AT_LOOSE, cards=counted, number=hand.points)
    top = hand.view.takeable
    if top is not None and (near := _near(hand, top)):
        return Reason(Why.LOOK_AT_NEAR, top, near)
    if top is not None and (best.action is Action.DRAW_OPEN or not hand.distance):
        return Reason(Why.LOOK_AT_OPEN, top)
    return _best_wait(hand) or Reason(Why.LOOK_AT_DECK if top is None else Why.LOOK_AT_OPEN, top)


def _near(hand: HandStructure, top: Card) -> tuple[Card, ...]:
    """The cards that the open card would go with."""
    taken = HandStructure(hand.view, (*hand.cards, top))
    if top in hand.plain:
        return (top,)
    if top in hand.jokers:
        group = () if hand.runs else taken.run_with(top)
    else:
        group = taken.group_with(top) or tuple(partner(pair, top) for pair in taken.pairs(top))
    return tuple(card for card in group if card != top)


def _best_wait(hand: HandStructure) -> Reason | None:
    loose = [card for card in sorted(hand.plain) if not hand.is_busy(card)]
    pairs = [pair for card in loose for pair in hand.free_pairs(card) if pair.live]
    if not pairs:
        return None
    pair = max(pairs, key=hand.promise)
    return Reason(Why.LOOK_AT_WAITS, cards=pair.cards, needs=pair.live)
