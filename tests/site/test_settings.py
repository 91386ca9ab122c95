"""How environment variables become settings."""

import os
import runpy
from unittest import mock

import pytest
from django.contrib.auth import HASH_SESSION_KEY

from tests.server import CHECKOUT


@pytest.fixture
def read(tmp_path):
    def read_settings(**variables):
        with mock.patch.dict(os.environ, {"RUMMYSITE_DATA_DIR": str(tmp_path)} | variables, clear=True):
            return runpy.run_path(CHECKOUT / "rummysite" / "settings.py")

    return read_settings


def test_a_dollar_sign_is_an_ordinary_character(read, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    found = read(
        RUMMYSITE_SECRET_KEY="$key", RUMMYSITE_MAIL_FROM="$me@example.org", RUMMYSITE_DATA_DIR="$data"
    )
    assert (found["SECRET_KEY"], found["DEFAULT_FROM_EMAIL"]) == ("$key", "$me@example.org")
    assert found["DATA_DIR"] == tmp_path / "$data"
    assert "SECRET_KEY_FALLBACKS" not in found


def test_a_guest_stays_signed_in_when_a_key_with_a_dollar_starts_to_count(read, tmp_path, settings, owner):
    (tmp_path / "secret_key").write_text(settings.SECRET_KEY)
    found = read(RUMMYSITE_SECRET_KEY="$key")
    settings.SECRET_KEY, settings.SECRET_KEY_FALLBACKS = found["SECRET_KEY"], found["SECRET_KEY_FALLBACKS"]
    assert owner.get("/progress/").wsgi_request.user == owner.user
    assert owner.session[HASH_SESSION_KEY] == owner.user.get_session_auth_hash()


@pytest.mark.parametrize(
    ("address", "stated", "proxies"),
    [
        ("", "", 0),
        ("http://rummy.example.org", "", 0),
        ("https://rummy.example.org", "", 1),
        ("HTTPS://rummy.example.org:8443/", "", 1),
        ("https://rummy.example.org", "2", 2),
        ("https://rummy.example.org", "0", 0),
    ],
)
def test_an_https_address_implies_one_proxy(read, address, stated, proxies):
    assert read(RUMMYSITE_PUBLIC_URL=address, RUMMYSITE_PROXIES=stated)["PROXIES"] == proxies
