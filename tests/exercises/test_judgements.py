"""The coach's prices are replaced here, so that retraining it changes none of these."""

import pytest

from tests.coach.positions import in_points
from tests.exercises.test_marking import example
from tutorials.exercises.judgements import CLEAR_MARGIN, can_be_failed, clear_answers
from tutorials.exercises.marking import mark


def price(monkeypatch, **points):
    monkeypatch.setattr(
        "game.coach.advice.price_moves",
        lambda view, _: in_points({move: points[move.action] for move in view.legal_moves()}),
    )


@pytest.mark.parametrize(
    ("margin", "is_set", "closed_is_right"),
    [(0.1, False, True), (0.9 * CLEAR_MARGIN, False, True), (CLEAR_MARGIN, True, False), (30, True, False)],
)
def test_only_a_clearly_worse_move_is_wrong(monkeypatch, margin, is_set, closed_is_right):
    price(monkeypatch, draw_open=margin, draw_closed=0, drop=-20)
    task = example("draw")
    assert clear_answers(task) == (["open"] if is_set else [])
    assert can_be_failed(task) is is_set
    assert mark(task, "open").right
    assert mark(task, "closed").right is closed_is_right


def test_a_draw_is_weighed_against_the_other_draw_and_not_against_dropping(monkeypatch):
    price(monkeypatch, draw_open=-40, draw_closed=-30, drop=-20)
    assert clear_answers(example("draw")) == ["closed"]


def test_playing_on_is_worth_the_better_draw(monkeypatch):
    price(monkeypatch, draw_open=-10, draw_closed=-30, drop=-20)
    assert clear_answers(example("drop")) == ["play"]


@pytest.mark.parametrize(("playing_on", "answers"), [(-22, []), (-17, []), (-25, ["drop"]), (-15, ["play"])])
def test_a_drop_is_set_only_on_a_wide_margin(monkeypatch, playing_on, answers):
    price(monkeypatch, draw_open=playing_on, draw_closed=playing_on, drop=-20)
    assert clear_answers(example("drop")) == answers
