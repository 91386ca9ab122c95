"""Positions met in real play, for tests that must hold in all of them."""

from functools import cache
from random import Random

from game.coach.bots import Level, bot_move
from game.coach.evaluation import Price
from tests.engine.tables import mixed_deal


@cache
def played_deals():
    deals = [mixed_deal(Random(seed)) for seed in range(25)]
    for deal in deals:
        while not deal.over:
            deal.play(bot_move(deal.view(), Level.BEGINNER))
    return deals


@cache
def positions():
    return [past.view() for deal in played_deals() for _, past in deal.walk()]


def priced(monkeypatch, prices, otherwise=-10.0):
    """Give moves set values by code, so that a test does not depend on the evaluation's figures."""
    monkeypatch.setattr(
        "game.coach.advice.price_moves",
        lambda view, _: in_points({move: prices.get(move.code, otherwise) for move in view.legal_moves()}),
    )


def in_points(values):
    return {move: Price(points, points, 0.5, 30) for move, points in values.items()}
