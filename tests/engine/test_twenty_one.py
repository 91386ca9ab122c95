import pytest

from game.engine import ImpossibleHand, Rules, Wild, check, from_codes, points, score
from game.engine.twenty_one import value_cards

RULES = Rules.of("21-card")
CUT = Wild.from_code("7D")
THREE_PURE = "AS 2S 3S | 9H 10H JH | 4C 4C 4C"
FULL_SETS = "KS KH KD KC | 5S 5H 5D 5C"
TUNNELAS = "2S 2S 2S | 9H 9H 9H | JK JK JK | AS 4S 6S 9S KS 2H 4H QH 2D 10D 5C JC"
DUBLEES = "2S 2S | 5S 5S | 9H 9H | KH KH | 3D 3D | JD JD | 4C 4C | JK JK | AS 10S 6H 9C QC"
JOKERS = "JK 7S 7H 7C 7C 6D 8D 8D AS 4S | 6S 9S KS 2H 4H QH 2D 10D 5C JC 9C"


def laid(groups):
    return [from_codes(group) for group in groups.split("|")]


def held(groups):
    return from_codes(groups.replace("|", ""))


@pytest.mark.parametrize(
    ("groups", "expected"),
    [
        (f"{THREE_PURE} | {FULL_SETS} | 9C 10C 8D QC", (0, "melded", True, None)),
        (f"{THREE_PURE} | {FULL_SETS} | 9C 10C 3D 2H", (24, "melded", False, None)),
        (TUNNELAS, (0, "melded", True, "three_tunnelas")),
        (DUBLEES, (0, "melded", True, "eight_dublees")),
        (JOKERS, (0, "melded", True, "eight_jokers")),
    ],
)
def test_as_laid_and_at_best(groups, expected):
    for found in (check(laid(groups), CUT, RULES), score(held(groups), CUT, RULES)):
        assert (found.points, found.tier, found.valid, found.special) == expected
    assert points(held(groups), CUT, RULES) == expected[0]


def test_with_two_pure_sequences_everything_else_counts():
    found = check(
        laid("AS 2S 3S | 9H 10H JH | 4C 4H 4S | 2H 2D 2C | KH KD KC | 3D 3C JK | 6S 6H 6C"), CUT, RULES
    )
    assert (found.points, found.tier) == (72, "few_pure")
    assert [(problem.code, problem.have) for problem in found.problems] == [("too_few_pure", 2)]


def test_a_joker_that_fits_nowhere_costs_nothing_but_spoils_the_show():
    cards = held("2S 3S 4S 5S | 2S 3S 4S 5S | 3H 4H 5H 6H | 9S 9H 9D 9C | KS KH KD KC | JK")
    found = score(cards, CUT, RULES)
    assert (found.points, found.valid, found.ungrouped) == (0, False, from_codes("JK"))
    assert score(cards, CUT, Rules.of("21-card", large_sets=True)).valid


def test_seven_dublees_are_not_enough():
    found = check(laid(DUBLEES.replace("JK JK", "JK | JK")), CUT, RULES)
    assert ("too_few_dublees", 7) in [(problem.code, problem.have) for problem in found.problems]


@pytest.mark.parametrize("groups", [TUNNELAS, DUBLEES, JOKERS])
def test_the_discard_keeps_a_special_hand(groups):
    found = score(held(f"{groups} 3H"), CUT, RULES)
    assert found.valid
    assert found.discard not in RULES.jokers(CUT)


@pytest.mark.parametrize(
    ("cards", "cut", "total", "marriages"),
    [
        ("7S JK", "7D", 0, 0),
        ("7D", "7D", 10, 0),
        ("6D 6D 8D", "7D", 40, 0),
        ("8D 8D 8D", "7D", 50, 0),
        ("6D 7D 8D 8D 8D", "7D", 130, 1),
        ("6D 6D 7D 7D 8D 8D", "7D", 200, 2),
        ("KS AS 2S", "JK", 100, 1),
        ("QH KH AH", "KH", 100, 1),
        ("6D 7D 8D", "none", 0, 0),
    ],
)
def test_value_cards(cards, cut, total, marriages):
    found = value_cards(from_codes(cards), Wild.from_code(cut))
    assert (found.points, found.marriages) == (total, marriages)


def test_value_cards_stay_out_of_the_points():
    found = score(held(f"{THREE_PURE} | {FULL_SETS} | 9C 10C 8D QC"), CUT, RULES)
    assert (found.points, found.value_cards.points) == (0, 10)


def test_the_cut_card_needs_its_suit():
    with pytest.raises(ImpossibleHand, match="with its suit"):
        score(held(DUBLEES), Wild.from_code("7"), RULES)
