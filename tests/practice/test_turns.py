import re
from random import Random

import pytest
from django.db import connection
from django.db.models import QuerySet
from django.test.utils import CaptureQueriesContext

from game.engine.view import DRAW_CLOSED
from game.practice import turns
from game.practice.models import PracticeDeal
from game.table import table as table_module
from game.table.models import DealEntry, Game
from game.table.table import Stale
from tests.practice.deals import row_of, table_of
from tests.practice.visitor import Visitor

WON = "4H 5H 6H 7H | 9S 10S JS | 3S 3D 3C | 7C 8C 9C"
ACTIONS = ["play", "groups", "hint", "finish", "reconsider", "back", "guidance", "next", "again", "dismiss"]


def stored(visitor):
    return list(row_of(visitor).hand.deal.entries.values_list("code", flat=True))


def unguided(visitor, guidance, **rules):
    row = row_of(visitor)
    PracticeDeal.objects.filter(pk=row.pk).update(guide="", guidance=guidance)
    Game.objects.filter(pk=row.game.pk).update(rules=row.game.rules | rules)
    return visitor.get(visitor.path)


@pytest.fixture
def ready_to_win(first_win):
    first_win.play("draw_closed").play("discard KD").play("draw_open 9C")
    return first_win.act("groups", hand="4H 5H 6H | 9S 10S JS | 3S 3D 3C | 7C 8C | QH 7H 9C").get(
        first_win.path
    )


@pytest.mark.parametrize(("seats", "level"), [(2, "beginner"), (4, "regular"), (6, "coach")])
@pytest.mark.slow
def test_a_whole_deal_is_stored_as_it_was_played(visitor, seats, level):
    table = table_of(visitor.start(seats=seats, level=level).finish())
    assert (table.hand.outcome, table.hand.points) == table.deal.results()[0]
    assert table.hand.gain == table.deal.gains()[0]
    assert visitor.page.count('class="shown') == seats


def test_rivals_moves_come_one_by_one_with_the_pile_as_it_was(first_win):
    page = first_win.play("draw_closed").play("discard KD").page
    drew, threw = page.split('id="moves"')[1].split("</li>")[:2]
    assert "Myna drew from the closed deck." in drew
    assert "Myna discarded 9♣." in threw
    assert "king of diamonds" in drew
    assert "9 of clubs" not in drew
    assert "9 of clubs" in threw
    assert "pacing" not in first_win.get(first_win.path).page
    history = first_win.get(f"{first_win.path}history/").text
    assert (
        "Myna discarded 9♣. You drew from the closed deck. You discarded K♦. Myna is the dealer." in history
    )


def test_a_double_tap_plays_once(first_win):
    first_win.play("draw_closed").play("draw_closed", position=0)
    assert (first_win.status, stored(first_win), len(first_win.cards)) == (200, ["draw_closed"], 14)
    assert first_win.play("drop", position=0).status == 409


def test_a_stale_tab_is_refused_even_when_the_table_looks_the_same_again(first_win):
    other_tab = Visitor(first_win.client).get(first_win.path)
    first_win.play("draw_closed").act("back")
    assert other_tab.play("draw_closed").status == 409
    assert stored(first_win) == ["draw_closed", "back 0"]
    assert other_tab.play("draw_closed").status == 200


def test_of_two_requests_that_read_the_same_position_one_wins(first_win):
    one, other = table_of(first_win), table_of(first_win)
    one.play(one.seat, 0, DRAW_CLOSED)
    with pytest.raises(Stale):
        other.play(other.seat, 0, other.view.legal_moves()[1])
    assert stored(first_win) == ["draw_closed"]
    assert row_of(first_win).hand.grouping == one.hand.grouping


