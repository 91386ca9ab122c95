"""Why to take the open card, to draw from the closed deck, or to drop."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from game.coach import score_reasons
from game.coach.evaluation import Price
from game.coach.grouping import Cards
from game.coach.hand_structure import HandFacts, HandStructure, partner
from game.coach.reasons import Reason, Why, percent
from game.engine.cards import Card
from game.engine.hand import without
from game.engine.melds import SMALLEST_MELD


def for_taking(hand: HandStructure, top: Card) -> tuple[Reason, ...]:
    """What the open card does for the hand."""
    taken = hand.plus(top)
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


def for_dropping(hand: HandStructure, playing_on: Price, dropping: Price) -> tuple[Reason, ...]:
    weak = not hand.runs and not hand.held_jokers
    state = Reason(Why.WEAK_HAND if weak else Why.FAR_BEHIND, number=hand.distance, versus=hand.points)
    if score := score_reasons.for_dropping(hand.view, playing_on, dropping):
        return state, *score
    chance, points = percent(playing_on.deal_chance), round(playing_on.points_if_lost)
    odds = Reason(Why.PLAYING_IS_RISKY, number=chance, versus=points)
    return state, Reason(Why.DROP_COUNTS, number=hand.view.drop_points), odds


def against_dropping(hand: HandStructure, playing_on: Price, dropping: Price) -> tuple[Reason, ...]:
    view = hand.view
    if view.drop_puts_out:
        total = (view.pool_total or 0) + view.drop_points
        return (Reason(Why.DROP_PUTS_OUT, number=total, versus=view.rules.pool_limit),)
    odds = score_reasons.against_dropping(view, playing_on, dropping) or (
        Reason(Why.DROP_COUNTS, number=view.drop_points),
        Reason(Why.PLAYING_MAY_WIN, number=percent(playing_on.deal_chance)),
    )
    return *odds, _strength(hand)


def _strength(hand: HandStructure) -> Reason:
    if not hand.distance:
        return Reason(Why.ALREADY_VALID)
    if hand.grouping.pure:
        return Reason(Why.HAS_PURE, cards=hand.grouping.pure[0])
    if hand.runs:
        return Reason(Why.CAN_MAKE_PURE, cards=hand.runs[0])
    if hand.held_jokers:
        return Reason(Why.HAS_JOKERS, cards=hand.held_jokers, number=len(hand.held_jokers))
    return Reason(Why.CARDS_AWAY, number=hand.distance)


def use_of(hand: HandStructure, top: Card) -> Reason | None:
    """Where the open card would go in the hand, if anywhere."""
    taken, grouping = hand.plus(top), hand.grouping
    if taken.runs and not hand.runs:
        run = taken.run_with(top)
        all_loose = Counter(without(run, top)) <= grouping.loose
        return Reason(Why.OPEN_FIRST_PURE if all_loose else Why.OPEN_PURE_REGROUPS, top, run)
    if top in hand.jokers:
        return Reason(Why.OPEN_JOKER, top)
    if hand.twins_may_group(top):
        return Reason(Why.OPEN_GROUPS, top, (top,) * SMALLEST_MELD)
    if top in hand.loose:
        return None
    if group := hand.new_group(top):
        return Reason(Why.OPEN_GROUPS, top, group)
    for meld in grouping.melds:
        spare = hand.jokers.intersection(meld.cards) if top not in meld.cards else ()
        if top in meld.reads_as and any(grouping.kind_of([*without(meld.cards, j), top]) for j in spare):
            return Reason(Why.OPEN_FREES_JOKER, top, meld.cards)
    if group := hand.extended_by(top):
        return Reason(Why.OPEN_EXTENDS, top, group)
    if group := hand.new_group(top, with_jokers=True):
        return Reason(Why.OPEN_GROUPS, top, group)
    if top not in hand.cards and (group := _group_at_best(taken, top)):
        return Reason(Why.OPEN_REGROUPS, top, group)
    pair = next((pair for pair in hand.pairs(top) if pair.live), None)
    return pair and Reason(Why.OPEN_PAIRS, top, (partner(pair, top),), pair.live)


def _group_at_best(taken: HandFacts, top: Card) -> Cards:
    """A lone card among jokers is no group to speak of: any card would do."""
    groups = (group.cards for group in taken.score.groups if top in group.cards)
    return next((group for group in groups if len(taken.plain.intersection(group)) > 1), ())


def _gains(hand: HandStructure, taken: HandFacts, top: Card) -> Iterator[Reason]:
    if use := use_of(hand, top):
        yield use
    if taken.distance < hand.distance:
        yield Reason(Why.OPEN_CLOSER, top, number=taken.distance, versus=hand.distance)
    if taken.points < hand.points:
        yield Reason(Why.OPEN_SHEDS_POINTS, top, number=taken.points, versus=hand.points)


def _shortcoming(hand: HandStructure, top: Card) -> Reason:
    taken = hand.plus(top)
    if taken.distance < hand.distance or top in hand.jokers or (taken.runs and not hand.runs):
        return Reason(Why.OPEN_SMALL_GAIN if taken.runs else Why.OPEN_NOT_PURE, top)
    if top in hand.cards:
        return Reason(Why.OPEN_TWIN, top)
    if group := hand.could_make(top):
        return Reason(Why.OPEN_NOT_CLOSER, top, group)
    if pairs := hand.pairs(top):
        return Reason(Why.OPEN_ONLY_PAIRS, top, (partner(pairs[0], top),))
    if busy := hand.neighbours(top):
        return Reason(Why.OPEN_NEIGHBOURS_BUSY, top, busy)
    return Reason(Why.OPEN_JOINS_NOTHING, top)


def _deck_outs(hand: HandStructure) -> tuple[Reason, ...]:
    copies = hand.out_count
    return (Reason(Why.DECK_OUTS, number=copies, versus=sum(hand.unseen)),) if copies else ()
