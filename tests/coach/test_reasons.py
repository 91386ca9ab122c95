"""Every reason is checked against the engine, by means other than those that produced it."""

from itertools import combinations
from random import Random

import pytest

from game.coach.advice import advise
from game.coach.hints import hint
from game.coach.reasons import Reason, Why
from game.engine.cards import CARDS, JOKER
from game.engine.distance import distance, outs
from game.engine.melds import Kind, judge_group
from game.engine.scoring import points
from game.wording.coach import advice_text, hint_texts, reason_text
from tests.coach.positions import positions


class Facts:
    def __init__(self, view):
        self.view, self.cards, self.jokers = view, view.cards, view.jokers

    def kind(self, cards):
        return judge_group(cards, self.view.wild, self.view.rules).kind

    def has_pure(self, cards):
        suited = (three for three in combinations(sorted(set(cards)), 3) if three[0].suit == three[2].suit)
        return any(self.kind(three) is Kind.PURE for three in suited)

    def hand(self, less=None, plus=None):
        return self.view.without(less) if less else (*self.cards, plus) if plus else self.cards

    def distance(self, **change):
        return distance(self.hand(**change), self.view.wild, self.view.rules)

    def points(self, **change):
        return points(self.hand(**change), self.view.wild, self.view.rules)

    def outs(self, less=None):
        seen = (*self.view.seen, less) if less else self.view.seen
        return sum(outs(self.hand(less), self.view.wild, self.view.rules, seen).values())

    def left(self, card):
        return self.view.rules.copies(card) - (*self.cards, *self.view.seen, self.view.wild.cut).count(card)

    def near(self, card, other):
        gap = min(abs(a - b) for a in (card.rank, card.rank or 13) for b in (other.rank, other.rank or 13))
        return (
            card != other
            and JOKER not in (card, other)
            and (not gap or (card.suit == other.suit and gap < 3))
        )

    def lonely(self, card):
        return not any(self.near(card, other) for other in set(self.cards) - self.jokers)

    def partners(self, card):
        return sum(self.left(other) for other in set(CARDS) - self.jokers if self.near(card, other))

    def waits(self, two, needs):
        return needs and all(self.kind((*two, need)) and self.left(need) > 0 for need in needs)

    def wins(self, card, need):
        return not distance((*self.hand(card), need), self.view.wild, self.view.rules)

    def no_closer(self, card):
        return self.distance(plus=card) == self.distance()


def in_group(f, r):
    return r.card in r.cards and f.kind(r.cards)


