from django.db import connection
from django.test.utils import CaptureQueriesContext

from rummysite.accounts.models import Token
from tests.progress.veteran import PAGES, make_veteran


def queries(client, path):
    headers = {"Authorization": f"Bearer {Token.objects.issue(client.user, 'test')}"}
    client.get(path, headers=headers)
    with CaptureQueriesContext(connection) as made:
        assert client.get(path, headers=headers).status_code == 200
    return len(made)


def test_a_long_history_costs_no_more_queries(owner, outsider):
    make_veteran(owner.user)
    paths = [*PAGES, "/api/v1/me/progress"]
    assert {path: queries(owner, path) for path in paths} == {path: queries(outsider, path) for path in paths}
