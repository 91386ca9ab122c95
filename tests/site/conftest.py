import os
import secrets
from urllib.parse import urlsplit

import psycopg
import pytest

from tests.server import CHECKOUT, Site

PROBES = {"DJANGO_SETTINGS_MODULE": "tests.site.probe_settings", "PYTHONPATH": CHECKOUT}


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    """One server for every test that leaves it running, with the views of `probe_urls`."""
    with Site(tmp_path_factory.mktemp("site"), RUMMYSITE_PROXIES=1, **PROBES) as running:
        running.first_output = running.output
        yield running


@pytest.fixture
def new_database():
    if not os.environ.get("DATABASE_URL"):
        pytest.skip("needs PostgreSQL, named by DATABASE_URL")
    names = []
    with psycopg.connect(os.environ["DATABASE_URL"], autocommit=True) as server:

        def create():
            names.append(f"rummysite_{secrets.token_hex(6)}")
            server.execute(f"CREATE DATABASE {names[-1]}")
            return urlsplit(os.environ["DATABASE_URL"])._replace(path=f"/{names[-1]}").geturl()

        yield create
        for name in names:
            server.execute(f"DROP DATABASE {name} WITH (FORCE)")
