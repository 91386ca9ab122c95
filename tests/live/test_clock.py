from datetime import timedelta

import pytest
from django.http import Http404

from game.engine import Rules
from game.engine.match import Format
from game.engine.view import DRAW_CLOSED, Action, Move
from game.live import playing, seating, ticker
from game.live.clearing import clear_abandoned
from game.live.clock import advance, visit
from game.live.state import watcher
from game.live.view import live_view
from game.table.models import CostlyMove, Game
from game.table.table import Stale
from game.watching import Stream
from tests.live.programs import on_turn, programs
from tests.live.tables import finish_deal, fresh, move, moves_of, table_of


def stay(clock, live, seconds, *numbers):
    """Time passes while these seats keep their pages open."""
    for _ in range(seconds):
        clock.run(1)
        live.reload()
        for number in numbers:
            visit(live, live.seats[number])


def ready(live, number):
    playing.ask_for_next_deal(live, live.seats[number], 1)


def test_a_missed_turn_draws_and_throws_the_same_card(clock):
    live = table_of(2, turn_seconds=10)
    deal = live.table.deal
    clock.run(9)
    assert moves_of(live) == []
    clock.run(1)
    after = fresh(live)
    assert after.table.deal.open_pile[-1] == deal.closed[-1]
    assert sorted(after.table.deal.hands[deal.turn]) == sorted(deal.hands[deal.turn])
    assert after.game.deadline == clock.now + timedelta(seconds=10)
    assert live_view(after, None).occupants[deal.turn].away


def test_drawing_does_not_restart_the_clock(clock):
    live = table_of(2, turn_seconds=10)
    clock.run(8)
    live.reload()
    move(live, DRAW_CLOSED)
    drawn = live.table.view_of(live.table.turn).cards[-1]
    clock.run(2)
    assert fresh(live).table.deal.open_pile[-1] == drawn


def test_an_open_card_that_may_not_be_thrown_back_is_kept(clock):
    live = table_of(2, turn_seconds=5, rules=Rules.of("standard", discard_just_picked=False))
    move(live, Move(Action.DRAW_OPEN, live.table.deal.open_pile[-1]))
    clock.run(5)
    assert moves_of(live) == ["draw_open", "discard"]


def test_three_in_a_row_drop_the_player_and_none_is_a_mistake(clock):
    live = table_of(1, bots=1, turn_seconds=5, level=seating.Level.BEGINNER)
    clock.run(10)
    assert not fresh(live).over
    clock.run(5)
    assert fresh(live).table.hands[0].outcome == "middle_drop"
    assert playing.review_of(live, live.seats[0])[1].accuracy is None
    assert fresh(live).table.hands[0].accuracy is None
    assert not CostlyMove.objects.exists()


def test_a_move_of_ones_own_starts_the_count_again(clock):
    live = table_of(1, bots=1, turn_seconds=5)
    clock.run(10)
    live.reload()
    move(live, DRAW_CLOSED)
    clock.run(10)
    assert "drop" not in moves_of(live)


def test_advancing_twice_is_advancing_once(clock):
    live = table_of(3, turn_seconds=2)
    copies = [fresh(live) for _ in range(3)]
    clock.skip(2)
    for copy in copies * 2:
        advance(copy, clock.now)
    assert moves_of(live) == ["draw_closed", "discard"]


@pytest.mark.parametrize("first", ["move", "clock"])
def test_a_move_racing_the_clock_has_one_outcome(clock, first):
    live = table_of(3, turn_seconds=2)
    mover, ticking = fresh(live), fresh(live)
    clock.skip(2)
    if first == "move":
        move(mover, Move(Action.DROP))
    advance(ticking, clock.now)
    if first == "clock":
        with pytest.raises(Stale):
            move(mover, Move(Action.DROP))
    assert moves_of(live) == (["drop"] if first == "move" else ["draw_closed", "discard"])


@pytest.mark.parametrize("found_by", ["tick", "request"])
def test_an_outage_is_held_against_nobody(clock, found_by):
    live = table_of(2, turn_seconds=10)
    clock.run(9)
    clock.skip(3600)
    ticker.tick(clock.now) if found_by == "tick" else visit(fresh(live), None)
    clock.run(9)
    assert moves_of(live) == []
    assert not any(each.away for each in live_view(fresh(live), None).occupants)
    clock.run(1)
    assert len(moves_of(live)) == 2


