import json
import re
from pathlib import Path

import pytest

import game
from game.api.codes import ERROR_CODES
from game.api.examples import TWENTY_ONE
from game.engine.notation.refusals import REFUSALS
from tests.api.calls import HAND, SCORE, post, refusal

BIG = {"cards": TWENTY_ONE, "wild": "7D", "rules": "21-card"}


@pytest.mark.parametrize(
    ("name", "body", "field", "code", "names"),
    [
        ("score", {"cards": HAND}, "wild", "required", "Which rank is wild?"),
        ("score", {"wild": "7", "outcome": "lost"}, "cards", "required", "cards"),
        ("score", {**SCORE, "wild": ""}, "wild", "missing_wild", "none"),
        ("score", {**SCORE, "wild": "11"}, "wild", "unknown_wild", "11"),
        ("score", {**SCORE, "wild": True}, "wild", "wrong_type", "string"),
        ("score", {**SCORE, "cards": 5}, "cards", "wrong_type", "list"),
        ("score", {**SCORE, "cards": ["4H", 5]}, "cards[1]", "wrong_type", "10H"),
        ("score", {**SCORE, "cards": ["4H", ["5H"]]}, "cards[1]", "wrong_type", "10H"),
        ("score", {**SCORE, "cards": ["4H", "6X"]}, "cards[1]", "unknown_card", "6X"),
        ("score", {**SCORE, "cards": ["4H 5H"]}, "cards[0]", "not_one_card", "4H 5H"),
        ("score", {**SCORE, "cards": ["4H"] * 201}, "cards", "max_length", "200"),
        ("score", {**SCORE, "cards": "4H " * 700}, "cards", "text_too_long", "2000"),
        ("score", {**SCORE, "cards": "4H\x00"}, "cards", "unknown_card", "U+0000"),
        ("score", {**SCORE, "cards": "4H 5H"}, "cards", "wrong_card_count", "13"),
        ("score", {**SCORE, "cards": HAND.replace("2H 9H", "KS KS")}, "cards", "too_many_copies", "packs"),
        ("score", {**SCORE, "cards": f"{HAND} 2D", "outcome": "lost"}, "cards", "wrong_card_count", "14"),
        ("score", {**SCORE, "outcome": "drop"}, "outcome", "invalid_choice", "first_drop"),
        ("score", {**SCORE, "rule": "online"}, "rule", "unknown_field", "Did you mean rules"),
        ("score", {**SCORE, "rules": "onlin"}, "rules", "unknown_preset", "online"),
        ("score", {**SCORE, "rules": {"large_set": True}}, "rules", "unknown_rule", "large_sets"),
        ("score", {**SCORE, "rules": {"large_sets": 1}}, "rules", "bad_rule_value", "true"),
        ("score", {**SCORE, "rules": {"wild_suits": "opposite_colour"}}, "wild", "cut_card_needed", "7♦"),
        ("advice", {**SCORE, "rules": {"wild_suits": "opposite_colour"}}, "wild", "cut_card_needed", "7♦"),
        ("score", {**SCORE, "rules": {"packs": [2]}}, "rules", "bad_rule_value", "1 to 4"),
        ("score", {**SCORE, "rules": {"preset": {}}}, "rules", "wrong_type", "preset"),
        ("score", {**BIG, "wild": "7"}, "wild", "cut_card_needed", "suit"),
        ("score", {"cards": f"{HAND}, wild 7", "wild": "8"}, "wild", "wild_conflict", "wild 7"),
        ("score", {"cards": f"I had {HAND}"}, "wild", "required", "Which rank is wild?"),
        ("check", {"groups": "JD QD 8H (joker)"}, "wild", "missing_wild", "8H (joker)"),
        ("score", {**SCORE, "cards": f"{HAND}, 7H चाहिए"}, "cards", "ambiguous_text", "“चाहिए”"),
        ("score", {**SCORE, "cards": ["not 4H"]}, "cards[0]", "ambiguous_text", "not"),
        ("score", {**SCORE, "cards": ["4H bro"]}, "cards[0]", "not_one_card", "4H bro"),
        ("score", {**SCORE, "cards": [{"rank": 1, "suit": "H"}]}, "cards[0]", "unknown_card", "ace or a ten"),
        ("score", {**SCORE, "cards": [{"rank": "H", "suit": "4"}]}, "cards[0]", "unknown_card", "H 4"),
        ("score", {**SCORE, "cards": [{"rank": "4"}]}, "cards[0]", "missing_suit", "4"),
        ("score", {**SCORE, "cards": [{"rank": True, "suit": "H"}]}, "cards[0]", "wrong_type", "rank"),
        ("score", {**SCORE, "cards": [{"rank": "4", "suite": "H"}]}, "cards[0]", "wrong_type", "suit"),
        ("score", {**SCORE, "rules": {"packs": 2.5}}, "rules", "bad_rule_value", "packs"),
        ("analyse", {**SCORE, "seen": "2D, wild 8"}, "seen", "wild_in_cards", "only cards"),
        ("advice", {**SCORE, "players": 2.5}, "players", "wrong_type", "number"),
        ("score", [], None, "wrong_type", "object"),
        ("score", None, None, "wrong_type", "object"),
        ("score/batch", {"hands": {}}, "hands", "wrong_type", "list"),
        ("score/batch", {"hands": [SCORE] * 1001}, "hands", "max_length", "1000"),
        ("check", {"groups": "4H"}, "wild", "required", "Which rank is wild?"),
        ("check", {"groups": ["4H", "5H"], "wild": "7"}, "groups", "wrong_type", "list of lists"),
        ("check", {"groups": [["4H"], ["5H", "1H"]], "wild": "7"}, "groups[1][1]", "unknown_card", "1H"),
        ("check", {"groups": f"{HAND} 2D 3D", "wild": "7"}, "groups", "wrong_card_count", "15"),
        ("analyse", {**SCORE, "seen": "KS KS"}, "seen", "too_many_copies", "K♠"),
        ("analyse", BIG, "rules", "thirteen_cards_only", "13"),
        ("advice", BIG, "rules", "thirteen_cards_only", "13"),
        ("advice", {**SCORE, "players": "2"}, "players", "wrong_type", "number"),
        ("advice", {**SCORE, "players": True}, "players", "wrong_type", "number"),
        ("advice", {**SCORE, "players": 7}, "players", "max_value", "6"),
        ("advice", {**SCORE, "turns_played": 10**30}, "turns_played", "max_value", "10000"),
        ("advice", {**SCORE, "first_open_card": "true"}, "first_open_card", "wrong_type", "true or false"),
        ("advice", {**SCORE, "just_picked": "KS"}, "just_picked", "impossible_view", "after the draw"),
        ("advice", {**SCORE, "open_pile": "KS KS"}, "open_pile", "too_many_copies", "K♠"),
        ("score", b"", None, "invalid_json", "empty"),
        ("score", b"{'cards': 1}", None, "invalid_json", "column 2"),
        ("score", b'{"cards": "\xff"}', None, "invalid_json", "JSON"),
        ("score", b'{"cards": "\\ud800"}', None, "invalid_json", "surrogate"),
        ("score", b'{"wild": NaN}', None, "invalid_json", "JSON"),
        ("score", b"[" * 17 + b"]" * 17, None, "too_deep", "16"),
        ("score", b"[" * 100_000 + b"]" * 100_000, None, "invalid_json", "JSON"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_refusals_name_the_cause(name, body, field, code, names):
    error = refusal(post(name, body))
    assert (error["field"], error["code"]) == (field, code)
    assert names in error["message"]


def test_every_bad_field_is_listed():
    errors = post("score", {"cards": "4X", "wild": "X", "rules": "x"}).json()["errors"]
    assert [error["field"] for error in errors] == ["cards", "wild", "rules"]


def test_a_byte_order_mark_is_no_fault():
    assert post("score", json.dumps(SCORE).encode("utf-8-sig")).json()["points"] == 49


def test_oversized_body(settings):
    body = json.dumps(SCORE).encode().ljust(settings.DATA_UPLOAD_MAX_MEMORY_SIZE)
    assert post("score", body).status_code == 200
    assert refusal(post("score", body + b" "), 413)["code"] == "body_too_large"


@pytest.mark.parametrize(
    "kind", ["text/plain", "application/x-www-form-urlencoded", "multipart/form-data", ""]
)
def test_other_media_types(kind):
    assert "application/json" in refusal(post("score", SCORE, kind), 415)["message"]


def test_wrong_method(client):
    reply = client.get("/api/v1/score")
    assert "POST" in refusal(reply, 405)["message"]
    assert reply["Allow"] == "POST, OPTIONS"


@pytest.mark.parametrize("method", ["GET", "POST"])
def test_unknown_endpoint(client, method):
    assert refusal(client.generic(method, "/api/v1/analyze"), 404)["code"] == "not_found"


def test_the_schema_lists_every_code_for_bad_cards_and_rules():
    root = Path(game.__file__).parent
    # Only the analysis board's page makes a deal from a position, so no endpoint can give those codes.
    callers = {path for path in root.rglob("*.py") if "deal_from_view" in path.read_text(encoding="utf-8")}
    assert callers == {root / "engine/from_view.py", root / "analysis/views.py"}
    source = "".join(path.read_text(encoding="utf-8") for path in {*root.glob("engine/**/*.py")} - callers)
    raised = set(re.findall(r'(?:UnreadableText|ImpossibleHand|BadRule)\(\s*"(\w+)"', source))
    raised |= {code for code, _sentence in REFUSALS.values()}
    assert len(raised) > 10
    assert raised - set(ERROR_CODES) == set()
