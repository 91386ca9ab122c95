"""Running Django's sync middleware and views under ASGI.

Django's own handler starts a thread for each request, keeps it and its database connection for as long as
a stream is open, and changes threads twice for each middleware. Here the event loop does all the waiting
for clients, and a request visits the pool of threads once.
"""

import asyncio
from contextlib import AsyncExitStack, suppress
from io import BytesIO
from typing import Any, cast
from weakref import WeakValueDictionary

from django.conf import settings
from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler, ASGIRequest, get_script_prefix
from django.http import HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.urls import set_script_prefix

from rummysite.accounts.clients import client_address
from rummysite.threads import pool

BODY_SECONDS = 60
SMALL_BODY = 64 * 1024
MAX_LARGE_BODIES = 64
"""How many bodies above `SMALL_BODY` a worker keeps in memory. Others wait unread."""
DISCARD_SECONDS = 2


class PooledHandler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self.large_bodies = asyncio.Semaphore(MAX_LARGE_BODIES)
        self.client_threads: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()
        self.streams: set[asyncio.Task[None]] = set()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        body = BytesIO()
        request, refusal = self.create_request(scope, body)
        if request is None:
            return await self.send_response(cast(HttpResponse, refusal), send)
        try:
            async with AsyncExitStack() as held:
                async with asyncio.timeout(BODY_SECONDS):
                    whole = await self.receive_body(request, body, receive, held)
                response = await self.wait_for_response(request)
        except RequestAborted:
            return None
        except TimeoutError:
            return await self.send_response(HttpResponse(status=408, headers={"Connection": "close"}), send)
        if not whole:
            await self.send_refusal(response, receive, send)
        elif isinstance(response, StreamingHttpResponse):
            await self.send_stream(response, receive, send)
        else:
            await self.send_response(response, send)
        return None

    async def receive_body(
        self, request: ASGIRequest, body: BytesIO, receive: Any, held: AsyncExitStack
    ) -> bool:
        """Fill `body`; or return False as soon as it is known to be too large, for Django to refuse it."""
        size, more, large = int(request.META.get("CONTENT_LENGTH") or 0), True, False
        while more and size <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            if body.tell() > SMALL_BODY and not large:
                large = True
                await held.enter_async_context(self.large_bodies)
            message = await receive()
            if message["type"] == "http.disconnect":
                raise RequestAborted
            body.write(message.get("body", b""))
            size, more = max(size, body.tell()), message.get("more_body", False)
        if not more and body.tell() < size:
            raise RequestAborted
        body.seek(0)
        # A body sent in chunks has no stated length, and Django would take it for an empty one.
        request.META["CONTENT_LENGTH"] = str(size)
        return not more

    async def wait_for_response(self, request: ASGIRequest) -> HttpResponseBase:
        """One client never holds every thread, so its queue of requests delays nobody else."""
        share = asyncio.Semaphore(settings.THREADS_PER_WORKER - 1)
        async with self.client_threads.setdefault(client_address(request), share):
            return await asyncio.get_running_loop().run_in_executor(pool, self.respond, request)

    def respond(self, request: ASGIRequest) -> HttpResponseBase:
        """All of a request that may block."""
        set_script_prefix(get_script_prefix(request.scope))
        signals.request_started.send(sender=type(self), scope=request.scope)
        response = self.get_response(request)
        try:
            if isinstance(response, StreamingHttpResponse) and not response.is_async:
                # A file or a download is read now, so that a slow client holds no thread.
                whole = HttpResponse(response.getvalue(), status=response.status_code)
                whole.headers, whole.cookies = response.headers, response.cookies
                return whole
            return response
        finally:
            response.close()

    async def send_refusal(self, response: HttpResponseBase, receive: Any, send: Any) -> None:
        """Answer at once, then discard input briefly: closing on a client that is sending loses the reply."""
        response["Connection"] = "close"
        # With a stated length, the server would take the reply for finished and could close at once.
        del response["Content-Length"]

        async def send_unfinished(message: Any) -> None:
            await send(message | {"more_body": True})

        await self.send_response(response, send_unfinished)
        with suppress(TimeoutError):
            async with asyncio.timeout(DISCARD_SECONDS):
                while (await receive()).get("more_body"):
                    pass
        await send({"type": "http.response.body"})

    async def send_stream(self, response: StreamingHttpResponse, receive: Any, send: Any) -> None:
        sending = asyncio.create_task(self.send_response(response, send))
        disconnect = asyncio.ensure_future(receive())
        disconnect.add_done_callback(lambda _: sending.cancel())
        self.streams.add(sending)
        try:
            await sending
        except asyncio.CancelledError:
            if not disconnect.done():
                await send({"type": "http.response.body"})
        finally:
            self.streams.discard(sending)
            disconnect.cancel()

    def end_streams(self) -> None:
        for stream in self.streams:
            stream.cancel()
