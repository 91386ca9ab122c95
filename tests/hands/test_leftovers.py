import pytest

from tests.hands.pages import FORTY_NINE


@pytest.mark.parametrize("path", ["/check/", "/points/", "/analyse/"])
def test_what_the_site_leaves_over_is_loose_and_not_a_wrong_group(client, path):
    def last_group(hand):
        group = client.get(path, {"hand": hand, "wild": "8"}).context["hand"].groups[-1]
        return group.tone, group.label

    assert last_group(FORTY_NINE.replace("|", "")) == ("loose", "Loose cards")
    assert last_group("5C 6C 7C | JD QD JK | KS 2H 9H 4S 4D 10C AC") == ("wrong", "Not a group")
