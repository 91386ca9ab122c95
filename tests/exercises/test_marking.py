import pytest
from django.http import QueryDict
from django.template.loader import render_to_string

from tests.exercises.answers import confirm, right_answer, wrong_answer
from tutorials.exercises.marking import BadAnswer, mark, posted_answer
from tutorials.exercises.questions import Question
from tutorials.exercises.tasks import TaskKind, read_task

WINNER = "AS 2S 3S | 5H 6H JK | 9C 9D 9S | KH KD KC KS"
TWO_WAYS = "3S 4S 5S 6S 7S 8S 9S JH QH KH 2D 2C 2H"
LOSER = "AS 2S 3S | 9C 9D 9S | 4H 4D 4C | 2D 6H 7C 8D"
ONE_AWAY = "AS 2S 3S | 5H 6H JK | 9C 9D 9S | KH KD KC | 4D"
CHOICES = [{"text": "Two", "why": "One is pure.", "right": True}, {"text": "One", "why": "One is too few."}]

EXAMPLES = {
    "name_group": {"cards": "KH AH 2H", "wild": 7, "answer": "none"},
    "valid_show": {"cards": WINNER, "wild": 7, "answer": "valid"},
    "arrange_win": {"cards": TWO_WAYS},
    "count_points": {"cards": LOSER, "wild": "Q", "answer": 62},
    "arrange_points": {"cards": "AS 2S 3S 5H 6H 7H KD KC 4D 4C JK 9S JC", "answer": 27},
    "complete": {"cards": "KH AH", "wild": 7, "options": "2H QH 7S JH", "answer": ["QH", "7S"]},
    "draw": {"cards": "8D 10D 4S 4H 4C QS QH JK 2C 3C 4C 7S 7H", "open_pile": "9D", "answer": "open"},
    "discard": {"cards": "AS 2S 3S 5H 6H JK 9C 9D 9S KH KD KC KS 7D", "answer": "7D"},
    "drop": {"cards": "AS 2S 3S 5H 6H JK 9C 9D 9S KH KD JK 7D", "open_pile": "4C", "answer": "play"},
    "pick_jokers": {"cards": "9S 4H JK 9D", "wild": "9C", "answer": "9S 9D JK"},
    "value": {"cards": "KS AH JK 6D", "wild": "K", "answer": 16},
    "choice": {"prompt": "How many sequences?", "options": CHOICES},
}


def example(kind, **changes):
    return read_task({"kind": kind, **EXAMPLES[kind], **changes})


def told(marking):
    return " ".join(marking.why).replace("\N{NO-BREAK SPACE}", " ")


@pytest.mark.parametrize("kind", TaskKind)
def test_every_kind_can_be_passed_and_failed_and_says_why(kind):
    task = example(kind)
    confirm(task)
    for answer, right in ((right_answer(task), True), (wrong_answer(task), False)):
        marking = mark(task, answer)
        assert marking.right is right
        assert told(marking)
        assert mark(task, marking.answer) == marking
        assert ("Right!" in render_to_string("exercises/feedback.html", {"marking": marking})) is right


@pytest.mark.parametrize("kind", TaskKind)
def test_the_question_is_the_same_whatever_the_answer(kind):
    plain, other = example(kind), example(kind, answer="secret", explain="secret")
    pages = [render_to_string("exercises/ask.html", {"question": Question(task)}) for task in (plain, other)]
    assert pages[0] == pages[1]
    for giveaway in ("group pure", "group impure", "group set", "group wrong", "<small>as", "One is pure"):
        assert giveaway not in pages[0]


def test_jokers_to_be_picked_are_not_ringed():
    assert ", wild" not in render_to_string(
        "exercises/ask.html", {"question": Question(example("pick_jokers"))}
    )


@pytest.mark.parametrize(
    ("kind", "changes", "answer", "reason"),
    [
        ("name_group", {}, "pure", "K♥ A♥ 2♥ has an ace in the middle"),
        ("name_group", {"cards": "9H 9H 9S"}, "set", "are the same suit"),
        ("name_group", {"cards": "6H 7H 8H"}, "impure", "7♥ is a wild joker, but here"),
        ("name_group", {"cards": "6H 7S 8H"}, "pure", "7♠ is used as 7♥"),
        (
            "valid_show",
            {"cards": "AS 2S 3S | 5H 5D JK | 9C 9D 9S | KH KD KC KS"},
            "valid",
            "only one sequence",
        ),
        ("valid_show", {}, "invalid", "A♠ 2♠ 3♠ is a pure sequence"),
        ("count_points", {}, "23", "even in sets"),
        (
            "count_points",
            {"cards": "KS QH 10D 9C | JH JD JC | 8S 8D 8C | 6H 4D 2C"},
            "105",
            "most you can get is 80",
        ),
        ("complete", {}, "2H", "ace in the middle"),
        ("complete", {"makes": "pure"}, "7S", "7♠ is used as Q♥"),
        ("complete", {"cards": ONE_AWAY, "options": "4S KH"}, "KH", "cannot make a valid show with K♥"),
        ("arrange_win", {}, "3S 4S 5S 6S | 7S 8S | 9S JH QH KH | 2D 2C 2H", "7♠ 8♠ is too short"),
        ("arrange_points", {}, "AS 2S 3S | 5H 6H 7H | 4D 4C JK | KD KC 9S JC", "You get 39 points"),
        ("discard", {}, "JK", "7♦"),
        ("pick_jokers", {}, "9S JK 4H", "You missed 9♦"),
        ("pick_jokers", {}, "9S 9D JK 4H", "4♥ is not a joker"),
        ("value", {}, "26", "K♠ A♥ ★ 6♦: 0 + 10 + 0 + 6 = 16"),
        ("choice", {}, "2", "One is too few."),
    ],
)
def test_a_wrong_answer_is_told_why_on_its_own_cards(kind, changes, answer, reason):
    marking = mark(example(kind, **changes), answer)
    assert not marking.right
    assert reason in told(marking)


