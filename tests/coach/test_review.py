import json
from random import Random

import pytest

from game.coach.advice import Grade, advise
from game.coach.bots import Level, play_bots
from game.coach.reasons import Why
from game.coach.review import Review, moment_at, review
from game.engine.deal import Deal
from game.engine.errors import IllegalMove
from game.engine.rules import STANDARD
from game.wording.coach import luck_text, skill_text
from tests.coach.positions import played_deals
from tests.engine.tables import arranged, play

VALID = "AS 2S 3S 4H 5H 6H 9C 9D 9S 10D JD QD KD"
HOPELESS = "KS KH QC QH JC 10H AD AC 2D 4D 5S 8H 8S"


def test_a_review_adds_up_and_survives_storage():
    for deal in played_deals():
        looked = review(deal, 0)
        assert Review.from_json(json.loads(json.dumps(looked.to_json()))) == looked
        assert [step.position for step in looked.steps] == [s.position for s in deal.steps if s.seat == 0]
        parts = looked.dealt_luck + looked.draw_luck + looked.table_luck + looked.skill
        assert parts == pytest.approx(deal.gains()[0])
        assert len(looked.costliest) == min(3, len(looked.steps) - looked.count(Grade.GOOD))
        assert skill_text(looked)
        assert luck_text(looked)


def test_each_costly_move_can_be_tried_again():
    moments = [(deal, moment) for deal in played_deals()[:10] for moment in review(deal, 0).costliest]
    assert moments
    for deal, moment in moments:
        retry = deal.at(deal.position)
        retry.take_back(moment.position)
        assert retry.view() == moment.view
        assert advise(moment.view)[0] == moment.better
        assert moment_at(deal, moment.position) == moment
        assert not moment.played.good


def test_the_coach_finds_no_fault_with_itself_however_the_cards_fall():
    for seed in range(5):
        deal = Deal.shuffled(STANDARD, 2, Random(seed), dealer=1)
        play_bots(deal, {0: Level.COACH, 1: Level.REGULAR})
        looked = review(deal, 0)
        assert (looked.accuracy, looked.skill, looked.luck, looked.costliest) == (100, 0, looked.gain, ())


def test_a_wrong_show_is_the_costliest_move():
    looked = review(play(arranged(HOPELESS, ""), "draw_open 2C, declare 2C"), 0)
    assert looked.costliest[0].played.reasons[0].code is Why.WRONG_SHOW
    assert looked.accuracy < 10


def test_a_seat_that_never_moved_has_only_luck():
    looked = review(play(arranged(VALID, HOPELESS), "draw_open 2C, declare 2C"), 1)
    assert (looked.accuracy, looked.luck, looked.steps) == (None, -80, ())


def test_moves_taken_back_are_not_judged():
    deal = play(arranged(VALID, HOPELESS), "draw_open 2C, discard AS")
    deal.take_back(1)
    assert review(play(deal, "declare 2C"), 0).costliest == ()


def test_no_review_before_the_end():
    with pytest.raises(IllegalMove, match="when the deal is over"):
        review(arranged("", ""), 0)
