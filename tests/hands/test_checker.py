import json
import re
from pathlib import Path

import pytest

from tests.hands.pages import MARRIAGE, ONE_AWAY, VALID, WINS_REGROUPED, headline, links, words

CASES = (Path(__file__).parents[1] / "cases" / "check.jsonl").read_text().splitlines()


def checked(client, hand, wild="7", **more):
    return client.get("/check/", {"hand": hand, "wild": wild, **more}, follow=True)


@pytest.mark.parametrize(
    ("hand", "more", "phrases"),
    [
        (VALID, {}, ["Valid show", "If you declare 0 points", "as J♠", "Why it is valid"]),
        (VALID, {"rules": "online"}, ["Valid show", "If another player wins 2 points"]),
        (f"{VALID} | 9D", {}, ["Valid show", "9♦ is your finishing card"]),
        (VALID.replace("| ", ""), {}, ["Valid with these groups", "We made the best groups"]),
        (
            WINS_REGROUPED,
            {},
            [
                "Wrong groups, but the cards can win",
                "declare 80 points",
                "64 with your groups, 0 with the best",
                "Both sequences",
            ],
        ),
        (WINS_REGROUPED, {"wrong_show": "blocked"}, ["Not allowed, no points"]),
        (
            ONE_AWAY,
            {},
            ["Not a valid show", "Loose cards", "player wins 8 points", "1 card away", "K♥×2"],
        ),
        (f"{ONE_AWAY} | 5C", {}, ["Every discard", "5♣ 1 card away", "3♥ 2 cards away"]),
        (
            f"{ONE_AWAY} | KH",
            {},
            ["Wrong groups, but the cards can win", "To win, declare with 8♦", "K♥ is in no group"],
        ),
        ("KH AH 2H", {}, ["3 of 13 cards", "K♥ A♥ 2♥ has an ace in the middle"]),
        (
            MARRIAGE,
            {"wild": "7D", "rules": "21-card"},
            ["declare 120 points", "only with 13-card rummy", "Tunnela"],
        ),
        (
            "2S 2S 2S | 5C 5C 5C | KH KH KH | AS 3D 9D JD 4H 9H JH 3C 9C QC 10S QS",
            {"wild": "7D", "rules": "21-card"},
            ["Valid show", "Three tunnelas win.", "6♦ and 8♦ are jokers too"],
        ),
    ],
)
def test_what_it_says(client, hand, more, phrases):
    page = words(checked(client, hand, **more))
    assert [phrase for phrase in phrases if phrase not in page] == []


@pytest.mark.slow
def test_agrees_with_the_cases(client):
    for case in map(json.loads, CASES[:60]):
        page = words(checked(client, case["groups"], case["wild"]))
        laid, best = case["points"], case["best_points"]
        assert ("Why it is valid" in page) == case["valid"], case
        assert (
            f"player wins {laid} " + ("point" if laid == best else f"with your groups, {best} with") in page
        ), case


def test_each_problem_links_to_its_rule(client):
    page = checked(client, "KH AH 2H | QH QH QS | 3C 4C 5C | 9S 9D 9C 9H")
    assert {"/rules/groups/#the-ace", "/rules/groups/#set", "/rules/declaring/"} <= set(links(page))


def test_the_wild_is_asked_for_and_never_guessed(client):
    page = words(checked(client, VALID, wild=""))
    assert "Which rank is wild?" in page
    assert "If you declare" not in page
    assert "Pure sequence" not in page


def test_cards_being_tapped_in_are_not_called_wrong(client):
    tapped = client.post("/check/?live=1", {"hand": "2C 9H KS 4D", "wild": "7", "do": "tap"}).json()["html"]
    assert "Not a group" not in tapped
    assert "Add 9 more cards" in tapped
    assert "Not a group" not in words(checked(client, "2C 9H KS 4D 4S JH 8C 3S"))


@pytest.mark.parametrize(
    ("hand", "reason"),
    [
        ("4H 5H 9S", "4♥, 5♥ and 9♠ do not make a sequence or a set"),
        ("4H 5H", "4♥ 5♥ is too short"),
        ("3S 4S 5S | 4H 5H 9H", "4♥ 5♥ 9♥ has gaps"),
        (WINS_REGROUPED, "Both sequences use a joker"),
    ],
)
def test_the_reason_is_in_the_headline(client, hand, reason):
    assert reason in headline(checked(client, hand))


@pytest.mark.parametrize("path", ["/check/", "/points/"])
@pytest.mark.parametrize("hand", [VALID, "3H 4H 5H | 9S 10S JS | KC KD KS | 2C 2H 2D | JK"])
def test_a_valid_loser_has_one_figure_with_its_reason(client, path, hand):
    said = headline(client.get(path, {"hand": hand, "wild": "7", "rules": "online"}))
    assert "2 points" in said
    assert "with your groups," not in said
    assert "The cards count 0. But in your house rules, a valid hand that loses gets 2" in said


@pytest.mark.parametrize(
    ("hand", "wild", "rules", "warned"),
    [
        (MARRIAGE.replace("AC 3H 9H", "7D 7D 9H"), "7D", "21-card", True),
        (MARRIAGE.replace("AC 3H 9H", "7D 3H 9H"), "7D", "21-card", False),
        (VALID.replace("JK", "7D"), "7D", "standard", True),
        (VALID.replace("JK", "7D"), "7", "standard", False),
    ],
)
def test_a_hand_that_holds_the_cut_card_is_answered_with_a_warning(client, hand, wild, rules, warned):
    said = headline(checked(client, hand, wild, rules=rules))
    assert "If you declare" in said
    assert ("the cut card is also 7♦" in said) == warned


def test_twenty_one_cards_with_only_a_rank_asks_for_the_suit(client):
    page = checked(client, MARRIAGE, "7", rules="21-card")
    assert page.status_code == 200
    assert re.findall(r'name="set_wild" value="(\w+)"', page.text) == ["7S", "7H", "7D", "7C"]


def test_a_page_needs_no_database_and_sets_no_cookie(client):
    response = checked(client, ONE_AWAY)
    assert (response.status_code, response.cookies) == (200, {})
