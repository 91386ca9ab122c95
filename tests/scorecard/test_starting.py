import pytest

from game.scorecard import starting
from game.scorecard.models import Scorecard
from game.scorecard.typed import read_number, tidy_name
from rummysite.accounts.models import User
from tests.scorecard.keeper import NAMES, Keeper, text

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Asha \u00a0 Rao\n", "Asha Rao"),
        ("ലക്ഷ്\u200cമി", "ലക്ഷ്\u200cമി"),
        ("👩\u200d👧", "👩\u200d👧"),
        ("\u202eأحمد\u200f", "أحمد"),
        ("Jose\u0301", "José"),
        ("A\x00\ud800B", "AB"),
        ("\u200b\u200d \u3164", ""),
    ],
    ids=ascii,
)
def test_names(typed, name):
    assert tidy_name(typed) == name


@pytest.mark.parametrize("typed", ["24", " 24 ", "२४", "２４", "٢٤", "൨൪", "024", "+24", "24.", "\u200e24"])
def test_numbers(typed):
    assert read_number(typed) == 24


@pytest.mark.parametrize("typed", ["", "2 4", "2.4", "-24", "2⁴", "2_4", "9" * 5000, "two", "\x00"], ids=len)
def test_what_is_no_number(typed):
    assert read_number(typed) is None


def test_looking_makes_no_guest_and_starting_does(client):
    assert client.get("/scorecard/").status_code == client.get("/scorecard/all/").status_code == 200
    assert not User.objects.exists()
    keeper = Keeper(client, names=["आशा", "", " <b>Bala</b> ", "😀"])
    assert keeper.card.sheet.match.names == ("आशा", "<b>Bala</b>", "😀")
    assert b"<b>Bala" not in client.get(keeper.url).content + client.get("/scorecard/").content


@pytest.mark.parametrize(
    ("setup", "expected"),
    [
        ({}, ("pool", 101, 20, 1)),
        ({"game": "pool-201"}, ("pool", 201, 25, 1)),
        ({"game": "pool-201", "first_drop": "20"}, ("pool", 201, 20, 1)),
        ({"game": "pool", "limit": "१५१"}, ("pool", 151, 20, 1)),
        ({"game": "deals", "deals": "６", "limit": "junk"}, ("deals", 101, 20, 6)),
        ({"game": "points", "rules": "21-card"}, ("points", 101, 30, 1)),
    ],
)
def test_formats(owner, setup, expected):
    match = Keeper(owner, **setup).card.sheet.match
    assert (match.format, match.rules.pool_limit, match.rules.first_drop, match.deals) == expected


@pytest.mark.parametrize(
    ("setup", "message"),
    [
        ({"name": ["Asha", " "]}, "at least two players"),
        ({"name": ["Asha", "", "ＡＳＨＡ "]}, "Two players are called"),
        ({"name": ["Asha", "x" * 41]}, "up to 40 characters"),
        ({"name": [*NAMES, "Mala"]}, "needs 2 to 12 players"),
        ({"game": "pool", "limit": "1"}, "from 2 to 10000"),
        ({"game": "deals", "deals": "0"}, "from 1 to 150"),
        ({"game": "poker"}, "Choose Pool"),
        ({"max_points": "lots"}, "“Full count” must be"),
    ],
)
def test_a_refusal_keeps_what_was_typed(client, setup, message):
    reply = client.post("/scorecard/", {"name": NAMES[:2], **setup})
    assert (reply.status_code, User.objects.count()) == (422, 0)
    assert message in text(reply)
    assert b'value="Asha"' in reply.content


def test_seven_players_get_a_third_pack_which_is_not_remembered(owner):
    keeper = Keeper(owner, names=NAMES[:7], rules="online")
    rules = keeper.card.sheet.match.rules
    assert (rules.preset, rules.packs, rules.printed_jokers) == ("online", 3, 3)
    assert "With 7 players, this game uses 3 packs" in keeper.page()
    assert owner.cookies["rules"].value == "rules=online"


@pytest.mark.parametrize(("players", "packs"), [(9, 3), (10, 4), (12, 4)])
def test_ten_players_get_a_fourth_pack(owner, players, packs):
    assert Keeper(owner, names=NAMES[:players]).card.sheet.match.rules.packs == packs


def test_a_double_tap_starts_one(owner):
    assert Keeper(owner).url == Keeper(owner).url


def test_a_form_sent_again_after_a_deal_leads_to_its_scorecard(owner, outsider):
    first, second = (owner.get("/scorecard/").context["form_id"] for _ in range(2))
    url = Keeper(owner, "W D D", form_id=first).url
    assert Keeper(owner, form_id=first).url == url
    others = [Keeper(owner, form_id=second), Keeper(owner, form_id=first, game="points")]
    assert url not in [keeper.url for keeper in (*others, Keeper(outsider, form_id=first))]


def test_the_most_scorecards(owner, monkeypatch):
    monkeypatch.setattr(starting, "MAX_SCORECARDS", 1)
    keeper = Keeper(owner, "W D D")
    assert "Delete an old one" in text(owner.post("/scorecard/", {"name": NAMES}))
    assert keeper.post("rematch/", end="").url == keeper.url
    assert not keeper.card.sheet.standings.over


