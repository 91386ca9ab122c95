import pytest

from tests.hands.pages import FORTY_NINE, MARRIAGE, ONE_AWAY, VALID, WINS_REGROUPED, links, words

NO_PURE = "AS KS 9S 2H 10H QH 3D 5D KD 4C 6C JC 8C"


def counted(client, hand=FORTY_NINE, wild="8", **more):
    return client.get("/points/", {"hand": hand, "wild": wild, **more})


@pytest.mark.parametrize(
    ("hand", "wild", "more", "phrases"),
    [
        (FORTY_NINE, "8", {}, ["49 points", "as K♦", "K♠+10", "= 49", "only the loose cards"]),
        (FORTY_NINE, "8", {}, ["most you can get is 80", "First drop20", "Middle drop40"]),
        (FORTY_NINE, "8", {"pool_limit": "201"}, ["First drop25", "Middle drop50"]),
        (FORTY_NINE, "8", {"rules": "online"}, ["had no turn24"]),
        (NO_PURE, "none", {}, ["80 points", "every card counts", "add up to 97. But the most"]),
        (NO_PURE, "none", {"max_points": "100"}, ["97 points"]),
        (
            "3H 4H 5H | KC KD KS | 2C 2H 2D | 9S 9H 9C 9D",
            "7",
            {},
            ["70 points", "Your groups count 72", "even in sets"],
        ),
        (WINS_REGROUPED, "7", {}, ["0 points", "your groups64", "The best groups"]),
        (
            VALID,
            "7",
            {"valid_loser_points": "2"},
            ["2 points", "cards count 0. But in your house rules, a valid hand that loses gets 2"],
        ),
        (f"{ONE_AWAY} 5C", "7", {}, ["5 points", "Discard 8♦", "did not count 8♦"]),
        (MARRIAGE, "7D", {"rules": "21-card"}, ["Value cards: 100", "Marriage", "Middle drop70"]),
    ],
)
def test_what_it_says(client, hand, wild, more, phrases):
    page = words(counted(client, hand, wild, **more))
    assert [phrase for phrase in phrases if phrase not in page] == []


@pytest.mark.parametrize(
    ("back", "link"),
    [
        ("/scorecard/abc/", "/scorecard/abc/?points=49"),
        ("/scorecard/abc/?seat=2&points=5#deal", "/scorecard/abc/?seat=2&points=49#deal"),
    ],
)
def test_the_score_can_be_taken_back(client, back, link):
    page = counted(client, back=back)
    assert "Use 49 points" in words(page)
    assert link in links(page)


def test_a_loser_who_never_had_a_turn_can_take_half_back(client):
    assert "/s/?points=24" in links(counted(client, back="/s/", rules="online"))


def test_back_is_kept_until_there_is_a_score(client):
    page = client.get("/points/", {"back": "/s/", "add": "7H"}, follow=True)
    assert page.redirect_chain == [("/points/?hand=7H&rules=standard&back=%2Fs%2F", 302)]
    assert "use-points" not in page.text


@pytest.mark.parametrize(
    "back",
    ["https://example.org/", "//example.org", "/\\example.org", "/\t/example.org", "javascript:x", "s/"],
)
def test_back_must_be_on_this_site(client, back):
    page = counted(client, back=back)
    assert "49 points" in words(page)
    assert "not on this site" in words(page)
    assert "use-points" not in page.text
    assert back not in links(page)


def test_it_says_whose_hand_it_counts(client):
    assert "<b>Asha’s hand" in words(counted(client, back="/scorecard/abc/?player=%3Cb%3EAsha"))