TRUE_WHEN = {
    Why.JOINS_NOTHING: lambda f, r: f.lonely(r.card) and r.number == f.view.rules.value(r.card, f.view.wild),
    Why.SPARE_TWIN: lambda f, r: f.cards.count(r.card) > 1,
    Why.SPARE_IN_GROUP: lambda f, r: f.kind(r.cards) and r.card not in r.cards,
    Why.NEIGHBOURS_BUSY: lambda f, r: all(f.near(r.card, card) for card in r.cards),
    Why.DEAD_PAIR: lambda f, r: all(f.left(need) <= 0 for need in r.needs),
    Why.ONLY_A_PAIR: lambda f, r: f.waits((r.card, *r.cards), r.needs),
    Why.GROUP_NOT_NEEDED: lambda f, r: in_group(f, r) and f.distance(less=r.card) == f.distance(),
    Why.GIVES_UP_GROUP: in_group,
    Why.SET_BEFORE_PURE: lambda f, r: f.kind(r.cards) is Kind.SET and not f.has_pure(f.cards),
    Why.SPARE_JOKER: lambda f, r: r.card in f.jokers,
    Why.RIVAL_THREW_IT: lambda f, r: r.card in f.view.next_threw,
    Why.NO_SETBACK: lambda f, r: r.number == f.distance(less=r.card) == f.distance(),
    Why.ONE_AWAY: lambda f, r: all(f.wins(r.card, need) and f.left(need) > 0 for need in r.needs),
    Why.ONE_AWAY_OR_JOKER: lambda f, r: all(
        f.wins(r.card, c) for c in (*r.needs, *f.jokers) if f.left(c) > 0
    ),
    Why.OTHER_IS_SAFER: lambda f, r: r.cards[0] in f.view.next_threw,
    Why.MORE_NEIGHBOURS: lambda f, r: f.partners(r.card) == r.number > r.versus == f.partners(r.cards[0]),
    Why.ONE_AWAY_MANY: lambda f, r: f.distance(less=r.card) == 1 and r.number == f.outs(r.card),
    Why.WASTES_JOKER: lambda f, r: r.card in f.jokers,
    Why.BREAKS_ONLY_PURE: lambda f, r: f.kind(r.cards) is Kind.PURE and not f.has_pure(f.hand(r.card)),
    Why.BREAKS_GROUP: in_group,
    Why.BREAKS_PAIR: lambda f, r: f.waits(r.cards, r.needs) and f.cards.count(r.card) == 1,
    Why.SETBACK: lambda f, r: f.distance(less=r.card) == r.number > r.versus == f.distance(less=r.cards[0]),
    Why.FEEDS_RIVAL: lambda f, r: all(c in f.view.next_took and f.near(c, r.card) for c in r.cards),
    Why.MORE_POINTS: lambda f, r: f.points(less=r.card) == r.number > r.versus == f.points(less=r.cards[0]),
    Why.CHEAP_TO_KEEP: lambda f, r: r.card.face_value == r.number < r.versus == r.cards[0].face_value,
    Why.FEWER_OUTS: lambda f, r: f.outs(r.card) == r.number < r.versus == f.outs(r.cards[0]),
    Why.OTHER_JOINS_NOTHING: lambda f, r: f.lonely(r.cards[0]),
    Why.OTHER_IS_TWIN: lambda f, r: f.cards.count(r.cards[0]) > 1,
    Why.OPEN_WINS: lambda f, r: not f.distance(plus=r.card),
    Why.OPEN_JOKER: lambda f, r: r.card in f.jokers,
    Why.OPEN_FIRST_PURE: lambda f, r: f.kind(r.cards) is Kind.PURE and not f.has_pure(f.cards),
    Why.OPEN_GROUPS: in_group,
    Why.OPEN_CLOSER: lambda f, r: f.distance(plus=r.card) == r.number < r.versus == f.distance(),
    Why.OPEN_SHEDS_POINTS: lambda f, r: f.points(plus=r.card) == r.number < r.versus == f.points(),
    Why.OPEN_PAIRS: lambda f, r: f.waits((r.card, *r.cards), r.needs),
    Why.OPEN_JOINS_NOTHING: lambda f, r: f.lonely(r.card) and f.no_closer(r.card),
    Why.OPEN_TWIN: lambda f, r: r.card in f.cards and f.no_closer(r.card),
    Why.OPEN_ONLY_PAIRS: lambda f, r: f.near(r.card, r.cards[0]) and f.no_closer(r.card),
    Why.OPEN_NOT_PURE: lambda f, r: not f.has_pure(f.hand(plus=r.card)),
    Why.OPEN_NOT_CLOSER: lambda f, r: in_group(f, r) and f.no_closer(r.card),
    Why.OPEN_STEADY: lambda f, r: f.no_closer(r.card),
    Why.OPEN_IS_BETTER: lambda f, r: f.no_closer(r.card),
    Why.OPEN_BARRED: lambda f, r: r.card in f.jokers and f.view.takeable is None,
    Why.DECK_OUTS: lambda f, r: (r.number, r.versus) == (f.outs(), sum(map(f.left, CARDS))),
    Why.WEAK_HAND: lambda f, r: not f.has_pure(f.cards) and f.jokers.isdisjoint(f.cards),
    Why.FAR_BEHIND: lambda f, r: (r.number, r.versus) == (f.distance(), f.points()),
    Why.HAS_PURE: lambda f, r: f.kind(r.cards) is Kind.PURE,
    Why.HAS_JOKERS: lambda f, r: r.cards and f.jokers.issuperset(r.cards),
    Why.CARDS_AWAY: lambda f, r: r.number == f.distance(),
    Why.ALREADY_VALID: lambda f, r: not f.distance(),
    Why.VALID_HAND: lambda f, r: not f.distance(less=r.card),
    Why.MISSED_WIN: lambda f, r: not f.distance(less=r.cards[0]),
    Why.NUDGE_FINISH: lambda f, r: not f.distance(),
    Why.NUDGE_NO_PURE: lambda f, r: not f.has_pure(f.cards),
    Why.NUDGE_SECOND_SEQUENCE: lambda f, r: f.has_pure(f.cards),
    Why.NUDGE_TIDY: lambda f, r: f.has_pure(f.cards) and r.number == f.distance(),
    Why.LOOK_AT_WAITS: lambda f, r: f.waits(r.cards, r.needs),
    Why.LOOK_AT_DECK: lambda f, r: f.view.takeable is None,
}


@pytest.mark.parametrize("prices", ["real", "random"])
def test_each_reason_is_true_of_its_position(prices, monkeypatch):
    """Random prices make any move the best, which reaches the reasons that good play seldom needs."""
    rng = Random(3)
    if prices == "random":
        monkeypatch.setattr(
            "game.coach.advice.evaluate",
            lambda view: {move: rng.uniform(-3, 0) for move in view.legal_moves()},
        )
    met = set()
    for view in positions()[::3]:
        facts, advice, clue = Facts(view), advise(view), hint(view)
        assert all(each.reasons and advice_text(each).endswith(".") for each in advice)
        assert all(hint_texts(clue))
        for reason in (clue.nudge, clue.focus, *(reason for each in advice for reason in each.reasons)):
            met.add(reason.code)
            assert reason.code not in TRUE_WHEN or TRUE_WHEN[reason.code](facts, reason), (reason, view)
            assert set(reason.named) <= {*view.cards, *view.open_pile[-1:], *view.next_took}
    assert len(met & TRUE_WHEN.keys()) > 35


@pytest.mark.parametrize("code", Why)
def test_every_code_has_a_sentence_and_survives_storage(code):
    reason = Reason(code, CARDS[0], CARDS[1:3], CARDS[3:5], 2, 1, CARDS[2:3])
    assert "%" not in reason_text(reason)
    assert Reason.from_json(reason.to_json()) == reason
