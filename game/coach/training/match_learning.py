"""Learning the match model from self-play. The coach's network stays as it is."""

from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from multiprocessing import Pool
from random import Random
from typing import NamedTuple

import numpy as np

from game.coach import features, spread
from game.coach.baselines import coach_player
from game.coach.discard_metrics import uncapped_points
from game.coach.equity import BY_PLAYERS, TERMS, Doubles, Integers, Race, Scoring
from game.coach.match_model import MatchModel, race_of, totals_around
from game.coach.network import Floats, Network, shipped
from game.coach.training.arena import deals_of, play_out
from game.coach.training.correction_learning import with_correction
from game.coach.training.mixed_tables import mixed_match, mixed_table
from game.coach.training.optimizer import Optimizer, backpropagate
from game.engine.deal import Deal
from game.engine.scoring import Outcome
from game.engine.search import GRADES, RESULT
from game.engine.view import DRAW_CLOSED, SEATS, Action

FIRST_GUESS = 3.0
"""The weight of the first terms of a strength, before any play."""


@dataclass(frozen=True)
class MatchTrainingConfig:
    """How much to play, and how fast to learn."""

    seed: int = 1
    deals: int = 24_000
    """Played for points, to learn the head from."""
    hidden: int = 48
    passes: int = 8
    batch: int = 256
    rate: float = 4e-3
    matches: tuple[int, ...] = (1_000, 6_000)
    """In each round. A round is played by the model that the round before it gave."""
    sweeps: int = 60
    """How often the chances are carried back by one deal."""
    pools: int = 10_000
    """Played for points at the end, to learn the correction from."""


class PlayedDeal(NamedTuple):
    """One deal of a match. Totals are by seat, and signed as a `Race` wants them."""

    race: Race
    """As it is after the deal."""
    before: Integers
    after: Integers
    rivals: list[tuple[int, int, int, int]]
    """For each turn, the kind and the result of each rival who did not go on to win."""


def train_match_model(config: MatchTrainingConfig, workers: int | None = None) -> Iterator[MatchModel]:
    """The model after each round. It does not depend on the number of workers."""
    with Pool(workers) as pool:
        hands = pool.map(partial(lost_hands, config.seed), range(config.deals), chunksize=50)
        model = first_model(fit_head(hands, config))
        for number, count in enumerate(config.matches):
            matches = pool.map(partial(played_match, model, f"{config.seed} {number}"), range(count))
            deals = [deal for match in matches for deal in match]
            model = MatchModel(model.head, fit_rivals(deals), fit_equity(deals, config.sweeps))
            yield model
        yield with_correction(model, config.seed, config.pools, pool)


def first_model(head: Network) -> MatchModel:
    return MatchModel(head, fit_rivals([]), fit_equity([], 0))


def lost_hands(seed: int, number: int) -> list[tuple[Floats, int]]:
    """The head's inputs for each hand that a loser chose to hold, with the share that came true."""
    rng = Random(f"spread {seed} {number}")
    deal = Deal.shuffled(*mixed_table((60, 10, 10, 5, 15), rng), rng, dealer=0)
    played = list(play_out(deal, [coach_player] * deal.seats))
    hands = []
    for seat, view, move in played:
        if deal.void or seat == deal.winner or not (move == DRAW_CLOSED or move.action is Action.DISCARD):
            continue
        moves, figures, rows = features.positions(view)
        at = [moves.index(move)]
        points, result = figures[at, RESULT] // GRADES, _result(deal, seat)
        band = spread.FIRST_BAND + bisect(spread.BANDS, result) - 1
        share = {spread.MIDDLE_DROP: spread.DROPS, int(points[0]): spread.STAYS}.get(result, band)
        hands.append((spread.head_inputs(shipped().layers(rows[at]), points)[0], share))
    return hands


