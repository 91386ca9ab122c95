"""Players, tabs, the host and the clock act in a random order on out-of-date copies, and some are killed.

An action is overtaken between any two of its reads, or killed at any query. Afterwards every log must
replay, and hold exactly the moves that were acknowledged. LIVE_INTERLEAVINGS=3000 runs more seeds.
"""

import os
from contextlib import suppress
from itertools import chain
from random import Random

import pytest
from django.db import connection
from django.http import Http404

from game.engine import RummyError
from game.engine.match import Format
from game.engine.view import DROP
from game.live import playing, seating, ticker
from game.live.clock import visit
from game.live.models import Reaction
from game.live.state import LiveGame, is_held
from game.live.view import live_view
from game.table.table import Stale, Table
from tests.live.tables import fresh, guest, table_of

SEEDS = int(os.environ.get("LIVE_INTERLEAVINGS", "12"))
ACTIONS = 24
BATCH = 100


class Killed(BaseException):
    pass


class Evening:
    def __init__(self, seed, clock):
        self.rng, self.clock = Random(seed), clock
        rng = self.rng
        self.live = table_of(
            2,
            players=rng.choice([2, 3, 3]),
            format=rng.choice([Format.POINTS, Format.POOL, Format.DEALS, Format.POOL]),
            rejoin=True,
            rules=seating.Rules.of("standard", first_drop=rng.choice([20, 60]), middle_drop=60),
            turn_seconds=rng.choice([None, 2, 3]),
        )
        self.tabs = [fresh(self.live) for _ in range(3)]
        self.depth = len(connection.atomic_blocks)
        self.acknowledged, self.logs, self.version = {}, {}, 0
        self.kills = self.overtakings = 0

    def play(self):
        for _ in range(ACTIONS):
            number = self.rng.randrange(len(self.tabs))
            self.queries_left, self.fate = self.rng.randrange(16), self.rng.choice([self.kill, self.overtake])
            try:
                with connection.execute_wrapper(self.interrupt):
                    self.act(self.tabs[number], self.rng.random() < 0.6)
            except Killed:
                self.tabs[number] = fresh(self.live)
            self.check_growth()
        self.check_replay()

    def interrupt(self, execute, sql, *rest):
        # Rolling back is the database's own work, which no kill prevents.
        if "SAVEPOINT" not in sql:
            self.queries_left -= 1
            if self.queries_left == -1:
                self.fate()
        return execute(sql, *rest)

    def kill(self):
        self.kills += 1
        raise Killed

    def overtake(self):
        # An open transaction holds the lock, so a rival would wait.
        if len(connection.atomic_blocks) == self.depth:
            self.overtakings += 1
            self.act(fresh(self.live), False)

    def act(self, live, reload):
        with suppress(RummyError, Stale, Http404):
            if reload:
                live.reload()
            held = [seat for seat in live.seats if is_held(seat)]
            seat, number = self.rng.choice(held), self.rng.randrange(len(live.seats))
            if live.table and not live.table.deal.over and self.rng.random() < 0.6:
                self.move(live)
                return
            after = live.table.stored.number if live.table else 0
            self.rng.choice(
                [
                    lambda: seating.sit(live, guest(), "Anu"),
                    lambda: seating.start(live, seat),
                    lambda: seating.free_seat(live, seat, number),
                    lambda: seating.give_to_bot(live, seat, number),
                    lambda: seating.resume(live, seat),
                    lambda: playing.react(live, seat, Reaction.HELLO),
                    lambda: playing.ask_for_next_deal(live, seat, after, live.dealt().may_rejoin(seat)),
                    lambda: playing.ask_for_next_deal(live, seat, after),
                    lambda: (self.clock.skip(self.rng.choice([2, 3, 60])), visit(live, seat)),
                    lambda: (self.clock.skip(2), ticker.tick(self.clock.now)),
                ]
            )()

    def move(self, live):
        table, seat = live.table, live.table.turn
        moves = [move for move in table.deal.legal_moves() if move != DROP or self.rng.random() < 0.5]
        at, move = (table.stored.number, table.deal.position), self.rng.choice(moves)
        playing.play(live, seat, live.game.version, move)
        assert at not in self.acknowledged
        self.acknowledged[at] = seat.number, move

    def check_growth(self):
        live = fresh(self.live)
        assert live.game.version >= self.version
        assert set(live.attendance) == {seat.number for seat in live.seats if is_held(seat)}
        if table := live.table:
            log, before = table.deal.entries, self.logs.get(table.stored.number, [])
            assert log[: len(before)] == before
            assert log == before or live.row.moved_version > self.version
            self.logs[table.stored.number] = log
            assert table.turn is None or not table.turn.bot
            assert bool(live.game.deadline) == bool(live.game.turn_seconds and table.turn)
            assert live.over == table.game_over
        for time in filter(None, [live.game.deadline, live.next_deal_at()]):
            assert live.row.due <= time
        self.version = live.game.version

    def check_replay(self):
        tables = [Table.load(stored) for stored in fresh(self.live).game.deals.order_by("number")]
        played = {}
        for number, table in enumerate(tables, 1):
            deal = table.deal
            assert table.stored.number == number
            assert deal.over == bool(table.stored.ended)
            assert deal.over or table is tables[-1]
            assert [(hand.outcome, hand.points) for hand in table.hands if hand.outcome] == list(
                deal.results()
            )
            cards = [*chain(*deal.hands), *deal.open_pile, *deal.closed, deal.wild.cut]
            assert sorted(cards) == deal.rules.pack()
            if number > 1:
                last = tables[number - 2].standings
                back = set(table.before.playing) - set(last.playing)
                assert table.before == table.match.rejoined(last, back)
            played |= {(number, s.position): (table.before.playing[s.seat], s.move) for s in deal.steps}
        assert self.acknowledged.items() <= played.items()
        live_view(LiveGame(pk=self.live.game.pk), None)


@pytest.mark.slow
@pytest.mark.parametrize("first", range(0, SEEDS, BATCH))
def test_every_interleaving_leaves_a_log_that_replays(clock, first):
    evenings = []
    for seed in range(first, min(first + BATCH, SEEDS)):
        print("seed", seed)
        evenings.append(evening := Evening(seed, clock))
        evening.play()
        evening.live.game.delete()
    assert all(
        sum(bool(getattr(e, name)) for e in evenings) for name in ("kills", "overtakings", "acknowledged")
    )
