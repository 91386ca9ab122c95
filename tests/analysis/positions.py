"""Positions that several tests open."""

from random import Random
from urllib.parse import urlencode

from game.coach.advice import Decision
from game.engine.deal import Deal, Totals
from game.engine.pack import shuffled_pack
from game.engine.rules import Rules
from game.engine.view import DROP

BEFORE_DRAW = "5C 6C 7C JD QD JK KS 2H 9H 4S 4D 10C AC"
AFTER_DRAW = f"{BEFORE_DRAW} 3H"
TABLES = [
    (2, Rules.of(), None),
    (3, Rules.of(max_drops=1), Totals((85, 20, 60))),
    (5, Rules.of(pool_limit=201), Totals((10, 190, 60, 0, 111))),
    (4, Rules.of(deals_scoring="chips"), Totals((-40, 100, -20, -40), 2)),
    (6, Rules.of(wild_suits="opposite_colour", discard_just_picked=False), Totals((0, 80, 4, 20, 33, 9), 1)),
]


def url(hand=BEFORE_DRAW, wild="8", **more):
    return f"/analyse/?{urlencode({'hand': hand, 'wild': wild, 'rules': 'standard', **more})}"


def played_views(seed, moves=30):
    """What each seat saw in the first moves of a deal. At a large table, one drops early."""
    rng = Random(seed)
    seats, rules, totals = TABLES[seed % len(TABLES)]
    no_drops = [0] if rules.max_drops else []
    deal = Deal(rules, shuffled_pack(rules, rng), seats, 0, no_drops=no_drops, totals=totals)
    while not deal.over and deal.position < moves:
        view = deal.view()
        yield view
        if seats > 3 and view.may_drop and not (view.has_drawn or deal.left) and any(deal.picked[deal.turn]):
            deal.play(DROP)
        else:
            choices = [move for move in Decision(view).moves if move != DROP]
            deal.play(rng.choice(choices[:2]))