def fit_head(deals: list[list[tuple[Floats, int]]], config: MatchTrainingConfig) -> Network:
    """By greatest likelihood: each share up to the one that came true is a question answered."""
    rows, shares = map(np.array, zip(*(hand for hands in deals for hand in hands), strict=True))
    rng = np.random.default_rng(config.seed)
    optimizer = Optimizer(Network.untrained((rows.shape[1], config.hidden, spread.SHARES), rng), decay=0.05)
    columns = np.arange(spread.SHARES)
    for number in range(config.passes):
        for picks in np.array_split(rng.permutation(len(rows)), len(rows) // config.batch + 1):
            *layers, said = optimizer.network.layers(rows[picks])
            true = shares[picks, None]
            slope = (said - (columns == true)) * (columns <= true) / len(picks)
            rate = config.rate * (1 - number / config.passes)
            optimizer.step(backpropagate(optimizer.network, layers, slope), rate)
    return optimizer.averaged


def played_match(model: MatchModel, seed: str, number: int) -> list[PlayedDeal]:
    name = f"match {seed} {number}"
    match, played = mixed_match(Random(name)), []
    for _, deal in deals_of(match, name):
        race = race_of(deal.view())
        turns = list(play_out(deal, [partial(coach_player, model=model)] * deal.seats))
        if deal.void:
            continue
        results, rivals = [_result(deal, seat) for seat in range(deal.seats)], []
        for seat, view, _ in turns:
            if not view.has_drawn:
                others = (at for at, left in enumerate(view.rival_points, seat + 1) if left is None)
                kinds = zip((at % deal.seats for at in others), spread.rival_kinds(view), strict=True)
                rivals += [(*kind, results[other]) for other, kind in kinds if other != deal.winner]
        played.append(PlayedDeal(race, *totals_around(deal), rivals))
    return played


def _result(deal: Deal, seat: int) -> int:
    if seat in deal.left:
        return spread.FIRST_DROP if deal.left[seat].outcome is Outcome.FIRST_DROP else spread.MIDDLE_DROP
    return uncapped_points(deal.hands[seat], deal.wild, deal.rules)


def fit_rivals(deals: list[PlayedDeal]) -> Doubles:
    counts = np.zeros((*spread.RIVAL_KINDS, spread.RESULTS))
    counts[..., 2:90] = 0.1
    for deal in deals:
        for kind_and_result in deal.rivals:
            counts[kind_and_result] += 1
    shares: Doubles = counts.cumsum(axis=-1) / counts.sum(axis=-1, keepdims=True)
    return shares


def fit_equity(deals: list[PlayedDeal], sweeps: int) -> Doubles:
    """Temporal differences: the chances before each deal are fitted to the chances after it."""
    equity = np.zeros((len(Scoring), BY_PLAYERS.shape[1], TERMS))
    equity[:, :, 0] = equity[Scoring.LOWEST :, :, 6] = FIRST_GUESS
    for scoring in Scoring:
        if some := [deal for deal in deals if deal.race.scoring is scoring]:
            earlier = [
                (deal.race._replace(deals_left=deal.race.deals_left + 1), deal.before) for deal in some
            ]
            before, after = _terms(earlier), _terms([(deal.race, deal.after) for deal in some])
            guess = weights = equity[scoring].flatten()
            for _ in range(sweeps):
                weights = _newton_step(before, _chances(after, weights), weights, guess)
            equity[scoring] = weights.reshape(-1, TERMS)
    return equity


Terms = tuple[Doubles, Doubles]
"""By standing and seat: the term for each weight, and 1 for a player who can still win."""


def _terms(standings: list[tuple[Race, Integers]]) -> Terms:
    terms = np.zeros((len(standings), SEATS[-1], BY_PLAYERS.shape[1], TERMS))
    alive = np.zeros(terms.shape[:2])
    for at, (race, totals) in enumerate(standings):
        players, positions = race.positions(totals)
        terms[at, : len(totals)] = BY_PLAYERS[players][:, None] * race.terms(positions)[:, None]
        alive[at, : len(totals)] = race.is_alive(positions)
    return terms.reshape(*alive.shape, -1), alive


def _chances(standings: Terms, weights: Doubles) -> Doubles:
    terms, alive = standings
    exponents = np.where(alive, terms @ weights, -np.inf)
    strengths: Doubles = np.exp(exponents - exponents.max(axis=1, keepdims=True))
    strengths /= strengths.sum(axis=1, keepdims=True)
    return strengths


def _newton_step(standings: Terms, wanted: Doubles, weights: Doubles, guess: Doubles) -> Doubles:
    """Towards the least cross-entropy, with no weight below 0 and a slight pull to the `guess`."""
    terms, chances, pull = standings[0], _chances(standings, weights), 0.02
    slope = np.tensordot(chances - wanted, terms, 2) + pull * (weights - guess)
    centred = (terms - chances[:, None] @ terms) * chances[..., None] ** 0.5
    flat = centred.reshape(-1, len(weights))
    curvature = flat.T @ flat + np.eye(len(weights))
    step = np.zeros_like(weights)
    for at in [*range(len(weights))] * 200:
        step[at] = max(step[at] - (slope[at] + curvature[at] @ step) / curvature[at, at], -weights[at])
    return weights + step
