"""A seat's view as rows of numbers for the network: one row for each hand that a move can leave."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from game.coach import hand_features, table_features
from game.coach.card_counts import card_counts
from game.coach.discard_metrics import discard_metrics
from game.coach.network import Floats
from game.coach.opponent_features import opponent_features
from game.engine.cards import CARDS
from game.engine.search import DISTANCE, THROWN, Numbers
from game.engine.view import DRAW_CLOSED, Action, Move, SeatView

WIDTH = hand_features.WIDTH + table_features.WIDTH + 1
"""The last column marks a declaration."""

LEAVING = [*(Move(Action.DISCARD, card) for card in CARDS), DRAW_CLOSED]
"""The move for each card thrown, `NO_CARD` included."""


class Positions(NamedTuple):
    """Before the draw, the one position of drawing blind. After it, any declarations and every discard."""

    moves: list[Move]
    figures: Numbers
    """From `discard_metrics`."""
    rows: Floats


def positions(view: SeatView, figures: Numbers | None = None) -> Positions:
    """`figures` are the view's `discard_metrics`, if the caller has them."""
    abridged = _is_abridged(view)
    if not view.next_threw:
        view = _with_guessed_history(view)
    if figures is None:
        figures = discard_metrics(view)
    thrown, distances = figures[:, THROWN].tolist(), figures[:, DISTANCE].tolist()
    finishing = []
    if view.has_drawn and not (view.rules.discard_just_picked and all(distances)):
        finishing = [card for card, left in zip(thrown, distances, strict=True) if not left]
        figures = figures[[thrown.index(card) for card in finishing + view.throwable()]]
        thrown = view.throwable()
    moves = [Move(Action.DECLARE, CARDS[card]) for card in finishing] + [LEAVING[card] for card in thrown]

    table, rules = card_counts(view), view.rules
    rows = np.zeros((len(moves), WIDTH), np.float32)
    hand_features.describe(
        table,
        *opponent_features(table),
        figures,
        rules.natural_wild_is_pure,
        table_features.risk(rules),
        rows,
    )
    rows[:, hand_features.WIDTH : -1] = table_features.table_features(view, table, abridged)
    rows[: len(finishing), -1] = 1
    return Positions(moves, figures, rows)


def stakes(view: SeatView) -> Floats:
    risk = table_features.risk(view.rules)
    return np.array([view.conceded, view.rivals * risk, risk], np.float32)


def without_history(view: SeatView) -> SeatView:
    return replace(view, next_took=(), next_threw=())


def _is_abridged(view: SeatView) -> bool:
    """Whether it lists too few cards for the turns played. Each rival's turn adds to the pile or a pick."""
    listed = len(view.open_pile) + len(view.picked_by_rivals) + (view.just_picked is not None)
    return view.turns_played > 0 and not view.next_threw and listed <= view.turns_played * view.rivals


def _with_guessed_history(view: SeatView) -> SeatView:
    """With no record of who threw what, count back through the pile as if nobody had taken from it."""
    pile = view.open_pile if view.just_picked is None else (*view.open_pile, view.just_picked)
    if not view.picked_by_rivals and (len(pile) > 1 or not view.turns_played):
        pile = pile[1:]  # Nobody threw the card that was turned up at the deal.
    threw = pile[-view.rivals :: -view.rivals - 1][::-1]
    return replace(view, next_threw=threw, next_took=view.picked_by_rivals if view.rivals == 1 else ())
