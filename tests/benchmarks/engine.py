"""Time the engine through Python, beside any other engine. The method is in docs/measurements.md.

python -m tests.benchmarks.engine [--peer COMMAND]
"""

import argparse
import json
import random
import shlex
import subprocess
import time
from statistics import mean, median

from game.engine import STANDARD, Rules, discards, distance, outs, points, score, warm_up
from tests.benchmarks.hands import KINDS, draw, hands

TWENTY_ONE = Rules.of("21-card")
REPEATS = 3


def seconds_each(function, some_hands, rules=STANDARD):
    """Each hand's quickest of a few passes, so that a pause of the machine is not taken for a hard hand."""
    passes = []
    for _ in range(REPEATS):
        times = []
        for cards, wild in some_hands:
            start = time.perf_counter()
            function(cards, wild, rules)
            times.append(time.perf_counter() - start)
        passes.append(times)
    return list(map(min, zip(*passes, strict=True)))


class Peer:
    """Another engine, as a command that answers each JSON line on its input with one on its output."""

    def __init__(self, command):
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(shlex.split(command), stdin=pipe, stdout=pipe, text=True, bufsize=1)

    def ask(self, task, cards, wild):
        """Its answer, and the seconds that it took: by its own clock if it gives them."""
        question = {"task": task, "cards": [card.code for card in cards], "wild": wild.code}
        start = time.perf_counter()
        print(json.dumps(question), file=self.process.stdin)
        reply = json.loads(self.process.stdout.readline())
        return reply["answer"], reply.get("seconds", time.perf_counter() - start)

    def close(self):
        self.process.communicate()


def show(*cells):
    print("| " + " | ".join(cells) + " |", flush=True)


def heading(*cells):
    print()
    show(*cells)
    show(*["---"] * len(cells))


def micro(seconds):
    return f"{seconds * 1e6:,.1f} µs"


def time_13_cards(count):
    heading("13 cards", "Hands", "Median", "Mean", "Worst")
    times = {}
    for function in (points, score, distance, outs, discards):
        for kind in KINDS:
            some = hands(kind, count)
            if function is discards:
                rng = random.Random(0)
                some = [(draw(rng, cards), wild) for cards, wild in some[: count // 10]]
            each = times[function, kind] = seconds_each(function, some)
            show(function.__name__, kind, micro(median(each)), micro(mean(each)), micro(max(each)))
    return times


def time_21_cards(count, times):
    heading("21 cards", "Hands", "Median", "Worst", "Median ÷ 13-card median", "Worst ÷ 13-card median")
    for kind in KINDS:
        some = hands(kind, count * (5 if kind == "joker-heavy" else 1), TWENTY_ONE)
        for function in (points, score):
            each, base = seconds_each(function, some, TWENTY_ONE), median(times[function, kind])
            ratios = f"{median(each) / base:,.1f}", f"{max(each) / base:,.0f}"
            show(function.__name__, kind, micro(median(each)), micro(max(each)), *ratios)


def time_peer(peer, count, times):
    heading("Peer", "Hands", "Its median", "÷ our median", "Mean ÷ our mean", "÷ our worst", "Same answer")
    for function, answer, asked in (
        (points, points, count),
        (score, points, count),
        (distance, distance, count // 5),
    ):
        for kind in KINDS:
            some = hands(kind, max(asked, 1))
            answers, theirs = zip(*(peer.ask(function.__name__, *hand) for hand in some), strict=True)
            ours = seconds_each(function, some)
            same = sum(given == answer(*hand) for given, hand in zip(answers, some, strict=True))
            show(
                function.__name__,
                kind,
                f"{median(theirs) * 1e3:,.2f} ms",
                f"{median(theirs) / median(ours):,.0f}",
                f"{mean(theirs) / mean(ours):,.0f}",
                f"{median(theirs) / max(times[function, kind]):,.0f}",
                f"{same} of {len(some)}",
            )


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=2000, help="hands of each kind, at least 10")
    parser.add_argument("--peer", help="a command that runs another engine")
    parser.add_argument(
        "--peer-hands", type=int, default=75, help="of each kind; a fifth of them for distance"
    )
    options = parser.parse_args(arguments)
    warm_up()
    times = time_13_cards(options.hands)
    time_21_cards(options.hands, times)
    if options.peer:
        peer = Peer(options.peer)
        time_peer(peer, options.peer_hands, times)
        peer.close()


if __name__ == "__main__":
    main()
