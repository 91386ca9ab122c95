from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from game.live import ticker


@pytest.fixture(autouse=True)
def no_api_rate(settings):
    """A request that happens to compile the coach would use up a client's CPU time."""
    settings.API_RATE = "off"


class Clock:
    def __init__(self):
        self.now = datetime.now(UTC) + timedelta(minutes=1)

    def run(self, seconds):
        """Time passes with the server up."""
        for _ in range(seconds):
            self.now += timedelta(seconds=1)
            ticker.tick(self.now)

    def skip(self, seconds):
        """Time passes with the server down."""
        self.now += timedelta(seconds=seconds)


@pytest.fixture
def clock(monkeypatch, db):
    clock = Clock()
    monkeypatch.setattr(timezone, "now", lambda: clock.now)
    return clock
