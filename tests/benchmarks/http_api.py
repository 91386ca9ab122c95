"""Times the API over loopback against the empty view: `python -m tests.benchmarks.http_api`."""

import argparse
import random
import tempfile
import time
from pathlib import Path
from statistics import mean, median

from game.coach.advice import advise
from game.engine import to_codes, warm_up
from game.engine.view import SeatView
from tests.benchmarks.engine import Peer, heading, micro, show
from tests.benchmarks.hands import KINDS, draw, hands
from tests.benchmarks.loopback import EMPTY, Connection
from tests.server import Site

BATCH = 1000
ROUNDS_PER_BATCH = 40
COMPARED_BATCHES = 15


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


def compare_batches(ours, theirs):
    """Two servers are sent each batch in turn. Neither has seen its hands before."""
    heading("Hands", "Encoding", "Theirs, a hand", "Ours, a hand", "Ratio")
    connections = [Connection(site.port) for site in (theirs, ours)]
    for kind in KINDS:
        unsent = iter(hands(kind, 2 * COMPARED_BATCHES * BATCH))
        for encoding in ("gzip", "identity"):
            times = []
            for _ in range(COMPARED_BATCHES):
                body = {"hands": [asking(*next(unsent)) for _ in range(BATCH)]}
                times.append([each.seconds("score/batch", body, encoding) / BATCH for each in connections])
            before, after = map(median, zip(*times, strict=True))
            show(kind, encoding, micro(before), micro(after), f"{after / before:.2f}")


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
    parser.add_argument("--against", type=Path, help="another checkout, with its own .venv, to compare with")
    options = parser.parse_args(arguments)
    warm_up()
    settings = {"workers": options.workers, "RUMMYSITE_API_RATE": options.rate}
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder, "ours"), **settings) as site:
        if options.against:
            command = [options.against.resolve() / ".venv/bin/rummysite"]
            with Site(Path(folder, "theirs"), command, **settings) as theirs:
                compare_batches(site, theirs)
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
