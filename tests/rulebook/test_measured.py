"""The advice on dropping follows the arena's figures, whatever they are."""

import pytest
from django.utils.html import strip_tags

from game.coach.findings import Figure, Findings, Opening, findings
from tutorials.content import measured
from tutorials.content.markup import render
from tutorials.content.measured import Call, call, jokers_to_play


def table(no_pure, pure=(5, 10, 20, 30)):
    """Made-up results by number of jokers, each good to two points."""
    openings = [
        Opening(jokers, is_pure, 1 / 8, Figure(mean, 2), Figure(0.5, 0), Figure(0, 0))
        for is_pure, means in ((False, no_pure), (True, pure))
        for jokers, mean in enumerate(means)
    ]
    return Findings(2, 1000, 1, 20, tuple(openings), {})


def test_a_result_within_luck_of_the_drop_is_close():
    made_up = table((-23, -21, -19, -17))
    calls = [call(hand, made_up) for hand in made_up.openings if not hand.pure]
    assert calls == [Call.DROP, Call.CLOSE, Call.CLOSE, Call.PLAY]


@pytest.mark.parametrize(
    ("no_pure", "advice"),
    [
        ((-19, -5, 0, 5), "Usually you can still play."),
        ((-21, -5, 0, 5), "Play only if you have a joker."),
        ((-40, -30, -10, 5), "Play only if you have 2 or more jokers."),
    ],
)
def test_the_rule_of_thumb_changes_with_the_figures(monkeypatch, no_pure, advice):
    monkeypatch.setattr(measured, "findings", lambda: {2: table(no_pure)})
    assert advice in strip_tags(render("```drop-rule\n```").html)


def test_the_chart_and_its_table_give_the_files_figures(monkeypatch):
    monkeypatch.setattr(measured, "findings", lambda: {2: table((-37, -30, -10, 5))})
    html = render("```drop-chart\nseats: 2\n```").html
    assert html.count("<polyline") == 3
    assert ">37 <small>±2</small>" in html


def test_the_two_example_hands_agree_with_the_measurements():
    """The page says that a full table drops with no pure sequence or joker, and all play with both."""
    assert jokers_to_play(findings()[6], pure=False) >= 1
    assert all(jokers_to_play(found, pure=True) <= 1 for found in findings().values())
