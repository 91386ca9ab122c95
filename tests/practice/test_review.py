import pytest

from game.coach import bots
from game.coach.review import Review
from game.engine.view import DROP
from game.table.models import CostlyMove, Hand
from game.table.signals import deal_finished
from tests.practice.deals import row_of, table_of


@pytest.fixture
def blundered(first_win):
    """The learner breaks a pure sequence with their second move, and then drops."""
    return first_win.play("draw_closed").insist("discard 5H").insist("drop")


def review_of(visitor, query=""):
    return visitor.get(f"{visitor.path}review/{query}")


def test_the_review_waits_for_the_end(first_win):
    assert 'id="table"' in review_of(first_win).page


def test_the_review_leads_with_play_one_lesson_and_luck(blundered):
    hand, text = row_of(blundered).hand, review_of(blundered).text
    top = text.split("What to do better")[0]
    assert f"{hand.accuracy:.0f}% accuracy How you played You can do better" in top
    assert "One thing to learn Do not drop too soon See turn 2 Luck You were lucky" in top
    assert "After this move, you were 1 card away from winning." in text
    assert "Your move Discard 5♥ That takes a card from" in text
    assert text.count(" Better ") == len(Review.from_json(hand.review).costliest) == 2
    assert blundered.page.count('class="chart"') == 2


@pytest.mark.parametrize(
    ("move", "status", "said"),
    [("2", 200, "Move 2 of 3"), ("3", 200, "Myna drew"), ("4", 404, ""), ("0", 404, ""), ("x", 400, "")],
)
def test_stepping_through(blundered, move, status, said):
    assert review_of(blundered, f"?move={move}").status == status
    assert said in blundered.text


def test_a_stored_verdict_stands_when_a_newer_coach_disagrees(blundered):
    row = row_of(blundered).hand
    row.review["steps"][0] |= {"grade": "slip", "best": "draw_open 6D"}
    row.save()
    stepper = review_of(blundered, "?move=1").text.split("Every move")[1]
    assert "A small mistake" in stepper
    assert "Better move Take 6♦ " in stepper


def test_trying_again_starts_a_new_deal_there_and_leaves_the_old_one(blundered):
    old = table_of(blundered)
    blundered.post(f"{blundered.path}again/", {"position": 1})
    new = table_of(blundered)
    assert (new.row.source, new.deal.entries, len(blundered.cards)) == ("retry", old.deal.entries[:1], 14)
    blundered.insist("discard 5H").insist("drop")
    assert Hand.objects.get(pk=old.hand.pk).review == old.hand.review
    assert {move.hand for move in CostlyMove.objects.all()} == {old.hand}


@pytest.mark.parametrize("position", [2, 99])
def test_only_the_learners_own_moves_can_be_tried_again(blundered, position):
    assert blundered.post(f"{blundered.path}again/", {"position": position}).status == 422


def test_a_replay_deals_the_same_cards_and_the_bots_play_the_same(visitor):
    first = table_of(visitor.start(seats=3).finish())
    second = table_of(visitor.post(f"{visitor.path}again/").finish())
    assert second.row.pk != first.row.pk
    assert second.deal.to_json() == first.deal.to_json()


def test_the_end_is_signalled_once_with_the_costly_moves(first_win):
    heard = []

    def listen(moves, **signal):
        heard.append({(len(move.seat_view.cards), move.played) for move in moves})

    deal_finished.connect(listen)
    position = first_win.play("draw_closed").insist("discard 5H").field("position")
    first_win.insist("drop").insist("drop", position=position)
    deal_finished.disconnect(listen)
    assert heard == [{(14, "discard 5H"), (13, "drop")}]
    assert CostlyMove.objects.get(played="drop").seat_view.turns_played == 1


def test_a_deal_that_ends_before_the_learners_turn_has_nothing_to_judge(visitor, monkeypatch):
    monkeypatch.setattr(bots, "bot_move", lambda view, level: DROP)
    while not visitor.start().over:
        pass
    assert "You were the last player left. You get 0 points." in visitor.text
    assert "You Last player left 0" in visitor.text
    assert "ended before your first turn" in review_of(visitor).text
    assert row_of(visitor).hand.accuracy is None
