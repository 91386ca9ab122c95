"""Seeded hands under random mixes of house rules, against brute force and an integer program.

`RUMMY_TEST_SCALE=50 pytest tests/engine/test_exactness.py` tries fifty times as many.
"""

import math
import random

import pytest

from game.engine import (
    CARDS,
    NO_WILD,
    Kind,
    Rules,
    Wild,
    check,
    discards,
    distance,
    from_codes,
    judge_group,
    outs,
    points,
    score,
)
from game.engine.hand import without
from tests.benchmarks.hands import any_hand, crowded, draw
from tests.engine import brute_force, integer_program
from tests.scale import SCALE


def tables(seed, count, preset="standard"):
    rng = random.Random(seed)
    for _ in range(count * SCALE):
        rules = brute_force.any_rules(rng, preset)
        yield rng, *any_hand(rng, rules), rules


def assert_layout_holds(cards, wild, rules):
    """The arrangement is the hand, costs what `points` says, and costs the same when laid out."""
    best, context = score(cards, wild, rules), (cards, wild.code, rules.changes)
    piles = [group.cards for group in best.groups] + [[card] for card in best.ungrouped]
    piles += [[best.discard]] if best.discard else []
    assert sorted(card for pile in piles for card in pile) == sorted(cards), context
    assert all(group.kind for group in best.groups), context
    assert all(judge_group(group.cards, wild, rules).kind == group.kind for group in best.groups), context
    rounded = rules.round_to * math.floor(min(best.uncapped_points, rules.max_points) / rules.round_to + 0.5)
    assert best.points == points(cards, wild, rules) == min(rounded, rules.max_points), context
    assert best.uncapped_points == sum(rules.value(card, wild) for card in best.counted), context
    assert not (best.valid and best.ungrouped and not best.special), context
    verdict = check(piles, wild, rules)
    assert (verdict.points, verdict.tier, verdict.valid) == (best.points, best.tier, best.valid), context
    assert verdict.valid != bool(verdict.problems), context
    return best


def test_groups_are_read_as_the_rules_say():
    for rng, cards, wild, rules in tables(1, 1500):
        anchor = rng.choice(cards)
        near = [card for card in cards if card.suit == anchor.suit or card in rules.jokers(wild)]
        alike = [card for card in cards if card.rank == anchor.rank or card in rules.jokers(wild)]
        for pool in (cards, near, alike):
            laid = rng.sample(pool, min(len(pool), rng.choice((2, 3, 3, 4, 5, 7, 13))))
            group = judge_group(laid, wild, rules)
            assert group.kind == brute_force.kind_of(laid, wild, rules), (laid, wild.code, rules.changes)
            assert (group.kind is None) == (group.problem is not None)
            for card, place in zip(laid, group.reads_as, strict=True):
                assert card == place or card in rules.jokers(wild)
            if group.kind in (Kind.PURE, Kind.IMPURE):
                assert set(group.reads_as) in brute_force.RUNS_OF_LENGTH[len(laid)]
            elif group.kind is Kind.SET:
                assert len({place.rank for place in group.reads_as}) == 1
                assert len(set(group.reads_as)) == min(len(laid), 4)


@pytest.mark.slow
def test_points_agree_with_brute_force():
    for _, cards, wild, rules in tables(2, 120):
        best = score(cards, wild, rules)
        expected = brute_force.best(cards, wild, rules)
        assert (best.uncapped_points, best.valid) == expected, (cards, wild.code, rules.changes)


@pytest.mark.slow
def test_arrangements_hold_when_laid_out():
    for _, cards, wild, rules in tables(3, 3000):
        best = assert_layout_holds(cards, wild, rules)
        assert best.valid == (distance(cards, wild, rules) == 0), (cards, wild.code, rules.changes)


@pytest.mark.slow
def test_the_best_discard_is_best_and_wins_when_one_can():
    for preset, count in (("standard", 400), ("21-card", 60)):
        for rng, cards, wild, rules in tables(4, count, preset):
            drawn = draw(rng, cards, rules)
            best = assert_layout_holds(drawn, wild, rules)
            others = [score(without(drawn, card), wild, rules) for card in set(drawn)]
            assert best.uncapped_points == min(other.uncapped_points for other in others)
            assert best.valid == any(other.valid for other in others)


@pytest.mark.slow
def test_distance_agrees_with_an_integer_program():
    for _, cards, wild, rules in tables(5, 6):
        expected = integer_program.distance(cards, wild, rules)
        assert distance(cards, wild, rules) == expected, (cards, wild.code, rules.changes)


