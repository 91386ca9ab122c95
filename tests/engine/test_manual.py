"""The examples in the engine's manual and docstrings are true."""

import doctest
from importlib import import_module
from pathlib import Path

import pytest


@pytest.mark.slow
def test_the_manual():
    result = doctest.testfile(str(Path(__file__).parents[2] / "docs" / "engine.md"), False, encoding="utf-8")
    assert result.attempted
    assert not result.failed


@pytest.mark.parametrize("name", ["distance", "melds", "rules", "scoring"])
def test_docstrings(name):
    result = doctest.testmod(import_module(f"game.engine.{name}"))
    assert result.attempted
    assert not result.failed
