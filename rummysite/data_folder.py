"""The folder that holds the database, the secret key and the caches."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock, Timeout
from platformdirs import user_data_dir

DATABASE = "rummysite.sqlite3"
KEY = "secret_key"


def location() -> Path:
    return Path(os.environ.get("RUMMYSITE_DATA_DIR") or user_data_dir("rummysite")).expanduser().resolve()


def create() -> Path:
    folder = location()
    with _explaining_errors(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def secret_key(folder: Path) -> str:
    """The folder's key, made on first use and readable by its owner alone."""
    path = folder / KEY
    with _explaining_errors(folder):
        if not path.exists():
            # Linking a finished file means that processes starting together agree on one whole key.
            with NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
                draft.write(secrets.token_urlsafe(64))
                draft.flush()
                path.hardlink_to(draft.name)
        return path.read_text().strip()


@contextmanager
def claim(database: Path | None) -> Iterator[None]:
    """Keep an SQLite database for one server, private to its owner. None stands for PostgreSQL."""
    if database is None:
        yield
        return
    folder = database.parent
    files = [path for end in ("", "-wal", "-shm") if (path := Path(f"{database}{end}")).exists()]
    for path in (folder, *files):
        if not os.access(path, os.W_OK):
            raise ImproperlyConfigured(f"Cannot write to {path}. Allow that, or change RUMMYSITE_DATA_DIR.")
    if not files:
        _refuse_nested_backup(folder)
    for path in files:
        # Another user's file stays as its owner shares it.
        with suppress(PermissionError):
            path.chmod(0o600)
    lock = FileLock(f"{database}.lock")
    with _explaining_errors(folder):
        try:
            lock.acquire(timeout=1)
        except Timeout:
            raise ImproperlyConfigured(
                f"Another server is using {database}. Stop it, or give this one its own RUMMYSITE_DATA_DIR."
            ) from None
    try:
        yield
    finally:
        lock.release()


def _refuse_nested_backup(folder: Path) -> None:
    """`cp -a backup folder` puts the backup one level down if the folder exists."""
    for database in folder.glob(f"*/{DATABASE}"):
        if {path.name for path in database.parent.iterdir()} <= {DATABASE, KEY}:
            raise ImproperlyConfigured(
                f"{folder} has no database, but there is a backup in {database.parent}. "
                "Set RUMMYSITE_DATA_DIR to that folder, or move it away to start an empty site."
            )


@contextmanager
def _explaining_errors(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot use the data folder {folder}: {error.strerror}. Mend that, or change RUMMYSITE_DATA_DIR."
        ) from None
