import json
from dataclasses import replace
from random import Random

import pytest

from game.coach.advice import Grade
from game.coach.bots import Level, play_bots
from game.coach.hints import hint
from game.coach.reasons import Why
from game.coach.review import Review, moment_at, review
from game.engine.deal import Deal
from game.engine.errors import IllegalMove
from game.engine.rules import STANDARD
from game.wording.review import (
    loss_text,
    luck_text,
    luck_title,
    play_text,
    play_title,
    repeats_text,
    topic_text,
)
from tests.coach.positions import played_deals
from tests.engine.tables import arranged, play

VALID = "AS 2S 3S 4H 5H 6H 9C 9D 9S 10D JD QD KD"
HOPELESS = "KS KH QC QH JC 10H AD AC 2D 4D 5S 8H 8S"
NEARLY = "AS 2S 3S 4H 5H 6H 9C 9D 9S 10D JD QD 5C"


def test_a_review_adds_up_and_survives_storage():
    for deal in played_deals():
        looked = review(deal, 0)
        assert Review.from_json(json.loads(json.dumps(looked.to_json()))) == looked
        assert [step.position for step in looked.steps] == [s.position for s in deal.steps if s.seat == 0]
        parts = looked.dealt_luck + looked.draw_luck + looked.table_luck + looked.skill
        assert parts == pytest.approx(deal.gains()[0])
        assert bool(looked.costliest) == (len(looked.steps) > looked.count(Grade.GOOD))
        assert len({topic_text(moment.topic) for moment in looked.costliest}) == len(looked.costliest) <= 3
        assert play_text(looked)
        assert luck_text(looked)


def test_each_costly_move_can_be_tried_again():
    moments = [(deal, moment) for deal in played_deals()[:10] for moment in review(deal, 0).costliest]
    assert moments
    for deal, moment in moments:
        retry = deal.at(deal.position)
        retry.take_back(moment.position)
        assert retry.view() == moment.view
        assert hint(moment.view, moment.groups).advice == moment.better
        assert moment_at(deal, moment.position) == moment._replace(repeats=())
        assert not moment.played.good


def test_the_coach_finds_no_fault_with_itself_however_the_cards_fall():
    for seed in range(5):
        deal = Deal.shuffled(STANDARD, 2, Random(seed), dealer=1)
        play_bots(deal, {0: Level.COACH, 1: Level.REGULAR})
        looked = review(deal, 0)
        assert (looked.accuracy, looked.skill, looked.luck, looked.costliest) == (100, 0, looked.gain, ())
        assert play_title(looked) == "You made no mistakes"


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


def passing_up_a_win(turns):
    deal = arranged(VALID, HOPELESS, closed="KC 3D QS 3C 6D 4C 10C 4S")
    for _ in range(2 * turns):
        play(deal, "draw_closed")
        play(deal, f"discard {deal.hands[deal.turn][-1]}")
    return play(deal, "drop")


def test_a_repeated_mistake_is_listed_once():
    looked = review(passing_up_a_win(3), 0)
    missed = [moment for moment in looked.costliest if moment.played.reasons[0].code is Why.MISSED_WIN]
    assert [sorted((moment.turn, *moment.repeats)) for moment in missed] == [[1, 2, 3]]
    assert repeats_text(missed[0]) == "You made a mistake like this in 2 more turns."


def test_no_loss_is_given_as_more_than_a_hand_can_count():
    (worst, *_) = review(passing_up_a_win(1), 0).costliest
    assert worst.played.loss > 80
    assert loss_text(worst) == "This one move can decide the whole deal."


def test_obvious_turns_do_not_raise_accuracy():
    deal = play(
        arranged(NEARLY, "", first_open="QH", closed="KH QS"),
        "draw_closed, discard KH, draw_closed, discard QS, drop",
    )
    looked = review(deal, 0)
    assert [step.obvious for step in looked.steps] == [True, True, False]
    assert looked.accuracy == replace(looked, steps=looked.steps[2:]).accuracy == 0
    assert play_text(looked) == "You played well in 0 of 1 hard turn."


def test_luck_is_judged_by_the_cards_and_not_by_the_result():
    assert luck_title(review(passing_up_a_win(1), 0)) == "You were lucky"
    assert luck_title(review(play(arranged(HOPELESS, ""), "drop"), 0)) == "You were unlucky"


def test_a_review_from_the_first_release_opens_with_each_mistake_once():
    deal = passing_up_a_win(3)
    stored = review(deal, 0).to_json()
    stored["costliest"] = [moment_at(deal, position).to_json()[:5] for position in (1, 5, 9)]
    for step in stored["steps"]:
        del step["obvious"]
    for moment in stored["costliest"]:
        moment[3]["reasons"] = [reason[:7] for reason in moment[3]["reasons"]]
    (mistake,) = Review.from_json(stored).costliest
    assert (mistake.repeats, sum(map(len, mistake.groups))) == ((2, 3), 14)
