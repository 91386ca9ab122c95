from random import Random

import pytest

from game.coach.advice import Decision, Grade, advise
from game.coach.hints import hint
from game.coach.reasons import Why
from game.engine.cards import from_codes
from game.engine.errors import IllegalMove
from game.engine.view import DROP, Move
from game.wording.coach import advice_text, hint_texts
from tests.coach.positions import positions, priced
from tests.engine.tables import seat

MIDDLING = "4H 5H 6H 9C 10C 2S 2D JK QD QH 4C 6S 8D KS"
NO_PURE = "4H 5H 9C 10C 2S 2D JK QD QH 4C 6S 8D KS"
WINNING = "AS 2S 3S 4H 5H 6H 9C 9D 9S 10D JD QD KD 2C"
HOPELESS = "KS KH QC QH JD 10S AD AC 2H 4D 5S 8H 8C"


def said(view, code):
    return advice_text(Decision(view).judge(Move.from_code(code)))


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("discard KS", "Discard K♠. It goes with no other card, and counts 10 points."),
        ("discard 5H", "Discard 5♥? That breaks 4♥ 5♥ 6♥. With no pure sequence"),
        ("discard JK", "Discard the joker ★? It is a joker"),
        ("discard 2S", "2♠ and 2♦ go together, and need only 2♥ or 2♣."),
        ("discard 8D", "It counts only 8 points, but K♠ counts 10."),
        ("declare KS", "That is a wrong show. It counts 80 points."),
    ],
)
def test_what_is_said_of_a_throw(monkeypatch, move, words):
    priced(monkeypatch, {"discard KS": 0})
    assert words in said(seat(MIDDLING), move)


@pytest.mark.parametrize(
    ("top", "best", "move", "words"),
    [
        ("6H", "draw_open 6H", "draw_open 6H", "gives you the pure sequence that you need: 4♥ 5♥ 6♥."),
        ("6H", "draw_open 6H", "draw_closed", "It is better to take 6♥. It gives you"),
        ("KS", "draw_closed", "draw_open KS", "You already have K♠"),
        ("7S", "draw_closed", "draw_closed", "You cannot take 7♠"),
        ("KS", "draw_closed", "drop", "A drop counts 20 points."),
    ],
)
def test_what_is_said_of_a_draw(monkeypatch, top, best, move, words):
    priced(monkeypatch, {best: 0})
    assert words in said(seat(NO_PURE, open_pile=top), move)


def test_a_wild_card_standing_in_is_called_wild(monkeypatch):
    priced(monkeypatch, {"draw_open KH": 0})
    view = seat("4H 5H 6H QH 7S 2S 2D 2C 9C 9D 9S 4C 6S", open_pile="KH")
    assert "the group Q♥ K♥ + wild 7♠." in said(view, "draw_open KH")


def test_a_loss_too_small_to_show_in_play_is_no_mistake(monkeypatch):
    priced(monkeypatch, {"discard KS": 0, "discard 4C": -2.9, "discard 10D": -3})
    advice = advise(seat("4H 5H 6H AH 2H 3H 6S 7S 8S 8H KS 10D 4C QC", wild="none"))
    assert {each.move.code: each.good for each in advice[1:3]} == {"discard 4C": True, "discard 10D": False}
    assert advice_text(advice[1]).endswith("It is almost as good as discarding K♠.")


def test_a_pair_that_the_best_throw_also_splits_is_no_argument(monkeypatch):
    priced(monkeypatch, {"discard QH": 0})
    assert "splits" not in said(seat(MIDDLING), "discard QD")


def test_a_move_is_no_big_mistake_unless_the_coach_can_say_why(monkeypatch):
    priced(monkeypatch, {"discard KS": 0}, otherwise=-12)
    advice = advise(seat("4H 5H 6H AH 2H 3H 6S 7S 8S 8H KS 10D 4C QC", wild="none"))
    grades = {each.move.code: each.grade for each in advice}
    assert (grades["discard 10D"], grades["discard 7S"]) == (Grade.SLIP, Grade.BIG_MISTAKE)


