"""Real servers: several workers on SQLite, and two machines on PostgreSQL and Redis behind nginx."""

import os
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import cycle

import pytest
import redis
import requests

from game.watching import MAX_ROW_STREAMS
from tests.live import services
from tests.server import CHECKOUT, COMPILED, Site, free_port, wait_until

pytestmark = pytest.mark.slow
MANUAL = (CHECKOUT / "docs" / "tables-api.md").read_text(encoding="utf-8")
BOT, OFFLINE = re.findall(r"```python\n(.*?)```", MANUAL, re.S)


class Deployment:
    """Each request goes to the next of `urls`, on a new connection."""

    def __init__(self, sites, urls, redis_port=None):
        self.sites, self.urls, self.redis_port = sites, urls, redis_port
        self.turns = cycle(urls)

    def call(self, path, seat=None, body=None, url=None, **options):
        address = f"{url or next(self.turns)}/api/v1/tables{'/' + seat['table'] if seat else ''}{path}"
        headers = {"Authorization": f"Bearer {seat['key']}"} if seat else {}
        method = "GET" if body is None else "POST"
        return requests.request(method, address, json=body, headers=headers, timeout=60, **options)

    def table(self, count, **setup):
        host = self.call("", body={"players": count} | setup).json()
        return [host, *(self.call("/join", body={"invite": host["invite"]}).json() for _ in range(count - 1))]

    def view(self, seat):
        return self.call("", seat).json()

    def versions(self, seat, url=None):
        reply = self.call("/events", seat, url=url, stream=True)
        assert reply.headers["Content-Type"] == "text/event-stream"
        assert "Content-Encoding" not in reply.headers
        with reply:
            for line in reply.iter_lines(chunk_size=None):
                # Nothing but versions, and the colon that keeps a line open, ever enters a stream.
                assert re.fullmatch(rb"data: \d+|:|", line)
                if line.startswith(b"data"):
                    yield int(line[6:])

    def draw(self, seats, url=None):
        view = self.view(seats[0])
        body = {"version": view["version"], "action": "draw_closed"}
        return self.call("/moves", seats[view["turn"]], body, url).json()


def sqlite(folder, stack, prepared):
    site = stack.enter_context(Site(folder, workers=2, like=prepared))
    return Deployment([site], [site.url])


def machines(folder, stack, prepared):
    if not services.INSTALLED:
        pytest.skip("PostgreSQL, Redis and nginx are not all installed")
    port = free_port()
    stack.enter_context(services.redis(folder, port))
    shared = {
        "DATABASE_URL": stack.enter_context(services.postgres()),
        "CACHE_URL": f"redis://127.0.0.1:{port}/0",
        "RUMMYSITE_SECRET_KEY": "the same on both machines " * 2,
        "RUMMYSITE_PROXIES": 1,
    }
    sites = [stack.enter_context(Site(folder / name, like=prepared, **shared)) for name in "ab"]
    routes = {free_port(): site.port for site in sites}
    stack.enter_context(services.nginx(folder, routes))
    return Deployment(sites, [f"http://127.0.0.1:{outer}" for outer in routes], port)


@pytest.fixture(scope="module", params=[sqlite, machines])
def site(request, tmp_path_factory, prepared):
    with ExitStack() as stack:
        deployment = request.param(tmp_path_factory.mktemp("live"), stack, prepared)
        yield deployment
        assert not [each.output for each in deployment.sites if "Traceback" in each.output]


def together(*calls):
    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(lambda call: call(), calls))


def test_every_stream_hears_of_a_move(site):
    seats = site.table(4)
    streams = [site.versions(seat) for seat in [*seats, seats[0] | {"key": seats[0]["watch"]}]]
    assert set(map(next, streams)) == {site.view(seats[0])["version"]}
    moved = site.draw(seats)
    assert set(map(next, streams)) == {moved["version"]}


def test_a_move_is_announced_through_redis(site):
    if not site.redis_port:
        pytest.skip("SQLite has no Redis")
    seats, client = site.table(2), redis.Redis("127.0.0.1", site.redis_port)
    stream = site.versions(seats[1], site.urls[1])
    next(stream)
    wait_until(lambda: client.pubsub_numsub("rummysite.tables")[0][1])
    with client.pubsub() as news:
        news.subscribe("rummysite.tables")
        version = site.draw(seats, site.urls[0])["version"]
        key, told = next(each for each in news.listen() if each["type"] == "message")["data"].split()
    assert int(told) == next(stream) == version
    # No database has this version, so only Redis can have brought it.
    client.publish("rummysite.tables", key + b" 999")
    assert next(stream) == 999


