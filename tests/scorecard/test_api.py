import pytest

from game.api.codes import ERROR_CODES
from game.scorecard.user_data import export
from tests.api.calls import ask, post, refusal
from tests.scorecard.keeper import Keeper

POOL = {"format": "pool", "players": ["A", "B", "C"]}


def deals(*results):
    return {"deals": [{"results": each} for each in results]}


def test_standings():
    played = deals(["won", 80, "first_drop"], [70, {"outcome": "wrong_show"}, "won"])
    reply = ask("match", **POOL, **played, rejoin=True)
    assert [list(each.values()) for each in reply.pop("standings")] == [
        ["A", 70, 2, None, 30, True, False, False],
        ["B", 160, 3, 2, None, False, False, True],
        ["C", 20, 1, None, 80, True, True, False],
    ]
    assert reply == {
        "over": False,
        "winner": None,
        "next_dealer": 2,
        "tie_break": False,
        "rejoin_total": 71,
        "deals": [
            {"dealer": 0, "points": [0, 80, 20], "totals": [0, 80, 20]},
            {"dealer": 1, "points": [70, 80, 0], "totals": [70, 160, 20]},
        ],
    }
    assert ask("match", **POOL, **played, rejoin=True, rejoining=[1])["standings"][1]["total"] == 71


def test_it_agrees_with_an_exported_scorecard(owner):
    keeper = Keeper(owner, "W F D", rules="21-card", rejoin="on")
    keeper.post("act/", rejoin=1)
    keeper.score("12 W 8", values1="100")
    (card,) = export(owner.user)["scorecards"]
    reply = ask("match", **{name: card[name] for name in card.keys() - {"url", "started", "changed"}})
    assert [each["total"] for each in reply["standings"]] == keeper.totals == [12, 31, 38]
    assert [each["value_cards"] for each in reply["standings"]] == [0, 100, 0]


@pytest.mark.parametrize(
    ("body", "field", "code"),
    [
        (deals(["won", "won", 2]), "deals[0].results", "two_winners"),
        (deals([2, 2, 2]), "deals[0].results", "no_winner"),
        (deals(["won", 2, 2], ["won", 81, 2]), "deals[1].results[1]", "over_the_cap"),
        (deals(["won", -2, 2]), "deals[0].results[1]", "impossible_points"),
        (deals(["won", None, 2]), "deals[0].results[1]", "missing_result"),
        (deals(["won", "lost", 2]), "deals[0].results[1]", "missing_points"),
        (deals(["won", True, 2]), "deals[0].results[1]", "wrong_type"),
        (deals(["won", "20", 2]), "deals[0].results[1]", "invalid_choice"),
        (deals(["won", 2]), "deals[0].results", "wrong_result_count"),
        (deals(*[["won", 80, 2]] * 3), "deals[2].results[1]", "player_out"),
        (deals(*[["won", 80, 80]] * 3), "deals[2].results", "match_over"),
        (deals(*[["won", 0, 0]] * 301), "deals", "max_length"),
        (
            {"deals": [{"results": ["won", 2, 2], "value_cards": [0, 0, 0]}]},
            "deals[0].value_cards",
            "invalid",
        ),
        ({"rejoining": [0]}, "rejoining", "cannot_rejoin"),
        ({"first_dealer": 3}, "first_dealer", "unknown_player"),
        ({"format": "deals"}, "deal_count", "required"),
        ({"players": ["A", "a"]}, "players[1]", "same_name"),
        ({"players": ["A", "\u200b"]}, "players[1]", "blank_name"),
        ({"players": ["A"]}, "players", "min_length"),
    ],
)
def test_refusals(body, field, code):
    error = refusal(post("match", POOL | body))
    assert (error["field"], error["code"]) == (field, code)
    assert code in ERROR_CODES


def test_a_long_match_costs_more_of_the_rate_limit(settings):
    settings.API_RATE = "100/min"
    long, client = POOL | deals(*[["won", 0, 0]] * 300), {"REMOTE_ADDR": "192.0.2.61"}
    assert [post("match", body, **client).status_code for body in (long, long, POOL)] == [200, 429, 200]
