"""The screen, drawn for any seat or for a watcher."""

import re

import pytest
from django.template.loader import render_to_string

from game.table.screen import screen_context
from game.table.view import seen_by
from tests.table.test_seats import load, new_game, people_at, play_turn

pytestmark = pytest.mark.django_db


def drawn_for(game, seat, **options):
    return render_to_string("table/screen.html", screen_context(seen_by(load(game), seat), **options))


def test_each_seat_has_its_own_hand_and_only_one_may_move():
    game = new_game(3)
    seats, table = people_at(game), load(game)
    for seat in seats:
        page = drawn_for(game, seat)
        held = sorted(card.code for card in table.deal.hands[seat.number])
        assert sorted(re.findall(r'data-card="(\w+)"', page)) == held
        assert re.findall(r'id="seat-(\d)"', page) == [str((seat.number + step) % 3) for step in (1, 2, 3)]
        assert ('id="draw"' in page) is (seat == table.turn)


def test_a_watcher_sees_every_seat_and_no_hand():
    game = new_game(3)
    people_at(game)
    page = drawn_for(game, None)
    assert len(re.findall(r'id="seat-\d"', page)) == 3
    assert "data-card" not in page
    assert 'data-phase="wait"' in page


def test_only_the_moves_that_a_page_has_missed_are_played_out():
    game = new_game()
    seat, _ = people_at(game)
    for _ in range(3):
        play_turn(game)
    assert [drawn_for(game, seat, since=since).count("data-action") for since in (0, 2, 3, None)] == [
        3,
        1,
        0,
        0,
    ]
