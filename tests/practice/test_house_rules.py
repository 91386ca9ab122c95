from random import Random

import pytest

from game.engine.rules import Rules
from game.hands.links import rules_fields
from tests.practice.visitor import Visitor

MIXES = [
    Rules.of("two-lives", packs=3),
    Rules.of("two-lives", packs=4, wild_suits="opposite_colour", round_to=10, natural_wild_is_pure=False),
]


@pytest.mark.slow
@pytest.mark.parametrize("level", ["beginner", "coach"])
@pytest.mark.parametrize("rules", MIXES)
def test_a_deal_under_further_rules_is_played_out_and_reviewed(client, db, monkeypatch, rules, level):
    monkeypatch.setattr("game.table.table.SHUFFLER", Random(level))
    visitor = Visitor(client, rules=rules).start(seats=3, level=level, **rules_fields(rules))
    assert ("Only " in visitor.text and " are wild." in visitor.text) == rules.needs_cut_card
    assert visitor.finish().get(f"{visitor.path}review/").status == 200
