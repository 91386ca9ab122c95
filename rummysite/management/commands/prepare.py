import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from numba.core import event

from game.coach import warm_up
from rummysite import compiled, static_files

POSTGRES_LOCK = int.from_bytes(b"rummy")


class CompileNotice(event.Listener):
    """Speaks up when numba finds nothing in its cache and begins to compile."""

    def __init__(self, say: Callable[[str], None]) -> None:
        self.say = say
        self.said = False

    def on_start(self, event: object) -> None:
        if not self.said:
            self.said = True
            self.say("Compiling the hand search and the coach (once, up to a minute or so) …")

    def on_end(self, event: object) -> None:
        pass


class Command(BaseCommand):
    help = "Prepare whatever the server lacks: database tables, static files and the compiled search."
    requires_system_checks: list[str] = []

    def handle(self, *args: Any, **options: Any) -> None:
        # A pool would report only that it has no connection, and not why.
        connection.settings_dict["OPTIONS"].pop("pool", None)
        # A fault in the settings that the URLs read then stops the start here, and not in each worker.
        import_module(settings.ROOT_URLCONF)
        try:
            with self.one_server_at_a_time():
                self.migrate()
                if settings.STATIC_ROOT:
                    self.collect_static()
            self.compile()
        except DatabaseError as error:
            name = connection.settings_dict["NAME"]
            raise CommandError(f"Cannot use the database {name}: {' '.join(str(error).split())}") from error
        except OSError as error:
            raise CommandError(
                f"Cannot write {error.filename or settings.DATA_DIR}: {error.strerror}."
            ) from error

    @contextmanager
    def one_server_at_a_time(self) -> Iterator[None]:
        """Servers may share PostgreSQL. An SQLite file has one server, which `serve` sees to."""
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_try_advisory_lock(%s)", [POSTGRES_LOCK])
                if not cursor.fetchone()[0]:
                    self.say("Another server is preparing this database. Waiting for it …")
                    cursor.execute("SELECT pg_advisory_lock(%s)", [POSTGRES_LOCK])
        yield
        connection.close()

    def migrate(self) -> None:
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            self.say(f"Preparing the database (data folder: {settings.DATA_DIR}) …")
            call_command("migrate", verbosity=0, interactive=False)

    def collect_static(self) -> None:
        stamp, sources = static_files.stamp_path(), static_files.sources()
        if not stamp.exists() or stamp.read_text() != sources:
            self.say("Collecting styles and scripts …")
            # Without `clear`, a file that an interrupted start left half written would pass for up to date.
            options = {"clear": not stamp.exists(), "ignore_patterns": static_files.UNUSED}
            stamp.unlink(missing_ok=True)
            call_command("collectstatic", verbosity=0, interactive=False, **options)
            stamp.write_text(sources)

    def compile(self) -> None:
        with event.install_listener("numba:compile", CompileNotice(self.say)):
            folder = Path(os.environ["NUMBA_CACHE_DIR"])
            compiled.load(
                folder, warm_up, lambda: self.say("The compiled search is damaged. Rebuilding it …")
            )

    def say(self, message: str) -> None:
        self.stdout.write(message)
        self.stdout.flush()
