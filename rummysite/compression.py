"""Compressing replies."""

import re
import secrets
from gzip import GzipFile
from io import BytesIO

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.cache import patch_vary_headers
from django.utils.deprecation import MiddlewareMixin

ONE_PACKET = 1400
"""A reply that fits in one packet arrives no sooner for being compressed."""
LEVEL = 3
"""Django's middleware is fixed at 6, which takes over twice as long to make a page a tenth smaller."""
MOST_PADDING = 100
ACCEPTS_GZIP = re.compile(r"\bgzip\b")


class CompressLargeReplies(MiddlewareMixin):
    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if not isinstance(response, HttpResponse) or len(response.content) < ONE_PACKET:
            return response
        patch_vary_headers(response, ["Accept-Encoding"])
        if ACCEPTS_GZIP.search(request.META.get("HTTP_ACCEPT_ENCODING", "")):
            response.content = compress(response.content)
            response["Content-Length"] = len(response.content)
            response["Content-Encoding"] = "gzip"
            if response.get("ETag", "").startswith('"'):
                response["ETag"] = f"W/{response['ETag']}"
        return response


def compress(content: bytes) -> bytes:
    """A file name of random length keeps the size from giving away a secret in the page (BREACH)."""
    packed = BytesIO()
    with GzipFile("a" * secrets.randbelow(MOST_PADDING), "wb", LEVEL, packed, mtime=0) as file:
        file.write(content)
    return packed.getvalue()
