"""Seeded matches between players, on every core, with a 95% interval for each figure."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count
from multiprocessing import Pool
from random import Random
from typing import NamedTuple, TypeVar

import numpy as np
from tqdm import tqdm

from game.coach.baselines import PLAYERS, Player, best_move
from game.coach.evaluation import evaluate
from game.coach.findings import Figure
from game.engine.deal import Deal
from game.engine.match import Format, Match, Standings
from game.engine.pack import shuffled_pack
from game.engine.rules import HOUSE_RULES, STANDARD, Rules
from game.engine.view import DROP, Move, SeatView

Result = TypeVar("Result")

TENTHS = 10


class MatchResult(NamedTuple):
    """One player's figures for a deal, against a table of one kind of rival."""

    deals: int
    wins: Figure
    conceded: Figure
    rival_conceded: Figure
    ratio: Figure
    """What a rival concedes for each point that the player does."""
    net: Figure
    drops: Figure
    void: int


class Tenth(NamedTuple):
    """A tenth of the coach's predictions, and how far the deals' results lay above them."""

    predicted: float
    error: Figure


@dataclass(frozen=True)
class Arena:
    """A table and a seed. The results depend on these alone, not on how many `workers` share the deals."""

    rules: Rules = STANDARD
    seats: int = 2
    seed: int = 0
    workers: int | None = None
    progress: bool = False

    def deal(self, number: int) -> Deal:
        return Deal.shuffled(self.rules, self.seats, Random(f"arena {self.seed} {number}"), dealer=0)

    def each_pack(self, play: Callable[[int], Result], packs: int) -> list[Result]:
        evaluate(self.deal(0).view())  # Compiled once here, not once in each worker.
        with Pool(self.workers) as pool:
            results = pool.imap(play, range(packs), chunksize=10)
            return list(tqdm(results, total=packs, unit="pack", disable=not self.progress))

    def match(self, player: str, rival: str, deals: int) -> MatchResult:
        """Duplicate deals: each pack is played once for each seat, with `player` in that seat."""
        packs = -(-deals // self.seats)
        rows = np.array(self.each_pack(partial(self._duplicate, player, rival), packs))
        wins, conceded, rival_conceded, net, drops, void = rows.T
        return MatchResult(
            packs * self.seats,
            wins=Figure.of(wins, self.seats),
            conceded=Figure.of(conceded, self.seats),
            rival_conceded=Figure.of(rival_conceded, self.seats),
            ratio=Figure.of(rival_conceded, conceded),
            net=Figure.of(net, self.seats),
            drops=Figure.of(drops, self.seats),
            void=int(void.sum()),
        )

    def calibration(self, deals: int) -> list[Tenth]:
        """Self-play: each move's expected points against its seat's result. Drops are left out."""
        played = self.each_pack(self._predictions, deals)
        pack = np.repeat(np.arange(deals), [len(moves) for moves in played])
        predicted, result = np.array([move for moves in played for move in moves]).reshape(-1, 2).T
        tenths = []
        for part in filter(len, np.array_split(predicted.argsort(kind="stable"), TENTHS)):
            errors = np.bincount(pack[part], result[part] - predicted[part], deals)
            error = Figure.of(errors, np.bincount(pack[part], minlength=deals))
            tenths.append(Tenth(float(predicted[part].mean()), error))
        return tenths

    def _duplicate(self, player: str, rival: str, number: int) -> list[float]:
        rows = []
        for seat in range(self.seats):
            deal = self.deal(number)
            players = [PLAYERS[player if other == seat else rival] for other in range(self.seats)]
            dropped = [move == DROP for turn, _, move in play_out(deal, players) if turn == seat]
            points = [result.points or 0 for result in deal.results()] or [0] * self.seats
            rivals = (sum(points) - points[seat]) / (self.seats - 1)
            rows.append(
                (deal.winner == seat, points[seat], rivals, deal.gains()[seat], any(dropped), deal.void)
            )
        return [sum(column) for column in zip(*rows, strict=True)]

    def _predictions(self, number: int) -> list[tuple[float, int]]:
        deal, predictions = self.deal(number), []
        while not deal.over:
            values = evaluate(deal.view())
            move = best_move(values)
            if move != DROP:
                predictions.append((deal.turn, values[move]))
            deal.play(move)
        gains = deal.gains()
        return [(value, gains[seat]) for seat, value in predictions]


def play_out(deal: Deal, players: Sequence[Player]) -> Iterator[tuple[int, SeatView, Move]]:
    """Play the deal to its end, giving each move with its seat and what that seat saw."""
    while not deal.over:
        seat, view = deal.turn, deal.view()
        move = players[seat](view)
        deal.play(move)
        yield seat, view, move


def new_match(kind: Format, seats: int, rules: Rules, deals: int = 1) -> Match:
    return Match(kind, tuple(map(str, range(seats))), rules, deals)


def deals_of(match: Match, seed: str) -> Iterator[tuple[Standings, Deal]]:
    """Each deal with the standings before it. The caller plays one out before asking for the next."""
    standings = match.start()
    for number in count():
        deal = Deal.in_match(match, standings, shuffled_pack(match.rules, Random(f"{seed} {number}")))
        yield standings, deal
        if (standings := standings_after(match, standings, deal)).over:
            return


def standings_after(match: Match, before: Standings, deal: Deal) -> Standings:
    if deal.void:
        return before
    results = dict(zip(before.playing, deal.results(), strict=True))
    return match.after(before, [results.get(player) for player in range(len(match.names))])


def without_drops(rules: Rules) -> Rules:
    """The same table with drops priced out of reach, so that the coach knows nobody will take one."""
    dearest = HOUSE_RULES["first_drop"].choices[-1]
    return Rules.of(rules.preset, **{**rules.house, "first_drop": dearest, "middle_drop": dearest})
