"""A hand that has drawn gets one card to throw, wherever the page names one."""

import random
import re

import pytest

from game.engine.cards import Card, Wild, from_codes, to_codes
from game.engine.distance import distance
from game.engine.hand import without
from game.engine.notation import read_cards, write_groups
from game.engine.rules import Rules
from game.engine.scoring import score
from game.hands.layouts import at_best, by_suit
from tests.hands.pages import MARRIAGE, VALID, headline, plain, words
from tests.scale import SCALE

TWO_ANSWERS = "4S 4S 7S 5H 8H 10H QH 3D 4D 5D 10D QD 8C QC"  # with eights wild


def named(response):
    """The cards that the headline, the cards on the felt and the list each give as the one to throw."""
    felt = re.search(r"<arrange-hand.*</arrange-hand>", response.text, re.S)[0]
    shown = []
    for group in felt.split('<div class="group ')[1:]:
        cards = re.findall(r'data-card="(\w+)"(.*?)</button>', group, re.S)
        shown += [code for code, face in cards if "<mark>" in face or ">Discard</button>" in group]
    listed = re.findall(r'data-discard="(\w+)"', response.text)[:1]
    return re.findall(r'data-card-to-throw="(\w+)"', response.text), shown, listed


def advised(client, cards, wild, rules="standard"):
    asked = {"cards": to_codes(cards), "wild": wild.code, "rules": rules}
    return client.post("/api/v1/advice", asked, content_type="application/json").json()["moves"][0]["card"]


def positions(count):
    """Hands as dealt and some turns later, each laid out in one of four ways."""
    chance = random.Random(11)
    for _ in range(count):
        rules = Rules.of(chance.choice(["standard", "online", "cheettukali"]))
        cut, *deck = chance.sample(rules.pack(), 30)
        wild, cards = Wild.from_cut(cut), deck[:14]
        for drawn in deck[14 : 14 + chance.choice([0, 4, 12])]:
            if not (best := score(cards, wild, rules)).valid:
                cards = [*without(cards, best.discard), drawn]
        by_chance = [cards[:3], cards[3:4], cards[4:9], cards[9:13], cards[13:]]
        layouts = [[cards], by_suit([cards], wild, rules), at_best([cards], wild, rules), by_chance]
        yield cards, wild, rules, chance.choice(layouts)


@pytest.mark.slow
def test_every_part_of_both_pages_names_the_coachs_card(client):
    for cards, wild, rules, groups in positions(40 * SCALE):
        query = {"hand": write_groups(groups), "wild": wild.code, "rules": rules.preset}
        checker, calculator, lowest = (
            client.get("/check/", query),
            client.get("/points/", query),
            score(cards, wild, rules),
        )
        (code,), shown, listed = named(checker)
        kept = without(cards, Card.from_code(code))
        assert shown == [code], query
        assert named(calculator) == ([code], [code], []), query
        if lowest.valid:
            assert score(kept, wild, rules).valid, query
            continue
        assert listed == [code] == [advised(client, cards, wild, rules.preset)], query
        away = plain(checker.text.partition('class="leaves">')[2]).split()[0]
        assert away.replace("One", "1") == str(distance(kept, wild, rules)), query
        assert f"you are {away.lower()} card" in headline(checker), query
        assert "as good" not in headline(checker), query
        points = score(kept, wild, rules).points
        assert headline(calculator).split()[0] == str(points), query
        cheaper = f"without {lowest.discard.label}. That is only {lowest.points} point"
        assert (cheaper in headline(calculator)) == (cheaper in words(checker)) == (lowest.points < points)


def test_the_cheapest_discard_is_told_apart_and_goes_to_the_scorecard(client):
    cards, wild = from_codes(TWO_ANSWERS), Wild.from_code("8")
    code, lowest = advised(client, cards, wild), score(cards, wild)
    said = headline(client.get("/points/", {"hand": TWO_ANSWERS, "wild": "8", "back": "/s/"}))
    assert f"Discard {Card.from_code(code).label}. " in said
    assert f"count the hand without 10♥. That is only {lowest.points} points" in said
    assert f"Use {lowest.points} points" in said


@pytest.mark.parametrize("action", ["sort", "best"])
@pytest.mark.parametrize(
    ("hand", "wild"), [("3H 4H 5H 9S 10S JK KC KD KS 2C 2H 6D 8D JH", "Q"), (TWO_ANSWERS, "8")]
)
def test_the_buttons_keep_the_card(client, action, hand, wild):
    code = advised(client, from_codes(hand), Wild.from_code(wild))
    page = client.get("/check/", {"hand": hand, "wild": wild, "do": action}, follow=True)
    assert named(page) == ([code], [code], [code])


@pytest.mark.parametrize("code", ["2H", "6H"])
def test_a_players_own_finishing_discard_stands(client, code):
    run = to_codes(without(from_codes("2H 3H 4H 5H 6H"), Card.from_code(code)))
    page = client.get("/check/", {"hand": f"{run} | 9S 10S JS | KC KD KS | 2C 2D JK | {code}", "wild": "7"})
    assert named(page) == ([code], [code], [])
    assert "Valid show" in headline(page)


def test_a_winning_hand_with_nothing_put_down_says_what_to_put_down(client):
    page = client.get("/check/", {"hand": f"2H {VALID}", "wild": "7"})
    (code,), shown, _ = named(page)
    assert shown == [code]
    assert f"To win, declare with {Card.from_code(code).label}" in headline(page)


@pytest.mark.parametrize("path", ["/check/", "/points/"])
def test_with_no_coach_the_card_is_the_one_that_leaves_fewest_points(client, path):
    hand = f"{MARRIAGE} | 2D"
    cheapest = score(read_cards(hand), Wild.from_code("7D"), Rules.of("21-card")).discard
    page = client.get(path, {"hand": hand, "wild": "7D", "rules": "21-card"})
    assert named(page) == ([cheapest.code], [cheapest.code], [])
    assert f"Discard {cheapest.label}. That leaves the fewest points." in headline(page)
