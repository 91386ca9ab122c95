"""Many learners at once on a real server, on loopback: `python -m tests.benchmarks.load`.

DATABASE_URL and CACHE_URL, if set, are passed on; give it a database that you can throw away.
With `--against CHECKOUT`, it compares this server with that checkout's, both on SQLite and saturated in turn.
"""

import argparse
import json
import os
import random
import subprocess
import tempfile
import threading
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from statistics import median, quantiles

import requests

from game.engine import to_codes, warm_up
from tests.benchmarks.hands import hands
from tests.benchmarks.loopback import Connection
from tests.drills.tapping import guess_a_drill
from tests.practice.visitor import Visitor
from tests.server import Site

HANDS = [{"cards": to_codes(cards), "wild": wild.code} for cards, wild in hands("dealt", 1000)]


class Stopped(Exception):
    pass


class Person(requests.Session):
    """A browser that pauses before each request, and notes how each one went."""

    def __init__(self, crowd, seed):
        super().__init__()
        self.crowd, self.rng = crowd, random.Random(seed)
        self.trust_env = False
        self.visitor = Visitor(self, crowd.site.url)
        self.moves = defaultdict(list)
        self.answers = 0

    def request(self, *arguments, **options):
        if self.crowd.stop.wait(self.crowd.pause * self.rng.uniform(0.5, 1.5)):
            raise Stopped
        start = time.perf_counter()
        reply = super().request(*arguments, timeout=60, **options)
        self.crowd.replies.append((reply.status_code, time.perf_counter() - start))
        return reply

    def live(self, pastime):
        while True:
            try:
                pastime(self)
            except Stopped:
                return
            except (requests.RequestException, AssertionError) as error:
                if not self.crowd.stop.is_set():
                    self.crowd.failures.append(repr(error)[:200])

    def play(self):
        table = self.visitor.start(seats=self.rng.choice([2, 2, 4, 6]), level="coach")
        while not table.over:
            move = table.next_move()
            table.step()
            self.moves[table.path].append(move)
            if not table.over and self.rng.random() < 0.2:
                form = {"position": table.field("position"), "hand": table.field("hand"), "step": 3}
                headers = {"HX-Request": "true", "X-CSRFToken": self.cookies["csrftoken"]}
                self.post(f"{table.site_url}{table.path}hint/", form, headers=headers)
        table.get(f"{table.path}review/").get("/progress/")

    def drill(self):
        guess_a_drill(self.visitor, self.rng)
        self.answers += 1

    def check(self):
        hand = self.rng.choice(HANDS)
        address = self.crowd.site.url + self.rng.choice(["/check/", "/points/"])
        self.get(address, params={"hand": hand["cards"], "wild": hand["wild"]})

    def losses(self):
        """What the site acknowledged but does not have, and deals that no longer open."""
        if not self.moves and not self.answers:
            return 0
        ask = super().request
        stored = ask("GET", f"{self.crowd.site.url}/account/download/").json()
        lost = max(self.answers - len(stored["exercises"]["attempts"]), 0)
        deals = {deal["url"]: deal for deal in stored["practice"]["deals"]}
        for path, sent in self.moves.items():
            mine = [move for move in deals[path]["moves"] if move["seat"] == 0]
            kept = [f"{move['action']} {move['card'] or ''}" for move in mine]
            lost += sum(
                index >= len(kept) or not kept[index].startswith(move) for index, move in enumerate(sent)
            )
        return lost + sum(ask("GET", self.crowd.site.url + path).status_code != 200 for path in deals)


class Crowd:
    """Half play, three in ten drill, and the rest check hands."""

    PASTIMES = [Person.play] * 5 + [Person.drill] * 3 + [Person.check] * 2

    def __init__(self, site, size, pause):
        self.site, self.pause = site, pause
        self.stop = threading.Event()
        self.replies, self.failures, self.memory, self.batches = [], [], [], Counter()
        self.people = [Person(self, seed) for seed in range(size)]

    def run(self, seconds, batch_senders=0, kill=False):
        threads = [
            threading.Thread(target=person.live, args=[self.PASTIMES[number % 10]])
            for number, person in enumerate(self.people)
        ]
        threads += [threading.Thread(target=self.send_batches) for _ in range(batch_senders)]
        for thread in threads:
            thread.start()
        for _ in range(5):
            time.sleep(seconds / 5)
            self.memory.append(self.largest_process())
        self.stop.set()
        if kill:
            self.site.kill()
        for thread in threads:
            thread.join()
        self.seconds = seconds
        return self

    def send_batches(self):
        """The largest batch, again and again, ignoring Retry-After."""
        session = requests.Session()
        body = requests.Request(
            "POST", f"{self.site.url}/api/v1/score/batch", json={"hands": HANDS}
        ).prepare()
        while not self.stop.wait(0.02):
            self.batches[session.send(body).status_code] += 1

    def largest_process(self):
        command = ["ps", "-o", "rss=", "--sid", str(self.site.process.pid)]
        return max(map(int, subprocess.check_output(command).split())) // 1024

    def report(self, name):
        times = [1000 * seconds for _, seconds in self.replies]
        cuts = quantiles(times, n=100)
        print(
            f"{name}: {len(times)} requests, {len(times) / self.seconds:.0f}/s; "
            f"median {median(times):.0f} ms, p95 {cuts[94]:.0f} ms, p99 {cuts[98]:.0f} ms; "
            f"statuses {dict(Counter(status for status, _ in self.replies))}; failures {self.failures[:3]}; "
            f"largest worker {self.memory} MB; batches {dict(self.batches)}",
            flush=True,
        )
        return self

    def audit(self):
        moves = sum(len(sent) for person in self.people for sent in person.moves.values())
        answers = sum(person.answers for person in self.people)
        lost = sum(person.losses() for person in self.people)
        print(f"  acknowledged {moves} moves and {answers} answers; lost or unopenable: {lost}", flush=True)


