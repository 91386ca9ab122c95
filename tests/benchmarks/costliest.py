"""Hunts for the costliest legal requests by hill-climbing: `python -m tests.benchmarks.costliest`.

A climb changes one card at a time, or the cut card, and keeps the change if the work takes longer.
The costliest hand of each kind is then timed over HTTP, in turn with an ordinary `score`.
"""

import argparse
import random
import tempfile
import time
from statistics import median

from game import engine
from game.coach.advice import advise
from game.engine import NO_WILD, Rules, Wild, from_codes, to_codes, warm_up
from game.engine.rules import PRESETS
from game.engine.view import SeatView
from tests.benchmarks.engine import heading, micro, show
from tests.benchmarks.hands import any_hand, draw, hands
from tests.benchmarks.loopback import Connection
from tests.server import Site

TABLES = [
    *({"preset": preset} for preset in PRESETS),
    {"preset": "standard", "printed_jokers": 0},
    {"preset": "standard", "packs": 1, "printed_jokers": 0},
    {"preset": "cheettukali", "packs": 1, "min_naturals_in_sequence": 2},
    {"preset": "standard", "packs": 3, "printed_jokers": 6, "min_naturals_in_sequence": 2},
    {"preset": "two-lives", "packs": 4, "wild_suits": "opposite_colour"},
    {"preset": "two-lives", "packs": 1, "printed_jokers": 0, "min_naturals_in_sequence": 2},
    {"preset": "online", "long_sequence_needed": True, "max_jokers_in_sequence": 2},
    {"preset": "21-card", "printed_jokers": 6, "min_naturals_in_sequence": 2},
    {"preset": "21-card", "packs": 4, "max_jokers_in_sequence": 1},
]
KNOWN = [
    ({"preset": "two-lives"}, "4S 6S 8S 4H 6H 8H 8H 4D 6D 8D 4C 6C 8C JK", "8"),
    (TABLES[-1], "AS 7S 8S 9S AH 7H 9H 9H 10H JH QH KH KH 5D 6D 7D 8D 9D 10D 10D JD JC", "7D"),
]
"""The costliest hands known, which a climb seldom finds."""
WORK = {
    "score": engine.score,
    "analyse": engine.discards,
    "advice": lambda cards, wild, rules: advise(SeatView(tuple(cards), wild, rules)),
}


def seconds(work, cards, wild, rules, tries=1):
    took = []
    for _ in range(tries):
        start = time.thread_time()
        work(cards, wild, rules)
        took.append(time.thread_time() - start)
    return min(took)


def climb(work, rules, rng, steps):
    """The costliest `(seconds, cards, wild)` on one climb from a random hand that has drawn."""
    cards, wild = any_hand(rng, rules)
    best = (0, draw(rng, cards, rules), wild)
    for _ in range(steps):
        took, cards, wild = best
        if rng.random() < 0.05:
            wild = rng.choice([NO_WILD, Wild.from_cut(rng.choice(rules.pack()))])
        else:
            cards = draw(rng, rng.sample(cards, rules.hand_size), rules)
        if seconds(work, cards, wild, rules) > took:
            best = max(best, (seconds(work, cards, wild, rules, 2), cards, wild), key=lambda each: each[0])
    return best


def hunt(climbs, steps, seed):
    rng = random.Random(seed)
    for table in TABLES:
        rules = Rules.of(table["preset"], **{name: table[name] for name in table.keys() - {"preset"}})
        for name in ["score"] if rules.twenty_one else WORK:
            found = [climb(WORK[name], rules, rng, steps) for _ in range(climbs)]
            for its_table, codes, code in KNOWN:
                if its_table == table:
                    cards, wild = from_codes(codes), Wild.from_code(code)
                    found.append((seconds(WORK[name], cards, wild, rules, 2), cards, wild))
            took, cards, wild = max(found, key=lambda each: each[0])
            yield name, took, {"cards": to_codes(sorted(cards)), "wild": wild.code, "rules": table}


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--climbs", type=int, default=6, help="for each table and endpoint")
    parser.add_argument("--steps", type=int, default=1500)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args(arguments)
    warm_up()
    ordinary = [{"cards": to_codes(cards), "wild": wild.code} for cards, wild in hands("dealt", 50)]
    with tempfile.TemporaryDirectory() as folder, Site(folder, RUMMYSITE_API_RATE="off") as site:
        heading("Request", "Rules", "Hand", "Python", "HTTP", "Ordinary scores")
        for name, took, body in hunt(options.climbs, options.steps, options.seed):
            connection = Connection(site.port)
            pairs = [(connection.seconds("score", each), connection.seconds(name, body)) for each in ordinary]
            usual, costly = map(median, zip(*pairs, strict=True))
            rules = " ".join(f"{rule}={value}" for rule, value in body["rules"].items())
            hand = f"{body['cards']}, wild {body['wild']}"
            show(name, rules, hand, micro(took), micro(costly), f"{costly / usual:.1f}")


if __name__ == "__main__":
    main()
