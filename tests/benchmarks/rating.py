"""Rate the three bots, again and again on fresh deals, to see how far a rating can be trusted.

    python -m tests.benchmarks.rating [--trials 200] [--deals 20] [--seats 2 6]

Each bot plays its own cards against Regular bots, and no deal is used twice.
"""

import argparse
from random import Random
from statistics import fmean

from game.coach.bots import Level, play_bots
from game.coach.rating import Trend, deal_error, rate, rated_moves
from game.coach.review import review
from game.engine.deal import Deal
from game.engine.rules import STANDARD


def played_deals(level, seats, count, seed):
    """What so many deals add to the bot's rating."""
    rng, deals = Random(f"rating {level} {seats} {seed}"), []
    for _ in range(count):
        deal = Deal.shuffled(STANDARD, seats, rng)
        play_bots(deal, dict.fromkeys(range(seats), Level.REGULAR) | {0: level})
        if moves := rated_moves(review(deal, 0), deal.entries):
            deals.append(deal_error(moves))
    return deals


def in_order(beginner, regular, coach):
    return beginner.value < regular.value < coach.value


def report(seats, trials, count):
    played = {level: [played_deals(level, seats, count, seed) for seed in range(trials)] for level in Level}
    ratings = {level: list(map(rate, played[level])) for level in Level}
    right = sum(map(in_order, *ratings.values()))
    print(f"{seats} seats: in the right order in {right} of {trials} trials of {count} deals")
    for level, found in ratings.items():
        deals = [deal for trial in played[level] for deal in trial]
        true_error = sum(deal.error for deal in deals) / sum(deal.decisions for deal in deals)
        held = fmean(abs(rating.error - true_error) <= rating.margin for rating in found)
        trend = fmean(rating.trend is not Trend.STEADY for rating in found)
        print(
            f"  {level}: rating {fmean(rating.value for rating in found):.0f}, error {true_error:.2f},"
            f" range {fmean(rating.high - rating.low for rating in found):.0f} wide and right in {held:.0%},"
            f" false trend in {trend:.0%}",
            flush=True,
        )
    better = zip(played[Level.REGULAR], played[Level.BEGINNER], strict=True)
    seen = fmean(rate(newer + older).trend is Trend.UP for newer, older in better)
    print(f"  beginner, then regular: trend up in {seen:.0%}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=200)
    parser.add_argument("--deals", type=int, default=20)
    parser.add_argument("--seats", type=int, nargs="+", default=[2, 6])
    options = parser.parse_args()
    for seats in options.seats:
        report(seats, options.trials, options.deals)
