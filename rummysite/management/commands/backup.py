import shutil
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection


class Command(BaseCommand):
    help = "Copy the SQLite database and the secret key into a new folder. The site may keep running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path, help="it can later serve as RUMMYSITE_DATA_DIR")

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("This copies SQLite only. Back PostgreSQL up with pg_dump.")
        if folder.exists():
            raise CommandError(f"{folder} exists already. Name a new folder.")
        folder.mkdir(mode=0o700, parents=True)
        # Copying the file itself would miss whatever is still in the write-ahead log.
        with connection.cursor() as cursor:
            cursor.execute("VACUUM INTO %s", [str(folder / "rummysite.sqlite3")])
        for key in settings.DATA_DIR.glob("secret_key"):
            shutil.copy(key, folder)
        self.stdout.write(f"Backed up to {folder}")