def test_of_many_moves_at_once_one_is_played(site):
    for _ in range(5):
        seats = site.table(3)
        view = site.view(seats[0])
        bodies = [{"version": view["version"], "action": action} for action in ("draw_closed", "drop") * 3]
        mover = seats[view["turn"]]
        replies = together(*(lambda b=body, seat=mover: site.call("/moves", seat, b) for body in bodies))
        assert sorted(reply.status_code for reply in replies) == [200] + [409] * 5
        assert len(site.view(seats[0])["moves"]) == 1


def test_of_many_who_want_the_last_two_seats_two_sit(site):
    for _ in range(5):
        [host] = site.table(1, players=3)
        replies = together(*[lambda host=host: site.call("/join", body={"invite": host["code"]})] * 6)
        assert sorted(reply.json().get("seat", reply.status_code) for reply in replies) == [1, 2] + [409] * 4
        assert site.view(host)["deal"] == 1


def test_all_who_ask_for_a_rematch_at_once_get_one_table(site):
    seats = site.table(3)
    while not (view := site.view(seats[0]))["over"]:
        site.call("/moves", seats[view["turn"]], {"version": view["version"], "action": "drop"})
    replies = together(*(lambda seat=seat: site.call("/rematch", seat, {}).json() for seat in seats * 2))
    table = replies[0]["table"]
    assert {(reply["table"], reply["seat"]) for reply in replies} == {(table, 0), (table, 1), (table, 2)}


def test_the_clock_plays_with_nobody_asking(site):
    seats = site.table(2, turn_seconds=1)
    stream = site.versions(seats[0])
    first = next(stream)
    assert next(stream) > first
    assert [move["action"] for move in site.view(seats[0])["moves"][:2]] == ["draw_closed", "discard"]


def test_a_table_has_a_limit_of_streams_and_pages_are_still_served(site):
    seats, replies = site.table(2), []
    with ExitStack() as streams:
        while not replies or replies[-1].status_code == 200:
            assert len(replies) <= 2 * MAX_ROW_STREAMS
            replies.append(streams.enter_context(site.call("/events", seats[0], stream=True)))
        assert (replies[-1].status_code, len(replies) > MAX_ROW_STREAMS) == (429, True)
        assert len(site.draw(seats)["cards"]) == 14
    wait_until(lambda: site.call("/events", seats[0], stream=True).status_code == 200)


def test_the_documented_bot_plays_a_match_beside_another(site):
    [host] = site.table(1, players=3, format="deals")
    command = [sys.executable, "-c", BOT.replace("http://127.0.0.1:8000", site.urls[-1]), host["url"]]
    site.call("/seats", host, {"seat": 2, "action": "bot"})
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bot:
        try:
            wait_until(lambda: site.view(host)["deal"])
            site.call("/seats", host, {"seat": 0, "action": "bot"})
            printed = bot.communicate(timeout=300)[0]
        finally:
            bot.kill()
    view = site.view(host)
    assert view["deal"] >= 2
    assert printed == f"Won by {view['players'][view['winner']]['name']}\n"


def test_a_kill_loses_no_move_and_no_time(site):
    seats = site.table(2, turn_seconds=6)
    moved = site.draw(seats)
    for each in site.sites:
        each.kill()
    time.sleep(6)
    site.sites[0].start()
    site.turns = cycle(site.urls[:1])
    view = site.view(seats[moved["seat"]])
    assert view["deadline"] > moved["deadline"]
    assert (view["cards"], view["moves"]) == (moved["cards"], moved["moves"])


def test_the_documented_deal_without_a_server(compiled):
    env = os.environ | {"NUMBA_CACHE_DIR": str(COMPILED)}
    code = OFFLINE + "import sys; assert 'django' not in sys.modules"
    printed = subprocess.run(
        [sys.executable, "-c", code], env=env, capture_output=True, text=True, check=True
    )
    assert re.fullmatch(r"(Seat \d: \w+, \d+ points, accuracy \w+\n){2}", printed.stdout)
    assert "won, 0 points" in printed.stdout
