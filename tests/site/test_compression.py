import gzip

import pytest
from django.http import HttpResponse

from rummysite.compression import ONE_PACKET, CompressLargeReplies

PAGE = b"<p>A pure sequence.</p>" * 100


def reply(rf, content=PAGE, accepts="gzip, br", **headers):
    middleware = CompressLargeReplies(lambda request: HttpResponse(content, headers=headers))
    return middleware(rf.get("/", headers={"Accept-Encoding": accepts}))


def test_a_large_reply_is_compressed(rf):
    response = reply(rf, ETag='"7"')
    assert gzip.decompress(response.content) == PAGE
    assert int(response["Content-Length"]) == len(response.content) < len(PAGE) / 5
    assert [response[name] for name in ("Content-Encoding", "Vary", "ETag")] == [
        "gzip",
        "Accept-Encoding",
        'W/"7"',
    ]


@pytest.mark.parametrize(("content", "accepts"), [(PAGE, ""), (PAGE, "br"), (PAGE[: ONE_PACKET - 1], "gzip")])
def test_other_replies_are_left_alone(rf, content, accepts):
    response = reply(rf, content, accepts)
    assert response.content == content
    assert "Content-Encoding" not in response


def test_the_same_page_comes_in_different_sizes(rf):
    assert len({len(reply(rf).content) for _ in range(40)}) > 10
