import pytest

from game.practice.models import PracticeDeal
from tests.practice.deals import row_of, table_of


@pytest.fixture
def sent(visitor):
    return table_of(visitor.start(seats=3, level="regular", format="pool-101", rules="online").finish())


def test_a_friend_gets_the_same_cards_rules_and_bots(sent, stranger):
    theirs = table_of(stranger.start(sent.row.share_url))
    assert theirs.deal.at(0).to_json() == sent.deal.at(0).to_json() | {"totals": None}
    assert (theirs.level, theirs.game.format, theirs.row.user) == ("regular", "points", stranger.client.user)


def test_results_are_compared_once_the_friend_has_finished(sent, visitor, stranger):
    link = sent.row.share_url
    stranger.start(link, nickname="<b>Anu</b>")
    assert 'id="table"' in stranger.get(link).page
    assert "Anu" not in visitor.get(link).page
    theirs = row_of(stranger.insist("drop"))
    assert f"The first player {sent.hand.result_text}" in stranger.text
    assert f"The first player {sent.hand.result_text}" in stranger.get(link).text
    assert "You Dropped, 20 points" in stranger.text
    assert "&lt;b&gt;Anu&lt;/b&gt;" in visitor.get(link).page
    assert theirs.token not in visitor.page


def test_the_link_gives_one_try_and_replays_are_not_compared(sent, visitor, stranger):
    link = sent.row.share_url
    stranger.start(link).post(link)
    assert PracticeDeal.objects.count() == 2
    stranger.insist("drop").post(f"{stranger.path}again/").finish()
    assert visitor.get(link).page.count('scope="rowgroup"') == 2


@pytest.mark.parametrize("nickname", ["x" * 25, "a\0b"])
def test_a_name_that_cannot_be_kept_is_refused(sent, stranger, nickname):
    assert stranger.start(sent.row.share_url, nickname=nickname).status == 422


def test_the_steps_of_a_hint_count_once_and_every_coach_setting_is_shown(sent, stranger):
    stranger.start(sent.row.share_url).act("guidance", guidance="every_turn")
    for _move in range(2):
        for step in (1, 2, 3):
            stranger.act("hint", step=step)
        stranger.step()
    stranger.act("guidance", guidance="at_the_end").insist("drop").get(sent.row.share_url)
    used = "Hints: 2. Undo: 0. Coach: Every turn / Before a big mistake / Only at the end."
    assert used in stranger.text


def test_the_sender_hears_of_a_result_until_they_have_looked(sent, visitor, stranger):
    news = "Anu played the same cards as you."
    stranger.start(sent.row.share_url, nickname="Anu")
    assert news not in visitor.get("/practice/").text
    assert "same cards as you" not in stranger.insist("drop").get("/practice/").text
    assert news in visitor.get("/practice/").text
    assert news not in visitor.get(sent.row.share_url).get("/practice/").text


def test_the_sender_can_give_a_name_and_nobody_else_can_change_it(sent, visitor, stranger):
    link = sent.row.share_url
    assert visitor.post(f"{link}name/", {"nickname": "x" * 25}).status == 422
    assert "x" * 25 in visitor.page
    visitor.post(f"{link}name/", {"nickname": "<i>Ravi"})
    assert stranger.post(f"{link}name/", {"nickname": "Other"}).status == 404
    assert "<i>Ravi played this deal." in stranger.get(link).text
    assert f"<i>Ravi {sent.hand.result_text}" in stranger.start(link).insist("drop").get(link).text
