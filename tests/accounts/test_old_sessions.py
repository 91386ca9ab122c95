"""Release 0.1.0's sessions name a backend that is gone."""

import json
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.contrib.sessions.models import Session
from django.core.management import CommandError
from django.db import connection

from rummysite.accounts.models import User

GUEST = json.loads((Path(__file__).parent / "guest-0.1.0.json").read_text())
"""A guest's cookie and rows, as that release's server made them."""


def migrate():
    migration = import_module("rummysite.accounts.migrations.0002_sessions_use_model_backend")
    migration.rename_backend(apps, SimpleNamespace(connection=connection))


@pytest.fixture
def old_guest(db, client, settings):
    settings.SECRET_KEY = GUEST["secret_key"]
    User.objects.create(**GUEST["user"])
    Session.objects.create(**GUEST["session"], expire_date="2999-01-01T00:00Z")
    client.cookies["sessionid"] = GUEST["session"]["session_key"]
    return client


def test_a_guests_old_cookie_still_opens_their_work(old_guest):
    Session.objects.create(session_key="damaged", session_data="?", expire_date="2999-01-01T00:00Z")
    assert old_guest.get("/account/download/").status_code == 302
    migrate()
    assert old_guest.get("/account/download/").wsgi_request.user.username == GUEST["user"]["username"]


def test_migrating_with_the_wrong_key_is_refused(old_guest, settings):
    settings.SECRET_KEY = "another key"
    with pytest.raises(CommandError, match="RUMMYSITE_SECRET_KEY"):
        migrate()
