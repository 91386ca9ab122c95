"""A seat's view as rows of numbers for the network: one row for each hand that a move can leave."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from game.coach import patterns
from game.coach.network import Floats
from game.coach.prospects import prospects
from game.engine.cards import CARDS, JOKER, Wild
from game.engine.rules import Rules
from game.engine.view import DRAW_CLOSED, SEATS, Action, Move, SeatView

DEAREST_HAND = 130
"""Thirteen cards of ten points: a higher cap changes nothing."""
DISTANCES = 7

PATTERN_END = patterns.WIDTH
EXACT_END = PATTERN_END + DISTANCES + 4
WIDTH = EXACT_END + 43

DISCARDS = [Move(Action.DISCARD, card) for card in CARDS]
DISTANCE_ROWS = np.eye(DISTANCES, dtype=np.float32)


def positions(view: SeatView) -> tuple[list[Move], Floats]:
    """Before the draw, the one row for drawing blind. After it, any declarations and then every discard."""
    if view.turns_played and not view.next_threw:
        view = _with_guessed_history(view)
    thrown, points, distances, outs = prospects(view)
    moves = [DRAW_CLOSED]
    declares = 0
    if view.has_drawn:
        throwable = view.throwable()
        finishing = [card for card, left in zip(thrown.tolist(), distances.tolist(), strict=True) if not left]
        moves = [Move(Action.DECLARE, CARDS[card]) for card in finishing] + [DISCARDS[c] for c in throwable]
        declares = len(finishing)
        if declares or len(throwable) < len(thrown):
            picks = thrown.searchsorted(finishing + throwable)
            thrown, distances, points, outs = thrown[picks], distances[picks], points[picks], outs[picks]

    table = _table(view)
    rows = np.zeros((len(moves), WIDTH), np.float32)
    patterns.describe(table, thrown, outs, view.rules.natural_wild_is_pure, rows)
    risk = _risk(view.rules)
    jokers = table[patterns.HELD] @ table[patterns.JOKERS] - table[patterns.JOKERS][thrown]
    rows[:, PATTERN_END : EXACT_END - 4] = DISTANCE_ROWS.take(distances, axis=0, mode="clip")
    rows[:, EXACT_END - 4] = np.minimum(points, risk) * (2 / risk)
    rows[:, EXACT_END - 3] = points / 50
    rows[:, EXACT_END - 2] = jokers / 2
    rows[:, EXACT_END - 1] = jokers == 0
    rows[:, EXACT_END:-1] = _situation(view, table)
    rows[:declares, -1] = 1
    return moves, rows


def stakes(view: SeatView) -> Floats:
    risk = _risk(view.rules)
    return np.array([view.conceded, view.rivals * risk, risk], np.float32)


def without_history(view: SeatView) -> SeatView:
    return replace(view, next_took=(), next_threw=())


def _risk(rules: Rules) -> int:
    return min(rules.max_points, DEAREST_HAND)


def _with_guessed_history(view: SeatView) -> SeatView:
    """With no record of who threw what, count back through the pile as if nobody had taken from it."""
    pile = view.open_pile if view.just_picked is None else (*view.open_pile, view.just_picked)
    threw = pile[-view.rivals :: -view.rivals - 1][::-1]
    return replace(view, next_threw=threw, next_took=view.picked_by_rivals if view.rivals == 1 else ())


@lru_cache(maxsize=1024)
def _empty_table(rules: Rules, wild: Wild) -> Floats:
    table = np.zeros((patterns.TABLE_ROWS, patterns.SLOTS), np.float32)
    for card in CARDS:
        table[patterns.UNSEEN, card] = rules.copies(card) - (card == wild.cut)
        table[patterns.JOKERS, card] = card in rules.jokers(wild)
        table[patterns.VALUES, card] = rules.value(card, wild)
    return table


def _table(view: SeatView) -> Floats:
    table = _empty_table(view.rules, view.wild).copy()
    patterns.tally(
        table,
        bytes(view.cards),
        bytes(view.open_pile),
        bytes(view.picked_by_rivals),
        bytes(view.gone),
        bytes(view.next_took),
        bytes(view.next_threw),
    )
    return table


def _situation(view: SeatView, table: Floats) -> list[float]:
    """What is the same after every move: the table, how late it is, and how well the rivals seem to stand."""
    rules, rivals, risk = view.rules, view.rivals, _risk(view.rules)
    turn = min(view.turns_played, 20)
    pile = len(view.open_pile) + (view.just_picked is not None)
    picks = len(view.picked_by_rivals)
    yet_to_move = 0 if turn else min(max(rivals - (pile - 1) - picks, 0), rivals)
    jokers = table[patterns.JOKERS]
    unseen_jokers, thrown_jokers = (
        float(table[patterns.UNSEEN] @ jokers),
        float(table[patterns.IN_PILE] @ jokers),
    )
    unseen = max(float(table[patterns.UNSEEN].sum()), rules.hand_size)
    # A player who has begun to throw low cards has no loose high ones left.
    lately = [0 if card == JOKER else card.face_value / 10 for card in view.next_threw[:-5:-1]]
    lately += [1] * (4 - len(lately))
    return [
        view.has_drawn,
        *(rivals == others for others in range(1, SEATS[-1])),
        (view.players - 1 - rivals) / 3,
        turn == 0,
        turn == 1,
        turn / 6,
        min(turn, 4) / 3,
        yet_to_move / 3,
        yet_to_move > 0,
        len(view.next_threw) > view.turns_played,
        min(pile / (rivals + 1), 20) / 6,
        min(picks / rivals, 6) / 2,
        min(picks, 15) / 5,
        min(len(view.next_took), 6) / 2,
        len(view.next_took) == 0,
        unseen_jokers / unseen * 10,
        min(thrown_jokers, 2),
        min(unseen, 140) / 90,
        *lately,
        min(lately),
        risk / 80,
        min(rules.first_drop / risk, 1),
        min(rules.middle_drop / risk, 1),
        min(rules.first_drop / risk, 0.5) * (turn == 0),
        rules.middle_drop >= risk,
        min(view.conceded / risk, 4),
        rules.packs == 1,
        rules.packs == 3,
        not rules.natural_wild_is_pure,
        not rules.second_sequence_needed,
        rules.take_discarded_joker,
        rules.large_sets,
        rules.min_naturals_in_sequence / 2,
        rules.deal_show_halves and yet_to_move > 0,
        min(rules.printed_jokers, 6) / 4,
    ]
