"""Compressing replies."""

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware

ONE_PACKET = 1400


class CompressLargeReplies(GZipMiddleware):
    """A reply that fits in one packet arrives no sooner for being compressed."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if isinstance(response, HttpResponse) and len(response.content) < ONE_PACKET:
            return response
        return super().process_response(request, response)
