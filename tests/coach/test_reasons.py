"""Every sentence is checked against the hand on the screen. `JUDGED_HINTS=10000 pytest -s` runs more."""

import os
from random import Random

import pytest

from game.coach.advice import Decision
from game.coach.evaluation import Price
from game.coach.hints import hint
from game.coach.reasons import Reason, Why
from game.engine.cards import CARDS, Card, from_codes
from game.engine.view import Action, Move
from game.wording.coach import reason_text
from tests.coach.hint_audit import Audit
from tests.coach.judge import CHECKS, PATTERNS, Screen, judge
from tests.engine.tables import seat

HINTS = int(os.environ.get("JUDGED_HINTS", "300"))
TWINS = "QH KH AH | 7C 8C 9C | 9C JK JC | QS | 9H | 3C 4C 7C"


@pytest.mark.slow
@pytest.mark.parametrize("prices", ["real", "random"])
@pytest.mark.parametrize("further", [False, True])
def test_each_sentence_is_true_of_the_screen(prices, further, monkeypatch):
    """Random prices make any move the best, which reaches the reasons that good play seldom needs."""

    def any_prices(view, _):
        rng = Random(bytes(view.cards))
        values = {move: 0 if move.action == "declare" else rng.uniform(-6, 0) for move in view.legal_moves()}
        return {
            move: Price(value, value, 0.5 + value / 50, 30, 0.5 + value / 100 if view.rival_totals else None)
            for move, value in values.items()
        }

    if prices == "random":
        monkeypatch.setattr("game.coach.advice.price_moves", any_prices)
    audit = Audit(HINTS, further)
    print(dict(audit.figures), audit.sentences.total(), "sentences;", len(audit.false), "faults")
    print(len(audit.sentences), "kinds of", len(CHECKS), "not met:", *CHECKS.keys() - audit.sentences.keys())
    assert audit.false == []
    assert len(audit.sentences) > 50


@pytest.mark.parametrize(
    ("piles", "it", "text"),
    [
        (TWINS, "7C", "You have more than one, and they cannot be in the same group."),
        (TWINS, "KH", "It goes with no other card, and counts 10 points."),
        (TWINS, "QS", "It goes with no other card, and counts 10 points."),
        (TWINS, "7C", "You do not need the loose one: you have another in 7♣ 8♣ 9♣ J♣."),
        (
            "KS KS 2D 5D | 4H 5H 6H | 9C JK JC | 8S QD 3C",
            None,
            "If you lose, all these cards count: K♠ 2♦ 5♦ 8♠ Q♦ 3♣.",
        ),
        ("KS KS 2D 5D 4H 5H 6H | 9C JK JC | 8S QD 3C", None, "You already have a pure sequence: 4♥ 5♥ 6♥."),
        (TWINS, "7C", "Words that the judge has never met."),
    ],
)
def test_the_judge_catches_false_sentences(piles, it, text):
    view = seat(piles.replace("|", ""), wild="none")
    screen = Screen(view, [from_codes(pile) for pile in piles.split("|")], {}, it and Card.from_code(it))
    sentence, true = judge(text, screen)
    assert not true
    assert (sentence in CHECKS) is ("never met" not in text)


@pytest.mark.parametrize(
    ("piles", "open_pile", "code"),
    [
        ("AS 2S 3S | 4H 5H 6H | 9C 9D 9S | 10D JD QD KD", "2C", Why.ALREADY_VALID),
        ("AS 2S 3S | 4H 5H 6H | 9C 9D 9S | 10D JD QD 2C", "", Why.DECK_ONLY),
    ],
)
def test_positions_that_play_seldom_reaches(piles, open_pile, code):
    view = seat(piles.replace("|", ""), open_pile=open_pile)
    groups = [from_codes(pile) for pile in piles.split("|")]
    reason = hint(view, groups).advice.reasons[0]
    assert reason.code is code
    assert judge(reason_text(reason), Screen(view, groups, {}))[1]


def test_a_good_discard_that_leaves_the_hand_further_away_says_so():
    piles = "4H 5H 6H | QD KD 7H | 2S 3S 4S | 8S KS | 10H | 4D 9D"
    decision = Decision(seat(piles.replace("|", ""), wild="7H"), [*map(from_codes, piles.split("|"))])
    nine = Card.from_code("9D")
    first, *_ = decision.advice(Move(Action.DISCARD, nine)).reasons
    assert (first.code, first.number, first.versus) == (Why.WORTH_A_SETBACK, 3, 2)
    said = {reason.code: reason for reason in decision.advice(decision.best).reasons}
    assert Why.KEEP_CLOSER in said
    assert nine not in said[Why.EQUAL_THROWS].cards


def test_the_judge_can_read_every_kind_of_reason():
    """A wrong show is no legal move, and is tested with the advice. The others are only in old reviews."""
    unread = set()
    for code in Why:
        text = reason_text(Reason(code, CARDS[0], CARDS[1:2], CARDS[3:5], 2, 1))
        if not any(pattern.fullmatch(text) for pattern in PATTERNS.values()):
            unread.add(code)
    assert unread == {Why.WRONG_SHOW, Why.LAID_BADLY, *list(Why)[list(Why).index(Why.RIVAL_THREW_IT) :]}


@pytest.mark.parametrize("code", Why)
def test_every_code_has_a_sentence_and_survives_storage(code):
    reason = Reason(code, CARDS[0], CARDS[1:3], CARDS[3:5], 2, 1, CARDS[2:3], CARDS[1:2])
    assert "%(" not in reason_text(reason)
    assert Reason.from_json(reason.to_json()) == reason