def test_passing_up_a_useless_card_is_not_blamed_on_its_merits(monkeypatch):
    priced(monkeypatch, {"draw_open KC": 0, "draw_closed": -4})
    view = seat("4H 5H 6H 9C 9D 9S 2S 2D 2C 4C 5C 6S 8D", open_pile="KC")
    assert said(view, "draw_closed").endswith("but taking K♣ is better on average.")


def test_a_second_copy_is_not_said_to_wait_for_a_card_in_the_hand(monkeypatch):
    priced(monkeypatch, {"draw_open 7H": 0})
    view = seat("2S JK 4S 5S 8C 9C JK JC 7S 7H 7D 3H 2D", wild="10", open_pile="7H")
    assert "7♠" not in said(view, "draw_open 7H")


@pytest.mark.parametrize(("playing_on", "good"), [(-23.5, 3), (-16.5, 3), (-24, 1), (-16, 2)])
def test_a_close_drop_is_good_either_way(monkeypatch, playing_on, good):
    priced(monkeypatch, {"drop": -20}, otherwise=playing_on)
    assert sum(each.good for each in advise(seat(HOPELESS, open_pile="3C"))) == good


def test_grades(monkeypatch):
    priced(monkeypatch, {"discard KS": 0, "discard 6S": -0.4, "discard 8D": -3}, otherwise=-20)
    assert [each.grade for each in advise(seat(MIDDLING))[:4]] == [Grade.GOOD, *Grade]


def test_every_legal_move_is_priced_best_first():
    for view in positions()[::20]:
        advice = advise(view)
        assert sorted(each.move.code for each in advice) == sorted(move.code for move in view.legal_moves())
        assert [each.loss for each in advice] == sorted(each.loss for each in advice)
        assert advice[0].good
        assert advice == advise(view)


def test_only_declaring_is_good_when_the_hand_is_valid(monkeypatch):
    priced(monkeypatch, {})
    assert [each.move.code for each in advise(seat(WINNING)) if each.good] == ["declare 2C"]


def test_a_valid_hand_laid_badly_is_a_big_mistake():
    cards = from_codes(WINNING)
    advice = Decision(seat(WINNING)).judge(Move.from_code("declare 2C"), [cards[:4], cards[4:13]])
    assert (advice.grade, advice.expected_points, advice.reasons[0].code) == (
        Grade.BIG_MISTAKE,
        -80,
        Why.LAID_BADLY,
    )


def test_an_illegal_move_is_not_judged():
    with pytest.raises(IllegalMove):
        Decision(seat(WINNING)).judge(DROP)


@pytest.mark.parametrize(("total", "drops"), [(None, True), (80, True), (81, False)])
def test_a_drop_that_ends_a_pool_is_never_advised(monkeypatch, total, drops):
    priced(monkeypatch, {"drop": -20}, otherwise=-35)
    advice = advise(seat(HOPELESS, open_pile="3C", pool_total=total))
    assert [each.move == DROP for each in advice if each.good] == ([True] if drops else [False, False])


def test_a_hint_comes_in_three_steps(monkeypatch):
    priced(monkeypatch, {"draw_open 6H": 0})
    nudge, focus, answer = hint_texts(hint(seat(NO_PURE, open_pile="6H")))
    assert nudge.startswith("You have no pure sequence yet.")
    assert "6♥, and at your 4♥ and 5♥" in focus
    assert answer.startswith("Take 6♥.")


def test_a_hint_names_equal_moves(monkeypatch):
    priced(monkeypatch, {"discard KS": 0, "discard 8D": -0.1})
    assert hint_texts(hint(seat(MIDDLING)))[2].endswith("Discarding 8♦ is about as good.")


def test_a_hint_that_argues_against_the_open_card_owns_up_to_a_close_call(monkeypatch):
    priced(monkeypatch, {"draw_closed": 0, "draw_open 3S": -0.1})
    answer = hint_texts(hint(seat(NO_PURE, open_pile="3S")))[2]
    assert answer.endswith("Taking 3♠ is fine too.")


