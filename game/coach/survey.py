"""Watching the coach's own deals for figures that a person can use: when to drop, and what to throw."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import pairwise

import numpy as np

from game.coach.arena import Arena, play_out
from game.coach.baselines import best_move, coach_player
from game.coach.evaluation import evaluate
from game.coach.findings import MOST_JOKERS, Figure, Findings, Opening, Tip
from game.coach.patterns import NEIGHBOURS
from game.engine.deal import Deal
from game.engine.scoring import Outcome, Tier, score
from game.engine.view import DROP, Action, Move, SeatView

Kind = tuple[int, bool]
"""A hand's jokers, and whether it has a pure sequence."""
Sighting = tuple[Tip | tuple[Kind, str], float]

LOSSES = {
    Tier.NO_PURE: Tip.LOSS_WITH_NO_PURE,
    Tier.ONE_SEQUENCE: Tip.LOSS_WITH_ONE_SEQUENCE,
    Tier.MELDED: Tip.LOSS_WITH_TWO_SEQUENCES,
}


def survey(arena: Arena, deals: int) -> Findings:
    """The coach plays every seat. In each deal one seat plays its first turn whatever it holds."""
    totals: dict[object, np.ndarray] = defaultdict(lambda: np.zeros((2, deals)))
    for number, sightings in enumerate(arena.each_pack(partial(_watch, arena), deals)):
        for subject, value in sightings:
            totals[subject][:, number] += value, 1
    figures = {subject: Figure.of(*sums) for subject, sums in totals.items() if sums[1].any()}
    openings = [
        Opening(
            *kind,
            share=float(totals[kind, "result"][1].mean()),
            result=figures[kind, "result"],
            wins=figures[kind, "wins"],
            coach_drops=figures[kind, "drops"],
        )
        for kind in ((jokers, pure) for pure in (False, True) for jokers in range(MOST_JOKERS + 1))
        if (kind, "result") in figures
    ]
    tips = {tip: figures[tip] for tip in Tip if tip in figures}
    return Findings(arena.seats, deals, arena.seed, arena.rules.first_drop, tuple(openings), tips)


def _watch(arena: Arena, number: int) -> list[Sighting]:
    deal, seat = arena.deal(number), number % arena.seats
    players = [_plays_first_turn if other == seat else coach_player for other in range(arena.seats)]
    moves = list(play_out(deal, players))
    sightings = [*_throws(moves), *_ending(deal)]
    if first := next((view for turn, view, _ in moves if turn == seat), None):
        jokers = min(sum(card in first.jokers for card in first.cards), MOST_JOKERS)
        kind = jokers, score(first.cards, first.wild, first.rules).tier is not Tier.NO_PURE
        sightings += [
            ((kind, "result"), deal.gains()[seat]),
            ((kind, "wins"), deal.winner == seat),
            ((kind, "drops"), coach_player(first) == DROP),
        ]
    return sightings


def _plays_first_turn(view: SeatView) -> Move:
    values = evaluate(view)
    if not view.turns_played:
        values.pop(DROP, None)
    return best_move(values)


def _throws(moves: list[tuple[int, SeatView, Move]]) -> Iterator[Sighting]:
    for (_, view, move), (_, _, reply) in pairwise(moves):
        if (
            move.action is not Action.DISCARD
            or move.card is None
            or move.card in view.jokers
            or reply == DROP
        ):
            continue
        near = {move.card, *NEIGHBOURS[move.card].tolist()}
        taken = reply.action is Action.DRAW_OPEN
        yield Tip.TAKES_OPEN_CARD, taken
        if near.intersection(view.next_took):
            yield Tip.TAKEN_NEAR_THEIR_PICK, taken
        elif near.intersection(view.next_threw):
            yield Tip.TAKEN_NEAR_THEIR_DISCARD, taken
        else:
            yield Tip.TAKEN_OTHERWISE, taken


def _ending(deal: Deal) -> Iterator[Sighting]:
    if deal.winner is not None and deal.steps[-1].move.action is Action.DECLARE:
        yield Tip.TURNS_TO_WIN, deal.turns[deal.winner]
    for hand, result in zip(deal.hands, deal.results(), strict=False):
        if result.outcome is Outcome.LOST:
            yield LOSSES[score(hand, deal.wild, deal.rules).tier], result.points or 0
