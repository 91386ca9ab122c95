import os
import secrets
from urllib.parse import urlsplit

import psycopg
import pytest

from tests.server import CHECKOUT, Site

PROBES = {"DJANGO_SETTINGS_MODULE": "tests.site.probe_settings", "PYTHONPATH": CHECKOUT}


@pytest.fixture(scope="package")
def shared_site(tmp_path_factory, prepared):
    with Site(tmp_path_factory.mktemp("site"), like=prepared, RUMMYSITE_PROXIES=1, **PROBES) as running:
        yield running


@pytest.fixture
def site(shared_site):
    """One server with the views of `probe_urls`, started again only if the last test ended it."""
    if shared_site.process.poll() is not None:
        shared_site.kill()
        shared_site.start()
    return shared_site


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
