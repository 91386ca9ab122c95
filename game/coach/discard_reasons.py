"""Why a discard is good, or why it is worse than the best one."""

from collections.abc import Iterator
from itertools import islice

from game.coach.hand_structure import THIRDS, HandStructure, partner
from game.coach.reasons import Reason, Why
from game.engine.cards import Card

MAX_REASONS = 2
MAX_NAMED = 6
"""A longer list of cards is a chore to read."""
CLEARLY_FEWER = 0.9
"""Outs are worth a mention when a throw leaves less than this share of the best throw's."""
CLEARLY_LONELIER = 0.8
"""Likewise for the cards that would pair with each of two throws."""


def for_throwing(hand: HandStructure, card: Card) -> tuple[Reason, ...]:
    """What the card is to the hand, then what the throw achieves."""
    role = _why_it_can_go(hand, card)
    after = hand.without(card)
    reasons = [role]
    if after.distance == 1 and after.outs:
        reasons.append(_winning_cards(after, card))
    elif card in hand.view.next_threw and not _wanted_by_next(hand, card):
        reasons.append(Reason(Why.RIVAL_THREW_IT, card))
    elif role.code in (Why.ONLY_A_PAIR, Why.GROUP_NOT_NEEDED) and 0 < after.distance == hand.distance:
        reasons.append(Reason(Why.NO_SETBACK, card, number=after.distance))
    return tuple(reasons)


def against_throwing(hand: HandStructure, card: Card, best: Card, loss: float) -> tuple[Reason, ...]:
    """What is lost by throwing `card` when `best` could go."""
    reasons = tuple(islice(_drawbacks(hand, card, best), MAX_REASONS))
    return reasons or (_fine_point(hand, card, best, loss),)


def has_drawback(hand: HandStructure, card: Card, best: Card) -> bool:
    """Whether a player could see anything wrong with throwing `card` instead of `best`."""
    return any(_drawbacks(hand, card, best))


def _winning_cards(after: HandStructure, card: Card) -> Reason:
    jokers_left = {joker for joker in after.jokers if after.unseen[joker]}
    any_joker = bool(jokers_left) and jokers_left <= after.outs.keys()
    needs = tuple(sorted(after.outs.keys() - after.jokers if any_joker else after.outs))
    code = Why.ONE_AWAY_OR_JOKER if any_joker else Why.ONE_AWAY
    return Reason(
        code if 0 < len(needs) <= MAX_NAMED else Why.ONE_AWAY_MANY, card, (), needs, after.out_count
    )


def _fine_point(hand: HandStructure, card: Card, best: Card, loss: float) -> Reason:
    """Both cards are plain here, or else `best` is a joker that the hand can spare."""
    if best not in hand.jokers:
        if best in hand.view.next_threw and card not in hand.view.next_threw:
            return Reason(Why.OTHER_IS_SAFER, card, (best,))
        mine, theirs = hand.neighbours_left(card), hand.neighbours_left(best)
        if theirs < CLEARLY_LONELIER * mine:
            return Reason(Why.MORE_NEIGHBOURS, card, (best,), (), mine, theirs)
    return Reason(Why.OTHER_IS_BETTER, card, (best,), number=round(loss))


def _why_it_can_go(hand: HandStructure, card: Card) -> Reason:
    if card in hand.jokers:
        return Reason(Why.SPARE_JOKER, card)
    cost = card.face_value
    if hand.cards.count(card) > 1:
        return Reason(Why.SPARE_TWIN, card, number=cost)
    if group := hand.group_with(card):
        if not hand.runs and hand.set_with(card):
            return Reason(Why.SET_BEFORE_PURE, card, hand.set_with(card), number=cost)
        if hand.runs:
            rest = tuple(other for other in group if other != card)
            if hand.is_meld(rest):
                return Reason(Why.SPARE_IN_GROUP, card, rest, number=cost)
            needed = hand.without(card).distance > hand.distance
            return Reason(Why.GIVES_UP_GROUP if needed else Why.GROUP_NOT_NEEDED, card, group, number=cost)
    pairs, free = hand.pairs(card), hand.free_pairs(card)
    if not pairs:
        return Reason(Why.JOINS_NOTHING, card, number=cost)
    if not free:
        return Reason(Why.NEIGHBOURS_BUSY, card, tuple(partner(pair, card) for pair in pairs), number=cost)
    pair = free[0]
    code = Why.ONLY_A_PAIR if pair.live else Why.DEAD_PAIR
    return Reason(code, card, (partner(pair, card),), pair.live or pair.needs, cost)


def _drawbacks(hand: HandStructure, card: Card, best: Card) -> Iterator[Reason]:
    """The weightiest first. The engine is asked only for as many as are wanted."""
    if loss := _what_it_breaks(hand, card, best):
        yield loss
    mine, theirs = hand.without(card), hand.without(best)
    if mine.distance > theirs.distance:
        yield Reason(Why.SETBACK, card, (best,), (), mine.distance, theirs.distance)
    elif (
        mine.distance == theirs.distance
        # Naming what it breaks says enough, until the hand is one card from winning.
        and (not loss or mine.distance == 1)
        and mine.out_count < CLEARLY_FEWER * theirs.out_count
    ):
        yield Reason(Why.FEWER_OUTS, card, (best,), (), mine.out_count, theirs.out_count)
    if (wanted := _wanted_by_next(hand, card)) and not _wanted_by_next(hand, best):
        yield Reason(Why.FEEDS_RIVAL, card, wanted)
    if best not in hand.jokers:
        if card.face_value < best.face_value and not loss and mine.points >= theirs.points:
            yield Reason(Why.CHEAP_TO_KEEP, card, (best,), (), card.face_value, best.face_value)
        elif mine.points > theirs.points:
            yield Reason(Why.MORE_POINTS, card, (best,), (), mine.points, theirs.points)
        if not hand.pairs(best) and not hand.group_with(best) and (card in hand.jokers or hand.pairs(card)):
            yield Reason(Why.OTHER_JOINS_NOTHING, card, (best,))
        elif hand.cards.count(best) > hand.cards.count(card):
            yield Reason(Why.OTHER_IS_TWIN, card, (best,))


def _what_it_breaks(hand: HandStructure, card: Card, best: Card) -> Reason | None:
    """A group or pair that `best` would break just as surely is no argument, and is left out."""
    run = hand.run_with(card)
    if run and not hand.without(card).runs and hand.without(best).runs:
        return Reason(Why.BREAKS_ONLY_PURE, card, run)
    if card in hand.jokers:
        return Reason(Why.WASTES_JOKER, card)
    if hand.cards.count(card) > 1 and not hand.is_busy(card):
        return None
    lost_anyway = {best} if hand.cards.count(best) == 1 else set()
    if group := hand.group_with(card) if hand.runs else hand.set_with(card):
        rest = tuple(other for other in group if other not in lost_anyway)
        return Reason(Why.BREAKS_GROUP, card, group) if hand.is_meld(rest) else None
    pair = next(
        (pair for pair in hand.free_pairs(card) if pair.live and lost_anyway.isdisjoint(pair.cards)), None
    )
    return pair and Reason(Why.BREAKS_PAIR, card, pair.cards, pair.live)


def _wanted_by_next(hand: HandStructure, card: Card) -> tuple[Card, ...]:
    """The cards that the next player took and that could share a group with this one."""
    if card in hand.jokers:
        return ()
    return tuple(sorted(set(hand.view.next_took) & THIRDS[card].keys() - hand.jokers))
