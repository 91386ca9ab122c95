"""Why a discard is good, or why it is worse than the best one."""

from collections.abc import Iterator, Mapping
from itertools import islice

from game.coach.grades import AS_GOOD, MISTAKE
from game.coach.grouping import Cards
from game.coach.hand_structure import THIRDS, HandFacts, HandStructure, Pair, partner
from game.coach.reasons import Reason, Why
from game.engine.cards import Card
from game.engine.hand import without
from game.engine.melds import SMALLEST_MELD, Kind

MAX_FOR, MAX_AGAINST = 3, 2
"""Sentences. The coach's line on a phone holds no more."""
MAX_NAMED, MAX_EQUALS = 6, 3
"""A longer list of cards is hard to read."""
CLEARLY_FEWER = 0.9
"""Outs are worth a mention when a throw leaves less than this share of the best throw's."""
CLEARLY_FEWER_NEIGHBOURS = 0.8
GIVING_UP = frozenset(
    {Why.SPARE_JOKER, Why.COULD_GROUP, Why.GIVES_UP_GROUP, Why.SET_BEFORE_PURE, Why.GROUP_BEFORE_PURE}
    | {Why.ONLY_A_PAIR}
)
"""The roles whose sentence already says that the card has a use."""


def for_throwing(
    hand: HandStructure, card: Card, losses: Mapping[Card, float], score: Reason | None
) -> tuple[Reason, ...]:
    """What the card is to the hand, why it and not another, then what the throw achieves.

    `losses` has each card that may be thrown, best first, with how far it is behind the best.
    `score` is what the totals of a match say for it.
    """
    role, after = _role(hand, card), hand.without(card)
    if after.distance > hand.distance > 0 and role.code not in GIVING_UP:
        # A card that the nearest win needs must not be called useless.
        role = Reason(Why.WORTH_A_SETBACK, card, number=after.distance, versus=hand.distance)
    reasons = [role, *_comparisons(hand, card, losses)]
    if score:
        reasons = [*reasons[1 - MAX_FOR :], score]
    if after.distance == 1 and after.outs:
        reasons.append(_winning_cards(after, card))
    elif len(reasons) == 1 and 0 < after.distance == hand.distance:
        reasons.append(Reason(Why.NO_SETBACK, card, number=after.distance))
    return tuple(reasons[:MAX_FOR])


def against_throwing(
    hand: HandStructure, card: Card, best: Card, loss: float, score: Reason | None
) -> tuple[Reason, ...]:
    """What is lost by throwing `card` when `best` could go."""
    reasons = tuple(islice(_drawbacks(hand, card, best), MAX_AGAINST))
    if score:
        return *reasons[: MAX_AGAINST - 1], score
    return reasons or (_small_drawback(hand, card, best, loss),)


def has_drawback(hand: HandStructure, card: Card, best: Card) -> bool:
    """Whether a player could see anything wrong with throwing `card` instead of `best`."""
    return any(_drawbacks(hand, card, best))


def tempting(hand: HandStructure) -> list[Card]:
    """The loose cards as a beginner would throw them: those with no partner first, from the highest down."""
    return sorted(hand.loose, key=lambda card: (not _looks_single(hand, card), -card.face_value))


def _looks_single(hand: HandStructure, card: Card) -> bool:
    """A beginner does not see a wild card as a partner."""
    partners = (partner(pair, card) for pair in hand.pairs(card))
    return hand.jokers.issuperset(partners) and not hand.could_make(card) and not hand.twins_may_group(card)


def _role(hand: HandStructure, card: Card) -> Reason:
    if card in hand.jokers:
        return Reason(Why.SPARE_JOKER, card)
    grouping, points = hand.grouping, card.face_value
    meld = grouping.meld_with(card)
    if hand.twins_may_group(card):
        if grouping.loose[card] < SMALLEST_MELD:
            return Reason(Why.TWIN_NEEDS_THIRD, card, number=points)
        return Reason(Why.COULD_GROUP, card, (card,) * SMALLEST_MELD)
    if grouping.loose[card] > 1:
        return Reason(Why.SPARE_TWIN, card, number=points)
    if meld and grouping.loose[card]:
        return Reason(Why.TWIN_IS_GROUPED, card, meld.cards, number=points)
    if meld:
        if grouping.kind_of(rest := tuple(without(meld.cards, card))):
            return Reason(Why.SPARE_IN_GROUP, card, rest)
        if not hand.runs:
            return Reason(
                Why.SET_BEFORE_PURE if meld.kind is Kind.SET else Why.GROUP_BEFORE_PURE, card, meld.cards
            )
        needed = hand.without(card).distance > hand.distance
        return Reason(Why.GIVES_UP_GROUP if needed else Why.GROUP_NOT_NEEDED, card, meld.cards)
    if group := hand.could_make(card):
        return Reason(Why.COULD_GROUP, card, group)
    if grouping.loose.total() == 1:
        return Reason(Why.ONLY_LOOSE_CARD, card, number=points)
    if pairs := hand.pairs(card):
        pair = pairs[0]
        code = Why.ONLY_A_PAIR if pair.live else Why.DEAD_PAIR
        return Reason(code, card, (partner(pair, card),), pair.live or pair.needs, points)
    if busy := hand.neighbours(card):
        return Reason(Why.NEIGHBOURS_BUSY, card, busy, number=points)
    return Reason(Why.JOINS_NOTHING, card, number=points)


