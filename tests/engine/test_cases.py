"""Hands whose answers come from a separate exact solver."""

import json
from pathlib import Path

from game.engine import Rules, Wild, check, distance, from_codes, outs, points, score

CHEETTUKALI = Rules.of("cheettukali")


def cases(name):
    lines = (Path(__file__).parents[1] / "cases" / f"{name}.jsonl").read_text().splitlines()
    return [(case, Wild.from_code(case["wild"])) for case in map(json.loads, lines)]


def test_points_and_distance():
    for case, wild in cases("score"):
        cards = from_codes(case["cards"])
        for prefix, rules in (("", Rules.of()), ("cheettukali_", CHEETTUKALI)):
            best = score(cards, wild, rules)
            assert points(cards, wild, rules) == best.points == case[f"{prefix}points"], case
            assert distance(cards, wild, rules) == case[f"{prefix}distance"], case
            assert best.valid == (case[f"{prefix}distance"] == 0), case


def test_outs():
    for case, wild in cases("outs"):
        cards = from_codes(case["cards"])
        assert distance(cards, wild) == case["distance"], case
        assert {card.code: copies for card, copies in outs(cards, wild).items()} == case["outs"], case


def test_verdicts():
    for case, wild in cases("check"):
        verdict = check([from_codes(group) for group in case["groups"].split("|")], wild)
        assert [group.kind for group in verdict.groups] == case["kinds"], case
        assert (verdict.valid, verdict.points) == (case["valid"], case["points"]), case
        assert verdict.best.points == case["best_points"], case


def test_further_house_rules():
    for case, wild in cases("house"):
        cards, rules = from_codes(case["cards"]), Rules.of(**case["rules"])
        best = score(cards, wild, rules)
        assert points(cards, wild, rules) == best.points == case["points"], case
        assert best.valid == (distance(cards, wild, rules) == 0) == case["valid"], case
