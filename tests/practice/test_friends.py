import pytest

from game.practice.models import PracticeDeal
from tests.practice.deals import row_of, table_of


@pytest.fixture
def sent(visitor):
    return table_of(visitor.start(seats=3, level="regular", format="pool-101", rules="online").finish())


def test_a_friend_gets_the_same_cards_rules_and_bots(sent, stranger):
    theirs = table_of(stranger.start(sent.row.share_url))
    assert theirs.deal.at(0).to_json() == sent.deal.at(0).to_json()
    assert (theirs.level, theirs.game.format, theirs.row.user) == ("regular", "points", stranger.client.user)


def test_results_are_compared_once_the_friend_has_finished(sent, visitor, stranger):
    link = sent.row.share_url
    stranger.start(link, nickname="<b>Anu</b>")
    assert 'id="table"' in stranger.get(link).page
    assert "Anu" not in visitor.get(link).page
    theirs = row_of(stranger.insist("drop"))
    assert f"The sender {sent.hand.result_text}" in stranger.get(link).text
    assert "You Dropped for 20" in stranger.text
    assert "&lt;b&gt;Anu&lt;/b&gt;" in visitor.get(link).page
    assert theirs.token not in visitor.page


def test_the_link_gives_one_try_and_replays_are_not_compared(sent, visitor, stranger):
    link = sent.row.share_url
    stranger.start(link).post(link)
    assert PracticeDeal.objects.count() == 2
    stranger.insist("drop").post(f"{stranger.path}again/").finish()
    assert visitor.get(link).page.count('scope="row"') == 2


@pytest.mark.parametrize("nickname", ["x" * 25, "a\0b"])
def test_a_name_that_cannot_be_kept_is_refused(sent, stranger, nickname):
    assert stranger.start(sent.row.share_url, nickname=nickname).status == 422
