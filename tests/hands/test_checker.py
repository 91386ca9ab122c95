import json
from pathlib import Path

import pytest

from tests.hands.pages import MARRIAGE, ONE_AWAY, VALID, WINS_REGROUPED, links, words

CASES = (Path(__file__).parents[1] / "cases" / "check.jsonl").read_text().splitlines()


def checked(client, hand, wild="7", **more):
    return client.get("/check/", {"hand": hand, "wild": wild, **more}, follow=True)


@pytest.mark.parametrize(
    ("hand", "more", "phrases"),
    [
        (VALID, {}, ["Valid show", "If you declare 0 points", "as J♠", "Why it is valid"]),
        (VALID, {"rules": "online"}, ["Valid show", "If someone else wins 2 points"]),
        (f"{VALID} | 9D", {}, ["Valid show", "9♦ goes down as the finishing discard"]),
        (VALID.replace("| ", ""), {}, ["Valid, laid like this", "Arranged for you"]),
        (
            WINS_REGROUPED,
            {},
            ["Wrong as laid, but it can win", "declare 80 points", "64 as laid, 0 at best", "Both sequences"],
        ),
        (WINS_REGROUPED, {"wrong_show": "blocked"}, ["Refused, at no cost"]),
        (
            ONE_AWAY,
            {},
            ["Not a valid show", "Cards left over", "else wins 8 points", "one card away", "K♥×2"],
        ),
        (f"{ONE_AWAY} | 5C", {}, ["What each discard leaves", "5♣ One card away", "3♥ 2 cards away"]),
        (
            f"{ONE_AWAY} | KH",
            {},
            ["Wrong as laid, but it can win", "Keep K♥ and put down 8♦ instead", "Wins"],
        ),
        ("KH AH 2H", {}, ["3 of 13 cards", "Add 10 more cards", "K-A-2 goes round the corner"]),
        (
            MARRIAGE,
            {"wild": "7D", "rules": "21-card"},
            ["declare 120 points", "13-card rummy only", "Tunnela"],
        ),
        (
            "2S 2S 2S | 5C 5C 5C | KH KH KH | AS 3D 9D JD 4H 9H JH 3C 9C QC 10S QS",
            {"wild": "7D", "rules": "21-card"},
            ["Valid show", "Three tunnelas win outright", "6♦ and 8♦ are jokers too"],
        ),
    ],
)
def test_what_it_says(client, hand, more, phrases):
    page = words(checked(client, hand, **more))
    assert [phrase for phrase in phrases if phrase not in page] == []


def test_agrees_with_the_cases(client):
    for case in map(json.loads, CASES[:60]):
        page = words(checked(client, case["groups"], case["wild"]))
        laid, best = case["points"], case["best_points"]
        assert ("Why it is valid" in page) == case["valid"], case
        assert f"else wins {laid} " + ("point" if laid == best else f"as laid, {best} at best") in page, case


def test_each_problem_links_to_its_rule(client):
    page = checked(client, "KH AH 2H | QH QH QS | 3C 4C 5C | 9S 9D 9C 9H")
    assert {"/rules/groups/#the-ace", "/rules/groups/#set", "/rules/declaring/"} <= set(links(page))


def test_the_wild_is_asked_for_and_never_guessed(client):
    page = words(checked(client, VALID, wild=""))
    assert "Which rank is wild?" in page
    assert "If you declare" not in page
    assert "Pure sequence" not in page


def test_cards_being_tapped_in_are_not_called_wrong(client):
    assert "Not a group" not in words(checked(client, "2C 9H KS 4D"))


def test_a_page_needs_no_database_and_sets_no_cookie(client):
    response = checked(client, ONE_AWAY)
    assert (response.status_code, response.cookies) == (200, {})
