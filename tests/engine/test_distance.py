import pytest

from game.engine import NO_WILD, ImpossibleHand, Rules, Wild, discards, distance, from_codes, outs
from tests.engine import integer_program

NEARLY = from_codes("3H 4H 5H 9S 10S JS KC KD KS 2C 2H 8D 8D")


@pytest.mark.parametrize(
    "codes",
    [
        "3S AH 2H 3H 4H 7H AD 2D 3D 4D 7D 9D 3C",
        "AS 5S JS 4H 5H 6H 4D 5D 6D JD 5C 10C JC",
    ],
)
@pytest.mark.slow
def test_only_cards_that_exist_can_be_swapped_in(codes):
    cards, rules = from_codes(codes), Rules.of(packs=1, printed_jokers=0)
    assert distance(cards, NO_WILD, Rules.of(packs=3, printed_jokers=6)) == 2
    assert distance(cards, NO_WILD, rules) == integer_program.distance(cards, NO_WILD, rules) == 3
    lower = {
        card for card in rules.pack() if card not in cards and distance([*cards, card], NO_WILD, rules) < 3
    }
    assert set(outs(cards, NO_WILD, rules)) == lower


def test_seen_cards_and_the_cut_card_are_not_outs():
    two, seven = from_codes("2S 7D")
    assert outs(NEARLY, Wild.from_code("7"))[two] == 2
    found = outs(NEARLY, Wild.from_code("7D"), seen=[two, two])
    assert two not in found
    assert found[seven] == 1


def test_the_cut_card_never_makes_a_hand_impossible():
    assert from_codes("8D")[0] not in outs(NEARLY, Wild.from_code("8D"))


def test_more_copies_seen_than_exist_are_refused():
    with pytest.raises(ImpossibleHand, match="3 copies of 8♦"):
        outs(NEARLY, NO_WILD, seen=from_codes("8D"))


@pytest.mark.parametrize(("function", "count"), [(distance, 12), (outs, 14), (discards, 13)])
def test_the_wrong_number_of_cards(function, count):
    with pytest.raises(ImpossibleHand, match=f"This one has {count}"):
        function((*NEARLY, *from_codes("AS"))[:count], NO_WILD)


@pytest.mark.parametrize("function", [distance, outs, discards])
def test_21_cards_are_refused_plainly(function):
    with pytest.raises(ImpossibleHand) as refusal:
        function(NEARLY, NO_WILD, Rules.of("21-card"))
    assert refusal.value.code == "thirteen_cards_only"
