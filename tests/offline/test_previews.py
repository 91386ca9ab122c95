"""What a chat app gets for a link, asking with no cookies."""

import html
import re
from io import BytesIO

import pytest
from PIL import Image

from game.live.forms import DEFAULTS
from game.live.models import LiveTable
from game.table.models import Seat
from rummysite.accounts.models import User
from tests.scorecard.keeper import Keeper

HAND = "hand=4H+5H+6H,9C+JK+JC,KS+KH+KD,2S+2H+2D+7C&wild=7"


def preview(client, path):
    page = client.get(path, follow=True).text
    tags = {name: html.unescape(text) for name, text in re.findall(r'"og:(\w+)" content="([^"]*)"', page)}
    picture = client.get(tags["image"])
    assert Image.open(BytesIO(picture.content), formats=["PNG"]).size == (1200, 630)
    assert len(picture.content) < 50_000
    assert "public" in picture["Cache-Control"]
    return tags | {"image": tags["image"].removeprefix("http://testserver/preview.png")}


def test_any_page_has_its_own_title_and_the_sites_picture(client, db):
    tags = preview(client, "/scorecard/")
    assert (tags["title"], tags["image"]) == ("Rummy scorecard", "")


@pytest.mark.parametrize("page", ["check", "points", "analyse"])
def test_a_hand_is_drawn_in_its_groups_with_its_jokers(client, db, page):
    tags = preview(client, f"/{page}/?{HAND}")
    assert tags["image"] == "?cards=4H+5H+6H,9C+JK+JC,KS+KH+KD,2S+2H+2D+7C&jokers=7C+JK"
    assert tags["description"].startswith("4♥ 5♥ 6♥ | 9♣")


@pytest.mark.parametrize("hand", ["nonsense", "4H+" * 40])
def test_what_is_no_hand_gets_the_sites_picture(client, db, hand):
    assert preview(client, f"/check/?hand={hand}")["image"] == ""


def test_a_scorecard_has_names_in_its_title_and_totals_in_its_picture(client, owner):
    keeper = Keeper(owner, "12 D W", names=["आशा", '"><b>', "லட்சுமி"])
    tags = preview(client, keeper.card.watch_url)
    assert tags["title"].endswith('லட்சுமி, आशा, "><b>')
    assert tags["image"] == "?totals=0+12+20"
    assert keeper.card.key not in str(tags)
    assert preview(client, keeper.url)["image"] == ""


def test_a_preview_takes_no_pen_and_no_seat(client, owner):
    keeper = Keeper(owner)
    keeper.post("pen/", hand_over="")
    preview(client, keeper.card.pen.get_absolute_url())
    owner.post("/play/", DEFAULTS | {"name": "आशा"})
    seats = list(Seat.objects.values())
    tags = preview(client, LiveTable.objects.get().invite_url)
    assert ("आशा" in tags["title"], tags["image"]) == (True, f"?seats={len(seats)}")
    assert (list(Seat.objects.values()), keeper.card.pen.holders.count()) == (seats, 0)
    assert User.objects.count() == 1


@pytest.mark.parametrize(
    "query",
    [
        "figure=4/5",
        "figure=87.5%25",
        "totals=%2B80+−80",
        "totals=" + "0+" * 12,
        "cards=" + "10H," * 22,
        "seats=1",
    ],
)
def test_a_picture_needs_no_database(client, query):
    assert client.get(f"/preview.png?{query}")["Content-Type"] == "image/png"


@pytest.mark.parametrize(
    "query",
    [
        "figure=hello",
        "figure=1%0A",
        "cards=1X",
        "cards=+",
        "cards=" + "4H+" * 23,
        "totals=" + "1+" * 13,
        "seats=99",
    ],
)
def test_nothing_else_is_drawn(client, db, query):
    assert client.get(f"/preview.png?{query}").status_code == 404
