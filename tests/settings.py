"""The site's settings, with a data folder that no real site uses."""

import os
import sys
from pathlib import Path
from urllib.parse import urlsplit

FOLDER = Path(__file__).resolve().parent.parent / ".data" / "tests"
os.environ["RUMMYSITE_DATA_DIR"] = str(FOLDER)
# The tests start Python some hundred times. Without bytecode, each start would compile Django and numba.
sys.pycache_prefix = os.environ["PYTHONPYCACHEPREFIX"] = str(FOLDER / "bytecode")
sys.dont_write_bytecode, os.environ["PYTHONDONTWRITEBYTECODE"] = False, ""
# Playwright keeps an event loop running in the thread that the tests use.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
if (worker := os.environ.get("PYTEST_XDIST_WORKER")) and os.environ.get("CACHE_URL", "").startswith("redis"):
    # Each test empties the cache, so each process has a Redis database of its own.
    address = urlsplit(os.environ["CACHE_URL"])
    number = int(address.path.strip("/") or 0) + int(worker.removeprefix("gw"))
    os.environ["CACHE_URL"] = address._replace(path=f"/{number}").geturl()

from rummysite.settings import *  # noqa: E402, F403
from rummysite.settings import DATA_DIR, DATABASES  # noqa: E402

SECRET_KEY = "the daily quiz is dealt from the key and the date"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A file, so that the live server's threads each have a connection, as in production.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / f"test-{os.getpid()}.sqlite3")}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
DATABASES["default"]["CONN_MAX_AGE"] = 0
if pool := DATABASES["default"]["OPTIONS"].get("pool"):
    # The live server and tests of races have more threads than a worker.
    pool["max_size"] = 50
