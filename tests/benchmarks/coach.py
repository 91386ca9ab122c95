"""Time the coach's decisions, alone or beside another agent.

    python -m tests.benchmarks.coach [--deals 40] [--agent "COMMAND"] [--agent-positions 60]

The positions come from seeded self-play. COMMAND reads one position a line, as `SeatView.to_json`
writes it, and answers each with one line. Its time runs from the question to the answer, after one
unmeasured question that lets it start up.
"""

import argparse
import json
import shlex
import subprocess
from functools import partial
from itertools import product
from random import Random
from time import perf_counter, thread_time

import numpy as np

from game.coach import warm_up
from game.coach.baselines import coach_player, deal_coach_player
from game.coach.training.arena import Arena, deals_of, new_match, play_out
from game.engine.match import Format
from game.engine.rules import STANDARD


def positions(seats, deals):
    arena = Arena(seats=seats)
    return [view for n in range(deals) for _, view, _ in play_out(arena.deal(n), [coach_player] * seats)]


def match_positions(kind, seats, matches):
    match = new_match(kind, seats, STANDARD, deals=3)
    deals = (deal for number in range(matches) for _, deal in deals_of(match, f"benchmark {number}"))
    return [view for deal in deals for _, view, _ in play_out(deal, [deal_coach_player] * deal.seats)]


def milliseconds(decide, views, clock=perf_counter):
    decide(views[0])
    times = []
    for view in views:
        start = clock()
        decide(view)
        times.append(1000 * (clock() - start))
    return np.array(times)


def ask(agent, view):
    print(json.dumps(view.to_json()), file=agent.stdin, flush=True)
    if not agent.stdout.readline():
        raise SystemExit("The agent stopped without an answer.")


def report(name, times):
    median, slow = np.percentile(times, [50, 99])
    print(f"{name:24} {len(times):6} {median:10.3f} {times.mean():10.3f} {slow:10.3f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--deals", type=int, default=40)
    parser.add_argument("--agent", metavar="COMMAND")
    parser.add_argument("--agent-positions", type=int, default=60)
    options = parser.parse_args()

    warm_up()
    print(f"{'ms a decision':24} {'count':>6} {'median':>10} {'mean':>10} {'99th':>10}")
    tables = {seats: positions(seats, options.deals) for seats in (2, 6)}
    for seats, views in tables.items():
        report(f"coach, {seats} seats", milliseconds(coach_player, views, thread_time))
    for kind, seats in product((Format.POOL, Format.DEALS), (2, 6)):
        views = match_positions(kind, seats, max(options.deals // 8, 1))
        report(f"{kind}, {seats} seats", milliseconds(coach_player, views, thread_time))
        report("  for points", milliseconds(deal_coach_player, views, thread_time))
    if options.agent:
        views = Random(0).sample(tables[2], min(options.agent_positions, len(tables[2])))
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen(shlex.split(options.agent), **pipes) as agent:
            theirs = milliseconds(partial(ask, agent), views)
        ours = milliseconds(coach_player, views)
        report("agent", theirs)
        report("coach, same positions", ours)
        print(f"The agent's median is {np.median(theirs) / np.median(ours):,.0f} times the coach's.")


if __name__ == "__main__":
    main()
