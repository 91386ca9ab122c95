"""The forms that cards come in, and what a reply says of how they were read."""

import pytest

from tests.api.calls import HAND, SCORE, ask

PASTED = "[04/01/27, 9:41 PM] Asha: 5♣ 6♣ 7♣, J♦ Q♦ 8♥ (joker), K♠ 2♥ 9♥ 4♠ 4♦ 10♣ A♣ kitne points? 😭"
GROUPS = [["5C", "6C", "7C"], ["JD", "QD", "8H"], ["KS", "2H", "9H", "4S", "4D", "10C", "AC"]]
SKIPPED = ["[04/01/27, 9:41 PM] Asha:", "(joker)", "kitne points? 😭"]


@pytest.mark.parametrize("name", ["score", "check", "analyse", "advice"])
def test_a_reply_says_what_was_read_and_skipped(name):
    field = "groups" if name == "check" else "cards"
    plain = ask(name, **{field: " | ".join(map(" ".join, GROUPS)), "wild": "8"})
    assert "reading" not in plain
    sent = ask(name, **{field: PASTED, "wild": "8"})
    assert sent == {**plain, "reading": {"groups": GROUPS, "wild": None, "skipped": SKIPPED}}
    stated = ask(name, **{field: f"{PASTED}\njoker 8 hai"})
    assert stated == {**plain, "reading": {"groups": GROUPS, "wild": "8", "skipped": SKIPPED}}


def test_each_hand_of_a_batch_has_its_own_wild_and_the_batchs_rules():
    big = "3H 4H 5H 9S 10S 8D (joker) KC KC KC 6C 7C 8C 5C 5D 5S QH QD 2S 4C 9H AS"
    hands = [{"cards": f"{big}, cut card: 7D"}, {"cards": big, "wild": "2D"}, {"cards": big}]
    upper_joker, printed_joker, unsaid = ask("score/batch", hands=hands, rules="21-card")["results"]
    assert (upper_joker["discard"], upper_joker["reading"]["wild"]) == (None, "7D")
    assert printed_joker["discard"] is not None
    assert unsaid["errors"][0]["field"] == "wild"


def test_cards_as_objects_and_zero_for_ten():
    cards = [
        *({"rank": 5, "suit": "C"}, {"rank": 6.0, "suit": "clubs"}, {"rank": "7", "suit": "♣"}),
        *({"rank": "JACK", "suit": "DIAMONDS"}, {"rank": "q", "suit": "d"}, {"rank": "joker", "suit": None}),
        *("KS", "2H", "9H", "4S", "4D", "0C", {"rank": "A", "suit": "C"}),
    ]
    assert ask("score", cards=cards, wild="8") == ask("score", **SCORE)
    assert ask("check", groups=[cards], wild="8") == ask("check", groups=HAND, wild="8")


def test_whole_numbers_may_have_a_decimal_point():
    assert ask("score", cards=HAND, wild=8.0, rules={"max_points": 40.0})["points"] == 40
    assert ask("advice", **SCORE, players=3.0) == ask("advice", **SCORE, players=3)
    match = ask("match", format="points", players=["A", "B"], deals=[{"results": ["won", 12.0]}])
    assert match["deals"][0]["points"] == [0, 12]
