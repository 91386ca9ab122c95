"""Whole Pool and Deals matches in the arena: who wins them, and whether the coach's chances come true."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

import numpy as np

from game.coach.baselines import PLAYERS, coach_player
from game.coach.evaluation import price_moves, ranked
from game.coach.findings import Figure
from game.coach.match_model import chance_after
from game.coach.training.arena import TENTHS, Arena, Tenth, deals_of, play_out, standings_after
from game.engine.deal import Deal
from game.engine.match import Format, Match
from game.engine.view import DROP, Move

CLOSE_DROP = 8
"""Middle drops are played out both ways unless playing on is ahead by so many points."""


class GamesResult(NamedTuple):
    games: int
    wins: Figure
    tenths: list[Tenth]
    """The coach's `win_chance` for each move that it made: under 10%, under 20%, and so on."""


class DropRow(NamedTuple):
    """The turns at which a middle drop was advised, or nearly. Both figures are the drop less playing on."""

    advised: bool
    turns: int
    predicted: float
    result: Figure


def games(arena: Arena, match: Match, player: str, rival: str, count: int) -> GamesResult:
    """Each run of packs is played once with `player` in each seat, or just once if all play alike."""
    tables = [[player if at == seat else rival for at in range(arena.seats)] for seat in range(arena.seats)]
    tables = tables[:1] if player == rival else tables
    packs = -(-count // len(tables))
    played = arena.each_pack(partial(_duplicate, arena.seed, match, tables), packs)
    moves, predicted, won = np.stack([tally for _, tally in played], axis=-1)
    tenths = [
        Tenth(predicted[at].sum() / moves[at].sum(), Figure.of(won[at] - predicted[at], moves[at]))
        for at in range(TENTHS)
        if moves[at].any()
    ]
    return GamesResult(packs * len(tables), Figure.of([wins for wins, _ in played], len(tables)), tenths)


def _duplicate(seed: int, match: Match, tables: list[list[str]], number: int) -> tuple[int, np.ndarray]:
    wins, tally = 0, np.zeros((3, TENTHS))
    for seat, names in enumerate(tables):
        chances = []
        for standings, deal in deals_of(match, f"arena {seed} {number}"):
            playing = standings.playing
            while not deal.over:
                view, player = deal.view(), playing[deal.turn]
                if names[player] == "coach":
                    move = ranked(view, prices := price_moves(view))[0]
                    chances.append((player, prices[move].win_chance or 0))
                else:
                    move = PLAYERS[names[player]](view)
                deal.play(move)
            after = standings_after(match, standings, deal)
            if len(tables) > 1 and seat not in after.playing:
                break
        wins += after.winner == seat
        for player, chance in chances:
            tally[:, min(int(chance * TENTHS), TENTHS - 1)] += 1, chance, player == after.winner
    return wins, tally


def middle_drops(arena: Arena, match: Match, count: int) -> list[DropRow]:
    """The coach plays every seat. Each close choice is played to the end of the deal both ways.

    Results are in points, or in a match in the chance of winning it from the totals after the deal.
    """
    totals = np.stack(arena.each_pack(partial(_middle_drops, arena.seed, match), count), axis=-1)
    return [
        DropRow(bool(advised), int(turns.sum()), predicted.sum() / turns.sum(), Figure.of(result, turns))
        for advised, (turns, predicted, result) in enumerate(totals)
        if turns.any()
    ]


def _middle_drops(seed: int, match: Match, number: int) -> np.ndarray:
    totals = np.zeros((2, 3))
    for _, deal in deals_of(match, f"arena {seed} {number}"):
        while not deal.over:
            moves = ranked(view := deal.view(), prices := price_moves(view))
            if view.turns_played and DROP in prices and not view.drop_puts_out:
                draw = next(move for move in moves if move != DROP)
                if prices[draw].worth - prices[DROP].worth < CLOSE_DROP:
                    said: Mapping[Move, float] = {
                        move: price.points if price.win_chance is None else price.win_chance
                        for move, price in prices.items()
                    }
                    result = _result_of(DROP, deal, match) - _result_of(draw, deal, match)
                    totals[int(moves[0] == DROP)] += 1, said[DROP] - said[draw], result
            deal.play(moves[0])
    return totals


def _result_of(move: Move, deal: Deal, match: Match) -> float:
    other = deal.at(deal.position)
    other.play(move)
    list(play_out(other, [coach_player] * deal.seats))
    if match.format is Format.POINTS:
        return other.gains()[deal.turn]
    return chance_after(other, deal.turn)
