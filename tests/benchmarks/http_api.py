"""Times the API over loopback against the empty view: `python -m tests.benchmarks.http_api`."""

import argparse
import gzip
import json
import random
import re
import socket
import tempfile
import time
from statistics import mean, median

from game.coach.advice import advise
from game.engine import to_codes, warm_up
from game.engine.view import SeatView
from tests.benchmarks.engine import Peer, heading, micro, show
from tests.benchmarks.hands import KINDS, draw, hands
from tests.server import Site

BATCH = 1000
ROUNDS_PER_BATCH = 40
EMPTY = "the empty view"


class Connection:
    """One kept-alive socket. An HTTP library's own time would flatter every ratio."""

    def __init__(self, port):
        self.socket = socket.create_connection(("127.0.0.1", port))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.replies = self.socket.makefile("rb")

    def seconds(self, name, body):
        data = json.dumps(body).encode()
        head = f"POST /api/v1/{name} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
        request = f"{head}Accept-Encoding: gzip\r\nContent-Length: {len(data)}\r\n\r\n".encode() + data
        start = time.perf_counter()
        self.socket.sendall(request)
        headers = b"".join(iter(self.replies.readline, b"\r\n"))
        reply = self.replies.read(int(re.search(rb"content-length: (\d+)", headers, re.I)[1]))
        seconds = time.perf_counter() - start
        reply = gzip.decompress(reply) if b"gzip" in headers else reply
        assert headers.startswith(b"HTTP/1.1 200"), reply
        assert b'"errors"' not in reply, reply
        return seconds


def asking(cards, wild):
    return {"cards": to_codes(cards), "wild": wild.code}


def measure(connection, kind, rounds):
    """Each request in turn, round after round, so that a busy moment slows them all alike."""
    rng, some = random.Random(0), hands(kind, max(rounds, BATCH))
    times, decisions = {}, []
    for number, (cards, wild) in enumerate(some[:rounds]):
        drawn = draw(rng, cards)
        typed = ", ".join(card.label for card in cards)
        requests = [
            (EMPTY, "ping", {}),
            ("score", "score", asking(cards, wild)),
            ("score, typed with suit signs", "score", {"cards": typed, "wild": wild.code}),
            ("analyse, 14 cards", "analyse", asking(drawn, wild)),
            ("advice, 14 cards", "advice", asking(drawn, wild)),
        ]
        if number % ROUNDS_PER_BATCH == 0:
            requests.append(
                ("batch of 1,000", "score/batch", {"hands": [asking(*each) for each in some[:BATCH]]})
            )
        # Whichever comes first after the client's own work finds the processor's caches cold.
        connection.seconds("ping", {})
        for label, name, body in requests:
            times.setdefault(label, []).append(connection.seconds(name, body))
        start = time.perf_counter()
        advise(SeatView(tuple(drawn), wild))
        decisions.append(time.perf_counter() - start)
    return {label: median(each) for label, each in times.items()}, median(decisions)


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--rounds", type=int, default=400, help="requests of each sort, for each kind of hand"
    )
    parser.add_argument(
        "--rate", default="off", help="RUMMYSITE_API_RATE; 999999999/min times the limiter too"
    )
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--peer", help="a command that runs another engine, to compare a batch with")
    options = parser.parse_args(arguments)
    warm_up()
    with (
        tempfile.TemporaryDirectory() as folder,
        Site(folder, workers=options.workers, RUMMYSITE_API_RATE=options.rate) as site,
    ):
        connection = Connection(site.port)
        results = {kind: measure(connection, kind, options.rounds) for kind in KINDS}

    heading("Request", "Hands", "Median", "Empty views")
    for kind, (times, decision) in results.items():
        times["advice, less the decision’s own time"] = times["advice, 14 cards"] - decision
        for label, seconds in times.items():
            show(label, kind, micro(seconds), f"{seconds / times[EMPTY]:,.2f}")
    if options.peer:
        peer = Peer(options.peer)
        heading("Hands", "Peer, a hand", "Batch, a hand", "Times faster")
        for kind, (times, _) in results.items():
            theirs = mean(peer.ask("score", *hand)[1] for hand in hands(kind, 75))
            ours = times["batch of 1,000"] / BATCH
            show(kind, micro(theirs), micro(ours), f"{theirs / ours:,.0f}")
        peer.close()


if __name__ == "__main__":
    main()