def test_a_crash_while_saving_leaves_the_deal_as_it_was(ready_to_win, monkeypatch):
    before, insert = stored(ready_to_win), QuerySet.bulk_create

    def insert_then_crash(rows, *arguments):
        insert(rows, *arguments)
        raise ConnectionError

    with monkeypatch.context() as patch, pytest.raises(ConnectionError):  # noqa: PT012
        patch.setattr(QuerySet, "bulk_create", insert_then_crash)
        ready_to_win.play("declare QH", hand=WON)
    assert (stored(ready_to_win), row_of(ready_to_win).ended) == (before, None)
    assert ready_to_win.play("declare QH", hand=WON).over


def test_bots_and_the_review_think_outside_the_transaction(visitor, transactional_db, monkeypatch):
    inside = []

    def watched(think):
        return lambda *arguments: inside.append(connection.in_atomic_block) or think(*arguments)

    for name in ("play_bots", "review"):
        monkeypatch.setattr(table_module, name, watched(getattr(table_module, name)))
    visitor.start().insist("drop")
    assert inside == [False] * 3


@pytest.mark.parametrize(
    ("action", "fields", "status"),
    [
        ("play", {"move": "discard KD"}, 422),
        ("play", {"move": "declare KD"}, 422),
        ("play", {"move": "draw_open AS"}, 422),
        ("play", {"move": "draw_open"}, 422),
        ("play", {"move": "draw_closed AS"}, 422),
        ("play", {"sure": "drop AS"}, 422),
        ("play", {"move": "back 0"}, 422),
        ("play", {"move": "\0"}, 422),
        ("play", {"move": "draw_closed", "hand": "rubbish"}, 422),
        ("play", {"move": "draw_closed", "position": "9" * 5000}, 400),
        ("play", {"move": "draw_closed", "position": "²"}, 400),
        ("back", {}, 422),
        ("hint", {"step": 4}, 400),
        ("finish", {"finishing": "KD"}, 422),
        ("finish", {}, 400),
        ("play", {"move": "draw_closed", "into": "-1"}, 400),
        ("guidance", {"guidance": "loud"}, 400),
        ("next", {}, 422),
        ("again", {}, 422),
    ],
)
def test_what_cannot_be_done_changes_nothing(first_win, action, fields, status):
    assert first_win.act(action, **fields).status == status
    assert (DealEntry.objects.count(), PracticeDeal.objects.count()) == (0, 1)


def test_nobody_else_can_read_or_move_a_deal(first_win, outsider, client):
    for browser in (outsider, client):
        for page in ("", "history/", "review/", "scores/", "match/"):
            assert browser.get(first_win.path + page).status_code == 404
        for action in ACTIONS:
            data = {"position": 0, "move": "draw_closed", "guidance": "at_the_end"}
            assert browser.post(f"{first_win.path}{action}/", data).status_code == 404
    assert stored(first_win) == []


def test_the_grouping_survives_draws_take_backs_and_another_device(first_win):
    mine = "QH KD | 8C 7C | 3C 3D 3S | JS 10S 9S | 6H 5H 4H"
    unguided(first_win, "on_request").act("groups", hand=mine)
    assert "Pure sequence" in first_win.text
    first_win.get(first_win.path).play("draw_closed")
    assert Visitor(first_win.client).get(first_win.path).field("hand") == f"{mine} | 7H"
    assert first_win.act("back").field("hand") == mine


def test_a_grouping_cannot_add_or_lose_cards(first_win):
    held = sorted(first_win.cards)
    assert sorted(first_win.act("groups", hand="JK JK AS | 4H 4H 5H").cards) == held


def test_sort_and_arrange_change_the_points_as_laid(first_win):
    assert "80 points Best: 35" in first_win.act("groups", layout="sort").text
    assert "35 points Sort" in first_win.act("groups", layout="arrange", position=0).text


def test_the_twin_that_was_tapped_is_the_one_thrown(visitor):
    visitor.start("/practice/guided/wrong-show/").play("draw_closed")
    rest = "3H 4H 5H 6H | 9C 10C JC | KS AS 2S QS"
    visitor.insist("discard 7D", hand=f"7D 7S | {rest} 7D", place=0)
    assert visitor.field("hand").replace("||", "|") == f"7S | {rest} 7D"


