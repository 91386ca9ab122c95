"""Measures the coach's own deals for the rules of thumb: when to drop, and what to throw."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from game.coach.baselines import best_move, coach_player
from game.coach.card_counts import NEIGHBOURS
from game.coach.evaluation import evaluate
from game.coach.findings import MAX_JOKERS, Figure, Findings, Opening, Tip
from game.coach.training.arena import Arena
from game.engine.deal import Deal
from game.engine.scoring import Outcome, Tier, score
from game.engine.view import DROP, Action, Move, SeatView

Kind = tuple[int, bool]
"""A hand's jokers, and whether it has a pure sequence."""
Observation = tuple[Tip | tuple[Kind, str], float]

KINDS = [(jokers, pure) for pure in (False, True) for jokers in range(MAX_JOKERS + 1)]
LOSSES = {
    Tier.NO_PURE: Tip.LOSS_WITH_NO_PURE,
    Tier.ONE_SEQUENCE: Tip.LOSS_WITH_ONE_SEQUENCE,
    Tier.MELDED: Tip.LOSS_WITH_TWO_SEQUENCES,
}


def survey(arena: Arena, deals: int) -> Findings:
    """The coach plays every seat. In each deal one seat plays its first turn whatever it holds."""
    totals: dict[object, np.ndarray] = defaultdict(lambda: np.zeros((2, deals)))
    for number, observations in enumerate(arena.each_pack(partial(_observe, arena), deals)):
        for subject, value in observations:
            totals[subject][:, number] += value, 1
    figures = {subject: Figure.of(*sums) for subject, sums in totals.items() if sums[1].any()}
    kinds = [kind for kind in KINDS if (kind, "result") in figures]
    hands = {kind: float(totals[kind, "result"][1].sum()) for kind in kinds}
    openings = [
        Opening(
            *kind,
            share=hands[kind] / sum(hands.values()),
            result=figures[kind, "result"],
            wins=figures[kind, "wins"],
            coach_drops=figures[kind, "drops"],
        )
        for kind in kinds
    ]
    tips = {tip: figures[tip] for tip in Tip if tip in figures}
    return Findings(arena.seats, deals, arena.seed, arena.rules.first_drop, tuple(openings), tips)


def _observe(arena: Arena, number: int) -> list[Observation]:
    deal, seat = arena.deal(number), number % arena.seats
    observations: list[Observation] = []
    first = None
    while not deal.over:
        view = deal.view()
        move = _plays_first_turn(view) if deal.turn == seat else coach_player(view)
        if deal.turn == seat and not view.has_drawn:
            first = first or view
            observations += _offer(deal, view) if view.turns_played else ()
        if not view.has_drawn and view.takeable is not None and not view.first_open_card and move != DROP:
            observations.append((Tip.TAKES_OPEN_CARD, move.action is Action.DRAW_OPEN))
        deal.play(move)
    observations += _ending(deal)
    if first:
        jokers = min(sum(card in first.jokers for card in first.cards), MAX_JOKERS)
        kind = jokers, score(first.cards, first.wild, first.rules).tier is not Tier.NO_PURE
        observations += [
            ((kind, "result"), deal.gains()[seat]),
            ((kind, "wins"), deal.winner == seat),
            ((kind, "drops"), coach_player(first) == DROP),
        ]
    return observations


def _plays_first_turn(view: SeatView) -> Move:
    values = evaluate(view)
    if not view.turns_played:
        values.pop(DROP, None)
    return best_move(values)


def _offer(deal: Deal, view: SeatView) -> Iterator[Observation]:
    """Would the seat take a card thrown at random? The coach's own throws are too careful to tell."""
    card = deal.closed[0]
    if card in view.jokers:
        return
    near = {card, *NEIGHBOURS[card].tolist()}
    move = coach_player(replace(view, open_pile=(*view.open_pile[:-1], card)))
    if near.intersection(deal.picked[deal.turn]):
        yield Tip.TAKEN_NEAR_THEIR_PICK, move.action is Action.DRAW_OPEN
    elif near.intersection(deal.thrown[deal.turn]):
        yield Tip.TAKEN_NEAR_THEIR_DISCARD, move.action is Action.DRAW_OPEN
    else:
        yield Tip.TAKEN_OTHERWISE, move.action is Action.DRAW_OPEN


def _ending(deal: Deal) -> Iterator[Observation]:
    if deal.winner is not None and deal.steps[-1].move.action is Action.DECLARE:
        yield Tip.TURNS_TO_WIN, deal.turns[deal.winner]
    for hand, result in zip(deal.hands, deal.results(), strict=False):
        if result.outcome is Outcome.LOST:
            yield LOSSES[score(hand, deal.wild, deal.rules).tier], result.points or 0
