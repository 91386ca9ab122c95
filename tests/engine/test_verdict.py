import pytest

from game.engine import ImpossibleHand, Rules, Wild, check, from_codes

VALID = "3H 4H 5H | 9S 10S JK | KC KD KS | 2C 2H 2D 2S"


def verdict(groups, **house):
    return check([from_codes(group) for group in groups.split("|")], Wild.from_code("7"), Rules.of(**house))


@pytest.mark.parametrize(
    ("groups", "codes"),
    [
        (VALID, ""),
        (f"8D | {VALID}", ""),
        ("3H 4H JK | 9S 10S 7D | KC KD KS | 2C 2H 2D 2S", "all_sequences_impure"),
        ("3H 4H 5H 6H 7H 8H | KC KD KS | 2C 2H 2D 2S", "no_second_sequence"),
        ("KH AH 2H | 9S 9S 9D | 5C | 8D | 2C 2D 2S JK | 4S", "no_pure_sequence no_second_sequence "
         "round_the_corner repeat_in_set loose_cards"),
        ("3H 4H 5H 6H | 9S 10S JK | KC KD KS | 2C 2H 2D 2S", "no_finishing_discard"),
        ("3H 4H 5H | 9S 10S JK", "too_few_cards"),
        ("", "too_few_cards no_pure_sequence no_second_sequence"),
    ],
)  # fmt: skip
def test_every_problem_is_listed(groups, codes):
    found = verdict(groups)
    assert [problem.code for problem in found.problems] == codes.split()
    assert (found.valid, found.show_points) == ((False, 80) if codes else (True, 0))


def test_a_wrong_show_can_be_a_winning_hand():
    found = verdict("3H 4H JK | 9S 10S 7D | KC KD KS | 2C 2H 2D 2S", wrong_show="blocked")
    assert (found.points, found.tier, found.show_points, found.best.valid) == (64, "no_pure", None, True)


def test_a_long_run_is_named_when_it_could_be_two():
    (problem,) = verdict("3H 4H 5H 6H 7H 8H | KC KD KS | 2C 2H 2D 2S").problems
    assert problem.cards == from_codes("3H 4H 5H 6H 7H 8H")


def test_too_few_cards_are_judged_but_not_scored():
    found = verdict("3H 4H 5H | KC KD")
    assert [group.kind for group in found.groups] == ["pure", None]
    assert found.points is found.tier is found.best is None


def test_the_last_lone_card_is_the_discard():
    found = verdict("3H 4H 5H | 2S | 9S 10S JK | 8D | KC KD KS | 2C 2H 2D")
    assert (found.discard.code, found.points, found.best.valid, found.best.discard) == ("8D", 2, True, None)
    assert [len(group.cards) for group in found.groups] == [3, 1, 3, 1, 3, 3]
    assert found.groups[3].problem is None


@pytest.mark.parametrize(("extra", "discard"), [("", None), (" 8D", "8D"), (" | 8D", "8D")])
def test_one_whole_group_is_judged_at_best(extra, discard):
    found = verdict(VALID.replace("| ", "") + extra)
    assert (found.valid, found.arranged, found.discard and found.discard.code) == (True, True, discard)


@pytest.mark.parametrize("groups", [f"{VALID} | 8D 9D", "KS KS | KS"])
def test_impossible_hands(groups):
    with pytest.raises(ImpossibleHand):
        verdict(groups)
