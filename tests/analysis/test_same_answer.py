"""One position gets one answer: on the board, in the checker, in a drill, in a review and from the API."""

from dataclasses import replace
from random import Random

import pytest

from game.analysis.forms import TableForm
from game.coach.advice import Decision
from game.engine.cards import Wild
from game.engine.notation import read_cards
from game.engine.view import SeatView
from game.hands.links import TABLE_DEFAULTS, analysis_url
from game.wording.coach import grade_text, why_text
from tests.analysis.positions import AFTER_DRAW, TABLES, played_views, url
from tests.drills.drilling import asked, reply
from tests.hands.pages import links, words
from tests.practice.visitor import Visitor
from tutorials.exercises.judgements import answer_for
from tutorials.exercises.skills import SKILLS
from tutorials.exercises.tasks import TaskKind


def board_of(client, address):
    response = client.get(address)
    assert response.status_code == 200
    return response.context["analysis"]


def advice_of(board):
    return [each.advice for each in board.moves]


def board_links(response):
    return [link for link in links(response) if link.startswith("/analyse/?")]


def test_the_board_has_a_field_for_all_that_a_seat_sees():
    shown = [name for _, names in TableForm.SECTIONS for name in names]
    assert sorted(shown) == sorted(TableForm.base_fields) == sorted(TABLE_DEFAULTS)


@pytest.mark.slow
def test_a_link_carries_every_position_of_a_real_deal(client):
    used = set()
    for seed in range(len(TABLES)):
        for view in list(played_views(seed))[::5]:
            board, decision = board_of(client, analysis_url(view)), Decision(view)
            assert board.view == view
            assert advice_of(board) == [decision.advice(move) for move in decision.moves]
            used |= {name for name, usual in TABLE_DEFAULTS.items() if getattr(view, name) != usual}
    assert used == set(TABLE_DEFAULTS)


def test_the_order_of_the_cards_changes_no_figure():
    for view in list(played_views(1))[::3]:
        assert Decision(view).values == Decision(replace(view, cards=view.cards[::-1])).values


@pytest.mark.parametrize("hand", [AFTER_DRAW, "5C 6C 7C | JD QD JK | KS 2H 3H | 9H 4S 4D 10C AC"])
def test_the_checker_agrees(client, hand):
    checker = client.get(url(hand).replace("analyse", "check"))
    (link,) = board_links(checker)
    board, answer = board_of(client, link), checker.context["answer"]
    assert board.best.move.card == answer.discard
    assert [(each.move.card, each.why, each.after.outs, each.after.best.points) for each in board.moves] == [
        (leaves.card, why, leaves.outs, leaves.points) for leaves, _, why in answer.choices
    ]


@pytest.mark.parametrize(
    "table",
    [
        {"open_pile": ["9S", "KD"]},
        {"players": 4, "turns_played": 3, "open_pile": ["9S", "KD"], "picked_by_rivals": ["2C"]},
        {"players": 3, "open_pile": ["4H"], "pool_total": 85, "rival_totals": [10, 95]},
    ],
)
@pytest.mark.parametrize("hand", [AFTER_DRAW, AFTER_DRAW.removesuffix(" 3H")])
def test_the_api_agrees(client, hand, table):
    sent = client.post("/api/v1/advice", {"cards": hand, "wild": "8D", **table}, "application/json").json()
    typed = {name: " ".join(map(str, v)) if isinstance(v, list) else v for name, v in table.items()}
    board = board_of(client, url(hand, "8D", **typed))
    assert len(sent["moves"]) == len(board.moves)
    for move, shown in zip(sent["moves"], board.moves, strict=True):
        assert (move["action"], move["card"]) == (shown.move.action, shown.move.card and shown.move.card.code)
        assert move["expected_points"] == pytest.approx(shown.advice.expected_points, abs=0.051)
        assert move.get("win_chance") == pytest.approx(shown.advice.win_chance, abs=0.001)
        assert why_text(shown.advice) in move["why"]


def test_a_link_can_name_the_move_that_was_played(client):
    view = SeatView(tuple(read_cards(AFTER_DRAW)), Wild.from_code("8"))
    decision = Decision(view)
    response = client.get(analysis_url(view, move=decision.moves[-1]))
    assert [each.move for each in response.context["pair"]] == [decision.best, decision.moves[-1]]


def test_every_move_of_a_review_agrees(owner):
    visitor = Visitor(owner).start(seats=3, format="pool-101", guidance="at_the_end")
    visitor.step().step().step().step().insist("drop")
    for number in range(1, 6):
        shown = visitor.get(f"{visitor.path}review/?move={number}").reply.context["move"]
        assert shown.analysis_url in board_links(visitor.reply)
        board = board_of(owner, shown.analysis_url)
        (played,) = (each for each in board.moves if each.name == shown.played)
        assert (played.why, grade_text(played.advice.grade)) == (shown.why, shown.grade)
        assert shown.better in ("", board.best.name)
        assert len(board.view.rival_totals) == 2


@pytest.mark.parametrize("kind", [TaskKind.DRAW, TaskKind.DISCARD, TaskKind.DROP])
@pytest.mark.parametrize("seed", range(6))
@pytest.mark.slow
def test_a_drill_agrees(owner, monkeypatch, kind, seed):
    monkeypatch.setattr("tutorials.drills.choosing.SEEDS", Random(seed))
    right = seed % 2 == 0
    question = asked(owner, SKILLS[kind].url)
    response = reply(owner, SKILLS[kind].url, question, right)
    marking = response.context["marking"]
    board = board_of(owner, board_links(response)[0])
    assert board.view == replace(
        question.task.view, cards=board.view.cards, may_drop=kind is not TaskKind.DRAW
    )
    (chosen,) = (each for each in board.moves if each.move == marking.move)
    assert answer_for(kind, chosen.move) == marking.answer
    assert chosen.advice.good == right
    assert kind is TaskKind.DROP or chosen.why in words(response)
