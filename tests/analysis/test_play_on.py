from dataclasses import replace
from random import Random

import pytest
from django.test import Client

from game.coach.bots import Level, play_bots
from game.coach.review import review
from game.engine.cards import Wild
from game.engine.deal import Deal
from game.engine.from_view import deal_from_view
from game.engine.notation import read_cards
from game.engine.view import SeatView
from game.hands.links import analysis_url
from game.practice.models import PracticeDeal
from game.practice.table import PracticeTable
from game.table.models import CostlyMove
from tests.analysis.positions import AFTER_DRAW, BEFORE_DRAW, TABLES, played_views, url
from tests.practice.visitor import Visitor
from tests.progress.test_api import PROGRESS, bearer


def unordered(view):
    names = ("cards", "picked_by_rivals", "gone")
    return replace(view, **{name: tuple(sorted(getattr(view, name))) for name in names})


def play_on(client, address):
    return Visitor(client).get(address).post(address.replace("/?", "/play/?"))


def stored_table():
    return PracticeTable.of(PracticeDeal.objects.latest("pk"))


@pytest.mark.parametrize("seed", range(len(TABLES)))
def test_the_deal_starts_from_the_very_position(seed):
    for view in played_views(seed):
        deal = deal_from_view(view, Random(seed))
        assert unordered(deal.view()) == unordered(view)
        assert Deal.from_json(deal.to_json()).view() == deal.view()
    play_bots(deal, dict.fromkeys(range(deal.seats), Level.REGULAR))
    assert unordered(deal.at(0).view()) == unordered(view)
    assert len(review(deal, 0).steps) == sum(step.seat == 0 for step in deal.steps)


def test_hidden_cards_are_dealt_at_random():
    view = SeatView(tuple(read_cards(BEFORE_DRAW)), Wild.from_code("8"), open_pile=tuple(read_cards("9S 3D")))
    deals = [deal_from_view(view, Random(seed)) for seed in range(40)]
    assert len({deal.closed[-1] for deal in deals}) > 15
    assert len({tuple(deal.hands[1]) for deal in deals}) == 40
    assert {deal.wild.cut.code for deal in deals} == {"8S", "8H", "8D", "8C"}


@pytest.mark.parametrize("seed", range(len(TABLES)))
def test_the_stored_deal_has_the_position_and_its_totals(owner, seed):
    *_, view = played_views(seed, 20 + seed)
    visitor = play_on(owner, analysis_url(view))
    assert visitor.status == 200
    assert unordered(stored_table().view) == unordered(view)


def test_a_deal_played_on_is_not_rated(owner, monkeypatch):
    # With these cards no bot ends the deal before the drop.
    for module in ("game.table.table", "game.analysis.views"):
        monkeypatch.setattr(f"{module}.SHUFFLER", Random(3))
    visitor = play_on(owner, url(AFTER_DRAW, turns_played="4", players="3", pool_total="30"))
    visitor.insist("discard 6C").act("back").insist("discard 5C").insist("drop")
    assert visitor.over
    assert stored_table().standings.totals[0] == 70
    assert "Move 1 of 2" in visitor.get(f"{visitor.path}review/").text
    visitor.post(f"{visitor.path}again/")
    assert sorted(visitor.cards) == sorted(read_cards(AFTER_DRAW))
    visitor.post(f"{PracticeDeal.objects.earliest('pk').get_absolute_url()}next/").insist("drop")
    assert PracticeDeal.objects.count() == 3
    assert not PracticeDeal.objects.first_tries().exists()
    assert not CostlyMove.objects.exists()
    progress = Client().get(PROGRESS, headers=bearer(owner.user)).json()
    assert (progress["rating"], progress["habits"]) == (None, [])
    assert [day["deal_accuracy"] for day in progress["days"]] == [None]


def test_sent_twice_it_starts_one_deal(client, db):
    assert play_on(client, url()).path == play_on(client, url()).path
    assert len(stored_table().view.open_pile) == 1


@pytest.mark.parametrize(
    ("address", "said"),
    [
        (url(wild="none"), "Choose one first"),
        (url(wild="8D", open_pile="8D 8D"), "No card is left to be the cut card"),
        (url(players="3", players_in="2", conceded="7"), "points of the players who left"),
        (url(pool_total="150"), "Pool limit"),
        (url(open_pile="KS KS"), "too many of K♠"),
        (url("5C 6C"), "2 of 13"),
    ],
)
def test_a_position_that_cannot_be_played_goes_back_to_the_board(client, db, address, said):
    assert said in play_on(client, address).text
    assert not PracticeDeal.objects.exists()
