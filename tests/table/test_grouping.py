import pytest

from game.engine.cards import Wild, from_codes
from game.engine.rules import STANDARD
from game.table.grouping import fitted, read_layout


@pytest.mark.parametrize(
    ("before", "after"),
    [("KD QH", "KD QH 2H"), ("4S 5S 6S", "4S 5S 6S | 2H"), ("JK 7C", "JK 7C | 2H"), ("JK 9C", "JK 9C 2H")],
)
def test_a_drawn_card_never_spoils_a_group_or_uses_up_the_spare_jokers(before, after):
    hand = from_codes(f"{before} 2H")
    assert fitted(read_layout(before), hand, Wild.from_code("7D"), STANDARD) == read_layout(after)
