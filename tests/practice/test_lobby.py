import pytest

from game.practice.models import PracticeDeal
from game.practice.views import access, matches
from game.table.models import Game
from rummysite.accounts.models import User
from tests.practice.deals import row_of, table_of
from tests.practice.visitor import Visitor


def test_looking_makes_no_guest_and_one_post_starts_a_deal(client, db):
    newcomer = Visitor(client).get("/practice/").get("/practice/guided/jokers/")
    assert not User.objects.exists()
    newcomer.post("/practice/")
    assert len(newcomer.cards) == 13
    assert row_of(newcomer).user.is_guest
    assert "Tap the closed deck" in newcomer.text


def test_the_choices_are_used_and_remembered(visitor):
    visitor.start(
        seats=5, level="coach", format="pool-201", rejoin="on", guidance="on_request", rules="online"
    )
    table = table_of(visitor)
    rules = table.deal.rules
    assert (table.deal.seats, table.level, table.row.guidance) == (5, "coach", "on_request")
    assert (rules.preset, rules.pool_limit, rules.first_drop) == ("online", 201, 25)
    assert table.match.rejoin
    page = visitor.get("/practice/").page
    assert 'value="5" checked' in page
    assert 'value="pool-201" checked' in page


@pytest.mark.parametrize(
    ("choices", "message"),
    [
        ({"seats": 7}, "not possible"),
        ({"seats": "9" * 5000}, "not possible"),
        ({"level": "\0"}, "not possible"),
        ({"seats": 3, "packs": 1}, "need 2 packs"),
        ({"rules": "21-card"}, "13-card rummy only"),
        ({"max_points": "lots"}, "whole number"),
    ],
)
def test_a_table_that_cannot_be_set_is_refused(visitor, choices, message):
    visitor.start(**choices)
    assert (visitor.status, PracticeDeal.objects.count()) == (422, 0)
    assert message in visitor.text


def test_an_unfinished_deal_is_offered_again(visitor):
    path = visitor.start().path
    assert f'href="{path}"' in visitor.get("/practice/").page
    visitor.get(path).finish()
    assert f'href="{path}"' not in visitor.get("/practice/").page


def test_a_dismissed_game_leaves_the_list_and_can_be_put_back(visitor):
    path = visitor.start(format="pool-101").insist("drop").path
    for _twice in range(2):
        assert "That game is now hidden." in visitor.post(f"{path}dismiss/").text
        assert f'href="{path}"' not in visitor.page
    assert f'href="{path}"' in visitor.post(f"{path}dismiss/", {"undo": 1}).page
    assert visitor.get("/practice/?dismissed=%00").status == 200


def test_games_that_the_lobby_has_no_room_for_are_a_tap_away(visitor, monkeypatch):
    monkeypatch.setattr(matches, "GAMES_A_PAGE", 3)
    paths = [visitor.start().path for _ in range(4)]
    assert 'href="/practice/unfinished/"' in visitor.get("/practice/").page
    assert f'href="{paths[0]}"' not in visitor.page
    assert 'href="?page=2"' in visitor.get("/practice/unfinished/").page
    assert f'href="{paths[0]}"' in visitor.get("/practice/unfinished/?page=2").page


def test_the_same_form_deals_once_until_the_deal_is_played_in_or_the_choices_change(visitor):
    form = {"form": visitor.get("/practice/").field("form")}
    first = visitor.post("/practice/", form).path
    assert visitor.post("/practice/", form).path == first
    assert visitor.post("/practice/", form | {"seats": 3}).path != first
    assert visitor.start(form=visitor.get("/practice/").field("form")).path != first
    visitor.get(first).step()
    assert visitor.post("/practice/", form).path != first
    assert Game.objects.count() == 4


@pytest.mark.parametrize("way", ["guided", "replay", "retry"])
def test_other_forms_sent_twice_deal_once(first_win, way):
    again = f"{first_win.insist('drop').path}again/"
    form = {"guided": ("/practice/guided/jokers/",), "replay": (again,), "retry": (again, {"position": 0})}[
        way
    ]
    assert first_win.post(*form).path == first_win.post(*form).path
    assert (PracticeDeal.objects.count(), Game.objects.count()) == (2, 2)


@pytest.mark.parametrize("way", ["lobby", "guided", "next", "again", "friend"])
def test_every_way_to_start_a_deal_counts_towards_one_limit(visitor, stranger, monkeypatch, way):
    monkeypatch.setattr(access, "DEALS_PER_HOUR", 1)
    row = row_of(visitor.start().insist("drop"))
    who, path = {
        "lobby": (visitor, "/practice/"),
        "guided": (visitor, "/practice/guided/jokers/"),
        "friend": (stranger, row.share_url),
    }.get(way, (visitor, f"{visitor.path}{way}/"))
    assert who.post(path).status == 429
    assert PracticeDeal.objects.count() == 1
    assert visitor.get(row.review_url).status == 200
