import pytest

from game.practice.api import DealRecord
from game.practice.models import PracticeDeal
from game.table.models import CostlyMove, Game
from rummysite.accounts.learners import merge
from rummysite.accounts.models import Token
from tests.accounts.exports import export
from tests.practice.deals import store_finished


@pytest.fixture
def read(outsider, client):
    headers = {"Authorization": f"Bearer {Token.objects.issue(outsider.user, 'test')}"}
    return lambda path="/api/v1/me/deals", **query: client.get(path, query, headers=headers)


def test_signing_in_keeps_the_guests_deals_beside_the_accounts(first_win, stranger):
    first_win.insist("drop").start()
    stranger.start()
    merge(first_win.client.user, stranger.client.user)
    assert PracticeDeal.objects.filter(user=stranger.client.user).count() == 3
    assert CostlyMove.objects.get().user == stranger.client.user
    assert stranger.get(first_win.path).step().status == 200


def test_the_download_has_every_hand_only_once_the_deal_is_over(first_win):
    user = first_win.play("draw_closed").client.user
    (deal,) = export(user)["practice"]["deals"]
    assert (deal["moves"], deal["results"]) == ([{"seat": 0, "action": "draw_closed", "card": None}], [])
    first_win.finish()
    (deal,) = export(user)["practice"]["deals"]
    assert [len(result["hand"]) for result in deal["results"]] == [13, 13]
    assert deal["review"]["gain"] == deal["gain"]


def test_deleting_a_learner_deletes_their_match(visitor):
    visitor.start(format="pool-101").insist("drop").post(f"{visitor.path}next/")
    visitor.client.user.delete()
    assert not PracticeDeal.objects.exists()
    assert not Game.objects.exists()


def test_the_api_needs_a_token_and_not_a_cookie(outsider):
    assert outsider.get("/api/v1/me/deals").status_code == 401
    assert outsider.get("/api/v1/me/deals", headers={"Authorization": "Bearer guess"}).status_code == 401


def test_the_api_pages_through_only_the_tokens_deals(read, outsider, owner, django_assert_max_num_queries):
    store_finished(outsider.user, 7)
    store_finished(owner.user, 2)
    pages = [read(limit=3).json()]
    while pages[-1]["next"]:
        with django_assert_max_num_queries(5):
            pages.append(read(pages[-1]["next"]).json())
    mine = outsider.user.practice_deals.order_by("-pk").values_list("token", flat=True)
    assert [deal["id"] for page in pages for deal in page["results"]] == list(mine)
    assert len(pages) == 3
    assert set(pages[0]["results"][0]) == set(DealRecord().fields)
    assert read(after=owner.user.practice_deals.first().token).status_code == 404


@pytest.mark.parametrize(
    "query", [{"limit": 0}, {"limit": 101}, {"limit": "x"}, {"after": "\0"}, {"page": 2}]
)
def test_the_api_names_a_bad_parameter(read, query):
    reply = read(**query)
    assert (reply.status_code, reply.json()["errors"][0]["field"]) == (400, *query)
