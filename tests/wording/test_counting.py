from itertools import product
from random import Random

import pytest

from game.engine import Rules, Wild, from_codes, score
from game.engine.counting import counting_for
from game.engine.melds import MELD_KINDS, PURE_KINDS
from game.engine.rules import PRESETS
from game.wording.counting import tier_text, total_text
from game.wording.hands import jokers_text
from tests.engine.tables import further_deal, mixed_deal

ONE = "3H 4H 5H 9S 9D 9C 2S 2D 2C KS 6D 4C 7S"
TWO_SHORT = "3H 4H 5H 9S 10S JS 2S 2D 2C KD 6D 4C 7S"
NO_PURE = "KH KD KS JH JD JS 9S 9D 9C AC 6D 4C 7H"


@pytest.mark.parametrize(
    ("hand", "house", "points", "words"),
    [
        (ONE, {}, 60, "There is no second sequence. So only one pure sequence"),
        (ONE, {"one_sequence_counts_all": True}, 72, "There is no second sequence. So every card counts"),
        (ONE, {"second_sequence_needed": False}, 27, "one pure sequence is enough. So only the loose"),
        (ONE, {"long_sequence_needed": True}, 60, "no second sequence. No sequence has four cards. So only"),
        (TWO_SHORT, {}, 27, "and a second sequence. So only the loose cards count."),
        (TWO_SHORT, {"long_sequence_needed": True}, 45, "No sequence has four cards. So only one pure"),
        (TWO_SHORT, {"round_to": 5}, 25, "In your house rules, 27 is rounded to 25."),
        (TWO_SHORT, {"round_to": 10}, 30, "In your house rules, 27 is rounded to 30."),
        (NO_PURE, {"round_to": 10}, 80, "add up to 114. But the most you can get is 80."),
        (NO_PURE, {"round_to": 5, "max_points": 82}, 80, "is 82. In your house rules, 82 is rounded to 80."),
    ],
)
def test_the_words_for_a_score(hand, house, points, words):
    best = score(from_codes(hand), Wild.from_code("Q"), Rules.of(**house))
    assert best.points == points
    assert words in f"{tier_text(best.counting)} {total_text(best)}"


def test_every_way_of_counting_has_its_own_words():
    tables = [Rules.of(name) for name in PRESETS]
    tables += [Rules.of(name, long_sequence_needed=True) for name in ("standard", "cheettukali")]
    found = {counting_for(*hand) for hand in product(range(4), range(4), (False, True), tables)}
    meanings = {(each.missing or each.needs, each.free) for each in found}
    assert len({tier_text(each) for each in found}) == len(meanings)


def test_the_words_are_true_of_the_cards_that_count():
    for seed in range(150):
        deal = (further_deal if seed % 2 else mixed_deal)(Random(seed))
        for hand in deal.hands:
            best = score(hand, deal.wild, deal.rules)
            text, free = tier_text(best.counting), len(hand) - len(best.counted)
            pure = [len(group.cards) for group in best.groups if group.kind in PURE_KINDS]
            assert ("There is no pure sequence" in text) == (not pure)
            if "every card counts" in text:
                assert free == 0
            elif "one pure sequence counts 0" in text:
                assert free in pure
            else:
                assert free == sum(len(group.cards) for group in best.groups if group.kind in MELD_KINDS)


@pytest.mark.parametrize(
    ("cut", "rules", "text"),
    [
        ("7D", Rules.of(), ""),
        ("7D", Rules.of(wild_suits="opposite_colour"), "Only 7♠ and 7♣ are wild."),
        ("JK", Rules.of(wild_suits="opposite_colour"), ""),
        ("7D", Rules.of("21-card"), "6♦ and 8♦ are jokers too."),
    ],
)
def test_unusual_jokers_are_named(cut, rules, text):
    assert jokers_text(Wild.from_code(cut), rules) == text
