import re

import pytest
import requests

from tests.scorecard.keeper import form
from tests.server import Site


@pytest.mark.slow
def test_a_follower_is_told_of_each_version_until_the_scorecard_is_deleted(tmp_path, prepared):
    with Site(tmp_path, like=prepared) as site, requests.Session() as keeper:

        def post(url, **fields):
            return keeper.post(url, {"csrfmiddlewaretoken": keeper.cookies["csrftoken"], **fields})

        keeper.get(f"{site.url}/scorecard/")
        card = post(f"{site.url}/scorecard/", name=["North", "South"])
        link = site.url + re.search(r"/scorecard/watch/\w+/", card.text)[0]
        with requests.get(f"{link}stream/", stream=True, timeout=30) as reply:
            events = (line for line in reply.iter_lines(chunk_size=None) if line.startswith(b"data"))
            assert next(events) == b"data: 0"
            post(f"{card.url}deal/", version=0, **form("W D"))
            assert next(events) == b"data: 1"
            post(f"{card.url}delete/")
            assert list(events) == []
        assert requests.get(f"{link}stream/").status_code == 404
