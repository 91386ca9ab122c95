import pytest
from django.template.loader import render_to_string

from game.coach.review import Review
from game.table.review_page import review_context, stepper_context
from tests.table.test_seats import load, new_game, people_at, play_turn

pytestmark = pytest.mark.django_db


def test_each_person_at_a_table_gets_the_review_of_their_own_moves():
    game = new_game()
    seats = people_at(game)
    while not (table := load(game)).deal.over:
        play_turn(game)
    for seat, other in (seats, seats[::-1]):
        found = Review.from_json(table.hand_of(seat).review)
        context = review_context(table, seat, found) | stepper_context(table, seat, found, 3)
        page = render_to_string("table/review.html", context)
        assert f'id="accuracy">{table.hand_of(seat).accuracy:.0f}%' in page
        assert f"{other.name} discarded" in page
        assert "Try again from here" not in page
