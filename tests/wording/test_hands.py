import pytest

from game.engine.cards import Wild
from game.engine.notation import read_groups
from game.engine.problems import ProblemCode
from game.engine.rules import STANDARD, Rules
from game.engine.verdict import check
from game.wording.hands import RulePage, group_label, problem_label, problem_rule, problem_text

TWENTY_ONE = Rules.of("21-card")
SUIT = "AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS"
DRAWN = "3H 4H 5H | 9S 10S JS | KC KD KS KH | 2C 2H 2D 9D"
SENTENCES = [
    ("4H 5H", STANDARD, "too_short", "4♥ 5♥ is too short"),
    ("KH AH 2H", STANDARD, "round_the_corner", "K♥ A♥ 2♥ has an ace in the middle"),
    ("3H 4H 6H", STANDARD, "gap_in_sequence", "3♥ 4♥ 6♥ has a gap. It needs 5♥"),
    ("2H 5H JK", STANDARD, "gap_in_sequence", "needs 3♥ and 4♥. 1 joker is not enough"),
    ("3H 4H 4H 5H", STANDARD, "repeat_in_sequence", "4♥ is repeated"),
    ("3H 4D 5H", STANDARD, "mixed_suits", "4♦ is the wrong suit"),
    (
        "3H JK JK 7S 7C",
        Rules.of(min_naturals_in_sequence=2),
        "too_few_naturals",
        "needs 2 cards that are not",
    ),
    ("3H JK 7S 6H", Rules.of("two-lives"), "too_many_jokers", "allow 1 joker in a sequence"),
    ("3H 4H 5H | 9S 10S JS", Rules.of("two-lives"), "no_long_sequence", "must have 4 cards or more"),
    (f"{SUIT} JK", TWENTY_ONE, "sequence_too_long", "A sequence can have up to 13"),
    ("KH KH KS", STANDARD, "repeat_in_set", "K♥ and K♥ are the same suit"),
    ("KH KH KH KS", Rules.of(packs=3), "repeat_in_set", "K♥, K♥ and K♥ are the same suit"),
    ("KH KD KS KC JK", STANDARD, "set_too_large", "A set can have up to 4"),
    ("2C 9H KS", STANDARD, "unrelated_cards", "2♣, 9♥ and K♠ do not make a sequence or a set"),
    ("3H 4H 5H", STANDARD, "too_few_cards", "13 cards. This hand has only 3"),
    (DRAWN, STANDARD, "no_finishing_discard", "9♦ leaves the fewest points"),
    ("3H 4H 5H | KS | 9D", STANDARD, "loose_cards", "K♠ and 9♦ are in no group"),
    ("KH KD KS", STANDARD, "no_pure_sequence", "There is no pure sequence. You need 3 or more"),
    ("3H 4H JK", STANDARD, "no_pure_sequence", "The only sequence uses a joker (★)"),
    ("3H 4H JK | 9S 10S 7D", STANDARD, "all_sequences_impure", "Both sequences use a joker (★ 7♦)"),
    ("3H 4H JK | 9S 10S 7D | 2C 3C JK", STANDARD, "all_sequences_impure", "Every sequence uses a joker"),
    ("3H 4H 5H", STANDARD, "no_second_sequence", "There is only one sequence"),
    ("AH 2H 3H 4H 5H 6H", STANDARD, "no_second_sequence", "Make two sequences from these"),
    ("3H 4H 5H", TWENTY_ONE, "too_few_pure", "needs 3 pure sequences or tunnelas. This hand has only 1"),
    ("3H 3H | KS KS", TWENTY_ONE, "too_few_dublees", "you need 8 of them. This hand has 2"),
]


@pytest.mark.parametrize(("hand", "rules", "code", "words"), SENTENCES)
def test_a_problem_names_its_cards_and_its_rule(hand, rules, code, words):
    problems = check(read_groups(hand), Wild.from_code("7D"), rules).problems
    (problem,) = (problem for problem in problems if problem.code == code)
    assert words in problem_text(problem)
    assert problem_rule(problem).startswith("/rules/")
    assert 0 < len(problem_label(problem)) < 25


@pytest.mark.parametrize("cited", RulePage)
def test_each_rule_that_is_cited_exists(client, cited):
    path, _, anchor = cited.url.partition("#")
    response = client.get(path)
    assert response.status_code == 200
    assert not anchor or f'id="{anchor}"' in response.text


def test_every_problem_has_a_sentence_above():
    assert {code for _, _, code, _ in SENTENCES} == set(ProblemCode)


def test_labels_tell_a_loose_card_from_the_discard():
    verdict = check(read_groups("3H 4H 5H | KH AH 2H | 9S 10S JK | KC KD KS | 4C | 8D"), Wild.from_code("7"))
    assert [group_label(group) for group in verdict.groups] == [
        *("Pure sequence", "Ace in the middle", "Impure sequence", "Set", "Loose card", "Discard")
    ]