def test_a_take_back_undoes_the_rivals_answer_and_only_adds_to_the_record(first_win):
    before = stored(first_win.play("draw_closed").play("discard KD"))
    first_win.act("back")
    assert stored(first_win) == [*before, "back 1"]
    assert (len(first_win.cards), row_of(first_win).take_backs) == (14, 1)


def test_take_backs_have_a_limit_and_end_with_the_deal(first_win, monkeypatch):
    monkeypatch.setattr(turns, "MAX_TAKE_BACKS", 1)
    assert first_win.play("draw_closed").act("back").play("draw_closed").act("back").status == 422
    position = table_of(first_win.finish()).deal.position
    assert first_win.act("back", position=position).status == 409


def test_hints_come_in_three_steps(ready_to_win):
    unguided(ready_to_win, "on_request")
    assert "Q♥" not in ready_to_win.act("hint", step=1).text
    assert ">look</mark>" in ready_to_win.act("hint", step=2).page
    assert "Finish with Q♥ and declare" in ready_to_win.act("hint", step=3).text
    assert "disabled>More<" in ready_to_win.page
    assert row_of(ready_to_win).hand.hints == 1


@pytest.mark.parametrize(
    ("guidance", "suggests", "warns", "hints"),
    [
        ("every_turn", True, True, True),
        ("mistakes", False, True, True),
        ("on_request", False, False, True),
        ("at_the_end", False, False, False),
    ],
)
def test_the_coach_says_as_much_as_was_chosen(ready_to_win, guidance, suggests, warns, hints):
    unguided(ready_to_win, "on_request").act("guidance", guidance=guidance)
    assert ("Finish with Q♥" in ready_to_win.text) is suggests
    assert (ready_to_win.act("hint", step=1).status == 200) is hints
    assert ('data-warned="discard 5H"' in ready_to_win.play("discard 5H").page) is warns
    assert ("discard 5H" in stored(ready_to_win)) is not warns


def test_a_drop_is_asked_about_first(first_win):
    assert "and get 20 points." in unguided(first_win, "at_the_end").play("drop").text
    assert stored(first_win) == []
    assert "You dropped. You get 20 points." in first_win.insist("drop").text


def test_the_finishing_card_goes_down_before_the_groups_are_shown(ready_to_win):
    before = stored(ready_to_win)
    assert len(ready_to_win.act("finish", finishing="QH").cards) == 13
    assert len(ready_to_win.act("reconsider").cards) == 14
    assert stored(ready_to_win) == before
    assert "You won!" in ready_to_win.act("finish", finishing="QH").play("declare QH", hand=WON).text


def test_a_finishing_card_that_leaves_a_winning_hand_wins_at_once(ready_to_win):
    assert "You won!" in ready_to_win.act("finish", finishing="QH", hand=f"{WON} QH").text


def test_a_wrong_show_warning_goes_once_the_hand_is_put_right(ready_to_win):
    assert "can win in other groups" in ready_to_win.act("finish", finishing="QH").text
    ready_to_win.act("groups", layout="arrange", finishing="QH")
    assert "can win in other groups" not in ready_to_win.text
    assert "Show my hand" in ready_to_win.text


def test_changing_the_coach_keeps_a_declaration(ready_to_win):
    laid = ready_to_win.act("finish", finishing="QH").field("hand")
    ready_to_win.act("guidance", guidance="at_the_end", finishing="QH")
    assert ready_to_win.field("hand") == laid
    assert "Show my hand" in ready_to_win.text


@pytest.mark.parametrize(
    ("into", "start"),
    [
        ("0 3", "4H 5H 6H 7H | 9S"),
        ("0 0", "7H 4H 5H 6H | 9S"),
        ("1", "4H 5H 6H | 7H | 9S"),
        ("99 1", "4H 5H 6H | 9S"),
    ],
)
def test_a_drawn_card_goes_where_it_was_dropped(first_win, into, start):
    unguided(first_win, "on_request").play("draw_closed", into=into)
    assert first_win.get(first_win.path).field("hand").startswith(start)
    assert len(first_win.cards) == 14


