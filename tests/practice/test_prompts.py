from game.engine.cards import from_codes
from game.hands.layouts import all_cards
from game.practice.models import Guidance
from game.practice.prompts import hint_prompt, next_prompt
from tests.practice.deals import table_of


def drawn_and_scattered(visitor):
    """With no lesson to follow, and every card in a pile of its own."""
    table = table_of(visitor.play("draw_closed"))
    table.row.guide, table.row.guidance = "", Guidance.EVERY_TURN
    return table, [[card] for card in table.view.cards]


def test_a_hint_brings_its_grouping_says_so_and_points_into_it(first_win):
    table, scattered = drawn_and_scattered(first_win)
    prompt = hint_prompt(table, 3, scattered)
    assert prompt.text.startswith("I moved your cards. Discard")
    assert list(from_codes("4H 5H 6H 7H")) in prompt.groups
    assert [all_cards(prompt.groups)[place] for place in prompt.places] == [prompt.move.card]
    assert hint_prompt(table, 3, prompt.groups).groups is None


def test_the_coach_leaves_cards_where_the_player_has_just_put_them(first_win):
    table, scattered = drawn_and_scattered(first_win)
    prompt = next_prompt(table, scattered)
    assert prompt.groups is None
    assert [scattered[place] for place in prompt.places] == [[prompt.move.card]]
