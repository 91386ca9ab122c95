"""The counts that several workers share when there is no Redis."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.core.cache.backends.base import DEFAULT_TIMEOUT
from django.core.cache.backends.filebased import FileBasedCache
from django.core.files import locks

WIDTH = 24
"""Of each number in a file. A fixed width lets it be rewritten in place, which a full disk allows."""


class LockedFileCache(FileBasedCache):
    """A file for each whole number, with atomic `add` and `incr`, and no `set`. A damaged one is missing."""

    def get(self, key: str, default: Any = None, version: int | None = None) -> Any:
        try:
            with self._locked(key) as file:
                return _read(file)[1]
        except (FileNotFoundError, ValueError):
            return default

    def incr(self, key: str, delta: int = 1, version: int | None = None) -> int:
        try:
            with self._locked(key) as file:
                expiry, value = _read(file)
                _write(file, expiry, value + delta)
                return value + delta
        except FileNotFoundError:
            raise ValueError(f"Key {key!r} not found") from None

    def add(self, key: str, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> bool:
        self._createdir()  # type: ignore[attr-defined]
        self._cull()  # type: ignore[attr-defined]
        with self._locked(key, os.O_CREAT) as file:
            try:
                _read(file)
            except ValueError:
                _write(file, self.get_backend_timeout(timeout) or float("inf"), value)
                return True
            return False

    def _key_to_file(self, key: str, version: int | None = None) -> str:
        return f"{self._dir}{os.sep}{key.encode().hex()}{self.cache_suffix}"  # type: ignore[attr-defined]

    @contextmanager
    def _locked(self, key: str, flags: int = 0) -> Iterator[int]:
        file = os.open(self._key_to_file(key), os.O_RDWR | flags, 0o600)
        try:
            locks.lock(file, locks.LOCK_EX)
            yield file
        finally:
            os.close(file)


def _read(file: int) -> tuple[float, int]:
    """An entry's expiry and value. Raises `ValueError` if it is empty, damaged or expired."""
    content = os.read(file, 2 * WIDTH)
    expiry, value = float(content[:WIDTH]), int(content[WIDTH:])
    if expiry <= time.time():
        raise ValueError("The entry has expired")
    return expiry, value


def _write(file: int, expiry: float, value: int) -> None:
    os.lseek(file, 0, os.SEEK_SET)
    os.write(file, f"{expiry:{WIDTH}.3f}{value:{WIDTH}}".encode())