def test_outs_are_the_draws_that_lower_the_distance():
    for _, cards, wild, rules in tables(6, 200):
        now = distance(cards, wild, rules)
        left = {card: rules.copies(card) - cards.count(card) for card in CARDS}
        after = {card: distance([*cards, card], wild, rules) for card in CARDS if left[card]}
        assert set(after.values()) <= {now, now - 1}
        assert min(after.values()) == max(now - 1, 0)
        expected = {card: left[card] - (card == wild.cut) for card in after if after[card] < now}
        expected = {card: copies for card, copies in expected.items() if copies}
        assert outs(cards, wild, rules) == expected, (cards, wild.code, rules.changes)


def test_each_discard_is_measured_as_its_thirteen_cards():
    for rng, cards, wild, rules in tables(7, 50):
        drawn = draw(rng, cards, rules)
        found = discards(drawn, wild, rules)
        assert sorted(discard.card for discard in found) == sorted(set(drawn))
        assert found[0].distance == distance(drawn, wild, rules)
        for discard in found:
            kept = without(drawn, discard.card)
            assert discard.distance == distance(kept, wild, rules)
            assert discard.points == points(kept, wild, rules)
            assert discard.outs == outs(kept, wild, rules, seen=[discard.card])


@pytest.mark.slow
def test_21_cards_agree_with_an_integer_program():
    for _, cards, wild, rules in tables(8, 80, "21-card"):
        best = score(cards, wild, rules)
        expected = integer_program.best_of_21(cards, wild, rules)
        assert (best.uncapped_points, best.valid) == expected, (cards, wild.code, rules.changes)


@pytest.mark.slow
def test_21_card_arrangements_hold_when_laid_out():
    for _, cards, wild, rules in tables(9, 1500, "21-card"):
        assert_layout_holds(cards, wild, rules)


def test_with_few_jokers_outs_are_real_cards_that_lower_the_distance():
    rng = random.Random(10)
    for _ in range(150 * SCALE):
        naturals, packs = rng.randrange(3), rng.choice((1, 1, 2))
        rules = Rules.of(packs=packs, printed_jokers=rng.randrange(2), min_naturals_in_sequence=naturals)
        cards, wild = crowded(rng, rules, NO_WILD)
        now = distance(cards, wild, rules)
        left = [card for card in CARDS if cards.count(card) < rules.copies(card)]
        lower = {card for card in left if distance([*cards, card], wild, rules) < now}
        assert set(outs(cards, wild, rules)) == lower, (cards, rules.changes)


@pytest.mark.parametrize(
    ("codes", "cut"),
    [
        ("10S QS 8S QS 7S 6S JS 6S QS 4S 5S 10S 9S 5S 8S 4S 7S JS 10S KH 3S 4S", "10D"),
        ("4S 5S 6S 3H 4H 4H 5H 5H 6H 6H 7H 8H 9H JH 4D 5D 6D KD 4C 5C 6C 10C", "8H"),
        ("8S 7H 8H 9H 10H JH JH KH 3D 4D 5D 6D 8D 10D JD 8C 9C 9C 10C JC QC QC", "4D"),
    ],
)
def test_the_most_tangled_21_card_hands_are_exact(codes, cut):
    wild, rules = Wild.from_code(cut), Rules.of("21-card")
    best = assert_layout_holds(from_codes(codes), wild, rules)
    kept = without(from_codes(codes), best.discard)
    assert (best.uncapped_points, best.valid) == integer_program.best_of_21(kept, wild, rules)


@pytest.mark.parametrize(
    ("codes", "cut", "rules", "away"),
    [
        ("4S 5S 5S 4H 5H 5H 3D 5D 5D 7D 9D 4C 5C 5C", "5", Rules.of("two-lives"), 2),
        ("10S KS 3H 3H 10H KH 3D 3D 10D KD 3C 3C 10C KC", "3", Rules.of("two-lives"), 3),
        (
            "2S 2S KS 2H 2H 6H KH 2D 2D KD 2C 2C KC JK",
            "2",
            Rules.of("online", long_sequence_needed=True, max_jokers_in_sequence=2),
            3,
        ),
        (
            "AS 9S AH 2H 8H QH 3D 4D JD AC AC AC 6C JK",
            "3",
            Rules.of("two-lives", packs=3, natural_wild_is_pure=False, large_sets=True),
            4,
        ),
    ],
)
def test_hands_with_thousands_of_equal_arrangements_have_every_out(codes, cut, rules, away):
    """The distances are the integer program's."""
    cards, wild = from_codes(codes), Wild.from_code(cut)
    best = discards(cards, wild, rules)[0]
    kept = without(cards, best.card)
    left = [card for card in CARDS if cards.count(card) < rules.copies(card)]
    assert best.distance == away
    assert set(best.outs) == {card for card in left if distance([*kept, card], wild, rules) < away}