def test_a_rematch_has_the_same_table_and_the_next_dealer(owner):
    keeper = Keeper(owner, "W D 30", game="points", rules="online")
    assert keeper.post("rematch/").url == keeper.post("rematch/").url != keeper.url
    old, new = keeper.card.sheet, keeper.card.rematch.sheet
    assert (new.match.names, new.match.rules, new.lines) == (old.match.names, old.match.rules, ())
    assert new.standings.dealer == 1
    assert keeper.card.rematch.watch_url in owner.get(keeper.card.watch_url).content.decode()


def test_a_rematch_in_mid_game_asks_and_then_ends_the_game(owner, client):
    keeper = Keeper(owner, "W D 30")
    assert "This game is not over" in text(keeper.post("rematch/"))
    assert keeper.post("rematch/", end="", version=0).url == keeper.url
    assert Scorecard.objects.count() == 1
    assert keeper.post("rematch/", end="").url != keeper.url
    assert "Watch the next game" in text(client.get(keeper.card.watch_url))
    keeper.post("act/", undo="")
    assert "Watch the next game" not in text(client.get(keeper.card.watch_url))


def test_a_rematch_that_has_not_begun_takes_up_later_names_and_the_dealer(owner):
    keeper = Keeper(owner, "W D 30")
    url = keeper.post("rematch/", end="").url
    keeper.post("act/", undo="")
    keeper.score("W D 30")
    keeper.post("settings/", name0="A", name1="B", name2="C")
    assert keeper.post("rematch/", end="").url == url
    sheet = keeper.card.rematch.sheet
    assert (sheet.match.names, sheet.standings.dealer) == (("A", "B", "C"), 2)


def test_an_old_scorecard_keeps_its_rematch(owner):
    keeper = Keeper(owner, "W D 30", game="points")
    first = keeper.url
    second = keeper.url = keeper.post("rematch/").url
    keeper.score("D W D")
    keeper.url = first
    keeper.post("settings/", name0="A", name1="B", name2="C")
    assert (keeper.post("rematch/").url, keeper.card.rematch.sheet.standings.winner) == (second, 1)
    assert "Go to the next game" in keeper.page()


def test_a_rematch_has_the_table_and_rules_that_the_game_ended_with(owner):
    keeper = Keeper(owner, "W D 30")
    keeper.event("arrive", name="Dev", after=0)
    keeper.event("leave", player=1)
    keeper.event("change_rules", rules="standard", first_drop=25)
    keeper.post("rematch/", end="")
    match = keeper.card.rematch.sheet.match
    assert (match.names, match.first_dealer, match.rules.first_drop) == (("Asha", "Dev", "Chitra"), 2, 25)


def test_a_groups_record(owner, outsider):
    Keeper(owner, "W 10 30", "D W 40", game="deals", deals=2)
    Keeper(owner, "W 15", names=["asha", "Bala"], game="points")
    Keeper(owner, "W 2 2", names=["Asha", "X", "Y"], game="points")
    Keeper(outsider, "W 2 2", game="points")
    reply = owner.get(Keeper(owner, "W F F").url + "record/")
    assert "Asha 2 1 6.7 Bala 2 1 8.3 Chitra 1 0 35.0 From 2 finished games" in text(reply)


def test_the_list_is_paged_and_private(owner, outsider):
    for number in range(21):
        Keeper(owner, "W D", names=[f"Player {number}", "Bala"], game="points")
    assert "Won by Player 20" in text(owner.get("/scorecard/"))
    assert "Won by Player 0" in text(owner.get("/scorecard/all/?page=2"))
    assert "Bala" not in text(outsider.get("/scorecard/")) + text(outsider.get("/scorecard/all/?page=x"))


def test_renaming_and_deleting(owner):
    keeper = Keeper(owner, "W D 30")
    assert keeper.post("settings/", name0="A", name1="a", name2="C").status_code == 422
    keeper.post("settings/", name0="A", name1="B", name2="C")
    assert (keeper.card.sheet.match.names, keeper.totals) == (("A", "B", "C"), [0, 20, 30])
    keeper.post("delete/")
    assert not Scorecard.objects.exists()


@pytest.mark.parametrize(("posted", "remembered"), [("online", False), ("cheettukali", True)])
def test_a_links_rules_are_remembered_only_once_changed(client, db, posted, remembered):
    linked = client.get("/scorecard/?rules=online&pool_limit=201").context["linked"]
    reply = client.post("/scorecard/", {"name": ["North", "East"], "rules": posted, "linked": linked})
    assert reply.status_code in (302, 303)
    assert ("rules" in reply.cookies) == remembered


@pytest.mark.parametrize(("players", "packs"), [(6, 3), (7, 4), (9, 4)])
def test_21_cards_each_need_more_packs(owner, players, packs):
    keeper = Keeper(owner, names=NAMES[:players], rules="21-card")
    assert keeper.card.sheet.match.rules.packs == packs
    assert ("this game uses 4 packs" in keeper.page()) == (packs == 4)


def test_a_table_that_cannot_be_dealt_is_refused(owner):
    reply = owner.post("/scorecard/", {"name": NAMES[:10], "rules": "21-card"})
    assert "With 21 cards each, up to 9 can play." in text(reply)
    assert not Scorecard.objects.exists()