def laid(text, **facts):
    return seat(text.replace("|", ""), **facts), [from_codes(pile) for pile in text.split("|")]


def test_of_twins_the_loose_one_is_meant(monkeypatch):
    priced(monkeypatch, {"discard 7C": 0})
    found = hint(*laid("QH KH AH | 7C 8C 9C | 9C JK JC | QS | 9H | 3C 4C 7C", wild="2"))
    assert hint_texts(found)[2].startswith(
        "Discard 7♣. You do not need the loose one: you have another in 7♣ 8♣ 9♣."
    )
    assert "the loose 7♣" in hint_texts(found)[1]
    assert (found.groups, found.move_places) == (None, (13,))


def test_both_twins_count(monkeypatch):
    priced(monkeypatch, {"drop": -20}, otherwise=-40)
    found = hint(*laid("KS KS QC QC | JD 10S AD AC | 2H 4D 5S 8H 8H"))
    assert hint_texts(found)[1].endswith(": K♠ K♠ Q♣ Q♣ J♦ 10♠ A♦ A♣ 2♥ 4♦ 5♠ 8♥ 8♥.")
    assert found.places == tuple(range(13))


def test_a_hint_that_rests_on_another_grouping_brings_it(monkeypatch):
    priced(monkeypatch, {"discard KS": 0})
    found = hint(*laid("4H 5H | 9C 10C | 2S 2D | QD QH JK | 4C 6S 8D KS 6H"))
    assert found.groups[0] == from_codes("4H 5H 6H")
    assert [card for pile in found.groups for card in pile][found.move_places[0]].code == "KS"


def test_regrouping_keeps_the_players_own_melds_where_they_are_as_good(monkeypatch):
    priced(monkeypatch, {"discard KH": 0})
    found = hint(*laid("3S 4S 5S | 5D 6D 7D | 6H 6H JH KH | QD KD | 6C JD", wild="AD"))
    assert found.groups[:3] == tuple(map(from_codes, ("3S 4S 5S", "5D 6D 7D", "JD QD KD")))


def test_a_joker_is_moved_off_the_card_to_throw(monkeypatch):
    priced(monkeypatch, {"discard KD": 0})
    found = hint(*laid("KD KS JK | 4H 5H | 9C 10C | 2S 2D | 4C 6S 8D QH JS"))
    assert not any({"KD", "JK"} <= {card.code for card in pile} for pile in found.groups)


def test_a_winning_hand_is_declared_as_the_player_laid_it():
    found = hint(*laid("AS 2S 3S | 4H 5H 6H 7H | 9C 9D 9S | JD QD KD | 10D", wild="none"))
    assert found.groups is None


@pytest.mark.parametrize(
    ("king", "facts", "words"),
    [
        (-2, {"next_took": from_codes("QD")}, "Keep K♦ for now: the next player took Q♦, and may want it."),
        (
            -2,
            {"next_threw": from_codes("5H")},
            "safer to discard than K♦, because the next player did not want 5♥.",
        ),
        (-0.5, {}, "Discarding K♦ is about as good."),
    ],
)
def test_a_low_throw_answers_for_the_high_card_kept(monkeypatch, king, facts, words):
    priced(monkeypatch, {"discard 4H": 0, "discard KD": king})
    found = hint(*laid("AS 2S 3S | 8S 9S 10S | 9C 10C JC | 2C 6C | 4H 8D KD", wild="none", **facts))
    assert words in hint_texts(found)[2]


def test_a_grade_does_not_depend_on_the_grouping():
    for view in positions()[::40]:
        cards = Random(1).sample(view.cards, len(view.cards))
        tidy, untidy = Decision(view), Decision(view, [cards[:5], cards[5:]])
        assert list(map(tidy.grade, tidy.moves)) == list(map(untidy.grade, tidy.moves))
