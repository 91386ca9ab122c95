import pytest

from game.scorecard.models import Pen
from rummysite.accounts import learners
from rummysite.accounts.models import User
from tests.scorecard.keeper import Keeper, form, text


def give(keeper, how):
    keeper.post("pen/", **{how: ""})
    return keeper.card.pen.get_absolute_url()


def score(visitor, keeper):
    return visitor.post(keeper.url + "deal/", {"version": keeper.card.version, **form("W 2 2")})


def test_opening_the_link_takes_nothing(owner, client):
    keeper = Keeper(owner)
    page = client.get(give(keeper, "hand_over")).text
    assert ("Write the scores" in page, keeper.card.key in page, User.objects.count()) == (True, False, 1)
    assert score(client, keeper).status_code == 404


def test_all_who_share_the_pen_write(owner, outsider, client):
    keeper = Keeper(owner)
    link = give(keeper, "share")
    for visitor in (outsider, client, owner):
        assert visitor.post(link).url == visitor.post(link).url == keeper.url
        score(visitor, keeper)
    assert keeper.totals == [0, 6, 6]
    assert "Chitra" in text(client.get("/scorecard/all/"))


def test_a_pen_handed_over_is_with_one_phone_until_it_is_taken_back(owner, outsider, client):
    keeper = Keeper(owner)
    link = give(keeper, "hand_over")
    outsider.post(link)
    assert client.post(link).status_code == 410
    for visitor in (owner, outsider, client):
        score(visitor, keeper)
    assert keeper.totals == [0, 2, 2]
    assert "Write the scores myself" in keeper.page()
    keeper.post("pen/", withdraw="")
    assert (score(outsider, keeper).status_code, outsider.post(link).status_code) == (404, 404)
    score(owner, keeper)
    assert keeper.totals == [0, 4, 4]


@pytest.mark.parametrize("path", ["pen/", "settings/", "delete/", "record/"])
def test_the_pen_gives_nothing_of_the_owners(owner, outsider, path):
    keeper = Keeper(owner)
    outsider.post(give(keeper, "share"))
    fields = {"withdraw": "", "new_link": "", "version": keeper.card.version}
    codes = {
        outsider.get(keeper.url + path).status_code,
        outsider.post(keeper.url + path, fields).status_code,
    }
    assert codes <= {404, 405}
    assert keeper.url + path not in outsider.get(keeper.url).text


def test_the_pen_goes_on_to_a_rematch_and_is_withdrawn_from_both(owner, outsider):
    keeper = Keeper(owner, "W D D", game="points")
    link = give(keeper, "share")
    outsider.post(link)
    rematch = outsider.post(keeper.url + "rematch/").url
    assert (keeper.card.rematch.user, outsider.get(link).url) == (owner.user, rematch)
    owner.post(rematch + "pen/", {"withdraw": ""})
    assert {outsider.get(url).status_code for url in (keeper.url, rematch, link)} == {404}


def test_signing_in_keeps_the_pen_on_both_sides(owner, outsider, client):
    keeper = Keeper(owner)
    client.post(give(keeper, "share"))
    account = User.objects.create_user("account")
    learners.merge(Pen.objects.get().holders.get(), outsider.user)
    learners.merge(owner.user, account)
    assert (Pen.objects.get().user, outsider.get(keeper.url).status_code) == (account, 200)
