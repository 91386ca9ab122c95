from random import Random

import pytest

from game.engine import deal
from game.engine.view import DRAW_CLOSED, DROP, Action, Move
from game.practice.models import PracticeDeal
from game.table.score_sheet import score_sheet
from tests.coach.positions import priced
from tests.practice.deals import set_totals, table_of


def go_on(visitor):
    return visitor.post(f"{visitor.path}next/")


def drop(visitor):
    return visitor if visitor.over else visitor.insist("drop")


def test_a_pool_runs_until_the_learner_is_out(visitor):
    visitor.start(format="pool-101")
    dealers = []
    for number in range(1, 7):
        assert f"Pool 101, deal {number}" in visitor.text
        table = table_of(visitor)
        assert table.pool_total == 20 * (number - 1)
        dealers.append(table.deal.dealer)
        go_on(drop(visitor))
    assert dealers in ([0, 1] * 3, [1, 0] * 3)
    assert visitor.status == 422
    assert "Myna won the game." in visitor.text


@pytest.mark.parametrize("rejoin", [True, False])
def test_a_learner_who_is_out_may_rejoin_if_that_was_agreed(visitor, rejoin):
    visitor.start(seats=3, format="pool-101", max_points=10, **({"rejoin": "on"} if rejoin else {}))
    highest = max(table_of(drop(set_totals(visitor, [90, 30, 5]))).standings.totals[1:])
    if rejoin:
        assert f"can rejoin with a total of {highest + 1}" in visitor.text
        assert table_of(go_on(visitor)).pool_total == highest + 1
    else:
        assert "You are out of the Pool." in visitor.text
        assert go_on(visitor).status == 422


def test_a_bot_rejoins_once_and_then_its_seat_is_taken_away(visitor, monkeypatch):
    monkeypatch.setattr("game.table.table.SHUFFLER", Random(3))
    monkeypatch.setattr("game.coach.bots.bot_move", lambda view, level: DROP)
    visitor.start(seats=3, format="pool-101", rejoin="on")
    for playing in ([0, 1, 2], [0, 2]):
        go_on(set_totals(visitor.finish(), [0, 100, 0]))
        assert table_of(visitor).before.playing == playing
    assert [rival.name for rival in table_of(visitor).seen.rivals] == ["Koel"]
    assert table_of(visitor.finish()).standings.totals == (0, 120, 40)


def test_deals_ends_after_its_number_of_deals(visitor):
    go_on(drop(visitor.start(format="deals-2")))
    assert "Deal 2 of 2" in visitor.text
    assert "Myna won the game." in drop(visitor).text
    assert 'id="onward"' not in visitor.page


def test_a_tie_plays_one_more_deal(visitor):
    go_on(drop(visitor.start(format="deals-2")))
    set_totals(visitor, [0, 20])
    assert "They play one extra deal" in drop(visitor).text
    assert "Extra deal" in go_on(visitor).text


@pytest.mark.parametrize("game", ["points", "pool-101"])
def test_asking_twice_for_the_next_deal_gives_the_same_one(visitor, game):
    first = drop(visitor.start(format=game)).path
    second = go_on(visitor).path
    assert go_on(visitor.get(first)).path == second != first
    assert PracticeDeal.objects.count() == 2


def test_a_void_deal_is_dealt_again_with_the_same_standings(visitor, monkeypatch):
    monkeypatch.setattr(deal, "RESHUFFLES", 0)
    table = table_of(visitor.start(format="pool-101"))
    # Only two players who never improve their hands run through the whole deck.
    while not table.deal.over:
        if not table.deal.has_drawn:
            table.deal.play(DRAW_CLOSED)
        table.deal.play(Move(Action.DISCARD, table.deal.hands[table.deal.turn][-1]))
    table.save()
    assert "Nobody won" in visitor.get(visitor.path).text
    assert visitor.get(f"{visitor.path}review/").status == 200
    again = table_of(go_on(visitor))
    assert (again.before, again.deal.dealer) == (table.before, table.deal.dealer)


def test_deal_again_on_an_older_deal_gives_fresh_cards(visitor):
    first = drop(visitor.start()).path
    second = drop(go_on(visitor)).path
    assert go_on(visitor.get(first)).path not in (first, second)
    assert not visitor.over


def test_next_deal_on_an_older_deal_of_a_match_opens_its_latest(visitor):
    first = drop(visitor.start(format="pool-101")).path
    latest = go_on(drop(go_on(visitor))).path
    assert go_on(visitor.get(first)).path == latest
    assert PracticeDeal.objects.count() == 3


