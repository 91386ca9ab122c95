import pytest

from tests.hands.pages import FORTY_NINE, headline


@pytest.mark.parametrize("path", ["/check/", "/points/", "/analyse/"])
def test_what_the_site_leaves_over_is_loose_and_not_a_wrong_group(client, path):
    def last_group(hand):
        group = client.get(path, {"hand": hand, "wild": "8"}).context["hand"].groups[-1]
        return group.tone, group.label

    assert last_group(FORTY_NINE.replace("|", "")) == ("loose", "Loose cards")
    assert last_group("5C 6C 7C | JD QD JK | KS 2H 9H 4S 4D 10C AC") == ("wrong", "Not a group")


@pytest.mark.parametrize("path", ["/check/", "/points/"])
@pytest.mark.parametrize(
    ("winning", "reason", "labels"),
    [
        ("7H 7S 7C 7D 6D 8D JK JK 2C 5D 9H JS QD AH 3C 10D", "Eight jokers win.", ["Jokers"]),
        ("4H 4H 9S 9S KD KD 2C 2C 5D 5D JS JS AH AH 3C 3C", "Eight dublees win.", ["Dublee"] * 8),
        ("4H 4H 4H 9S 9S 9S KD KD KD 2C 5D JS AH 3C 10D 9H", "Three tunnelas win.", ["Tunnela"] * 3),
    ],
)
def test_a_special_hand_lies_apart_and_is_named_in_the_headline(client, path, winning, reason, labels):
    query = {"hand": f"{winning} 2S 5S 8C QH KC", "wild": "7D", "rules": "21-card"}
    for _arranged_and_then_as_laid in range(2):
        page = client.get(path, query)
        assert reason in headline(page)
        assert [group.label for group in page.context["hand"].groups] == [*labels, "Loose cards"]
        query["hand"] = page.context["hand"].text
