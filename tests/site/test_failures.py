"""When the disk, the cache or a view fails, reading and scoring go on and the errors are true."""

import resource
import socket
import subprocess
import sys
from contextlib import contextmanager

import pytest
import requests
from django.contrib.sessions.backends.base import UpdateError
from django.contrib.sessions.exceptions import SessionInterrupted
from django.db import OperationalError

from rummysite import errors
from tests.practice.visitor import Visitor
from tests.server import Site, wait_until

PAGES = ["/", "/rules/", "/check/?hand=4H+5H+6H&wild=7", "/points/", "/learn/", "/progress/", "/practice/"]


def assert_reading_and_scoring_work(site, browser):
    for path in PAGES:
        assert browser.get(site.url + path, timeout=30).status_code == 200, path
    assert requests.post(f"{site.url}/api/v1/score", json={"outcome": "won"}, timeout=30).ok


def health(site):
    reply = requests.get(f"{site.url}/healthz", timeout=30)
    return reply.status_code, reply.text


@contextmanager
def full_disk(site):
    """No file grows past the start of the write-ahead log, which leaves room for the server's output."""
    pids = subprocess.check_output(["ps", "-o", "pid=", "--sid", str(site.process.pid)]).split()
    soft, hard = resource.getrlimit(resource.RLIMIT_FSIZE)
    for pid in pids:
        resource.prlimit(int(pid), resource.RLIMIT_FSIZE, (32 * 1024, hard))
    yield
    for pid in pids:
        resource.prlimit(int(pid), resource.RLIMIT_FSIZE, (soft, hard))


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="sets a limit on another process")
def test_a_full_disk(tmp_path, prepared):
    with Site(tmp_path, like=prepared) as site:
        learner = Visitor(requests.Session(), site.url).start("/practice/guided/jokers/")
        hand = learner.cards
        # The first visit of a day is noted in the database.
        del learner.client.cookies["visit"]
        with full_disk(site):
            assert learner.insist("draw_closed").status == 503
            assert "cannot save" in learner.text
            assert "disk I/O error" in site.output
            assert_reading_and_scoring_work(site, learner.client)
            assert learner.get(learner.path).cards == hand
            wait_until(lambda: health(site) == (503, "database: cannot be written\n"))
        wait_until(lambda: health(site) == (200, "ok\n"))
        assert len(learner.step().cards) == len(hand) + 1


@pytest.mark.slow
def test_a_redis_that_hangs_and_then_goes(tmp_path, prepared):
    silent = socket.create_server(("127.0.0.1", 0))
    url = f"redis://127.0.0.1:{silent.getsockname()[1]}/0"
    with silent, Site(tmp_path, like=prepared, CACHE_URL=url) as site:
        for _ in range(2):
            learner = Visitor(requests.Session(), site.url).start("/practice/guided/jokers/").step()
            assert_reading_and_scoring_work(site, learner.client)
            assert health(site) == (503, "cache: away, so each worker counts the limits for itself\n")
            silent.close()
        assert "Timeout" in site.output


@pytest.mark.slow
def test_a_crash_is_logged_and_the_api_gives_problem_details(site):
    page, api = (requests.get(f"{site.url}{prefix}/probe/crash") for prefix in ("", "/api"))
    assert (page.status_code, api.status_code) == (500, 500)
    assert "Your saved work is safe" in page.text
    assert api.headers["Content-Type"] == "application/problem+json"
    assert api.json()["errors"][0]["code"] == "server_error"
    assert "ZeroDivisionError" in site.output
    assert "ZeroDivisionError" not in page.text + api.text


def test_a_lost_database_is_a_503_on_the_api(rf):
    try:
        raise OperationalError("connection refused")
    except OperationalError:
        reply = errors.server_error(rf.get("/api/v1/me/deals"))
    assert (reply.status_code, reply["Content-Type"]) == (503, "application/problem+json")
    assert int(reply["Retry-After"]) > 0


@pytest.mark.parametrize(("cause", "status"), [(OperationalError("disk is full"), 503), (None, 400)])
def test_a_session_that_was_not_saved_is_blamed_on_its_cause(rf, caplog, cause, status):
    error = SessionInterrupted()
    error.__context__ = UpdateError()
    error.__context__.__context__ = cause
    reply = errors.bad_request(rf.get("/"), error)
    assert reply.status_code == status
    assert "RUMMYSITE_PUBLIC_URL" not in reply.text
    assert ("disk is full" in caplog.text) == bool(cause)


@pytest.mark.parametrize("path", ["/account/", "/api/v1/rules"])
def test_an_unknown_host_names_the_setting(client, path):
    reply = client.get(path, headers={"Host": "other.example.org"})
    assert reply.status_code == 400
    assert "RUMMYSITE_PUBLIC_URL" in reply.text
    assert (reply["Content-Type"] == "application/problem+json") == path.startswith("/api/")
