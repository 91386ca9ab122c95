import re
from urllib.parse import parse_qsl, urlsplit

import pytest
from django.template.loader import render_to_string
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.cards import Wild
from game.engine.notation import read_cards, read_groups
from game.engine.rules import Rules
from game.hands.arranging import movable_hand
from game.hands.links import check_url
from game.hands.query import COMMANDS, FIELDS
from tests.hands.pages import CHAT, MARRIAGE, VALID, WINS_REGROUPED, headline, links, typed_hand, words


def after(client, **query):
    """The address that a button leads to without JavaScript."""
    return dict(parse_qsl(urlsplit(client.get("/check/", query).url).query))


@pytest.mark.parametrize(
    ("query", "hand"),
    [
        ({"add": "AS"}, "AS"),
        ({"hand": "3h4h5h, 9s10s", "add": "JK"}, "3H 4H 5H | 9S 10S JK"),
        ({"hand": "KH 7D 2S JK 3H 9S", "do": "sort"}, "2S 9S | 3H KH | 7D JK"),
        ({"hand": "3H 4H", "do": "best"}, "3H 4H"),
        ({"hand": "nonsense", "do": "clear"}, None),
    ],
)
def test_buttons(client, query, hand):
    address = after(client, wild="7", **query)
    assert (address.get("hand"), address["wild"], address["rules"]) == (hand, "7", "standard")


def test_one_tap_regroups_a_hand_that_can_win(client):
    address = after(client, hand=WINS_REGROUPED, wild="7", do="best")
    assert sorted(read_cards(address["hand"])) == sorted(read_cards(WINS_REGROUPED))
    assert "Valid show" in words(client.get("/check/", address))


@pytest.mark.parametrize(("rules", "size"), [("standard", 13), ("21-card", 21)])
def test_deal_me_one(client, rules, size):
    address = after(client, do="deal", rules=rules)
    assert len(read_cards(address["hand"])) == size
    assert "If you declare" in words(client.get("/check/", address))


def test_it_shows_how_the_text_was_read(client):
    page = client.get("/check/", {"hand": "4h5h6h, nine of spades 9d joker", "wild": "sevens"})
    assert "Cards we found: 4♥ 5♥ 6♥ | 9♠ 9♦ ★" in words(page)


def test_a_pasted_chat_is_scored_with_the_wild_that_it_states(client):
    page = client.get("/points/", {"hand": CHAT, "do": "check"})
    assert headline(page).startswith(" 49 points")
    assert "Wild joker in the text: 8" in words(page)
    assert "how many points?" in words(page).partition("Words we did not use:")[2]
    assert typed_hand(page) == CHAT
    assert "Meena" not in page.context["link"]


def test_a_wild_that_differs_from_the_text_is_put_right_in_one_tap(client):
    refusal = client.get("/points/", {"hand": CHAT, "wild": "3"})
    assert refusal.status_code == 400
    assert 'name="set_wild" value="8">Use the wild joker in the text' in refusal.text
    assert "49 points" in headline(client.get("/points/", {"hand": CHAT, "wild": "3", "set_wild": "8"}))


def test_a_rank_with_twenty_one_cards_still_reads_the_text(client):
    page = client.get("/check/", {"hand": f"wild 7: {MARRIAGE} (joker)", "rules": "21-card"})
    assert "Which card is the cut card?" in headline(page)


def test_text_that_depends_on_the_wild_waits_for_it(client):
    text = "5♣ 6♣ 7♣, J♦ Q♦ 8♥ (joker), K♠ 2♥ 9♥ 4♠ 4♦ 10♣ A♣"
    asking = client.get("/points/", {"hand": text, "do": "sort"}, follow=True)
    assert (asking.status_code, typed_hand(asking)) == (200, text)
    assert "Which rank is wild?" in headline(asking)
    assert "49 points" in headline(client.get("/points/", {"hand": text, "set_wild": "8"}, follow=True))