def cpu_seconds(site):
    """What the server's processes have used so far."""
    pids = subprocess.check_output(["ps", "-o", "pid=", "--sid", str(site.process.pid)], text=True).split()
    fields = [Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in pids]
    return sum(int(each[11]) + int(each[12]) for each in fields) / os.sysconf("SC_CLK_TCK")


def hurried_learners(site, options):
    """How many requests learners who hardly pause get answered."""
    crowd = Crowd(site, options.learners, options.learners / 1000).run(options.seconds)
    statuses = Counter(status for status, _ in crowd.replies)
    assert not crowd.failures, crowd.failures[:3]
    assert set(statuses) == {200}, statuses
    return len(crowd.replies)


def scores(site, options):
    """How many `score` requests 16 connections get answered."""
    deadline = time.monotonic() + options.seconds
    bodies = [json.dumps(hand).encode() for hand in HANDS]

    def send(first):
        connection, count = Connection(site.port), 0
        while time.monotonic() < deadline:
            body = bodies[(first * 61 + count) % len(bodies)]
            reply = connection.exchange("POST", "/api/v1/score", {"Content-Type": "application/json"}, body)
            assert reply.status_code == 200, reply.content
            count += 1
        return count

    with ThreadPoolExecutor(16) as clients:
        return sum(clients.map(send, range(16)))


def compare(folder, options):
    """The servers take turns, so that a busy moment on the machine slows both alike."""
    commands = {"theirs": {"command": [options.against.resolve() / ".venv/bin/rummysite"]}, "ours": {}}
    # The limit is counted, as by default, but never reached.
    shared = {"workers": options.workers, "RUMMYSITE_API_RATE": "10000000/min"}
    with ExitStack() as running:
        sites = {
            name: running.enter_context(Site(Path(folder, name), **command, **shared))
            for name, command in commands.items()
        }
        for load in (scores, hurried_learners):
            answered, cpu, wall = Counter(), Counter(), Counter()
            for _ in range(options.rounds):
                for name, site in sites.items():
                    cpu[name] -= cpu_seconds(site)
                    wall[name] -= time.monotonic()
                    answered[name] += load(site, options)
                    wall[name] += time.monotonic()
                    cpu[name] += cpu_seconds(site)
            rate = {name: answered[name] / wall[name] for name in sites}
            for name in sites:
                each = 1000 * cpu[name] / answered[name]
                print(f"{load.__name__}, {name}: {rate[name]:.0f}/s, {each:.2f} ms of the server's CPU each")
            print(
                f"  ours / theirs: {rate['ours'] / rate['theirs']:.2f} of the requests a second", flush=True
            )
        site = sites["ours"]
        killed = Crowd(site, options.learners, 1).run(options.seconds, kill=True).report("ours, then killed")
        site.start()
        killed.audit()


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--learners", type=int, default=200)
    parser.add_argument("--seconds", type=int, help="length of the steady run (300), or of a round (15)")
    parser.add_argument("--against", type=Path, help="another checkout, with its own .venv")
    parser.add_argument("--rounds", type=int, default=3, help="how many turns each server gets")
    parser.add_argument("--pause", type=float, default=4, help="a learner's mean pause between requests")
    parser.add_argument("--workers", type=int, default=2)
    options = parser.parse_args()
    shared = {name: os.environ.get(name) for name in ("DATABASE_URL", "CACHE_URL")}
    options.seconds = options.seconds or (15 if options.against else 300)
    warm_up()
    if options.against:
        with tempfile.TemporaryDirectory() as folder:
            compare(folder, options)
        return
    with tempfile.TemporaryDirectory() as folder, Site(folder, workers=options.workers, **shared) as site:
        Crowd(site, options.learners, options.pause).run(options.seconds).report("steady").audit()
        Crowd(site, options.learners, options.pause).run(20, batch_senders=4).report("beside large batches")
        for speed in (2, 4, 8):
            Crowd(site, options.learners, options.pause / speed).run(15).report(f"{speed} times the pace")
        hurried = Crowd(site, options.learners, options.pause / 4).run(15, kill=True).report("then killed")
        print(f"  the server's log: {site.output.splitlines()}")
        site.start()
        hurried.audit()


if __name__ == "__main__":
    main()
