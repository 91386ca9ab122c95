"""Hints in three steps: a nudge, the cards that matter, then the move and why."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game.coach.advice import Advice, Decision
from game.coach.grades import AS_GOOD
from game.coach.grouping import Cards, Piles
from game.coach.hand_structure import HandStructure, partner
from game.coach.reasons import Reason, Why
from game.engine.cards import Card
from game.engine.counting import Need
from game.engine.hand import without
from game.engine.view import DROP, Action, Move, SeatView

CANDIDATES = 3
"""The second step narrows the discard to so many cards, without saying which."""


@dataclass(frozen=True, slots=True)
class Hint:
    nudge: Reason
    focus: Reason
    advice: Advice
    also_good: tuple[Move, ...]
    groups: Piles | None
    """The grouping that the screen must show with the hint, if the player's own will not do."""
    places: tuple[int, ...]
    """The cards that `focus` is about, counted along the hand as shown."""
    move_places: tuple[int, ...]
    """Likewise for the card to put down, if the move has one."""


def hint(view: SeatView, groups: Iterable[Sequence[Card]] = (), *, regroup: bool = True) -> Hint:
    """`groups` is the hand as the player sees it; by default, its best arrangement.

    With `regroup` off the hint speaks of those groups, however poor they are.
    """
    decision = Decision(view, groups)
    regrouped = regroup and decision.regroup()
    grouping, best = decision.hand.grouping, decision.best
    focus = decision.hand.marked(_focus(decision))
    return Hint(
        nudge=_nudge(decision),
        focus=focus,
        advice=decision.advice(best),
        also_good=tuple(move for move in decision.moves if move != best and _is_close(decision, move)),
        groups=grouping.piles if regrouped else None,
        places=grouping.places(focus.named if view.has_drawn else focus.cards),
        move_places=grouping.places([best.card] if view.has_drawn and best.card else ()),
    )


def _is_close(decision: Decision, move: Move) -> bool:
    """Dropping is worth a mention whenever it is no mistake, since it ends the deal."""
    about_dropping = DROP in (move, decision.best)
    return decision.is_good_move(move) and (about_dropping or decision.loss(move) <= AS_GOOD)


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
    if not hand.grouping.pure:
        return Reason(Why.CARDS_AWAY, number=hand.distance)
    if hand.grouping.sequences < hand.view.rules.sequences_needed:
        return Reason(Why.NUDGE_SECOND_SEQUENCE)
    if Need.LONG_SEQUENCE in hand.grouping.score().counting.missing:
        return Reason(Why.NUDGE_LONG_SEQUENCE)
    return Reason(Why.NUDGE_TIDY, number=hand.distance)


def _focus(decision: Decision) -> Reason:
    hand, best = decision.hand, decision.best
    if best.action is Action.DECLARE:
        return Reason(Why.LOOK_AT_FINISH, best.card)
    if best.action is Action.DISCARD:
        cards = sorted(move.card for move in decision.moves[:CANDIDATES] if move.card is not None)
        return Reason(Why.LOOK_AT_THROWS, cards=tuple(cards))
    counted = tuple(card for card in hand.grouping.score().counted if card not in hand.jokers)
    if best == DROP and counted:
        return Reason(Why.LOOK_AT_LOOSE, cards=counted, number=hand.points)
    top = hand.view.takeable
    if top is not None and (near := _near(hand, top)):
        return Reason(Why.LOOK_AT_NEAR, top, near)
    if top is not None and (best.action is Action.DRAW_OPEN or not hand.distance):
        return Reason(Why.LOOK_AT_OPEN, top)
    return _best_wait(hand) or Reason(Why.LOOK_AT_DECK if top is None else Why.LOOK_AT_OPEN, top)


def _near(hand: HandStructure, top: Card) -> Cards:
    """The cards that the open card would go with."""
    if not hand.runs and (run := hand.plus(top).run_with(top)):
        return tuple(without(run, top))
    if top in hand.jokers:
        return ()
    if top in hand.loose:
        return (top,)
    if group := hand.could_make(top):
        return tuple(without(group, top))
    return tuple(partner(pair, top) for pair in hand.pairs(top))


def _best_wait(hand: HandStructure) -> Reason | None:
    waiting = [card for card in hand.loose if not hand.could_make(card)]
    pairs = [pair for card in waiting for pair in hand.pairs(card)]
    pairs = [pair for pair in pairs if pair.live and all(hand.grouping.loose[card] for card in pair.cards)]
    if not pairs:
        return None
    pair = max(pairs, key=hand.promise)
    return Reason(Why.LOOK_AT_WAITS, cards=pair.cards, needs=pair.live)
