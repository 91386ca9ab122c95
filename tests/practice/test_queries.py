"""No page asks more of the database for a learner with a long past, or late in a match."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from rummysite.accounts.models import User
from tests.conftest import client_for
from tests.practice.deals import row_of, store_finished
from tests.practice.visitor import Visitor

MOST = {
    "lobby": 6,
    "unfinished": 4,
    "guided": 2,
    "table": 6,
    "history": 6,
    "scores": 7,
    "draw": 10,
    "showdown": 8,
    "review": 6,
    "match": 11,
    "compared": 6,
}


def counted(request, *arguments):
    with CaptureQueriesContext(connection) as queries:
        assert request(*arguments).status == 200
    # Whether a draw moves the hand's groups, and so stores them, depends on the card.
    return sum('SET "grouping"' not in query["sql"] for query in queries)


def counts(visitor):
    """Plays one more deal of the match at which the visitor sits."""
    path = visitor.path
    found = {
        name: counted(visitor.get, address)
        for name, address in (
            ("lobby", "/practice/"),
            ("unfinished", "/practice/unfinished/"),
            ("guided", "/practice/guided/jokers/"),
            ("history", f"{path}history/"),
            ("scores", f"{path}scores/"),
            ("table", path),
        )
    }
    found["draw"] = counted(visitor.step().step().insist, "draw_closed")
    row = row_of(visitor.step().insist("drop"))
    Visitor(client_for(User.objects.create_guest("UTC"))).start(row.share_url).insist("drop")
    pages = {"showdown": path, "review": row.review_url, "match": row.match_url, "compared": row.share_url}
    found |= {name: counted(visitor.get, address) for name, address in pages.items()}
    visitor.post(f"{path}next/")
    return found


@pytest.mark.slow
def test_queries_are_few_and_do_not_grow(visitor):
    early = counts(visitor.start(format="deals-6"))
    path = visitor.path
    store_finished(visitor.client.user, 30)
    for game in ("points", "pool-101") * 2:
        visitor.start(format=game)
    for _deal in range(2):
        path = visitor.get(path).insist("drop").post(f"{path}next/").path
    assert counts(visitor) == early
    assert {name: count for name, count in early.items() if count > MOST[name]} == {}
