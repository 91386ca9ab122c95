import pytest

from game.engine import ImpossibleHand, Outcome, Rules, Wild, from_codes, outcome_points, points, score

SEVENS = Wild.from_code("7")
VALID = "3H 4H 5H 9S 10S JK KC KD KS 2C 2H 2D 2S"
NO_PURE = "AS 3S 5S 9S JS KS 2H 4H 6H 8H 10H QH 9D"
ONE_SEQUENCE = "3H 4H 5H KC KD KS 2C 2D 2S 9S 9H 9C 9D"
TWO_OVER = "3H 4H 5H 9S 10S JS QS KC KD KH 2C 6S 6S"


def best(cards, **house):
    return score(from_codes(cards), SEVENS, Rules.of(**house))


@pytest.mark.parametrize(
    ("cards", "house", "expected"),
    [
        (VALID, {}, (0, "melded", True)),
        (NO_PURE, {}, (80, "no_pure", False)),
        (NO_PURE, {"max_points": 200}, (96, "no_pure", False)),
        (ONE_SEQUENCE, {}, (72, "one_sequence", False)),
        (ONE_SEQUENCE, {"second_sequence_needed": False}, (0, "melded", False)),
        # The second sequence needs both naturals, so it cannot be split.
        ("QS KS AS 2H 9H JK JK 7S 7S 7D 7D 4C 4C", {"min_naturals_in_sequence": 2}, (8, "melded", False)),
        # A wild card in its own place is the second natural.
        ("QS KS AS 5H 7H JK 2S 2D 2C 10S 10D 10C 10H", {"min_naturals_in_sequence": 2}, (0, "melded", True)),
    ],
)
def test_points_and_tier(cards, house, expected):
    found = best(cards, **house)
    assert (found.points, found.tier, found.valid) == expected


def test_groups_are_shown_even_where_they_count():
    found = best(ONE_SEQUENCE)
    assert [group.kind for group in found.groups] == ["pure", "set", "set", "set"]
    assert len(found.counted) == 10


@pytest.mark.parametrize(
    ("cards", "discard"),
    [
        (f"{VALID} 8D", "8D"),
        ("3H 4H 5H 9S 10S JS KC KD KS 2C 2H 2D JK 7D", None),
        # Every ten-point card leaves the same sum; the one that joins nothing goes.
        ("KS KH KD 2H 3H 5C 6C 4D 4S 8S 9S 2D 2C QC", "QC"),
    ],
)
def test_the_discard_is_the_card_missed_least(cards, discard):
    found = best(cards)
    assert found.discard.code == discard if discard else found.valid


@pytest.mark.parametrize(
    ("outcome", "cards", "preset", "expected"),
    [
        ("won", None, "standard", 0),
        ("first_drop", None, "standard", 20),
        ("middle_drop", None, "21-card", 70),
        ("wrong_show", None, "standard", 80),
        ("lost", VALID, "standard", 0),
        ("lost", VALID, "online", 2),
        ("lost", NO_PURE, "online", 80),
        ("lost_before_turn", NO_PURE, "standard", 80),
        ("lost_before_turn", NO_PURE, "online", 40),
        ("lost_before_turn", TWO_OVER, "online", 7),
        ("lost_before_turn", VALID, "online", 2),
    ],
)
def test_outcomes(outcome, cards, preset, expected):
    rules = Rules.of(preset)
    found = cards and score(from_codes(cards), SEVENS, rules)
    assert outcome_points(Outcome(outcome), found, rules) == expected


def test_nothing_halved_stays_nothing():
    assert outcome_points(Outcome.LOST_BEFORE_TURN, best(VALID), Rules.of(deal_show_halves=True)) == 0


@pytest.mark.parametrize("cards", [None, f"{VALID} 8D"])
def test_a_loser_has_exactly_thirteen_cards(cards):
    with pytest.raises(ImpossibleHand, match="exactly 13"):
        outcome_points(Outcome.LOST, cards and best(cards))


@pytest.mark.parametrize("function", [points, score])
@pytest.mark.parametrize(
    ("cards", "message"),
    [
        ("", "This one has 0"),
        (f"{VALID} 8D 9D", "This one has 15"),
        (VALID.replace("KC KD", "KS KS"), "3 copies of K♠.*packs"),
        (VALID.replace("KC KD", "JK JK"), "printed_jokers"),
    ],
)
def test_impossible_hands(function, cards, message):
    with pytest.raises(ImpossibleHand, match=message):
        function(from_codes(cards), SEVENS)