def _comparisons(hand: HandStructure, card: Card, losses: Mapping[Card, float]) -> Iterator[Reason]:
    """Answers for the card that a beginner would throw instead, and names any that are as good."""
    if losses[card] > AS_GOOD:
        yield Reason(Why.NEARLY_EQUAL, card, (next(iter(losses)),))
        return
    equals = [other for other, loss in losses.items() if other != card and loss <= AS_GOOD]
    single = card in hand.loose and hand.is_single(card)
    others = [other for other in tempting(hand) if other != card]
    higher = [other for other in others if other.face_value >= card.face_value]
    likely = (other for other in others if other in higher or (not single and _looks_single(hand, other)))
    if (pick := next(filter(losses.__contains__, likely), None)) is None:
        if others and not higher and card in hand.loose and hand.grouping.loose[card] == 1:
            yield Reason(Why.HIGHEST_LOOSE_CARD, card)
    elif pick not in equals and (reason := _why_keep(hand, pick, card, losses[pick] - losses[card])):
        yield reason
        if reason.code is Why.KEEP_CLOSER:
            equals = [other for other in equals if hand.without(other).distance <= reason.versus]
    else:
        equals = [pick, *(other for other in equals if other != pick)]
    if equals:
        yield Reason(Why.EQUAL_THROWS, card, tuple(equals[:MAX_EQUALS]))


def _why_keep(hand: HandStructure, kept: Card, thrown: Card, loss: float) -> Reason | None:
    """The plainest thing in which throwing `thrown` beats throwing `kept`. None if they are about equal."""
    mine, other = hand.without(thrown), hand.without(kept)
    only_one = hand.grouping.loose[kept] == 1
    if only_one and (group := hand.could_make(kept)) and thrown not in group:
        return Reason(Why.KEEP_GROUP, kept, group)
    if (
        only_one
        and (pair := _pair_lost(hand, kept, thrown))
        and _chances(hand, thrown) < _chances(hand, kept)
    ):
        for_pure = hand.needs_for_pure(pair)
        code = Why.KEEP_FOR_PURE if for_pure else Why.KEEP_PAIR
        return Reason(code, kept, (partner(pair, kept),), for_pure or pair.live)
    if mine.distance < other.distance:
        return Reason(Why.KEEP_CLOSER, kept, number=other.distance, versus=mine.distance)
    if (wanted := _wanted_by_next(hand, kept)) and not _wanted_by_next(hand, thrown):
        return Reason(Why.KEEP_FROM_RIVAL, kept, wanted)
    if mine.distance == other.distance and other.out_count < CLEARLY_FEWER * mine.out_count:
        return Reason(Why.KEEP_OUTS, kept, number=mine.out_count, versus=other.out_count)
    if thrown not in hand.jokers:
        if (unwanted := _unwanted_by_next(hand, thrown)) and not _unwanted_by_next(hand, kept):
            return Reason(Why.KEEP_RISKIER, kept, unwanted[-1:])
        if hand.cards.count(thrown) > hand.cards.count(kept) == 1 and hand.grouping.loose[thrown]:
            return Reason(Why.KEEP_OVER_TWIN, kept)
        many, few = hand.neighbours_left(kept), hand.neighbours_left(thrown)
        if few < CLEARLY_FEWER_NEIGHBOURS * many:
            return Reason(Why.KEEP_NEIGHBOURS, kept, (thrown,), (), many, few)
    if mine.distance == other.distance and other.out_count < mine.out_count:
        return Reason(Why.KEEP_OUTS, kept, number=mine.out_count, versus=other.out_count)
    return Reason(Why.KEEP_ON_AVERAGE, kept, number=round(loss)) if loss >= MISTAKE else None


def _chances(hand: HandStructure, card: Card) -> tuple[bool, int]:
    """How good the card's pairs are: whether one may be the first pure sequence, and the cards that fit."""
    pairs = [] if card in hand.jokers or hand.grouping.loose[card] > 1 else hand.pairs(card)
    needs = {need for pair in pairs for need in pair.live}
    return bool(pairs) and hand.promise(pairs[0])[0], sum(hand.unseen[need] for need in needs)


def _winning_cards(after: HandFacts, card: Card) -> Reason:
    jokers_left = {joker for joker in after.jokers if after.unseen[joker]}
    any_joker = bool(jokers_left) and jokers_left <= after.outs.keys()
    needs = tuple(sorted(after.outs.keys() - after.jokers if any_joker else after.outs))
    code = Why.ONE_AWAY_OR_JOKER if any_joker else Why.ONE_AWAY
    return Reason(
        code if 0 < len(needs) <= MAX_NAMED else Why.ONE_AWAY_MANY, card, (), needs, after.out_count
    )


