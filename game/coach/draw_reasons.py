"""Why to take the open card, to draw from the closed deck, or to drop."""

from collections.abc import Iterator
from itertools import islice

from game.coach.hand_structure import HandStructure, partner
from game.coach.reasons import Reason, Why
from game.engine.cards import Card


def for_taking(hand: HandStructure, top: Card) -> tuple[Reason, ...]:
    """What the open card does for the hand."""
    taken = HandStructure(hand.view, (*hand.cards, top))
    if not taken.distance:
        return (Reason(Why.OPEN_WINS, top) if hand.distance else Reason(Why.ALREADY_VALID),)
    return tuple(islice(_gains(hand, taken, top), 2)) or (Reason(Why.OPEN_STEADY, top),)


def against_passing(hand: HandStructure, top: Card) -> tuple[Reason, ...]:
    """Why the closed deck is worse than the open card."""
    gains = for_taking(hand, top)
    if gains[0].code is Why.OPEN_STEADY:
        return (Reason(Why.OPEN_IS_BETTER, top),)
    return Reason(Why.PASSES_UP, top), *gains


def against_taking(hand: HandStructure, top: Card) -> tuple[Reason, ...]:
    """Why the open card is not worth a turn, and what the closed deck offers."""
    if not hand.distance:
        return (Reason(Why.ALREADY_VALID),)
    return (_shortcoming(hand, top), *_deck_outs(hand))


def for_the_only_draw(hand: HandStructure) -> tuple[Reason, ...]:
    if not hand.distance:
        return (Reason(Why.ALREADY_VALID),)
    pile = hand.view.open_pile
    return (Reason(Why.OPEN_BARRED, pile[-1]) if pile else Reason(Why.DECK_ONLY), *_deck_outs(hand))


def for_dropping(hand: HandStructure, playing_on: float) -> tuple[Reason, ...]:
    """`playing_on` is the expected points of the better draw."""
    weak = not hand.runs and not hand.held_jokers
    state = Reason(Why.WEAK_HAND if weak else Why.FAR_BEHIND, number=hand.distance, versus=hand.points)
    return state, Reason(Why.DROP_IS_CHEAPER, number=hand.view.drop_points, versus=round(-playing_on))


def against_dropping(hand: HandStructure, playing_on: float) -> tuple[Reason, ...]:
    view = hand.view
    if view.drop_puts_out:
        total = (view.pool_total or 0) + view.drop_points
        return (Reason(Why.DROP_PUTS_OUT, number=total, versus=view.rules.pool_limit),)
    code = (
        Why.PLAYING_GAINS
        if playing_on >= 1
        else Why.PLAYING_LOSES_LESS
        if playing_on <= -1
        else Why.DROP_COSTS
    )
    price = Reason(code, number=view.drop_points, versus=round(abs(playing_on)))
    if not hand.distance:
        return price, Reason(Why.ALREADY_VALID)
    if hand.runs:
        return price, Reason(Why.HAS_PURE, cards=hand.runs[0])
    if hand.held_jokers:
        return price, Reason(Why.HAS_JOKERS, cards=hand.held_jokers, number=len(hand.held_jokers))
    return price, Reason(Why.CARDS_AWAY, number=hand.distance)


def _gains(hand: HandStructure, taken: HandStructure, top: Card) -> Iterator[Reason]:
    group = () if top in hand.cards else taken.group_with(top)
    if taken.runs and not hand.runs:
        yield Reason(Why.OPEN_FIRST_PURE, top, taken.run_with(top))
    elif top in hand.jokers:
        yield Reason(Why.OPEN_JOKER, top)
    elif group:
        yield Reason(Why.OPEN_GROUPS, top, group)
    elif top not in hand.cards and (pair := next((p for p in taken.free_pairs(top) if p.live), None)):
        yield Reason(Why.OPEN_PAIRS, top, (partner(pair, top),), pair.live)
    if taken.distance < hand.distance:
        yield Reason(Why.OPEN_CLOSER, top, number=taken.distance, versus=hand.distance)
    if taken.points < hand.points:
        yield Reason(Why.OPEN_SHEDS_POINTS, top, number=taken.points, versus=hand.points)


def _shortcoming(hand: HandStructure, top: Card) -> Reason:
    taken = HandStructure(hand.view, (*hand.cards, top))
    if taken.distance < hand.distance or top in hand.jokers or (taken.runs and not hand.runs):
        return Reason(Why.OPEN_SMALL_GAIN if taken.runs else Why.OPEN_NOT_PURE, top)
    if top in hand.cards:
        return Reason(Why.OPEN_TWIN, top)
    if group := taken.group_with(top) if hand.runs else taken.set_with(top):
        return Reason(Why.OPEN_NOT_CLOSER, top, group)
    if pairs := taken.free_pairs(top) or taken.pairs(top):
        return Reason(Why.OPEN_ONLY_PAIRS, top, (partner(pairs[0], top),))
    return Reason(Why.OPEN_JOINS_NOTHING, top)


def _deck_outs(hand: HandStructure) -> tuple[Reason, ...]:
    copies = hand.out_count
    return (Reason(Why.DECK_OUTS, number=copies, versus=sum(hand.unseen)),) if copies else ()
