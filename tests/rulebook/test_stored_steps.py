"""Progress is stored by slug and step number, so a released step keeps its place."""

import pytest

from tutorials.course.lessons import lessons

RELEASED = {
    "values": "value value value",
    "sequences": "complete complete choice choice",
    "the-ace": "complete complete complete",
    "sets": "complete complete name_group name_group",
    "jokers": "complete pick_jokers complete value",
    "pure-and-impure": "name_group name_group name_group complete",
    "a-turn": "draw discard draw",
    "a-valid-show": "valid_show valid_show valid_show arrange_win",
    "counting": "count_points count_points count_points arrange_points",
    "dropping": "drop drop choice",
    "formats": "choice choice choice",
    "what-to-keep": "choice discard discard",
    "reading-the-table": "choice choice choice arrange_win",
}


@pytest.mark.parametrize(("slug", "kinds"), RELEASED.items())
def test_a_released_lesson_starts_with_the_same_tasks(slug, kinds):
    released = kinds.split()
    assert [step.task.kind for step in lessons("en")[slug].steps[: len(released)]] == released
