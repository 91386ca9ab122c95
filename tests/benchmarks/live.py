"""Many shared tables on a real server, on loopback: `python -m tests.benchmarks.live`.

Each seat keeps a stream open, and fetches its view when the version rises. A move has reached a phone when
that view has arrived. DATABASE_URL and CACHE_URL, if set, are passed on; give it a database to throw away.
"""

import argparse
import asyncio
import json
import os
import random
import resource
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from statistics import median, quantiles

from tests.server import Site

SEATS = 4
GOAL_MS = 300
DROP_CHANCE = 0.15
"""So that deals end, and are reviewed and dealt again, as often as among people."""
BROKEN = (OSError, asyncio.IncompleteReadError)


class Phone:
    """One seat, with an address of its own as a proxy would pass it on."""

    def __init__(self, run):
        self.run, self.idle = run, []
        run.phones.append(self)
        number = len(run.phones)
        self.headers = {"Host": "localhost", "X-Forwarded-For": f"10.0.{number // 256}.{number % 256}"}
        self.view, self.arrivals, self.following = {"version": -1}, [], False

    async def send(self, path, body=None):
        reader, writer = self.idle.pop() if self.idle else await asyncio.open_connection(*self.run.address)
        content = b"" if body is None else json.dumps(body).encode()
        headers = self.headers | {"Content-Type": "application/json", "Content-Length": len(content)}
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        method = "GET" if body is None else "POST"
        writer.write(f"{method} /api/v1/tables{path} HTTP/1.1\r\n{lines}\r\n".encode() + content)
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        self.run.statuses[status := int(head.split()[1])] += 1
        return status, head, reader, writer

    async def call(self, path, body=None):
        """The reply's JSON, or None for a refusal."""
        try:
            status, head, reader, writer = await self.send(path, body)
            content = await reader.readexactly(int(head.partition("content-length: ")[2].split()[0]))
        except BROKEN:
            self.idle.clear()
            raise
        self.idle.append((reader, writer))
        return json.loads(content) if status < 300 else None

    async def sit(self, path, body):
        taken = await self.call(path, body)
        self.path, self.headers["Authorization"] = f"/{taken['table']}", f"Bearer {taken['key']}"
        return taken

    def see(self, view):
        if view and view["version"] > self.view["version"]:
            self.view = view
            self.arrivals.append((view["version"], time.perf_counter()))

    async def follow(self):
        while True:
            with suppress(*BROKEN):
                status, _head, reader, writer = await self.send(f"{self.path}/events")
                try:
                    while status == 200 and (line := await reader.readline()):
                        if line.startswith(b"data:"):
                            if int(line[5:]) > self.view["version"]:
                                self.see(await self.call(self.path))
                            self.following = True
                finally:
                    self.following = False
                    writer.close()
            await asyncio.sleep(random.uniform(0.5, 3))


class Table:
    def __init__(self, run, seed):
        self.run, self.rng = run, random.Random(seed)
        self.phones = [Phone(run) for _ in range(SEATS)]
        self.moves = []
        """Each acknowledged move: its phone, when it was sent, the view that it was chosen in, the reply."""

    async def open(self):
        setup = {"players": SEATS, "format": "deals", "deals": 20, "turn_seconds": 60}
        invite = (await self.phones[0].sit("", setup))["invite"]
        for phone in self.phones[1:]:
            await phone.sit("/join", {"invite": invite})
        for phone in self.phones:
            phone.see(await phone.call(phone.path))

    async def play(self, turn_seconds, until):
        """A turn is two moves, at random moments in each half of its time."""
        start, half = time.perf_counter() + self.rng.uniform(0, turn_seconds / 2), turn_seconds / 2
        while (moment := start + self.rng.uniform(0, half / 2)) < until and time.perf_counter() < until:
            await asyncio.sleep(moment - time.perf_counter())
            start += half
            with suppress(*BROKEN):
                await self.move()

    async def move(self):
        turn = max((phone.view for phone in self.phones), key=lambda view: view["version"])["turn"]
        if turn is None or not (moves := self.phones[turn].view["legal_moves"]):
            return
        phone, drops = self.phones[turn], self.rng.random() < DROP_CHANCE
        move = moves[-1] if drops else self.rng.choice([move for move in moves if move["action"] != "drop"])
        sent, before = time.perf_counter(), phone.view
        if reply := await phone.call(f"{phone.path}/moves", {"version": before["version"], **move}):
            phone.see(reply)
            self.moves.append((phone, sent, (reply["deal"], len(before["moves"]), move), reply["version"]))

    def delays(self, outage):
        """For each move and each other phone, in ms. One that never arrived counts as endless."""
        for mover, sent, _move, version in self.moves:
            if not outage[0] <= sent <= outage[1]:
                for phone in set(self.phones) - {mover}:
                    arrived = next((at for seen, at in phone.arrivals if seen >= version), float("inf"))
                    yield 1000 * (arrived - sent)

    def lost(self, logs):
        """Acknowledged moves that the stored log does not have in their place."""
        count = 0
        for phone, _sent, (deal, index, move), _version in self.moves:
            code = f"{move['action']} {move['card'] or ''}".strip()
            count += logs.get(f"{phone.path[1:]} {deal}", [])[index : index + 1] != [code]
        return count


