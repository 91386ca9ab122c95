"""The cache that several workers share when there is no Redis."""

import os
import pickle
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import IO, Any

from django.core.cache.backends.base import DEFAULT_TIMEOUT
from django.core.cache.backends.filebased import FileBasedCache
from django.core.files import locks


class LockedFileCache(FileBasedCache):
    """Django's file cache, with atomic `add` and `incr`. A damaged entry counts as a missing one."""

    def get(self, key: str, default: Any = None, version: int | None = None) -> Any:
        try:
            with self._locked(key, version) as file:
                return _read(file)[1]
        except (FileNotFoundError, ValueError):
            return default

    def incr(self, key: str, delta: int = 1, version: int | None = None) -> int:
        try:
            with self._locked(key, version) as file:
                expiry, value = _read(file)
                _write(file, expiry, value + delta)
                return int(value + delta)
        except FileNotFoundError:
            raise ValueError(f"Key {key!r} not found") from None

    def add(self, key: str, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> bool:
        self._createdir()  # type: ignore[attr-defined]
        self._cull()  # type: ignore[attr-defined]
        with self._locked(key, version, os.O_CREAT) as file:
            try:
                _read(file)
            except ValueError:
                _write(file, self.get_backend_timeout(timeout), value)
                return True
            return False

    @contextmanager
    def _locked(self, key: str, version: int | None, flags: int = 0) -> Iterator[IO[bytes]]:
        path = self._key_to_file(key, version)  # type: ignore[attr-defined]
        with os.fdopen(os.open(path, os.O_RDWR | flags, 0o600), "r+b", buffering=0) as file:
            locks.lock(file, locks.LOCK_EX)
            yield file


def _read(file: IO[bytes]) -> tuple[float | None, Any]:
    """An entry's expiry and value. Raises `ValueError` if it is empty, damaged or expired."""
    content = BytesIO(file.read())
    try:
        expiry, value = pickle.load(content), pickle.loads(zlib.decompress(content.read()))
        if expiry is None or expiry > time.time():
            return expiry, value
    except Exception as error:  # Unpickling damaged bytes can raise anything.
        raise ValueError("The entry is empty or damaged") from error
    raise ValueError("The entry has expired")


def _write(file: IO[bytes], expiry: float | None, value: Any) -> None:
    # In place, which a full disk allows. zlib ignores what is left of a longer entry.
    file.seek(0)
    file.write(pickle.dumps(expiry) + zlib.compress(pickle.dumps(value)))
