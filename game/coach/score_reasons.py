"""What the totals of a Pool or Deals match mean for a move."""

from collections.abc import Iterable, Mapping

from game.coach.evaluation import Price
from game.coach.grades import BIG_MISTAKE, Grade, chances_fit
from game.coach.hand_structure import HandStructure
from game.coach.reasons import Reason, Why, percent
from game.coach.spread import rival_points
from game.engine.cards import Card
from game.engine.view import DROP, Action, Move, SeatView

HIGH_CARD = 10
AS_LIKELY = 0.005
"""A discard whose chance of winning the deal is this near the highest is a try to win it."""
IN_CHANCES = {Why.KEEP_ON_AVERAGE: Why.KEEP_TO_WIN_GAME, Why.OTHER_IS_BETTER: Why.OTHER_WINS_GAME}


def chances_differ(prices: Mapping[Move, Price]) -> bool:
    """Whether the chance of winning a match ranks these moves, and not their points."""
    return len({price.win_chance for price in prices.values()}) > 1


def in_chances(reasons: Iterable[Reason]) -> tuple[Reason, ...]:
    """A loss in a match is no count of points saved, so those reasons speak of the chance."""
    return tuple(reason._replace(code=IN_CHANCES.get(reason.code, reason.code)) for reason in reasons)


def for_dropping(view: SeatView, playing_on: Price, dropping: Price) -> tuple[Reason, ...]:
    if _lead_after_drop(view) > 0:
        return (Reason(Why.DROP_WINS_GAME),)
    chances = _game_chances(playing_on, dropping)
    if chances and view.pool_total is not None and _room(view) <= view.rules.max_points:
        return Reason(Why.LOSS_PUTS_OUT, number=_room(view), versus=view.pool_total), *chances
    return chances


def against_dropping(view: SeatView, playing_on: Price, dropping: Price) -> tuple[Reason, ...]:
    if _lead_after_drop(view) < 0:
        return (Reason(Why.DROP_LOSES_GAME),)
    chances = _game_chances(playing_on, dropping)
    if chances and view.pool_total is not None and _room(view) <= view.drop_points + view.rules.first_drop:
        return Reason(Why.LAST_DROP, number=view.pool_total + view.drop_points), *chances
    return chances


def for_playing_on(view: SeatView, prices: Mapping[Move, Price]) -> tuple[Reason, ...]:
    """Said at the first turn, and later of a hand that would otherwise be dropped."""
    if DROP not in prices or (
        view.turns_played and prices[DROP].points < max(p.points for p in prices.values())
    ):
        return ()
    if view.pool_total is not None and view.drop_puts_out:
        return (Reason(Why.CANNOT_DROP, number=view.pool_total),)
    return (Reason(Why.DROP_LOSES_GAME),) if _lead_after_drop(view) < 0 else ()


def for_throwing(hand: HandStructure, card: Card, prices: Mapping[Move, Price]) -> Reason | None:
    view = hand.view
    if not view.rival_totals:
        return None
    likeliest = max(price.deal_chance for price in prices.values())
    tries_to_win = prices[Move(Action.DISCARD, card)].deal_chance >= likeliest - AS_LIKELY
    points = hand.without(card).points
    if view.pool_total is None:
        lead = _lead(view) if view.deals_left == 1 else 0
        if lead > 0 and points == hand.points:
            return Reason(Why.LAST_DEAL_AHEAD)
        return Reason(Why.LAST_DEAL_BEHIND) if lead < 0 and tries_to_win else None
    if _room(view) <= view.rules.middle_drop:
        if points < _room(view):
            return Reason(Why.STAYS_IN, card, number=points, versus=view.pool_total)
        highest = max((each.face_value for each in hand.loose), default=0)
        if card in hand.loose and card.face_value == highest >= HIGH_CARD:
            return Reason(Why.DISCARD_HIGH, card, number=view.pool_total)
        if tries_to_win:
            return Reason(Why.MUST_WIN, card, number=view.pool_total)
    rival_room = view.rules.pool_limit - view.rival_totals[0]
    if tries_to_win and view.players == 2 and rival_room <= view.rules.first_drop:
        return Reason(Why.RIVAL_NEARLY_OUT, number=rival_room)
    return None


def against_throwing(hand: HandStructure, card: Card, best: Card) -> Reason | None:
    total = hand.view.pool_total
    if total is None or not hand.without(best).points < _room(hand.view) <= hand.without(card).points:
        return None
    return Reason(Why.RISKS_OUT, card, number=hand.without(card).points, versus=total)


def _room(view: SeatView) -> int:
    """The fewest points that put the seat out of its Pool."""
    return view.rules.pool_limit - (view.pool_total or 0)


def _game_chances(playing_on: Price, dropping: Price) -> tuple[Reason, ...]:
    if playing_on.win_chance is None or dropping.win_chance is None:
        return ()
    worse, better = sorted([playing_on, dropping])
    is_big = better.worth - worse.worth >= BIG_MISTAKE
    if is_big and not chances_fit(Grade.BIG_MISTAKE, worse.win_chance, better.win_chance):
        return ()
    number, versus = percent(dropping.win_chance), percent(playing_on.win_chance)
    return (Reason(Why.GAME_CHANCES, number=number, versus=versus),) if number != versus else ()


def _leads(view: SeatView) -> list[int]:
    """How far the seat was ahead of each rival before this deal, in Deals."""
    sign = 1 if view.by_chips else -1
    return [sign * ((view.deals_total or 0) - total) for total in view.rival_totals]


def _lead(view: SeatView) -> int:
    return min(_leads(view))


def _lead_after_drop(view: SeatView) -> int:
    """In the last deal: 1 if a drop wins the match whatever follows, -1 if it loses it, and otherwise 0."""
    unknown = not view.rival_points and view.rivals < view.players - 1
    if view.deals_total is None or view.deals_left > 1 or not view.rival_totals or unknown:
        return 0
    drop, left = view.drop_points, rival_points(view)
    leads = list(zip(_leads(view), left, strict=True))
    gone = [lead - drop + points for lead, points in leads if points is not None]
    playing = [lead - drop for lead, points in leads if points is None]
    least_prize = (drop + sum(points or 0 for points in left)) * view.by_chips
    most_prize = least_prize + (len(playing) - 1) * view.rules.max_points * view.by_chips
    if min([*gone, min(playing) - most_prize]) > 0:
        return 1
    return -1 if min([*gone, max(playing) - least_prize]) < 0 else 0
