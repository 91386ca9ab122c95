import pytest

from game.engine import Rules, Wild, from_codes, judge_group, to_codes

TWENTY_ONE = Rules.of("21-card")


def judge(cards, wild, rules):
    return judge_group(from_codes(cards), Wild.from_code(wild), rules)


@pytest.mark.parametrize(
    ("cards", "wild", "house", "kind", "reads_as"),
    [
        ("8H 6H 7H", "7", {}, "pure", "8H 6H 7H"),
        ("6H 7H 8H", "7", {"natural_wild_is_pure": False}, "impure", "6H 7H 8H"),
        ("AS KS QS", "7", {}, "pure", "AS KS QS"),
        ("JD QD JK", "8", {}, "impure", "JD QD KD"),
        ("JK JD QD", "8", {}, "impure", "10D JD QD"),
        ("KD AD JK", "8", {}, "impure", "KD AD QD"),
        ("KH AH 2H", "2", {}, "impure", "KH AH QH"),
        ("6H 7H 7H 8H", "7", {}, "impure", "6H 7H 9H 8H"),
        ("5H JK JK", "7", {}, "impure", "5H 6H 7H"),
        ("5H JK JK", "7", {"min_naturals_in_sequence": 2}, "set", "5H 5S 5D"),
        ("5H 7H JK", "7", {"min_naturals_in_sequence": 2}, "impure", "5H 7H 6H"),
        ("7S 7H JK", "7", {"min_naturals_in_sequence": 2}, "set", "7S 7H 7D"),
        ("KS KH JK", "7", {}, "set", "KS KH KD"),
        ("KS KH KD KC JK", "7", {"large_sets": True}, "set", "KS KH KD KC KS"),
    ],
)
def test_melds(cards, wild, house, kind, reads_as):
    group = judge(cards, wild, Rules.of(**house))
    assert (group.kind, to_codes(group.cards), to_codes(group.reads_as)) == (kind, cards, reads_as)


@pytest.mark.parametrize(
    ("cards", "house", "code", "blamed"),
    [
        ("5H 6H", {}, "too_short", "5H 6H"),
        ("2H KH AH", {}, "round_the_corner", "KH AH 2H"),
        ("KH JK 2H", {}, "round_the_corner", "KH 2H"),
        ("3H 4H 6H", {}, "gap_in_sequence", "3H 4H 6H"),
        ("3H 4H 4H 5H", {}, "repeat_in_sequence", "4H 4H"),
        ("3H 4S 5H", {}, "mixed_suits", "4S"),
        ("KH KH KD", {}, "repeat_in_set", "KH KH"),
        ("KH KS KD KC JK", {}, "set_too_large", "KH KS KD KC JK"),
        ("KH 3S 9D", {}, "unrelated_cards", "KH 3S 9D"),
        ("KH JK JK 7S 7D", {"min_naturals_in_sequence": 2}, "too_few_naturals", "KH JK JK 7S 7D"),
    ],
)
def test_problems(cards, house, code, blamed):
    group = judge(cards, "7", Rules.of(**house))
    assert (group.kind, group.problem.code, to_codes(group.problem.cards)) == (None, code, blamed)


def test_a_gap_names_the_missing_cards_and_the_jokers_that_it_would_take():
    problem = judge("AH JK 10H", "7", Rules.of()).problem
    assert (to_codes(problem.missing), problem.have, problem.need) == ("JH QH KH", 1, 3)


@pytest.mark.parametrize(
    ("cards", "kind"),
    [
        ("5H 5H 5H", "tunnela"),
        ("JK JK JK", "tunnela"),
        ("7S 7S 7S", "tunnela"),
        ("5H 5H JK", None),
        ("5H 5H", "dublee"),
        ("5H JK", None),
        ("2S 3S 8D", "impure"),
        ("2S 3S 8H", None),
        ("6D 7D 8D", "pure"),
        ("AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH JK", None),
    ],
)
def test_21_card_groups(cards, kind):
    assert judge(cards, "7D", TWENTY_ONE).kind == kind
