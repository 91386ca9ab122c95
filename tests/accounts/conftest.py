import time
from itertools import count

import pytest


@pytest.fixture
def slow_cpu(monkeypatch):
    """Every request seems to take a minute of CPU time."""
    monkeypatch.setattr(time, "thread_time", count(step=60).__next__)
