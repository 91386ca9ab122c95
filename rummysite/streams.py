"""Server-sent events."""

from collections.abc import AsyncIterator

from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse


def event_stream(request: HttpRequest, events: AsyncIterator[str]) -> HttpResponseBase:
    """The response of an ordinary view that stays open and sends each of `events` as it comes.

    `events` runs in the event loop after the view has returned, so it must not block: it reaches the
    database through `threads.in_pool`. It is cancelled when the client leaves or the server stops.
    """
    if not isinstance(request, ASGIRequest):
        # `runserver` would wait for the last event before it sent the first. 204 means "do not reconnect".
        return HttpResponse(status=204)
    # Both gzip and nginx would hold events back.
    request.META.pop("HTTP_ACCEPT_ENCODING", None)
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    return StreamingHttpResponse(events, content_type="text/event-stream", headers=headers)
