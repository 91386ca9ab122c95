"""Event streams that tell of a row's version, and of nothing else. Each client then fetches its own view.

One task in each worker reads the versions of all the watched rows. With Redis it also hears of each
change as it is stored, from any machine, and reads them only in case a message was lost.
"""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING

from django.conf import settings
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import gettext as _

from rummysite.accounts.clients import client_address
from rummysite.accounts.limits import TooOften
from rummysite.streams import event_stream
from rummysite.threads import in_pool

if TYPE_CHECKING:
    from redis import Redis

MAX_STREAMS = 1500
MAX_CLIENT_STREAMS = 1000
MAX_ROW_STREAMS = 60
"""These three hold in each worker."""
READ_SECONDS = 0.1
SUBSCRIBED_READ_SECONDS = 1.0
KEEP_ALIVE_SECONDS = 20
RETRY_SECONDS = 5

logger = logging.getLogger(__name__)
_open: Counter[object] = Counter()
"""How many streams are open under each limit."""


@dataclass(eq=False)
class Stream:
    version: int
    viewer: int | None
    """Any number by which the app knows who is reading."""
    ended: bool = False
    woken: asyncio.Event = field(default_factory=asyncio.Event)


class Watcher:
    """The streams of one kind of row. `read_versions` gives the versions of those keys that still exist."""

    def __init__(self, channel: str, read_versions: Callable[[Collection[int]], Mapping[int, int]]) -> None:
        self.channel, self.read_versions = f"rummysite.{channel}", read_versions
        self._streams: dict[int, set[Stream]] = {}
        self._tasks: list[asyncio.Task[None]] = []
        self._subscribed = False
        self._announce_from = 0.0

    def response(
        self, request: HttpRequest, key: int, version: int, viewer: int | None = None
    ) -> HttpResponseBase:
        """A stream of `version` and each later one, for a view that has checked access."""
        limits: dict[object, int] = {
            None: MAX_STREAMS,
            client_address(request): MAX_CLIENT_STREAMS,
            (self.channel, key): MAX_ROW_STREAMS,
        }
        if _is_full(limits):
            raise TooOften(RETRY_SECONDS, _("Too many streams are open. Ask for changes with “after”."))
        return event_stream(request, self._events(key, Stream(version, viewer), limits))

    def streams(self) -> list[Stream]:
        """Those open in this worker. Any thread may read them, and set `ended`."""
        return [stream for streams in self._streams.copy().values() for stream in streams.copy()]

    def announce(self, key: int, version: int) -> None:
        """Call this once a change is committed. Without it the change is only found later."""
        if not _redis_url() or time.monotonic() < self._announce_from:
            return
        from redis import RedisError

        try:
            _publisher().publish(self.channel, f"{key} {version}")
        except RedisError as error:
            logger.error("Redis took no news, so streams find it in the database: %r", error)
            self._announce_from = time.monotonic() + RETRY_SECONDS

    async def _events(self, key: int, stream: Stream, limits: dict[object, int]) -> AsyncIterator[str]:
        # Others may have opened since the view looked.
        if _is_full(limits):
            return
        self._add(key, stream, limits)
        try:
            sent = None
            while not stream.ended:
                stream.woken.clear()
                is_news, sent = stream.version != sent, stream.version
                yield f"data: {sent}\n\n" if is_news else ":\n\n"
                with suppress(TimeoutError):
                    async with asyncio.timeout(KEEP_ALIVE_SECONDS):
                        await stream.woken.wait()
        finally:
            self._remove(key, stream, limits)

    def _add(self, key: int, stream: Stream, limits: Collection[object]) -> None:
        _open.update(list(limits))
        self._streams.setdefault(key, set()).add(stream)
        if not self._tasks:
            jobs = [self._read, self._listen] if _redis_url() else [self._read]
            self._tasks = [asyncio.create_task(job()) for job in jobs]

    def _remove(self, key: int, stream: Stream, limits: Collection[object]) -> None:
        for limit in limits:
            _open[limit] -= 1
            if not _open[limit]:
                del _open[limit]
        self._streams[key].remove(stream)
        if not self._streams[key]:
            del self._streams[key]
        while self._tasks and not self._streams:
            self._tasks.pop().cancel()

    def _tell(self, key: int, version: int | None) -> None:
        """With no version, the row has gone."""
        for stream in self._streams.get(key, ()):
            if version is None:
                stream.ended = True
                stream.woken.set()
            elif version > stream.version:
                stream.version = version
                stream.woken.set()

    async def _read(self) -> None:
        while True:
            await asyncio.sleep(SUBSCRIBED_READ_SECONDS if self._subscribed else READ_SECONDS)
            keys = list(self._streams)
            try:
                versions = await in_pool(self.read_versions, keys)
            except DatabaseError as error:
                logger.error("Streams wait for the database: %r", error)
                await asyncio.sleep(RETRY_SECONDS)
            else:
                for key in keys:
                    self._tell(key, versions.get(key))

    async def _listen(self) -> None:
        from redis import RedisError
        from redis.asyncio import Redis

        while True:
            try:
                async with Redis.from_url(_redis_url()) as redis, redis.pubsub() as news:
                    await news.subscribe(self.channel)
                    self._subscribed = True
                    while True:
                        message = await news.get_message(True, timeout=KEEP_ALIVE_SECONDS)
                        if message:
                            self._tell(*map(int, message["data"].split()))
            except RedisError as error:
                logger.error("Redis gives no news, so streams find it in the database: %r", error)
            finally:
                self._subscribed = False
            await asyncio.sleep(RETRY_SECONDS)


def _is_full(limits: Mapping[object, int]) -> bool:
    return any(_open[limit] >= most for limit, most in limits.items())


def _redis_url() -> str:
    config = settings.CACHES["default"]
    return str(config["LOCATION"]) if "redis" in str(config["BACKEND"]) else ""


@cache
def _publisher() -> "Redis":
    from redis import Redis

    return Redis.from_url(_redis_url(), socket_connect_timeout=0.5, socket_timeout=0.5)
