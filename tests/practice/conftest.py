import pytest

from tests.practice.visitor import Visitor


@pytest.fixture
def visitor(owner):
    return Visitor(owner)


@pytest.fixture
def stranger(outsider):
    return Visitor(outsider)


@pytest.fixture
def first_win(visitor):
    """Known cards: 4H 5H 6H | 9S 10S JS | 3S 3D 3C | 7C 8C | KD QH, then 7H from the deck and 9C thrown."""
    return visitor.start("/practice/guided/first-win/")
