import pytest

from game.api.examples import TWENTY_ONE
from game.engine.rules import HOUSE_RULES, PRESETS
from tests.api.calls import HAND, SCORE, VALID, ask, cases, post


def test_score():
    reply = ask("score", **SCORE)
    loose = sorted(["KS", "4S", "2H", "9H", "4D", "AC", "10C"])
    assert sorted(reply.pop("ungrouped")) == sorted(reply.pop("counted")) == loose
    assert reply == {
        "points": 49,
        "valid": False,
        "tier": "melded",
        "discard": None,
        "groups": [
            {"kind": "pure", "cards": ["5C", "6C", "7C"], "reads_as": ["5C", "6C", "7C"]},
            {"kind": "impure", "cards": ["JD", "QD", "JK"], "reads_as": ["JD", "QD", "KD"]},
        ],
        "uncapped_points": 49,
    }


@pytest.mark.parametrize(
    "same",
    [
        {"cards": HAND.split()},
        {"cards": HAND.lower().replace("c", "♣").split()},
        {"cards": "567c, J♦Q♦★, KS 2H 9H 4S 4D TC ace of clubs"},
        {"wild": 8},
        {"wild": "8♦"},
        {"rules": None, "outcome": None},
        {"rules": {"preset": "online", "large_sets": False}},
    ],
)
def test_other_ways_to_ask_the_same(same):
    assert ask("score", **SCORE | same) == ask("score", **SCORE)


def test_a_cut_card_never_makes_a_hand_bad():
    assert ask("score", cards=HAND.replace("4S", "4D"), wild="4D")["points"] < 49


def test_the_ace_of_spades_is_a_discard_like_any_other():
    assert ask("score", cards=VALID.replace("QS", "8S") + " AS", wild="none")["discard"] == "AS"


@pytest.mark.parametrize(
    ("body", "points"),
    [
        ({"outcome": "won"}, 0),
        ({"outcome": "first_drop"}, 20),
        ({"outcome": "middle_drop", "rules": {"pool_limit": 201}}, 50),
        ({"outcome": "wrong_show", "cards": [], "rules": {"max_points": 100}}, 100),
        ({"outcome": "lost", **SCORE, "rules": "online"}, 49),
        ({"outcome": "lost_before_turn", **SCORE}, 49),
        ({"outcome": "lost_before_turn", **SCORE, "rules": "online"}, 24),
        ({"outcome": "lost", "cards": VALID, "wild": "7", "rules": "online"}, 2),
    ],
)
def test_outcomes(body, points):
    assert ask("score", **body)["points"] == points


@pytest.mark.parametrize(("rules", "answer"), [("standard", "points"), ("cheettukali", "cheettukali_points")])
def test_batch_agrees_with_the_cases(rules, answer):
    known = cases("score.jsonl")
    hands = [{"cards": case["cards"], "wild": case["wild"]} for case in known]
    results = ask("score/batch", hands=hands, rules=rules)["results"]
    assert [result["points"] for result in results] == [case[answer] for case in known]


def test_a_bad_hand_spoils_no_other():
    bad = [None, "4H", {}, {**SCORE, "wlid": 1}, {**SCORE, "cards": "4X"}, {**SCORE, "cards": "4H"}]
    first, *middle, last = ask("score/batch", hands=[SCORE, *bad, {"outcome": "first_drop"}])["results"]
    assert (first["points"], last["points"]) == (49, 20)
    assert [(result["errors"][0]["field"], result["errors"][0]["code"]) for result in middle] == [
        (None, "wrong_type"),
        (None, "wrong_type"),
        ("cards", "required"),
        ("wlid", "unknown_field"),
        ("cards", "unknown_card"),
        ("cards", "wrong_card_count"),
    ]


def test_check_agrees_with_the_cases():
    for case in cases("check.jsonl"):
        reply = ask("check", groups=case["groups"], wild=case["wild"])
        got = (
            [group["kind"] for group in reply["groups"]],
            reply["valid"],
            reply["points"],
            reply["best"]["points"],
        )
        assert got == (case["kinds"], case["valid"], case["points"], case["best_points"]), case
        assert bool(reply["problems"]) != case["valid"]


def test_a_score_laid_out_gives_the_same_points_in_check():
    for case in cases("score.jsonl")[::10]:
        best = ask("score", cards=case["cards"], wild=case["wild"])
        groups = [group["cards"] for group in best["groups"]] + [[card] for card in best["ungrouped"]]
        assert ask("check", groups=groups, wild=case["wild"])["points"] == best["points"]


def test_check_reads_typed_text():
    for case in cases("typed.jsonl"):
        reply = post("check", {"groups": case["text"], "wild": "none"}).json()
        if "groups" in case:
            assert [group["cards"] for group in reply["groups"]] == case["groups"]
        else:
            assert case["error_names"] in reply["errors"][0]["message"]


def test_check_judges_part_of_a_hand():
    reply = ask("check", groups="KS AS 2S", wild="7", rules="cheettukali")
    assert [reply[name] for name in ("points", "show_points", "tier", "best")] == [None] * 4
    assert reply["groups"][0]["problem_code"] == "round_the_corner"
    assert reply["groups"][0]["problem"] in [problem["message"] for problem in reply["problems"]]