@pytest.mark.parametrize("path", ["/check/", "/points/"])
@pytest.mark.parametrize(
    ("query", "message"),
    [
        ({"hand": "4H 5H 6X"}, "6X"),
        ({"hand": "<script>4H"}, "script"),
        ({"hand": "KH KH KH"}, "3 copies of K♥"),
        ({"hand": "KH KH KH", "wild": ""}, "house rule “Packs”"),
        ({"hand": f"{VALID} 9D 9C"}, "This one has 15"),
        ({"hand": MARRIAGE, "packs": "3"}, "Use 21-card rules"),
        ({"hand": "4H " * 1000}, "characters"),
        ({"wild": "purple"}, "“purple” does not say which rank is wild"),
        ({"rules": "onlin"}, "Choose one of: standard, online"),
        ({"large_sets": "maybe"}, "“Sets of five or more cards” must be one of"),
        ({"max_points": "9" * 5000}, "whole number from 1 to 1000"),
        ({"max_points": "²"}, "whole number"),
        ({"large_set": "1"}, "Did you mean large_sets?"),
        ({"rule": "online"}, "Did you mean rules?"),
        ({"wild": ["7", "8"]}, "has “wild” twice"),
    ],
)
def test_bad_input_is_named_and_the_hand_kept(client, path, query, message):
    query = {"hand": VALID, "wild": "7"} | query
    page = client.get(path, query)
    assert page.status_code == 400
    assert message in words(page)
    assert typed_hand(page) == query["hand"]
    assert "<script>4H" not in page.text
    assert "If you declare" not in words(page)
    assert "The sum" not in words(page)


@pytest.mark.parametrize(
    "query", [{"max_points": "x"}, {"hand": "KH KH KH"}, {"hand": "JK JK JK"}, {"printed_jokers": "6"}]
)
def test_a_message_calls_a_rule_by_its_title(client, query):
    refusal = client.get("/check/", {"wild": "7", **query})
    assert refusal.status_code == 400
    assert "_" not in headline(refusal)


def test_a_misspelt_rule_is_put_right_in_one_tap(client):
    refusal = client.get("/check/", {"hand": "KH KD KS KC JK", "wild": "7", "large-sets": "1"})
    (fix,) = (link for link in links(refusal) if link.startswith("?"))
    assert "Standard, 1 change" in words(client.get(f"/check/{fix}"))


@pytest.mark.parametrize("name", ["utm_source", "fbclid", "gclid", "igshid", "_ga", "ref", "si", "mc_cid"])
def test_tracking_parameters_change_nothing(client, name):
    query = {"hand": VALID, "wild": "7"}
    tracked, plain = (client.get("/check/", each).text for each in (query | {name: "x"}, query))
    assert re.search("<main.*</main>", tracked, re.S)[0] in plain


def test_any_other_parameter_is_answered_with_a_warning(client):
    page = words(client.get("/check/", {"hand": VALID, "wild": "7", "cap": "100"}))
    assert "Valid show" in page
    assert "no house rule called “cap”" in page


@pytest.mark.slow
def test_no_query_is_a_server_error(client):
    likely = [
        "",
        VALID,
        MARRIAGE,
        "7",
        "7D",
        "JK",
        "none",
        "21-card",
        "0",
        "1",
        "3",
        "sort",
        "best",
        "deal",
        "/\0",
    ]
    names = st.sampled_from([*FIELDS, *COMMANDS]) | st.text(max_size=8)

    @settings(max_examples=120)
    @given(st.dictionaries(names, st.sampled_from(likely) | st.text(max_size=12), max_size=4), st.booleans())
    def ask(query, calculator):
        query = {"hand": WINS_REGROUPED, "wild": "7D"} | query
        assert client.get("/points/" if calculator else "/check/", query).status_code in (200, 302, 400)

    ask()


def test_a_link_opens_the_same_hand_under_the_same_rules(client):
    groups, rules = read_groups("KH || 9S || 3H 4H"), Rules.of("online", large_sets=False, packs=3)
    query = client.get(check_url(groups, Wild.from_code("7D"), rules)).context["query"]
    assert (query.groups, query.wild.code, query.rules) == (groups, "7D", rules)


def test_an_exercise_can_hide_the_verdicts_and_mark_a_card():
    groups = read_groups("3H 4H JK | 3H 9S")
    hand = movable_hand(groups, Wild.from_code("7"), marks={groups[0][0]: "<new>"}, judged=False)
    html = render_to_string("hands/arrange.html", {"hand": hand})
    assert "sequence" not in html
    assert "as 5♥" not in html
    assert html.count("<mark>&lt;new&gt;</mark>") == 1
    assert html.index("<mark>") > html.index('id="hand-3H-2"')
