import pytest

from rummysite.accounts.models import Token
from tests.progress.queries import count_queries
from tests.progress.veteran import PAGES, make_veteran


def query_counts(client):
    headers = {"Authorization": f"Bearer {Token.objects.issue(client.user, 'test')}"}
    more = ["/api/v1/me/progress", "/", "/rules/", "/learn/", "/learn/sequences/", "/learn/sequences/done/"]
    return {path: count_queries(client, path, headers=headers) for path in [*PAGES, *more]}


@pytest.mark.slow
def test_a_long_history_costs_no_more_queries(owner, outsider, monkeypatch):
    monkeypatch.setattr("tutorials.drills.choosing.REVIEW_SHARE", 1)
    make_veteran(owner.user)
    assert query_counts(owner) == query_counts(outsider)
