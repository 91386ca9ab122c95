from datetime import UTC, date, datetime

import pytest
from django.test import Client
from django.utils import timezone

from game.coach.bots import Level, bot_move
from game.practice import daily, starting
from game.practice.models import DealOfTheDay, PracticeDeal, PracticeDeals, Source
from game.practice.table import PracticeTable
from game.table.models import Game
from rummysite.accounts.learners import merge
from tests.live.tables import guest
from tests.practice.deals import row_of, table_of
from tests.practice.visitor import Visitor
from tests.progress.queries import count_queries

DAY = date(2030, 3, 9)


@pytest.fixture(autouse=True)
def set_time(monkeypatch, db):
    def set_time(day, hour):
        monkeypatch.setattr(timezone, "now", lambda: datetime(2030, 3, day, hour, tzinfo=UTC))

    set_time(9, 12)
    return set_time


def played(user, level, day=DAY):
    table = PracticeTable.of(starting.start_daily(user, day))
    while not table.deal.over:
        table.play(table.seat, table.deal.position, bot_move(table.view, level))
    return table.row


def test_everybody_gets_the_same_cards_and_each_day_its_own(visitor, stranger, set_time):
    pack = table_of(visitor.start("/today/")).deal.pack
    assert table_of(stranger.start("/today/")).deal.pack == pack
    set_time(10, 0)
    assert table_of(stranger.start("/today/")).deal.pack != pack


def test_the_date_does_not_give_the_cards():
    pack = daily.deal_of(DAY).pack
    DealOfTheDay.objects.all().delete()
    assert daily.deal_of(DAY).pack != pack


def test_looking_stores_nothing(client, django_assert_num_queries):
    with django_assert_num_queries(0):
        assert "Play today’s deal" in client.get("/today/").text


def test_there_is_one_try(visitor):
    path = visitor.start("/today/").step().path
    assert f'href="{path}"' in visitor.get("/today/").page
    assert len(visitor.post("/today/").cards) == 14
    visitor.step().insist("drop")
    assert "Share your result" in visitor.post("/today/").page
    assert PracticeDeal.objects.count() == 1


def test_two_tabs_at_once_get_one_deal(owner, monkeypatch):
    first = starting.start_daily(owner.user, DAY)
    monkeypatch.setattr(PracticeDeals, "exists", lambda _: False)
    assert starting.start_daily(owner.user, DAY) == first
    assert Game.objects.count() == 1


def test_there_is_no_help(visitor):
    page = visitor.start("/today/").step().page + visitor.get(visitor.path).page
    assert 'id="hint"' not in page
    assert 'id="take-back"' not in page
    for action, fields in (("hint", {"step": 1}), ("back", {}), ("guidance", {"guidance": "every_turn"})):
        assert visitor.act(action, **fields).status == 422
    assert visitor.post(f"{visitor.path}again/").status == 422
    assert PracticeDeal.objects.values_list("guidance", "take_backs", "hand__hints").get() == (
        "at_the_end",
        0,
        0,
    )


def test_the_day_is_the_learners_own_and_a_deal_may_end_after_midnight(visitor, stranger, set_time):
    set_time(9, 19)
    stranger.client.cookies["tz"] = "Asia%2FKolkata"
    assert row_of(stranger.start("/today/")).day == date(2030, 3, 10)
    path = visitor.start("/today/").path
    set_time(10, 1)
    assert f'href="{path}"' in visitor.get("/today/").page
    assert row_of(visitor.get(path).insist("drop")).day == DAY
    assert "Play today’s deal" in visitor.get("/today/").page
    assert daily.ranking(row_of(visitor)).players == 1


def test_places_go_by_play_and_equal_play_shares_one(visitor):
    rows = [played(guest(), level) for level in (Level.COACH, Level.COACH, Level.REGULAR)]
    starting.start_daily(guest(), DAY)
    rows.append(row_of(visitor.start("/today/").insist("drop")))
    assert [daily.ranking(row)[1:3] for row in rows] == [(1, 4), (1, 4), (3, 4), (4, 4)]
    assert "Place 4 of 4 players" in visitor.get("/today/").text


def test_a_replay_changes_nothing(visitor):
    row = row_of(visitor.start("/today/").insist("drop"))
    before = daily.ranking(row)
    visitor.post(f"{visitor.path}again/").finish()
    assert daily.ranking(row) == before
    assert row.share_url not in visitor.page


def test_a_shared_result_spoils_nothing(visitor):
    friend = Visitor(Client())
    row = row_of(visitor.start("/today/"))
    assert friend.get(row.result_url).status == 404
    row = played(row.user, Level.BEGINNER)
    page = friend.get(row.result_url).page
    assert f"{row.day_accuracy}% accuracy" in friend.text
    for secret in ('class="card', row.token, row.hand.result_text):
        assert secret not in page
    assert friend.get(row.share_url).status == friend.post(row.share_url).status == 404
    ranked = daily.Ranking(84, 1, 1, [])
    assert daily.share_text(DAY, ranked, "LINK").splitlines() == [
        "Pure Sequence deal of the day, 9 Mar 2030: 84% accuracy",
        "🟩" * 8 + "⬜" * 2,
        "LINK",
    ]


@pytest.mark.parametrize("guest_is_first", [False, True])
@pytest.mark.parametrize("both_finish", [False, True])
def test_signing_in_keeps_the_try_that_ended_first(visitor, stranger, set_time, guest_is_first, both_finish):
    first, second = (visitor, stranger) if guest_is_first else (stranger, visitor)
    second.start("/today/")
    first.start("/today/").insist("drop")
    set_time(9, 13)
    if both_finish:
        second.insist("drop")
    merge(visitor.client.user, stranger.client.user)
    assert [(row_of(each).source, row_of(each).day) for each in (first, second)] == [
        (Source.DAILY, DAY),
        (Source.REPLAY, None),
    ]
    assert daily.ranking(row_of(first)).players == stranger.client.user.rated_deals.count() == 1


def test_queries_do_not_grow(visitor):
    pages = ("/today/", row_of(visitor.start("/today/").insist("drop")).result_url)
    before = [count_queries(visitor.client, page) for page in pages]
    for day in (7, 8):
        starting.start_daily(visitor.client.user, DAY.replace(day=day))
    played(guest(), Level.COACH)
    assert [count_queries(visitor.client, page) for page in pages] == before == [4, 4]
