"""The site's settings, with a data folder that no real site uses."""

import os
from pathlib import Path

os.environ["RUMMYSITE_DATA_DIR"] = str(Path(__file__).resolve().parent.parent / ".data" / "tests")
# Playwright keeps an event loop running in the thread that the tests use.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"

from rummysite.settings import *  # noqa: F403
from rummysite.settings import DATA_DIR, DATABASES

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A file, so that the live server's threads each have a connection, as in production.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / f"test-{os.getpid()}.sqlite3")}
DATABASES["default"]["CONN_MAX_AGE"] = 0
if pool := DATABASES["default"]["OPTIONS"].get("pool"):
    # The live server and tests of races have more threads than a worker.
    pool["max_size"] = 50
