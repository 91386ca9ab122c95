"""A deal that starts from what one seat sees, with the hidden cards dealt at random."""

from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random

from game.engine.cards import JOKER, Card, Wild
from game.engine.deal import Deal, Totals
from game.engine.entries import Start
from game.engine.errors import ImpossibleHand, gettext_noop
from game.engine.match import Format, Match, Standings
from game.engine.pack import Layout, stacked_pack
from game.engine.scoring import Outcome, outcome_points
from game.engine.view import SeatView


def deal_from_view(view: SeatView, rng: Random) -> Deal:
    """Seat 0 has the valid `view`, and the turn. Raises `ImpossibleHand` if no deal can start from it.

    What the view leaves open is filled in: the suit of the cut card, an open card to take, totals of 0,
    and which of the other players hold the cards taken or have left.
    """
    rules = view.rules
    if view.total is not None and not view.rival_totals:
        view = replace(view, rival_totals=(0,) * (view.players - 1))
        view.validate()
    unseen = list((Counter(rules.pack()) - Counter([*view.cards, *view.seen])).elements())
    rng.shuffle(unseen)
    cut = _cut(view, unseen)
    unseen.remove(cut)

    needs_open_card = not (view.open_pile or view.has_drawn)
    hidden = rules.hand_size * (view.players - 1) - len(view.picked_by_rivals) - len(view.gone)
    if len(unseen) < hidden + needs_open_card:
        message = gettext_noop("Too few cards are left for the other players. Make the open pile smaller.")
        raise ImpossibleHand("too_few_cards_left", message)
    pile = [unseen.pop()] if needs_open_card else list(view.open_pile)
    drawn = [view.just_picked or view.cards[-1]] if view.has_drawn else []

    outcomes = _outcomes(view)
    picked = _picked(view, outcomes)
    following = outcomes.index(None, 1)
    start = Start(
        open_cards=len(pile),
        first_open_card=view.first_open_card or (needs_open_card and not view.turns_played),
        has_drawn=view.has_drawn,
        just_picked=view.just_picked is not None,
        turns=(
            view.turns_played,
            *(max(view.turns_played, len(view.next_threw), len(c)) for c in picked[1:]),
        ),
        picked=tuple(map(tuple, picked)),
        thrown=tuple(view.next_threw if seat == following else () for seat in range(view.players)),
        outcomes=tuple(outcomes),
    )
    own = list(view.without(drawn[0]) if drawn else view.cards)
    first_open, *closed = pile + drawn
    dealer = view.players - 1
    pack = stacked_pack(Layout([own, *picked[1:]], cut, first_open, closed), dealer, rules, rng)
    totals = None
    if view.total is not None:
        totals = Totals(
            (view.total, *view.rival_totals), None if view.deals_total is None else view.deals_left
        )
    return Deal(rules, pack, view.players, dealer, [start], () if view.may_drop else [0], totals)


def standings_before(deal: Deal, match: Match) -> Standings:
    """For a match whose first deal this is. It starts from the deal's totals, if there are any."""
    start = match.start()
    if deal.totals is None or match.format == Format.POINTS:
        return start
    scores = deal.totals.by_seat
    if match.by_chips:
        return replace(
            start, gains=tuple(max(n, 0) for n in scores), totals=tuple(max(-n, 0) for n in scores)
        )
    drops = tuple((match.rules.max_drops or 0) * (seat in deal.no_drops) for seat in range(deal.seats))
    return replace(start, totals=scores, drops=drops if match.format == Format.POOL else ())


def _cut(view: SeatView, unseen: list[Card]) -> Card:
    wild = view.wild
    if wild.rank is None:
        raise ImpossibleHand("no_wild", gettext_noop("Bots always play with a wild joker. Choose one first."))
    for card in unseen:
        if card == wild.cut or (wild.cut is None and card != JOKER and Wild.from_cut(card).rank == wild.rank):
            return card
    message = gettext_noop("No card is left to be the cut card. Check the wild joker and your cards.")
    raise ImpossibleHand("no_cut_card", message)


def _outcomes(view: SeatView) -> list[Outcome | None]:
    """How each seat has left the deal, to fit the points given. With none given, by a first drop."""
    rules = view.rules
    ways = [Outcome.FIRST_DROP, Outcome.MIDDLE_DROP]
    if rules.wrong_show not in ("blocked", "ends_deal"):
        ways.append(Outcome.WRONG_SHOW)
    given = [points for points in view.rival_points if points is not None]
    for outcomes in product(ways, repeat=view.players - 1 - view.rivals):
        points = [outcome_points(outcome, None, rules) for outcome in outcomes]
        if points == given if given else view.conceded in (0, sum(points)):
            leaving = iter(outcomes)
            order = view.rival_points or (*[None] * view.rivals, *points)
            return [None, *(None if each is None else next(leaving) for each in order)]
    message = gettext_noop("Check the points of the players who left. No drop gives these points.")
    raise ImpossibleHand("impossible_points", message)


def _picked(view: SeatView, outcomes: list[Outcome | None]) -> list[list[Card]]:
    """The cards that each seat is known to hold. Those of no named seat are shared out evenly."""
    picked: list[list[Card]] = [[] for _ in outcomes]
    following, *others = (picked[seat] for seat in range(1, view.players) if outcomes[seat] is None)
    following += view.next_took
    for card in (Counter(view.picked_by_rivals) - Counter(view.next_took)).elements():
        with_room = [cards for cards in others if len(cards) < view.rules.hand_size]
        min(with_room or [following], key=len).append(card)
    if view.just_picked is not None:
        picked[0].append(view.just_picked)
    for card in view.gone:
        min((cards for cards, outcome in zip(picked, outcomes, strict=True) if outcome), key=len).append(card)
    return picked