LOGS = """
import collections, json
logs = collections.defaultdict(list)
for game, deal, code in DealEntry.objects.exclude(code__startswith="reshuffle").values_list(
    "deal__game__token", "deal__number", "code"
):
    logs[f"{game} {deal}"].append(code)
print(json.dumps(logs))
"""


class Run:
    def __init__(self, site, tables):
        self.site, self.address = site, ("127.0.0.1", site.port)
        self.phones, self.statuses, self.outage = [], Counter(), (0, 0)
        self.tables = [Table(self, seed) for seed in range(tables)]

    async def measure(self, turn_seconds, seconds, kill=False):
        for table in self.tables:
            await table.open()
        before = usage(self.site)
        followers = []
        for phone in self.phones:
            followers.append(asyncio.create_task(phone.follow()))
            await asyncio.sleep(0.005)
        await self.all_following()
        opened, until = usage(self.site), time.perf_counter() + seconds
        players = [table.play(turn_seconds, until) for table in self.tables]
        await asyncio.gather(*players, *([self.kill_after(seconds / 2)] if kill else []))
        await asyncio.sleep(2)
        after = usage(self.site)
        for follower in followers:
            follower.cancel()
        for phone in self.phones:
            for _reader, writer in phone.idle:
                writer.close()
        delays = [delay for table in self.tables for delay in table.delays(self.outage)]
        logs = json.loads(self.site.run("manage", "shell", "-c", LOGS).stdout.splitlines()[-1])
        moves = sum(len(table.moves) for table in self.tables)
        figures = {
            "tables": len(self.tables),
            "turn s": turn_seconds,
            "moves": moves,
            "median ms": round(median(delays), 1),
            "p95 ms": round(quantiles(delays, n=20, method="inclusive")[-1], 1),
            "5xx": sum(count for status, count in self.statuses.items() if status >= 500),
            "4xx": sum(count for status, count in self.statuses.items() if 400 <= status < 500),
            "lost": sum(table.lost(logs) for table in self.tables),
            "kB a stream": round((opened["kB"] - before["kB"]) / len(self.phones), 1),
            "threads added": opened["threads"] - before["threads"],
        }
        if kill:
            figures["outage s"] = round(self.outage[1] - self.outage[0], 1)
        else:
            figures["server CPU ms a move"] = round(1000 * (after["cpu"] - opened["cpu"]) / moves, 1)
        print(", ".join(f"{name} {value}" for name, value in figures.items()), flush=True)
        return figures

    async def all_following(self):
        async with asyncio.timeout(120):
            while not all(phone.following for phone in self.phones):
                await asyncio.sleep(0.1)

    async def kill_after(self, seconds):
        """Moves from just before the kill until every stream is back are checked for loss, but not timed."""
        await asyncio.sleep(seconds)
        began = time.perf_counter() - 1
        self.site.kill()
        await asyncio.to_thread(self.site.start)
        await self.all_following()
        self.outage = began, time.perf_counter()


def usage(site):
    """Of all the server's processes, from Linux's /proc."""
    used = Counter()
    for path in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            stat = path.read_text().rpartition(")")[2].split()
            if int(stat[2]) == site.process.pid:
                used["cpu"] += (int(stat[11]) + int(stat[12])) / os.sysconf("SC_CLK_TCK")
                used["threads"] += int(stat[17])
                used["kB"] += int(stat[21]) * resource.getpagesize() // 1024
    return used


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=150)
    parser.add_argument("--seconds", type=float, default=300)
    parser.add_argument("--turn", type=float, default=10, help="seconds between turns at a table")
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--step-seconds", type=float, default=30, help="for one table, and each faster step")
    parser.add_argument("--steps", type=int, default=5, help="the most steps towards saturation")
    asked = parser.parse_args()
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 65536), hard))
    shared = {name: os.environ.get(name) for name in ("DATABASE_URL", "CACHE_URL")}

    def measure(tables, *pace):
        """On a server of its own, so that no clock from an earlier run is still ticking on SQLite."""
        with (
            tempfile.TemporaryDirectory() as folder,
            Site(folder, workers=asked.workers, RUMMYSITE_PROXIES=1, **shared) as site,
        ):
            return asyncio.run(Run(site, tables).measure(*pace))

    # One table plays faster, to give enough moves for a percentile. The server is idle between them still.
    alone = measure(1, 1, asked.step_seconds)
    loaded = measure(asked.tables, asked.turn, asked.seconds, True)
    print(f"p95 is {loaded['p95 ms'] / alone['p95 ms']:.2f} times that of one table. Now faster turns:")
    for step in range(1, asked.steps + 1):
        turn = round(asked.turn / 1.5**step, 2)
        if not measure(asked.tables, turn, asked.step_seconds)["p95 ms"] <= GOAL_MS:
            print(f"Saturated (p95 over {GOAL_MS} ms) by {asked.tables / turn:.0f} turns a second.")
            break


if __name__ == "__main__":
    main()
