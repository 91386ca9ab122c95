import json

import pytest

from game.engine.cards import Card, from_codes
from game.engine.errors import IllegalMove, ImpossibleHand
from game.engine.rules import Rules
from game.engine.view import Move, SeatView, rules_from_json, rules_to_json
from tests.engine.tables import seat

VALID = "AS 2S 3S 4H 5H 6H 9C 9D 9S 10D JD QD KD"
NO_THROW_BACK = Rules.of(discard_just_picked=False)


@pytest.mark.parametrize(
    ("facts", "moves"),
    [
        ({"open_pile": "7S 2C"}, ["draw_closed", "draw_open 2C", "drop"]),
        ({"open_pile": "2C 7S"}, ["draw_closed", "drop"]),
        ({"open_pile": "JK", "first_open_card": True}, ["draw_closed", "draw_open JK", "drop"]),
        ({"open_pile": "JK", "rules": Rules.of("cheettukali")}, ["draw_closed", "draw_open JK", "drop"]),
        ({}, ["draw_closed", "drop"]),
    ],
)
def test_moves_before_the_draw(facts, moves):
    assert [move.code for move in seat(VALID, **facts).legal_moves()] == moves


def test_only_valid_declarations_are_listed():
    moves = [move.code for move in seat(VALID + " 4S").legal_moves()]
    assert [code for code in moves if "declare" in code] == [
        f"declare {c}" for c in ("AS", "4S", "10D", "KD")
    ]
    assert len(moves) == 4 + 14


@pytest.mark.parametrize(("picked", "allowed"), [("2C", False), ("AS", True)])
def test_the_card_just_taken_may_be_barred_but_not_its_twin(picked, allowed):
    card = Card.from_code(picked)
    assert (card in seat(f"{VALID} {picked}", rules=NO_THROW_BACK, just_picked=card).throwable()) == allowed


@pytest.mark.parametrize(
    ("view", "field"),
    [
        (seat("AS 2S"), "cards"),
        (seat(VALID, open_pile="AS AS"), "open_pile"),
        (seat(VALID, open_pile="AS", picked_by_rivals=from_codes("AS")), "picked_by_rivals"),
        (seat(VALID, players=7), "players"),
        (seat(VALID, players=3, rules=Rules.of(packs=1)), "players"),
        (seat(VALID, players_in=3), "players_in"),
        (seat(VALID, turns_played=-1), "turns_played"),
        (seat(VALID, just_picked=Card.from_code("AS")), "just_picked"),
        (seat(VALID + " 4S", just_picked=Card.from_code("5S")), "just_picked"),
        (seat(VALID, rules=Rules.of("21-card")), "rules"),
    ],
)
def test_impossible_views_name_the_field(view, field):
    with pytest.raises(ImpossibleHand) as refusal:
        view.validate()
    assert refusal.value.facts["field"] == field


def test_a_view_survives_json():
    view = seat(
        VALID + " 4S", open_pile="2C", just_picked=Card.from_code("AS"), rules=NO_THROW_BACK, pool_total=7
    )
    assert SeatView.from_json(json.loads(json.dumps(view.to_json()))) == view


@pytest.mark.parametrize("code", ["", "pass", "discard ZZ", "discard AS AS"])
def test_unknown_moves(code):
    with pytest.raises(IllegalMove):
        Move.from_code(code)


def test_a_game_stored_before_a_rule_existed_keeps_the_standard_value():
    stored = rules_to_json(Rules.of("online"))
    assert stored.pop("deals_scoring") == "chips"
    assert rules_from_json(stored) == Rules.of("online", deals_scoring="lowest")
