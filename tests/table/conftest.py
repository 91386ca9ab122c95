from random import Random

import pytest


@pytest.fixture(autouse=True)
def seeded_shuffles(monkeypatch):
    monkeypatch.setattr("game.table.table.SHUFFLER", Random(5))
