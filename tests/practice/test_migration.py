"""Release 0.1.0's practice deals become games. `tests/stored` checks that their content is kept."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.server import Site
from tests.stored.record import SECRET_KEY

RECORDING = Path(__file__).parents[1] / "stored" / "0.1.0" / "database.sql"
WITHOUT_SECOND_DEAL = """
    DELETE FROM practice_dealentry WHERE deal_id = 2;
    DELETE FROM practice_practicedeal WHERE id = 2;"""
DEALS = """
    SELECT game.format, deal.number, game.ended IS NOT NULL, practice.listed,
        (SELECT SUM(points) FROM table_hand WHERE deal_id = deal.id) > hand.points
    FROM practice_practicedeal practice JOIN table_hand hand ON hand.id = practice.hand_id
    JOIN table_storeddeal deal ON deal.id = hand.deal_id JOIN table_game game ON game.id = deal.game_id
    WHERE game.format = 'pool' ORDER BY practice.id"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ("", [("pool", 1, False, False, True), ("pool", 2, False, True, None)]),
        (WITHOUT_SECOND_DEAL, [("pool", 1, False, True, True)]),
    ],
    ids=["in play", "between deals"],
)
def test_a_pool_is_one_game_listed_once_with_the_bots_points(tmp_path, change, expected):
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data" / "rummysite.sqlite3")) as database:
        database.executescript(RECORDING.read_text("utf-8") + change)
        migrated = Site(tmp_path, RUMMYSITE_SECRET_KEY=SECRET_KEY).run("manage", "migrate")
        assert migrated.returncode == 0, migrated.stderr
        assert database.execute(DEALS).fetchall() == expected
