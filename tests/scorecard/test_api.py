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
        "winners": [],
        "seating": [0, 1, 2],
        "next_dealer": 2,
        "tie_break": False,
        "rejoin_total": 71,
        "deals": [
            {"dealer": 0, "points": [0, 80, 20], "totals": [0, 80, 20]},
            {"dealer": 1, "points": [70, 80, 0], "totals": [70, 160, 20]},
        ],
    }
    assert ask("match", **POOL, **played, rejoin=True, rejoining=[1])["standings"][1]["total"] == 71


def test_chips():
    played = deals(["won", 10, 80], [20, "won", 2])
    reply = ask("match", **POOL | {"format": "deals"}, **played, deal_count=2, rules="online")
    assert ([each["chips"] for each in reply["standings"]], reply["winner"]) == ([70, 12, -82], 0)


def test_rounding_drops_left_and_events():
    events = [{"kind": "leave", "player": 2}, {"kind": "end"}]
    rules = {"round_to": 10, "max_drops": 2}
    reply = ask("match", **POOL, **deals(["won", 4, "first_drop"]), rules=rules, events=events)
    assert (reply["deals"][0]["points"], reply["winner"], reply["winners"]) == ([0, 0, 20], None, [0, 1])
    assert [(each["drops_left"], each.get("away")) for each in reply["standings"]][1:] == [
        (2, None),
        (1, True),
    ]


def test_it_agrees_with_an_exported_scorecard(owner):
    keeper = Keeper(owner, "W F D", rules="21-card", rejoin="on")
    keeper.post("act/", rejoin=1)
    keeper.score("12 W 8", values1="100")
    keeper.event("arrive", name="Dev", after=0)
    keeper.event("change_rules", rules="21-card", first_drop=25)
    keeper.score("W 2 2 D")
    (card,) = export(owner.user)["scorecards"]
    reply = ask("match", **{name: card[name] for name in card.keys() - {"url", "started", "changed"}})
    assert [each["total"] for each in reply["standings"]] == keeper.totals == [12, 33, 40, 64]
    assert [each["value_cards"] for each in reply["standings"]] == [0, 100, 0, 0]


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
        (
            deals(*[["won", "first_drop", 2]] * 2) | {"rules": {"max_drops": 1}},
            "deals[1].results[1]",
            "too_many_drops",
        ),
        ({"events": [{"kind": "end"}]}, "events[0]", "impossible_event"),
        ({"events": [{"kind": "leave"}]}, "events[0].player", "required"),
        ({"events": [{"kind": "leave", "player": 3}]}, "events[0]", "unknown_player"),
        ({"events": [{"kind": "end", "player": 1}]}, "events[0].player", "unknown_field"),
        ({"events": [{"kind": "change_rules", "rules": {"pack": 1}}]}, "events[0].rules", "unknown_rule"),
        ({"late": [3]}, "late", "unknown_player"),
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
