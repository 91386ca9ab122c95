from django.db import connection
from django.test.utils import CaptureQueriesContext


def count_queries(client, path, **options):
    """On a second visit, since the first of the day also notes that the learner came."""
    client.get(path, **options)
    with CaptureQueriesContext(connection) as made:
        assert client.get(path, **options).status_code == 200
    return len(made)
