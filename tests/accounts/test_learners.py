import json
import re
import tracemalloc
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.db import OperationalError, connection
from django.test.utils import CaptureQueriesContext
from rest_framework.exceptions import AuthenticationFailed

from rummysite.accounts import learners
from rummysite.accounts.clients import client_address
from rummysite.accounts.download import export_json
from rummysite.accounts.models import Token, User, utc_today
from rummysite.accounts.tokens import BearerToken
from tests.progress.veteran import make_veteran

pytestmark = pytest.mark.django_db


def test_every_app_that_stores_a_learners_rows_merges_and_exports_them():
    storing = {
        link.related_model._meta.app_label
        for link in User._meta.get_fields(include_hidden=True)
        if link.auto_created and link.related_model
    }
    assert storing - {"accounts", "admin"} <= set(learners.user_data_modules())


def test_a_visit_renews_the_cookie_once_a_day(owner, django_assert_num_queries):
    User.objects.update(last_seen=utc_today() - timedelta(days=300))
    owner.cookies["tz"] = "Asia%2FCalcutta"
    assert owner.get("/robots.txt").cookies["sessionid"]["max-age"] == 365 * 24 * 3600
    user = User.objects.get()
    assert (user.last_seen, user.time_zone) == (utc_today(), "Asia/Calcutta")
    with django_assert_num_queries(0):
        owner.get("/robots.txt")


def test_a_new_guest_is_stored_once_and_their_next_page_writes_nothing(client):
    with CaptureQueriesContext(connection) as first:
        assert client.post("/practice/").cookies["sessionid"]["max-age"] == 365 * 24 * 3600
    assert not [query for query in first if "axes_" in query["sql"]]
    with CaptureQueriesContext(connection) as second:
        assert client.get("/progress/").wsgi_request.user == User.objects.get()
    assert all(query["sql"].startswith("SELECT") for query in second)


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("table", ["accounts_user", "django_session"])
def test_a_full_disk_does_not_stop_a_returning_learner_reading(owner, caplog, table):
    def full(execute, sql, *args):
        if sql.startswith(f'UPDATE "{table}"'):
            raise OperationalError("database or disk is full")
        return execute(sql, *args)

    User.objects.update(last_seen=utc_today() - timedelta(days=1))
    with connection.execute_wrapper(full):
        assert owner.get("/progress/").status_code == 200
    assert "could not be saved" in caplog.text
    assert "visit" in owner.get("/progress/").cookies


@pytest.mark.parametrize(
    ("page", "queries"),
    {"": 2, "tokens/": 3, "password/": 2, "email/": 2, "delete/": 2, "sign-in/": 2, "reset/": 0}.items(),
)
def test_queries_do_not_grow_with_history(outsider, django_assert_num_queries, page, queries):
    outsider.get("/account/")
    for _ in range(2):
        with django_assert_num_queries(queries):
            assert outsider.get(f"/account/{page}").status_code == 200
        for number in range(5):
            Token.objects.issue(outsider.user, f"token {number}")


def test_an_unknown_time_zone_is_ignored(owner):
    owner.cookies["tz"] = "../secret_key"
    owner.get("/account/")
    assert User.objects.get().time_zone == "UTC"


def test_clear_guests_spares_accounts_and_recent_guests(outsider):
    old, recent = User.objects.create_guest("UTC"), User.objects.create_guest("UTC")
    User.objects.update(last_seen=utc_today() - timedelta(days=366))
    User.objects.filter(pk=recent.pk).update(last_seen=utc_today() - timedelta(days=365))
    call_command("clear_guests")
    assert set(User.objects.all()) == {recent, outsider.user}
    assert not User.objects.filter(pk=old.pk).exists()


def test_deleting_an_account_needs_its_password(outsider):
    assert "not your password" in outsider.post("/account/delete/", {"password": "wrong"}).text
    outsider.post("/account/delete/", {"password": "a long way off"})
    assert not User.objects.exists()


def test_a_guest_can_download_and_delete(owner):
    assert owner.get("/account/download/").json()["account"]["name"] is None
    owner.post("/account/delete/")
    assert not User.objects.exists()


@pytest.mark.parametrize("path", ["download", "delete", "tokens", "email", "password"])
def test_a_stranger_is_sent_to_sign_in(client, path):
    assert client.get(f"/account/{path}/").url.startswith("/account/sign-in/")


def test_a_token_works_until_its_owner_revokes_it(outsider, rf):
    secret = re.search(r"ps_[\w-]+", outsider.post("/account/tokens/", {"name": "<i>phone</i>"}).text)[0]
    page = outsider.get("/account/tokens/").text
    assert secret not in page
    assert "&lt;i&gt;phone" in page
    request = rf.get("/", HTTP_AUTHORIZATION=f"Bearer {secret}")
    assert BearerToken().authenticate(request)[0] == outsider.user
    outsider.post(f"/account/tokens/{Token.objects.get().pk}/revoke/")
    with pytest.raises(AuthenticationFailed):
        BearerToken().authenticate(request)


def test_nobody_else_can_revoke_a_token(outsider):
    Token.objects.issue(User.objects.create_user("learner"), "phone")
    assert outsider.post(f"/account/tokens/{Token.objects.get().pk}/revoke/").status_code == 404


@pytest.mark.parametrize(
    ("proxies", "peer", "forwarded", "client"),
    [
        (0, "192.0.2.1", "198.51.100.7", "192.0.2.1"),
        (1, "127.0.0.1", "198.51.100.7, 192.0.2.1", "192.0.2.1"),
        (2, "127.0.0.1", "198.51.100.7, 192.0.2.1, 192.0.2.200", "192.0.2.1"),
        (1, "127.0.0.1", "", "127.0.0.1"),
        (1, "127.0.0.1", "192.0.2.1:4711", "192.0.2.1"),
        (1, "127.0.0.1", "[2001:db8::1234]:4711", "2001:db8::"),
        (1, "127.0.0.1", "[2001:db8::1234]", "2001:db8::"),
        (0, "2001:db8::1234", "", "2001:db8::"),
        (0, "::ffff:192.0.2.1", "", "192.0.2.1"),
    ],
)
def test_the_clients_address(rf, settings, proxies, peer, forwarded, client):
    settings.PROXIES = proxies
    assert client_address(rf.get("/", REMOTE_ADDR=peer, HTTP_X_FORWARDED_FOR=forwarded)) == client


@pytest.mark.slow
def test_a_download_needs_little_more_memory_than_its_file(owner):
    make_veteran(owner.user, attempts=6000, deals=20)
    tracemalloc.start()
    try:
        file = export_json(owner.user)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert len(json.loads(file)["exercises"]["attempts"]) == 6000
    assert peak < 3 * len(file)
