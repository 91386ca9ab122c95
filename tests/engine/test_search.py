"""The compiled search: its batch entry point and its cache."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np

import game
from game.engine import STANDARD, Rules, Wild, distance, outs, points, search
from game.engine.tables import cards_in, table_for
from tests.benchmarks.hands import hands

START = """
from game.engine import Wild, discards, from_codes, score, search, warm_up
warm_up()
cards, wild = from_codes("5C 6C 7C JD QD JK KS 2H 9H 4S 4D 10C AC 3D"), Wild.from_code("8")
compiled = sum(len(f.stats.cache_misses) for f in vars(search).values() if hasattr(f, "stats"))
print(compiled > 0, score(cards, wild).points, discards(cards, wild)[0].distance)
"""


def test_a_batch_gives_what_each_hand_gives():
    wild = Wild.from_code("7")
    some = [cards for cards, _ in hands("late", 50)]
    measures = search.measure(np.array(some, np.uint8), table_for(wild, STANDARD))
    for cards, (cost, away, helpful) in zip(some, measures.tolist(), strict=True):
        assert (cost, away) == (points(cards, wild), distance(cards, wild))
        assert {card for card in cards_in(helpful) if cards.count(card) < 2} == set(outs(cards, wild))


def test_rules_are_arguments_and_not_compiled_in():
    wild, (cards, _) = Wild.from_code("7"), hands("dealt", 1)[0]
    assert points(cards, wild, Rules.of(max_points=1)) == 1 < points(cards, wild)


def test_a_read_only_copy_starts_again_from_its_cache(tmp_path):
    package = tmp_path / "site" / "game"
    shutil.copytree(Path(game.__file__).parent, package, ignore=shutil.ignore_patterns("__pycache__"))
    files = set(package.rglob("*"))
    (package / "engine").chmod(0o555)
    settings = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
    command = [sys.executable, "-B", "-c", START]
    cold, warm = (
        subprocess.check_output(command, cwd=package.parent, env=settings, text=True).split()
        for _ in range(2)
    )
    (package / "engine").chmod(0o755)
    assert (cold[0], warm[0]) == ("True", "False")
    assert cold[1:] == warm[1:]
    assert set(package.rglob("*")) == files
