import gc
import os
import random
from datetime import date, timedelta

import hypothesis
import pytest
from django.conf import settings
from django.core.cache import cache
from django.test import Client
from django.utils import translation
from filelock import FileLock
from numba.core import event

from game.coach import warm_up
from rummysite.accounts.learners import BACKEND
from rummysite.accounts.models import User
from tests.server import Site
from tutorials.drills import daily

hypothesis.settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis.settings.load_profile("seeded")
# By default the collector spends its time walking the modules and the collected tests.
gc.set_threshold(50_000, 20, 20)

SEED = int(os.environ.get("RUMMY_TEST_SEED", "0"))
SYSTEM_RANDOMS = (
    "game.table.table.SHUFFLER",
    "game.analysis.views.SHUFFLER",
    "game.practice.daily.SHUFFLER",
    "tutorials.drills.choosing.SEEDS",
)
FIRST = (
    # One process compiles the search for this file, while the others have tests that need none.
    "engine/test_search.py",
    "engine/test_notation.py",
    "engine/test_pasted_text.py",
    "languages/test_catalogs.py",
    "scorecard/test_events.py",
    "scorecard/test_sharing.py",
    "scorecard/test_starting.py",
    "accounts/",
    # Then the longest, so that the processes end together.
    "browser/",
    "live/test_servers.py",
    "site/",
    "languages/",
    "live/",
)


class OneCompilerAtATime(event.Listener):
    """A process that waits for another to compile a function then finds it in the cache."""

    def __init__(self):
        self.make_lock()
        os.register_at_fork(after_in_child=self.make_lock)

    def make_lock(self):
        self.lock = FileLock(settings.DATA_DIR / "compiling.lock")

    def on_start(self, event):
        self.lock.acquire()

    def on_end(self, event):
        self.lock.release()


event.register("numba:compiler_lock", OneCompilerAtATime())


@pytest.fixture(scope="session")
def compiled():
    """For a test that would time out while the search compiles, or whose server would compile it again."""
    warm_up()


@pytest.fixture(scope="session")
def prepared(compiled, tmp_path_factory, worker_id):
    """The data folder that a first start leaves, made once for all the processes: see `Site`."""
    folder = tmp_path_factory.getbasetemp()
    folder = (folder if worker_id == "master" else folder.parent) / "prepared"
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            Site(folder).start().kill()
    return folder / "data"


@pytest.fixture(autouse=True)
def fresh_limits():
    cache.clear()


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    """Each test gets the same cards in every run. tests/seeded_server.py does this for a real server."""
    random.seed(SEED)
    for name in SYSTEM_RANDOMS:
        monkeypatch.setattr(name, random.Random(SEED))


@pytest.fixture(autouse=True)
def same_quiz_every_day(monkeypatch):
    """The daily quiz is dealt from the date, which would give each day's run other cards."""
    compose, day = daily._compose, date(2026, 1, 1) + timedelta(days=SEED % 1000)
    monkeypatch.setattr(daily, "_compose", lambda _today: compose(day))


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


def pytest_xdist_auto_num_workers(config):
    """None beside pytest's own for one file, or with -s, -n0 or --pdb.

    A third fills the time that two cores would spend waiting for browsers and servers.
    """
    is_one_file = (
        len({argument.partition("::")[0] for argument in config.args}) == 1 and ".py" in config.args[0]
    )
    return (
        0
        if is_one_file or config.option.capture == "no"
        else int(os.environ.get("RUMMY_TEST_PROCESSES", "3"))
    )


def place_in_queue(item):
    path = item.nodeid.partition("::")[0].removeprefix("tests/")
    return next((place for place, start in enumerate(FIRST) if path.startswith(start)), len(FIRST)), path


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if {"browser", "live_server", "prepared"} & {*item.fixturenames}:
            item.add_marker(pytest.mark.slow)
    yield
    items.sort(key=place_in_queue)
