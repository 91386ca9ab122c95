import shutil
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError, connection

from rummysite.data_folder import DATABASE, KEY


class Command(BaseCommand):
    help = "Copy the SQLite database and the secret key into a new folder. The site may keep running."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path, help="it can later serve as RUMMYSITE_DATA_DIR")

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        if not settings.SQLITE_FILE:
            raise CommandError("This copies SQLite only. Back PostgreSQL up with pg_dump.")
        try:
            # Connecting would create the file.
            if not settings.SQLITE_FILE.exists() or not connection.introspection.table_names():
                raise CommandError(f"No site has used {settings.SQLITE_FILE}. Check RUMMYSITE_DATA_DIR.")
            if folder.exists():
                raise CommandError(f"{folder} exists already. Name a new folder.")
            self.copy(folder)
        except (DatabaseError, OSError) as error:
            raise CommandError(f"Nothing was backed up to {folder}: {error}") from error
        self.stdout.write(f"Backed up {settings.SQLITE_FILE} to {folder}")

    def copy(self, folder: Path) -> None:
        """The folder gets its name only when it is complete, so a failure leaves nothing in the way."""
        folder.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".unfinished-", dir=folder.parent) as draft:
            # Copying the file itself would miss whatever is still in the write-ahead log.
            with connection.cursor() as cursor:
                cursor.execute("VACUUM INTO %s", [str(Path(draft, DATABASE))])
            for key in settings.DATA_DIR.glob(KEY):
                shutil.copy(key, draft)
            Path(draft).rename(folder)
