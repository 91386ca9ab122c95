import time
from itertools import count

import pytest

from rummysite.accounts.models import User
from tests.accounts.browsers import PASSWORD


@pytest.fixture
def slow_cpu(monkeypatch):
    """Every request seems to take a minute of CPU time."""
    monkeypatch.setattr(time, "thread_time", count(step=60).__next__)


@pytest.fixture
def account(db):
    return User.objects.create_user("learner", "learner@example.org", PASSWORD)


@pytest.fixture
def mail(settings, mailoutbox):
    settings.MAIL_CONFIGURED = True
    return mailoutbox
