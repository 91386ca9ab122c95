"""The compiled search: its batch entry points and its cache."""

import os
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path
from random import Random

import numpy as np
import pytest

import game
from game.engine import STANDARD, Card, Rules, Wild, discards, distance, from_codes, outs, points, search
from game.engine.hand import without
from game.engine.tables import cards_in, hand_array, table_for
from tests.benchmarks.hands import hands
from tests.engine.tables import mixed_deal

NO_WILD_RUNS = Rules.of(packs=3, printed_jokers=6, natural_wild_is_pure=False)
START = """
from game.engine import Wild, discards, from_codes, judge_group, piles, search, warm_up
cards, wild = from_codes("5C 6C 7C JD QD JK KS 2H 9H 4S 4D 10C AC 3D"), Wild.from_code("8")
answer = {answer}
functions = [f for f in (vars(search) | vars(piles)).values() if hasattr(f, "stats")]
print(any(f.stats.cache_misses for f in functions), answer)
"""


def start(answer, **options):
    """Whether a new process compiles anything to give the answer, and the answer."""
    command = [sys.executable, "-B", "-c", START.format(answer=answer)]
    return subprocess.check_output(command, text=True, **options).split()


@pytest.mark.slow
def test_the_next_start_finds_the_whole_search_in_the_cache(compiled):
    cards, wild = from_codes("5C 6C 7C JD QD JK KS 2H 9H 4S 4D 10C AC 3D"), Wild.from_code("8")
    away = discards(cards, wild)[0].distance
    assert start("warm_up() or discards(cards, wild)[0].distance") == ["False", str(away)]


def test_a_batch_gives_what_each_hand_gives():
    wild = Wild.from_code("7")
    some = [cards for cards, _ in hands("late", 50)]
    measures = search.measure(np.array(some, np.uint8), table_for(wild, STANDARD))
    for cards, (cost, away, helpful) in zip(some, measures.tolist(), strict=True):
        assert (cost, away) == (points(cards, wild), distance(cards, wild))
        assert {card for card in cards_in(helpful) if cards.count(card) < 2} == set(outs(cards, wild))


@pytest.mark.slow
def test_one_search_gives_what_each_discard_gives():
    rng, seven = Random(1), Wild.from_code("7")
    tables = [
        ((*cards, Card(rng.randrange(53))), seven, Rules.of(packs=3)) for cards, _ in hands("late", 150)
    ]
    for deal in (mixed_deal(rng) for _ in range(300)):
        cards = [*deal.hands[0], deal.closed[-1]]
        tables.append((cards, deal.wild, deal.rules))
        jokers = [card for card in deal.closed[:-1] if card in deal.wild.jokers]
        tables.append(((jokers + cards)[:14], deal.wild, deal.rules))
    tables.append(([Card(search.JOKER)] * 6 + [*from_codes("7S 7S 7H 7H 7D 7D 7C 7C")], seven, NO_WILD_RUNS))
    for cards, wild, rules in tables:
        table, expected = table_for(wild, rules), []
        for card in sorted(set(cards)):
            kept = hand_array(without(cards, card))
            result = search.arrange(kept, table, np.empty((0, 3), np.int64))
            expected.append([card, cards.count(card), result, *search.nearest(kept, table, True)])
        assert search.each_discard(hand_array(cards), table).tolist() == expected, (cards, wild, rules)


def test_rules_are_arguments_and_not_compiled_in():
    wild, (cards, _) = Wild.from_code("7"), hands("dealt", 1)[0]
    assert points(cards, wild, Rules.of(max_points=1)) == 1 < points(cards, wild)


@pytest.mark.slow
def test_a_read_only_copy_starts_from_its_cache_until_the_search_changes(tmp_path):
    """Only the reading of a group is compiled here. The rest is cached the same way, and takes far longer."""
    package = tmp_path / "site" / "game"
    shutil.copytree(Path(game.__file__).parent, package, ignore=shutil.ignore_patterns("__pycache__"))
    files = set(package.rglob("*"))
    (package / "engine").chmod(0o555)
    settings = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
    judge = partial(start, "judge_group(cards[:3], wild).kind", cwd=package.parent, env=settings)
    cold, warm = judge(), judge()
    with (package / "engine" / "search.py").open("a") as source:
        source.write("# An upgrade that leaves piles.py as it was.\n")
    upgraded = judge()
    (package / "engine").chmod(0o755)
    assert (cold, warm, upgraded) == (["True", "pure"], ["False", "pure"], ["True", "pure"])
    assert set(package.rglob("*")) == files
