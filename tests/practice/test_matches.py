import pytest

from game.engine import deal
from game.engine.view import DRAW_CLOSED, DROP, Action, Move
from game.practice.models import PracticeDeal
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
    assert "Myna has won the match." in visitor.text


@pytest.mark.parametrize("rejoin", [True, False])
def test_a_learner_who_is_out_may_rejoin_if_that_was_agreed(visitor, rejoin):
    visitor.start(seats=3, format="pool-101", max_points=10, **({"rejoin": "on"} if rejoin else {}))
    highest = max(table_of(drop(set_totals(visitor, [90, 30, 5]))).standings.totals[1:])
    if rejoin:
        assert f"may rejoin on {highest + 1}" in visitor.text
        assert table_of(go_on(visitor)).pool_total == highest + 1
    else:
        assert "You are out of the match." in visitor.text
        assert go_on(visitor).status == 422


def test_a_bot_rejoins_once_and_then_its_seat_is_taken_away(visitor, monkeypatch):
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
    assert "Myna has won the match." in drop(visitor).text
    assert 'id="onward"' not in visitor.page


def test_a_tie_plays_one_more_deal(visitor):
    go_on(drop(visitor.start(format="deals-2")))
    set_totals(visitor, [0, 20])
    assert "one more deal decides it" in drop(visitor).text
    assert "Tie-break" in go_on(visitor).text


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