def test_an_outage_between_deals_does_not_use_up_the_wait(clock):
    seats = programs(2, format="deals")
    on_turn(seats).move("drop")
    clock.skip(600)
    assert seats[0].view["results"]
    clock.run(3)
    assert seats[0].view["deal"] == 2


def test_with_no_ticker_polling_keeps_the_clock_going(clock):
    live = table_of(2, turn_seconds=10)
    for _ in range(5):
        clock.skip(2)
        visit(fresh(live), None)
    assert len(moves_of(live)) == 2


def test_a_seat_freed_during_its_own_request_is_an_outsiders(clock):
    live = table_of(3, turn_seconds=2)
    late = fresh(live)
    seating.free_seat(live, live.seats[0], 1)
    clock.skip(2)
    with pytest.raises(Http404):
        visit(late, late.seats[1])


def test_away_and_back(clock):
    live = table_of(2)
    version = live.game.version
    stay(clock, live, 45, 0)
    assert [each.away for each in live_view(live, None).occupants] == [False, True]
    visit(live, live.seats[1])
    assert not fresh(live).is_away(live.seats[1])
    assert live.game.version == version + 2


def test_an_open_stream_counts_as_being_here_until_the_seat_is_freed(clock, monkeypatch):
    live = table_of(2)
    stream = Stream(0, live.attendance[1].pk)
    monkeypatch.setattr(watcher, "streams", lambda: [stream])
    for _ in range(5):
        clock.run(10)
        ticker.note_viewers(clock.now)
    live.reload()
    assert list(map(live.is_away, live.seats)) == [True, False]
    seating.free_seat(live, live.seats[0], 1)
    assert not stream.ended
    ticker.note_viewers(clock.now)
    assert stream.ended


def test_the_next_deal_waits_to_be_asked_for_and_comes_when_all_are_ready(clock):
    live = finish_deal(table_of(3, format=Format.POOL, turn_seconds=10), by_dropping=True)
    stay(clock, live, 40, 0, 1, 2)
    ready(live, 0)
    ready(live, 1)
    assert live_view(live, None).awaited == (2,)
    late = fresh(live)
    ready(live, 2)
    ready(late, 2)
    assert fresh(live).table.stored.number == 2


def test_the_next_deal_waits_half_a_minute_for_somebody_who_is_here(clock):
    live = finish_deal(table_of(2, format=Format.DEALS), by_dropping=True)
    ready(live, 0)
    stay(clock, live, 29, 0, 1)
    assert live.table.stored.number == 1
    stay(clock, live, 1, 0, 1)
    assert live.table.stored.number == 2


def test_the_next_deal_does_not_wait_for_somebody_who_has_left(clock):
    live = finish_deal(table_of(2, format=Format.DEALS), by_dropping=True)
    stay(clock, live, 31, 1)
    ready(live, 1)
    assert live.table.stored.number == 2


def test_a_table_that_all_have_left_comes_to_rest(clock):
    live = table_of(2, format=Format.POOL, turn_seconds=2)
    clock.run(40)
    live.reload()
    assert (live.table.stored.number, live.table.deal.over, live.row.due) == (1, True, None)


def test_abandoned_tables_are_cleared_but_reviews_stay(clock):
    table_of(1, players=2), table_of(2), programs(2)
    done = finish_deal(table_of(2), by_dropping=True)
    halfway = finish_deal(table_of(2, format=Format.POOL), by_dropping=True)
    ready(halfway, 0), ready(halfway, 1)
    clock.skip(6 * 86400)
    recent = table_of(2)
    assert clear_abandoned(clock.now) == 0
    clock.skip(2 * 86400)
    assert (clear_abandoned(clock.now), clear_abandoned(clock.now)) == (4, 0)
    assert set(Game.objects.all()) == {done.game, halfway.game, recent.game}
    halfway.reload()
    visit(halfway, halfway.seats[0])
    assert live_view(halfway, halfway.seats[0]).over
    assert (halfway.row.code, halfway.table.stored.number) == (None, 1)
    assert playing.review_of(halfway, halfway.seats[0])[0].stored.number == 1