def _small_drawback(hand: HandStructure, card: Card, best: Card, loss: float) -> Reason:
    """Both cards are plain here, or else `best` is a joker that the hand can spare."""
    if best not in hand.jokers:
        if best in hand.view.next_threw and card not in hand.view.next_threw:
            return Reason(Why.OTHER_IS_SAFER, card, (best,))
        mine, theirs = hand.neighbours_left(card), hand.neighbours_left(best)
        if theirs < CLEARLY_FEWER_NEIGHBOURS * mine:
            return Reason(Why.MORE_NEIGHBOURS, card, (best,), (), mine, theirs)
    return Reason(Why.OTHER_IS_BETTER, card, (best,), number=round(loss))


def _drawbacks(hand: HandStructure, card: Card, best: Card) -> Iterator[Reason]:
    """The most serious first. The engine is asked only for as many as are wanted."""
    if broken := _what_it_breaks(hand, card, best):
        yield broken
    mine, theirs = hand.without(card), hand.without(best)
    if mine.distance > theirs.distance:
        yield Reason(Why.SETBACK, card, (best,), (), mine.distance, theirs.distance)
    elif (
        mine.distance == theirs.distance
        # Naming what it breaks says enough, until the hand is one card from winning.
        and (not broken or mine.distance == 1)
        and mine.out_count < CLEARLY_FEWER * theirs.out_count
    ):
        yield Reason(Why.FEWER_OUTS, card, (best,), (), mine.out_count, theirs.out_count)
    if (wanted := _wanted_by_next(hand, card)) and not _wanted_by_next(hand, best):
        yield Reason(Why.FEEDS_RIVAL, card, wanted)
    if best in hand.jokers:
        return
    both_loose = card in hand.loose and best in hand.loose
    if both_loose and card.face_value < best.face_value and not broken and mine.points >= theirs.points:
        yield Reason(Why.CHEAP_TO_KEEP, card, (best,), (), card.face_value, best.face_value)
    elif mine.points > theirs.points:
        yield Reason(Why.MORE_POINTS, card, (best,), (), mine.points, theirs.points)
    if best in hand.loose:
        if hand.is_single(best) and (card not in hand.loose or not hand.is_single(card)):
            yield Reason(Why.OTHER_JOINS_NOTHING, card, (best,))
        elif hand.cards.count(best) > hand.cards.count(card):
            yield Reason(Why.OTHER_IS_TWIN, card, (best,))


def _what_it_breaks(hand: HandStructure, card: Card, best: Card) -> Reason | None:
    """A group or pair that `best` would break just as surely is no argument, and is left out."""
    grouping = hand.grouping
    run = next((run for run in grouping.pure if card in run), ())
    if run and not hand.without(card).runs and hand.without(best).runs:
        return Reason(Why.BREAKS_ONLY_PURE, card, run)
    if card in hand.jokers:
        return Reason(Why.WASTES_JOKER, card)
    if grouping.loose[card] == SMALLEST_MELD and hand.twins_may_group(card):
        return Reason(Why.MISSES_GROUP, card, (card,) * SMALLEST_MELD)
    if grouping.loose[card] > 1:
        return None
    meld = None if grouping.loose[card] else grouping.meld_with(card)
    if group := meld.cards if meld else hand.could_make(card):
        lost_anyway = best in group and hand.cards.count(best) == 1
        if lost_anyway and not grouping.kind_of(without(group, best)):
            return None
        return Reason(Why.BREAKS_GROUP if meld else Why.MISSES_GROUP, card, group)
    pair = _pair_lost(hand, card, best)
    if pair and (for_pure := hand.needs_for_pure(pair)):
        return Reason(Why.NEEDED_FOR_PURE, card, (partner(pair, card),), for_pure)
    return pair and Reason(Why.BREAKS_PAIR, card, pair.cards, pair.live)


def _pair_lost(hand: HandStructure, card: Card, instead: Card) -> Pair | None:
    """The card's best pair that can still be completed, and that throwing `instead` would leave whole."""
    gone = instead if hand.grouping.loose[instead] < 2 else None
    return next((pair for pair in hand.pairs(card) if pair.live and gone not in pair.cards), None)


def _wanted_by_next(hand: HandStructure, card: Card) -> Cards:
    """The cards that the next player took and that could share a group with this one."""
    if card in hand.jokers:
        return ()
    return tuple(sorted(set(hand.view.next_took) & THIRDS[card].keys() - hand.jokers))


def _unwanted_by_next(hand: HandStructure, card: Card) -> Cards:
    """The next player's discards that are this card or could share a group with it, oldest first."""
    if _wanted_by_next(hand, card):
        return ()
    return tuple(other for other in hand.view.next_threw if other == card or other in THIRDS[card])
