"""A worker's fixed pool of threads. All code that blocks runs there, so it bounds database connections."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from django.conf import settings
from django.db import close_old_connections

P = ParamSpec("P")
T = TypeVar("T")

pool = ThreadPoolExecutor(settings.THREADS_PER_WORKER, "django")


async def in_pool(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Call `function` in the pool, and give its database connection back afterwards.

    Use this in place of `sync_to_async` and the ORM's async methods, which have a thread of their own.
    The call does not inherit the request's language.
    """

    def call() -> T:
        try:
            return function(*args, **kwargs)
        finally:
            close_old_connections()

    return await asyncio.get_running_loop().run_in_executor(pool, call)