def test_labels_praise_melds_and_name_faults_only_in_a_show(first_win):
    assert "Pure sequence" in first_win.text
    assert "Too short" not in first_win.text
    assert "Too short" in first_win.play("draw_closed").act("finish", finishing="KD").text


def test_a_warning_that_advises_a_drop_has_the_drop_button(visitor):
    visitor.start("/practice/guided/when-to-drop/").play("draw_closed")
    assert 'id="drop" type="button" class="to-draw primary" name="sure"' in visitor.page


def test_a_losing_hand_is_added_up_card_by_card(ready_to_win):
    text = ready_to_win.act("finish", finishing="QH", hand=f"{WON} QH").text
    values, total = re.search(r"((?:\d+ \+ )+\d+)\D+(\d+)", text).groups()
    assert sum(map(int, values.split("+"))) == int(total) > 80
    assert len(re.findall(rf"\b{total}\b", text)) == 1
    assert min(int(total), 80) == row_of(ready_to_win).hand.gain


def test_a_hopeless_show_is_told_one_fault_and_the_way_back_is_the_main_button(first_win):
    first_win.play("draw_closed").play("declare 5H")
    assert first_win.text.count("has a gap") + first_win.text.count("is too short") == 1
    assert "You are 1 card away from winning." in first_win.text
    assert 'id="reconsider" class="primary"' in first_win.page
    assert "Show my hand" not in first_win.text


def test_a_winning_hand_with_the_wrong_finishing_card_is_told_so(ready_to_win):
    assert "You can win, but with a different finishing card." in ready_to_win.play("declare 5H").text


def test_winning_cards_laid_badly_are_caught(ready_to_win):
    assert "can win in other groups" in ready_to_win.play("declare QH").text
    assert ready_to_win.insist("declare QH").over
    assert row_of(ready_to_win).hand.outcome == "wrong_show"


@pytest.mark.parametrize(
    ("guidance", "house_rule", "said", "outcome"),
    [
        ("on_request", "play_on", "wrong show. You would get 80 points", ""),
        ("at_the_end", "play_on", "You made a wrong show. You get 80", "wrong_show"),
        ("at_the_end", "ends_deal", "You made a wrong show. You get 80", "wrong_show"),
        ("at_the_end", "blocked", "too short", ""),
    ],
)
def test_a_wrong_show(first_win, guidance, house_rule, said, outcome):
    unguided(first_win, guidance, wrong_show=house_rule).insist("draw_closed").play("declare KD")
    assert said in first_win.text
    assert row_of(first_win).hand.outcome == outcome
    assert ("Show anyway" in first_win.text) is (guidance == "on_request")


def test_a_show_keeps_the_twin_of_its_finishing_card_where_it_was_laid(visitor):
    laid = "7D 7S|3H 4H 5H 6H|9C 10C JC|QS KS AS 2S"
    visitor.start("/practice/guided/wrong-show/").play("draw_closed").act("finish", finishing="7D")
    assert stored(visitor.insist("declare 7D", hand=laid))[-1] == f"declare 7D|{laid}"


def test_the_table_takes_no_more_queries_as_the_deal_goes_on(visitor, monkeypatch):
    # With these cards the deal lasts for more than two turns.
    monkeypatch.setattr(table_module, "SHUFFLER", Random(3))

    def queries():
        with CaptureQueriesContext(connection) as captured:
            visitor.get(visitor.path).get(f"{visitor.path}history/")
            visitor.get(visitor.path).act("groups", layout="sort")
        return len(captured)

    visitor.start(seats=4, format="pool-101")
    at_first = queries()
    visitor.step().step().step().step()
    assert queries() == at_first <= 24