def test_a_match_is_listed_once_between_deals_and_in_play_until_it_ends(visitor):
    first = drop(visitor.start(format="deals-2")).path
    for _newer in range(4):
        visitor.start()
    assert "Game of 2 deals Deal 1 is over. Your total is 20." in visitor.get("/practice/").text
    second = go_on(visitor.get(first)).path
    assert "Game of 2 deals You are in deal 2. Your total is 20." in visitor.get("/practice/").text
    assert (f'href="{first}"' in visitor.page, f'href="{second}"' in visitor.page) == (False, True)
    assert "Game of 2 deals" not in drop(visitor.get(second)).get("/practice/").text


@pytest.mark.parametrize(("choices", "listed"), [({}, False), ({"rejoin": "on"}, True)])
def test_a_pool_that_the_learner_is_out_of_is_listed_only_if_they_may_rejoin(visitor, choices, listed):
    drop(set_totals(visitor.start(seats=3, format="pool-101", max_points=10, **choices), [90, 0, 0]))
    assert ("Your total is" in visitor.get("/practice/").text) is listed


def test_a_second_try_leads_back_to_its_match(visitor):
    first = drop(visitor.start(format="pool-101")).path
    assert table_of(visitor).waiting_match is None
    latest = table_of(go_on(visitor)).row
    retry = table_of(drop(visitor.post(f"{first}again/")))
    for page in (visitor.path, retry.row.review_url):
        assert f'href="{latest.get_absolute_url()}">Back to your game' in visitor.get(page).page
    assert table_of(visitor.post(f"{visitor.path}again/")).waiting_match == latest


@pytest.mark.parametrize("guidance", ["mistakes", "at_the_end"])
@pytest.mark.parametrize(("total", "said"), [(80, False), (81, True)])
def test_a_drop_that_ends_the_pool_says_so(visitor, guidance, total, said):
    set_totals(visitor.start(format="pool-101", guidance=guidance), [total, 0]).play("drop")
    assert not visitor.over
    assert ("will be 101. Then you are out" in visitor.text) is said


def test_a_void_deal_says_that_the_learner_had_dropped(visitor, monkeypatch):
    monkeypatch.setattr(deal, "RESHUFFLES", 0)
    monkeypatch.setattr(
        "game.coach.bots.bot_move",
        lambda view, level: Move(Action.DISCARD, view.cards[-1]) if view.has_drawn else DRAW_CLOSED,
    )
    drop(visitor.start(seats=3, format="pool-101"))
    assert "The deal went on too long, so your drop does not count." in visitor.text
    assert "First drop" in visitor.text
    assert "Nobody won this deal" in visitor.get(f"{visitor.path}match/").text


def test_the_score_sheet_has_every_deal_with_totals_and_rejoins(visitor):
    visitor.start(seats=3, format="pool-101", rejoin="on", first_drop=40, max_points=10)
    for _deal in range(3):
        go_on(drop(visitor))
    table = table_of(drop(visitor))
    sheet = score_sheet(table.game, table.seen)
    back = table.before.totals[0]
    mine = [line.cells[0][1:4] for line in sheet.lines]
    assert mine == [(40, 40, None), (40, 80, None), (40, 120, None), (40, back + 40, back)]
    assert tuple(cell.total for cell in sheet.lines[-1].cells) == table.standings.totals
    assert f"Rejoined with {back}" in visitor.get(f"{visitor.path}scores/").text


def test_the_match_review_covers_every_deal_from_the_address_of_any(visitor):
    first = table_of(visitor.start(format="deals-2").finish()).row
    second = table_of(drop(go_on(visitor))).row
    text = visitor.get(first.match_url).text
    assert f"Accuracy {(first.hand.accuracy + second.hand.accuracy + 0.01) / 2:.0f}%" in text
    assert f"Deals won {int(first.hand.gain > 0)} of 2" in text
    assert all(f'href="{row.review_url}"' in visitor.page for row in (first, second))
    assert second.hand.result_text in text
    assert f'href="{first.match_url}"' in visitor.get(first.review_url).page
    assert "Deal 2 of 2" in visitor.get("/progress/deals/").text
    assert visitor.get(f"{visitor.start().path}match/").status == 404


def test_a_mistake_made_in_several_deals_is_one_lesson(visitor, monkeypatch):
    priced(monkeypatch, {"drop": -30}, otherwise=0)
    drop(go_on(drop(visitor.start(format="deals-2"))))
    text = visitor.get(f"{visitor.path}match/").text
    assert "Do not drop too soon This happened in 2 deals." in text
    assert text.count("Your move Drop") == 1


def test_a_move_is_tried_again_at_the_totals_that_judged_it(visitor):
    visitor.start(format="pool-101")
    old = table_of(drop(set_totals(visitor, [60, 30])))
    path, position = visitor.path, next(step.position for step in old.deal.steps if step.seat == 0)
    assert (
        table_of(visitor.post(f"{path}again/", {"position": position})).view == old.deal.at(position).view()
    )
    assert table_of(visitor.post(f"{path}again/")).deal.totals is None
