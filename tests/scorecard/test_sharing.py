import csv
import io
import itertools

import pytest

from game.scorecard.spreadsheet import as_text
from rummysite.accounts import learners
from tests.accounts.exports import export
from tests.scorecard.keeper import Keeper, form, text

PATHS = ["", "act/", "deal/", "deal/1/", "deal/new/2/", "rematch/", "settings/", "scores.csv"]
PATHS += ["event/", "event/end/", "event/1/0/", "pen/", "record/"]
EVERYTHING = {"version": 1, "undo": "", "delete": "", **form("D W D")}


def main_part(reply):
    """The page without its header and footer, which have the form that chooses a language."""
    return reply.text.partition("<main")[2].partition("</main>")[0]


@pytest.mark.parametrize("path", PATHS)
def test_nobody_else_reads_or_writes(owner, outsider, client, path):
    keeper = Keeper(owner, "W D 30")
    for visitor in (outsider, client):
        for url in (keeper.url + path, f"/scorecard/{keeper.card.watch}/{path}"):
            assert {visitor.get(url).status_code, visitor.post(url, EVERYTHING).status_code} <= {404, 405}
    assert owner.post(keeper.card.watch_url + path, EVERYTHING).status_code in (404, 405)
    assert (keeper.card.version, keeper.totals) == (1, [0, 20, 30])


def test_nobody_else_deletes(owner, outsider, client):
    keeper = Keeper(owner)
    assert {visitor.post(keeper.url + "delete/").status_code for visitor in (outsider, client)} == {404}
    assert owner.get(keeper.url).status_code == 200


def test_the_link_shows_scores_and_no_way_in(owner, client, settings):
    settings.PUBLIC_URL = "https://rummy.example"
    keeper = Keeper(owner, "W F D", "W F D", rejoin="on")
    card = keeper.card
    assert f"https://rummy.example{card.watch_url}" in keeper.page()
    reply = client.get(card.watch_url)
    assert "May rejoin with a total of 41" in text(reply)
    assert card.key not in reply.content.decode()
    assert "<form" not in main_part(reply)
    assert not reply.cookies


def test_polling_sends_nothing_until_something_changes(owner, client, django_assert_num_queries):
    keeper = Keeper(owner, "W D 30")
    url = f"{keeper.card.watch_url}?after=1"
    with django_assert_num_queries(1):
        reply = client.get(url)
    assert (reply.status_code, reply.content) == (204, b"")
    keeper.post("act/", undo="")
    reply = client.get(url)
    assert b'data-version="2"' in reply.content
    assert b"<html" not in reply.content


def test_a_withdrawn_link_is_dead_and_no_older_one_leads_to_the_new(owner, client):
    keeper = Keeper(owner, "W D 30")
    first = keeper.card.watch_url
    keeper.url = keeper.post("rematch/", end="").url
    old = keeper.card.watch_url
    keeper.post("settings/", new_link="")
    assert (client.get(old).status_code, client.get(keeper.card.watch_url).status_code) == (404, 200)
    assert keeper.card.watch not in client.get(first).content.decode()


@pytest.mark.parametrize(
    "name",
    [
        "=1+1",
        "+A1",
        "-2",
        "@SUM(A1)",
        "＝A1",
        "007",
        "May 5",
        "TRUE",
        "#N/A",
        "१२",
        "1e5",
        "3 pm",
        "=a",
        "\u200d=a",
    ],
)
def test_names_that_a_spreadsheet_would_change(name):
    assert as_text(name) == f"'{name}"


@pytest.mark.parametrize("name", ["Player 3", "Asha2", "2Pac", "दादी 2", "😀", "May", "P1"])
def test_harmless_names_stay_as_they_are(name):
    assert as_text(name) == name


def test_the_other_pages_of_the_link_give_no_way_in(owner, client):
    card = Keeper(owner, "W D 30", game="points").card
    for path in ("deals/", "picture/"):
        page = client.get(card.watch_url + path)
        assert "Chitra" in page.text
        assert (card.key in page.text, "<form" in main_part(page)) == (False, False)
    assert client.get(f"/scorecard/{card.key}/deals/").status_code == 404


def test_the_csv(owner, client):
    keeper = Keeper(owner, "W M 30", names=["आशा", "=1+1", 'C, "J"'], game="points")
    content = owner.get(keeper.url + "scores.csv").content
    assert content == client.get(keeper.card.watch_url + "scores.csv").content
    assert content.startswith(b"\xef\xbb\xbf")
    assert list(csv.reader(io.StringIO(content.decode("utf-8-sig")))) == [
        ["Deal", "Player", "Result", "Points", "Total", "Note"],
        ["1", "आशा", "won", "0", "0", "won the game"],
        ["1", "'=1+1", "middle drop", "40", "40", ""],
        ["1", 'C, "J"', "count", "30", "30", ""],
    ]


def test_signing_in_keeps_scorecards_and_the_export_has_them(owner, outsider):
    keeper = Keeper(owner, "W D 30")
    assert export(outsider.user)["scorecard"] == {"scorecards": []}
    learners.merge(owner.user, outsider.user)
    assert outsider.get(keeper.url).status_code == 200
    exported = export(outsider.user)["scorecard"]
    (card,) = exported["scorecards"]
    assert card["deals"][0]["results"][2] == {"outcome": "lost", "points": 30}


def test_drawing_scores_is_charged_to_the_client(owner, monkeypatch):
    keeper = Keeper(owner, "W D 30")
    seconds = itertools.count(step=1000)
    monkeypatch.setattr("time.thread_time", lambda: next(seconds))
    for url in (keeper.url, keeper.card.watch_url):
        assert [owner.get(url).status_code for _ in range(2)] == [200, 429]
