"""No reply depends on a card that the learner has not seen: with those cards changed, it is the same."""

import re

import pytest

from game.engine.cards import to_codes
from game.table.models import Hand, StoredDeal
from rummysite.accounts.models import Token
from tests.accounts.exports import export
from tests.practice.deals import row_of, table_of


def everything_readable(visitor, secret):
    path, replies = visitor.path, []
    for action, fields in [("reconsider", {}), *(("hint", {"step": step}) for step in (1, 2, 3))]:
        replies.append(visitor.get(path).act(action, **fields).page)
    replies.append(visitor.get(path).act("groups", layout="arrange", hand="").page)
    replies += [visitor.get(path + page).page for page in ("", "history/", "review/")]
    replies += [visitor.get(path).act(action, position=0).page for action in ("again", "next")]
    Hand.objects.update(hints=0, hinted=[])
    replies.append(visitor.client.get("/api/v1/me/deals", headers={"Authorization": f"Bearer {secret}"}).text)
    replies.append(str(export(visitor.client.user)["practice"]))
    return [re.sub(r'csrfmiddlewaretoken" value="\w+', "", reply) for reply in replies]


@pytest.mark.parametrize("has_drawn", [False, True])
@pytest.mark.slow
def test_replies_are_the_same_whatever_the_hidden_cards_are(visitor, has_drawn):
    secret = Token.objects.issue(visitor.client.user, "test")
    visitor.start(seats=4, guidance="every_turn").step().step().step().act("back")
    if has_drawn:
        visitor.step()
    visitor.act("groups", layout="arrange")
    before = everything_readable(visitor, secret)

    deal = table_of(visitor).deal
    played = {step.move.card for step in deal.steps}
    seen = {*played, *deal.hands[0], *deal.open_pile, deal.wild.cut, *deal.at(0).open_pile}
    places = [place for place, card in enumerate(deal.pack) if card not in seen]
    pack = list(deal.pack)
    for place, other in zip(places, reversed(places), strict=True):
        pack[place] = deal.pack[other]
    StoredDeal.objects.update(pack=to_codes(pack))
    assert table_of(visitor).deal.hands[1] != deal.hands[1]
    assert everything_readable(visitor, secret) == before


def test_a_friends_link_is_neither_shown_nor_live_before_the_end(visitor, stranger):
    row = row_of(visitor.start())
    assert row.share not in visitor.page
    assert stranger.get(row.share_url).status == stranger.post(row.share_url).status == 404


def test_a_friend_sees_no_card_and_no_result_before_playing(visitor, stranger):
    row = row_of(visitor.start().finish())
    page = stranger.get(row.share_url).page
    assert 'class="card' not in page
    assert row.hand.result_text not in page
    assert row.token not in page