@pytest.mark.parametrize(
    ("kind", "changes", "answer"),
    [
        ("arrange_win", {}, "3S 4S 5S | 6S 7S 8S 9S | JH QH KH | 2D 2C 2H"),
        ("arrange_win", {}, "2H 2D 2C | KH JH QH | 9S 8S 7S | 6S 4S 5S 3S"),
        ("arrange_win", {}, "3S 4S 5S 6S 7S 8S 9S | JH QH KH | 2D 2C 2H"),
        ("arrange_win", {"cards": f"{TWO_WAYS} 10S"}, "10S || 3S 4S 5S 6S 7S 8S 9S || JH QH KH || 2D 2C 2H"),
        ("arrange_win", {"cards": f"{TWO_WAYS} 10S"}, "4S 5S 6S 7S 8S 9S 10S || JH QH KH || 2D 2C 2H || 3S"),
        ("arrange_points", {}, "AS 2S 3S || 5H 6H 7H || KD JK KC || 4D || 4C 9S || JC"),
        ("complete", {}, "QH"),
        ("complete", {}, "7S"),
        ("complete", {"cards": ONE_AWAY, "options": "4S KS 2D"}, "4S"),
        ("complete", {"cards": ONE_AWAY, "options": "4S KS 2D"}, "KS"),
        ("count_points", {}, " 062 points "),
        ("count_points", {}, "६२"),
        ("pick_jokers", {}, "JK 9D 9S"),
    ],
)
def test_every_right_answer_is_accepted(kind, changes, answer):
    assert mark(example(kind, **changes), answer).right


@pytest.mark.parametrize("kind", TaskKind)
@pytest.mark.parametrize("answer", ["", "\x00", "\ud800", "9" * 900, "-1", "<b>", "AS AS AS | 2S"])
def test_what_is_no_answer_is_refused(kind, answer):
    with pytest.raises(BadAnswer):
        mark(example(kind), answer)
    render_to_string("exercises/ask.html", {"question": Question(example(kind), answer)}).encode()


@pytest.mark.parametrize("spare", ["", "|| 10S"])
def test_the_engine_does_not_arrange_a_single_pile_for_the_learner(spare):
    with pytest.raises(BadAnswer, match="Put the cards in groups"):
        mark(example("arrange_win", cards=f"{TWO_WAYS} {spare}"), f"{TWO_WAYS} {spare}")


def test_typed_groups_count_only_when_their_own_button_sent_them():
    assert posted_answer(QueryDict("answer=AS+2S&typed=AS|2S&use_typed=")) == "AS|2S"
    assert posted_answer(QueryDict("answer=AS+2S&typed=AS|2S")) == "AS 2S"
    assert posted_answer(QueryDict("answer=9S&answer=JK")) == "9S JK"


@pytest.mark.parametrize("kind", list(EXAMPLES)[:9])
def test_a_drill_survives_storage(kind):
    task = example(kind, answer=[])
    assert read_task(task.to_json()) == task


@pytest.mark.parametrize(
    ("kind", "changes"),
    [
        ("name_group", {"anser": "set"}),
        ("name_group", {"cards": "9H 9H 9H"}),
        ("discard", {"cards": TWO_WAYS}),
    ],
)
def test_an_unsound_task_is_refused(kind, changes):
    with pytest.raises(ValueError, match=r"anser|copies|13 cards"):
        example(kind, **changes)


@pytest.mark.parametrize(
    ("cards", "rights"),
    [
        ("9C JK 7H", {"impure", "set"}),
        ("9C JK JK 7S", {"impure", "set"}),
        ("7H 7S JK", {"impure", "set"}),
        ("9C JK JK 7S 7D", {"impure"}),
        ("9C JK JC", {"impure"}),
        ("9C 9D JK", {"set"}),
    ],
)
def test_a_group_that_has_two_names_can_be_called_either_and_says_so(cards, rights):
    task = read_task({"kind": "name_group", "cards": cards, "wild": "7"})
    markings = [mark(task, answer) for answer in ("pure", "impure", "set", "none")]
    assert {marking.answer for marking in markings if marking.right} == rights
    assert {"impure sequence or a set" in told(marking) for marking in markings} == {len(rights) == 2}


def test_the_leftovers_of_the_fewest_points_are_loose_and_no_mistake():
    marking = mark(example("arrange_points"), "AS 2S 3S | 5H 6H 7H | KD JK KC | 4D 4C 9S JC")
    assert (marking.right, marking.piles[-1].label, marking.piles[-1].tone) == (True, "Loose cards", "loose")
