import hypothesis
import pytest
from django.core.cache import cache
from django.test import Client
from django.utils import translation

from rummysite.accounts.learners import BACKEND
from rummysite.accounts.models import User

hypothesis.settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis.settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def fresh_limits():
    cache.clear()


@pytest.fixture(autouse=True)
def in_english():
    """A request leaves its language active."""
    translation.deactivate()


def client_for(user):
    client = Client()
    client.force_login(user, BACKEND)
    client.user = user
    return client


@pytest.fixture
def owner(db):
    """A guest's browser; `owner.user` is the guest."""
    return client_for(User.objects.create_guest("UTC"))


@pytest.fixture
def outsider(db):
    """The browser of somebody else, who has an account."""
    return client_for(User.objects.create_user("outsider", password="a long way off"))


def pytest_collection_modifyitems(items):
    for item in items:
        if {"browser", "live_server", "site"} & {*item.path.parts, *item.fixturenames}:
            item.add_marker(pytest.mark.slow)
