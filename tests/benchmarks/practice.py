"""Times the practice table over loopback: `python -m tests.benchmarks.practice`.

A second copy of each deal is kept here, read from the site's database, to time the decisions by themselves.
"""

import argparse
import json
import sqlite3
import tempfile
import time
from collections import defaultdict
from statistics import median

from game.coach.advice import Decision
from game.coach.bots import Level, bot_move
from game.coach.review import moment_at, review
from game.engine import warm_up
from game.engine.deal import Deal
from game.engine.match import Standings
from tests.benchmarks.engine import heading, micro, show
from tests.benchmarks.loopback import SITE, Browser
from tests.practice.visitor import Visitor
from tests.server import Site

SEATS = 6
LONG_POOL = {"format": "pool-201", "max_points": 2, "first_drop": 1, "middle_drop": 1}
"""With so little at stake in a deal, the match runs past a hundred."""
POOL_DEALS = 100


def seconds(function, *arguments):
    start = time.perf_counter()
    function(*arguments)
    return time.perf_counter() - start


class Bench:
    def __init__(self, site):
        self.browser = Browser(site.port)
        self.database = sqlite3.connect(site.folder / "data" / "rummysite.sqlite3")
        self.times = defaultdict(list)

    def visitor(self):
        return Visitor(self.browser, SITE)

    def stored(self, visitor):
        query = """
            SELECT deal.id, rules, pack, standings FROM practice_practicedeal practice
            JOIN table_hand hand ON hand.id = hand_id JOIN table_storeddeal deal ON deal.id = deal_id
            JOIN table_game game ON game.id = game_id WHERE practice.token = ?"""
        key, rules, pack, standings = self.database.execute(query, visitor.path.split("/")[-2:-1]).fetchone()
        before = Standings.from_json(json.loads(standings))
        query = "SELECT code FROM table_dealentry WHERE deal_id = ? ORDER BY position"
        entries = [code for (code,) in self.database.execute(query, [key])]
        plain = {
            "rules": json.loads(rules),
            "pack": pack,
            "seats": len(before.playing),
            "dealer": before.playing.index(before.dealer),
            "entries": entries,
        }
        return Deal.from_json(plain)

    def note(self, label, thinking=0.0):
        """The latest request, less `thinking`."""
        self.times[label].append(self.browser.took - thinking)

    def deal(self, level):
        visitor = self.visitor().get("/practice/")
        self.note("the lobby")
        visitor.post("/practice/", {"seats": SEATS, "level": level})
        while not visitor.over:
            visitor.get(visitor.path)
            self.note("the table")
            start = int(visitor.field("position"))
            deal = self.stored(visitor.step())
            bots = [past.view() for step, past in deal.walk() if step.seat and step.position > start]
            thinking = sum(seconds(bot_move, view, level) for view in bots)
            if deal.over:
                self.note("the last move, with its review", thinking + seconds(review, deal, 0))
            elif bots:
                self.note(f"a move and the answers of five {level} bots", thinking)
            else:
                self.note("a draw")
                visitor.act("hint", step=3)
                self.note("a hint", seconds(Decision, deal.view()))
        deal = self.stored(visitor.get(visitor.path))
        self.note("the showdown of six hands")
        visitor.get(f"{visitor.path}review/")
        if first := next((step for step in deal.steps if not step.seat), None):
            self.note("the review", seconds(moment_at, deal, first.position))

    def pool(self, rounds):
        """Draws in the first deal and in a late one by turns, so that both see the same machine."""
        late = self.visitor().start(**LONG_POOL)
        for _ in range(POOL_DEALS - 1):
            (late if late.over else late.insist("drop")).post(f"{late.path}next/")
        first = self.visitor().start(**LONG_POOL)
        for _ in range(rounds):
            for number, visitor in ((1, first), (POOL_DEALS, late)):
                assert visitor.insist("draw_closed").status == 200, visitor.text
                self.note(f"a draw in deal {number} of a Pool")
                visitor.act("back")


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--deals", type=int, default=15, help="deals against each level of bot")
    options = parser.parse_args(arguments)
    warm_up()
    with tempfile.TemporaryDirectory() as folder, Site(folder, RUMMYSITE_API_RATE="off") as site:
        bench = Bench(site)
        for level in [Level.REGULAR, Level.COACH] * options.deals:
            bench.deal(level)
        bench.pool(rounds=40)
    heading("Request, less its decisions’ own time", "Median")
    for label, times in sorted(bench.times.items()):
        show(label, micro(median(times)))


if __name__ == "__main__":
    main()
