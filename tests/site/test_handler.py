"""Slow, large and endless requests on a real server: none holds a thread or a database connection."""

import asyncio
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.client import HTTPResponse

import psycopg
import pytest
import requests
from django.conf import settings

from rummysite import handler
from rummysite.streams import event_stream
from tests.server import Site, wait_until
from tests.site.conftest import PROBES

pytestmark = pytest.mark.slow

LIMIT = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
JSON = "Content-Type: application/json"
WON = b'{"outcome": "won"}'
# The event loop's, the tables' ticker, and the one that watches the server.
MAX_THREADS = settings.THREADS_PER_WORKER + 3


@pytest.fixture
def begin(site):
    """Sends the start of a request on a socket of its own, and gives the socket."""
    with ExitStack() as sockets:

        def send(line, *headers, body=b"", port=site.port):
            client = sockets.enter_context(socket.create_connection(("127.0.0.1", port), timeout=30))
            client.sendall(
                "\r\n".join([f"{line} HTTP/1.1", "Host: localhost", *headers, "", ""]).encode() + body
            )
            return client

        yield send


def reply_on(client):
    reply = HTTPResponse(client)
    reply.begin()
    return reply


def state(site, **headers):
    return requests.get(f"{site.url}/probe/state", headers=headers, timeout=30).json()


def test_stalled_uploads_delay_nobody_and_may_still_finish(site, begin):
    body = WON.ljust(100_000)
    uploads = [begin("POST /api/v1/score", JSON, "Content-Length: 100000", body=body[:-1]) for _ in range(40)]
    assert requests.get(f"{site.url}/check/", timeout=30).ok
    assert requests.post(f"{site.url}/api/v1/score", json={"outcome": "won"}, timeout=30).ok
    assert state(site)["threads"] <= MAX_THREADS
    uploads[0].sendall(body[-1:])
    assert reply_on(uploads[0]).status == 200


@pytest.mark.parametrize("size", [1, handler.SMALL_BODY + 1])
def test_an_upload_that_never_ends_is_given_up(monkeypatch, size):
    monkeypatch.setattr(handler, "BODY_SECONDS", 0.01)
    application, sent = handler.PooledHandler(), []

    async def upload():
        incoming = asyncio.Queue()
        incoming.put_nowait({"type": "http.request", "body": b"x" * size, "more_body": True})
        await application({"method": "POST", "path": "/check/"}, incoming.get, send)

    async def send(message):
        sent.append(message)

    # Playwright may have an event loop running in this thread.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, upload()).result()
    assert sent[0]["status"] == 408
    assert application.large_bodies._value == handler.MAX_LARGE_BODIES


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_that_is_cut_short_reaches_no_view(site, begin, chunked):
    length, body = ("Transfer-Encoding: chunked", b"1\r\na\r\n") if chunked else ("Content-Length: 9", b"a")
    before = site.output
    client = begin("GET /probe/crash", length, body=body)
    client.shutdown(socket.SHUT_WR)
    assert b"went wrong" not in client.makefile("rb").read()
    state(site)
    assert site.output == before


@pytest.mark.parametrize(
    ("path", "kind", "answer", "words"),
    [
        ("/api/v1/score", "application/json", "application/problem+json", b"too large"),
        ("/account/sign-in/", "application/x-www-form-urlencoded", "text/html", b"The limit is 1 MB"),
        ("/account/sign-in/", "multipart/form-data; boundary=b", "text/html", b"The limit is 1 MB"),
    ],
)
def test_a_body_past_the_limit_is_refused_before_it_ends(begin, path, kind, answer, words):
    chunk = b"%x\r\n%s\r\n" % (LIMIT + 1, b" " * (LIMIT + 1))
    starts = [(f"Content-Length: {10**10}", b""), ("Transfer-Encoding: chunked", chunk)]
    clients = [begin(f"POST {path}", f"Content-Type: {kind}", length, body=body) for length, body in starts]
    for reply in map(reply_on, clients):
        assert (reply.status, reply.headers.get_content_type()) == (413, answer)
        assert words in reply.read()


def test_a_client_that_sends_all_before_it_reads_gets_its_refusal(begin):
    # A server that closes too soon does so only now and then.
    for _ in range(20):
        client = begin("POST /api/v1/score", JSON, f"Content-Length: {20 * LIMIT}", body=b" " * 20 * LIMIT)
        assert reply_on(client).status == 413


def test_a_body_of_the_limit_is_read_whole_or_in_chunks(site):
    headers = {"Content-Type": "application/json", "X-Forwarded-For": "192.0.2.9"}
    for body in (WON.rjust(LIMIT), iter([b" " * (LIMIT - len(WON)), WON])):
        assert requests.post(f"{site.url}/api/v1/score", body, headers=headers).json()["points"] == 0


def test_a_header_with_underscores_is_dropped(site):
    headers = {"X-Forwarded-For": "192.0.2.1", "X_Forwarded_For": "192.0.2.2"}
    assert state(site, **headers)["client"] == "192.0.2.1"
    assert state(site, X_Forwarded_For="192.0.2.2")["client"] == "127.0.0.1"


def test_one_clients_queue_leaves_a_thread_for_others(site, begin):
    flood = [begin("GET /probe/wait", "X-Forwarded-For: 192.0.2.3") for _ in range(20)]
    wait_until(lambda: state(site)["waiting"] == settings.THREADS_PER_WORKER - 1)
    requests.get(f"{site.url}/probe/open", timeout=30)
    assert {reply_on(client).status for client in flood} == {200}


def test_idle_streams_hold_no_thread_and_end_with_their_clients(site, begin):
    clients = [begin("GET /probe/stream", "Accept-Encoding: gzip") for _ in range(100)]
    for client in clients:
        with reply_on(client) as reply:
            assert reply.readline() == b"data: 0\n"
            assert reply.headers["Content-Encoding"] is None
    assert state(site)["streams"] == 100
    assert state(site)["threads"] <= MAX_THREADS
    for client in clients:
        client.close()
    wait_until(lambda: state(site)["streams"] == 0)


def test_a_server_without_streams_tells_the_browser_not_to_wait(rf):
    assert event_stream(rf.get("/"), None).status_code == 204


def test_postgresql_connections_are_bounded_and_replaced(tmp_path, new_database, begin):
    url = new_database()
    others = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
    with Site(tmp_path, DATABASE_URL=url, **PROBES) as site, psycopg.connect(url, autocommit=True) as watcher:
        for client in [begin("GET /probe/stream", port=site.port) for _ in range(50)]:
            assert reply_on(client).readline() == b"data: 0\n"
        with ThreadPoolExecutor(20) as crowd:
            assert all(reply.ok for reply in crowd.map(requests.get, [f"{site.url}/healthz"] * 100))
        assert 0 < watcher.execute(f"SELECT count(*) {others}").fetchone()[0] <= settings.THREADS_PER_WORKER
        watcher.execute(f"SELECT pg_terminate_backend(pid, 5000) {others}")
        assert requests.get(f"{site.url}/healthz").ok