def test_check_wants_a_finishing_discard():
    groups = "3H 4H 5H | 9S 10S JS QS | KC KD KS | 2C 2H 2D"
    assert ask("check", groups=f"{groups} | 8D", wild="7")["show_points"] == 0
    reply = ask("check", groups=f"{groups} 8D", wild="7")
    assert (reply["problems"][0]["code"], reply["best"]["discard"]) == ("no_finishing_discard", "8D")


def test_analyse_agrees_with_the_cases():
    for case in cases("outs.jsonl"):
        reply = ask("analyse", cards=case["cards"], wild=case["wild"])
        assert reply == {"distance": case["distance"], "outs": case["outs"]}


def test_seen_cards_and_the_cut_are_no_outs():
    outs = ask("analyse", **SCORE)["outs"]
    fewer = ask("analyse", cards=HAND, wild="8D", seen=["8H", "8H"])["outs"]
    assert (outs["8D"], outs["8H"], fewer["8D"], "8H" in fewer) == (2, 2, 1, False)


def test_analyse_lists_each_different_discard():
    reply = ask("analyse", cards=f"{HAND} KS", wild="8")
    assert sorted(discard["card"] for discard in reply["discards"]) == sorted(HAND.split())
    assert reply["distance"] == reply["discards"][0]["distance"]


def test_advice_before_drawing():
    body = {
        **SCORE,
        "players": 2,
        "turns_played": 0,
        "open_pile": ["4C"],
        "picked_by_rivals": [],
        "just_picked": None,
    }
    moves = ask("advice", **body)["moves"]
    prices = {move["action"]: move["expected_points"] for move in moves}
    assert (set(prices), prices["drop"]) == ({"draw_closed", "draw_open", "drop"}, -20)
    assert list(prices.values()) == sorted(prices.values(), reverse=True)
    assert all(move["why"] for move in moves)
    assert ask("advice", **body)["moves"] == moves


@pytest.mark.parametrize("first", [True, False])
def test_only_the_first_open_joker_can_be_taken(first):
    moves = ask("advice", **SCORE, open_pile="JK", first_open_card=first)["moves"]
    assert ("draw_open" in [move["action"] for move in moves]) == first


def test_advice_declares_a_valid_hand():
    best = ask("advice", cards=f"{VALID} 8D", wild="7", turns_played=3)["moves"][0]
    assert (best["action"], best["card"]) == ("declare", "8D")


def test_twenty_one_cards():
    hand = {"cards": TWENTY_ONE, "wild": "7D"}
    best = ask("score", **hand, rules="21-card")
    assert (best["special"], best["value_cards"]["points"], best["value_cards"]["marriages"]) == (
        None,
        100,
        1,
    )
    assert ask("score/batch", hands=[hand], rules="21-card")["results"] == [best]
    assert ask("check", groups=TWENTY_ONE, wild="7D", rules="21-card")["points"] == best["points"]
    tunnelas = "KC KC KC | 2H 2H 2H | 9S 9S 9S | AS 3S 5S JS 4H 6H 8H QH 3C 5C 10C JD"
    reply = ask("check", groups=tunnelas, wild="7D", rules="21-card")
    assert (reply["valid"], reply["special"]) == (True, "three_tunnelas")


def test_rules(client):
    reply = client.get("/api/v1/rules").json()
    assert [preset["name"] for preset in reply["presets"]] == list(PRESETS)
    assert {rule["name"]: rule["default"] for rule in reply["house_rules"]} == reply["presets"][0]["rules"]
    assert len({rule["meaning"] for rule in reply["house_rules"]}) == len(HOUSE_RULES)
    for preset in reply["presets"]:
        assert ask("score", outcome="won", rules={"preset": preset["name"], **preset["rules"]})["points"] == 0


@pytest.mark.parametrize("name", ["score", "score/"])
def test_any_origin_and_no_cookie(name, client):
    origin = {"Origin": "https://app.example", "Accept": "text/html"}
    reply = post(name, SCORE, "Application/JSON; charset=utf-8", headers=origin)
    assert (reply.json()["points"], reply["Access-Control-Allow-Origin"], reply.cookies) == (49, "*", {})
    asked = client.options(f"/api/v1/{name}", headers=origin | {"Access-Control-Request-Method": "POST"})
    assert "content-type" in asked["Access-Control-Allow-Headers"]


def test_the_further_rules_reach_every_endpoint():
    hand = {"cards": "3H 4H 5H 9S 9D 9C 2S 2D 2C KS 6D 4C 7S", "wild": "7D"}
    rules = {"preset": "two-lives", "wild_suits": "opposite_colour", "round_to": 5, "max_drops": None}
    assert ask("score", **hand | {"wild": "7C"}, rules=rules)["points"] == 70
    assert ask("score", **hand, rules=rules)["points"] == 65
    assert ask("analyse", **hand, rules=rules)["distance"] > 0
    moves = ask("advice", **hand, rules=rules, may_drop=False)["moves"]
    assert [move["action"] for move in moves] == ["draw_closed"]
