from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from numba.core import event

from game.coach import warm_up
from rummysite import static_files


class CompileNotice(event.Listener):
    """Speaks up when numba finds nothing in its cache and begins to compile."""

    def __init__(self, command: "Command") -> None:
        self.command = command
        self.said = False

    def on_start(self, event: object) -> None:
        if not self.said:
            self.said = True
            self.command.say("Compiling the hand search and the coach (once, up to a minute or so) …")

    def on_end(self, event: object) -> None:
        pass


class Command(BaseCommand):
    help = "Prepare whatever the server lacks: database tables, static files and the compiled search."
    requires_system_checks: list[str] = []

    def handle(self, *args: Any, **options: Any) -> None:
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            self.say(f"Preparing the database (data folder: {settings.DATA_DIR}) …")
            call_command("migrate", verbosity=0, interactive=False)
        if settings.STATIC_ROOT:
            self.collect_static()
        with event.install_listener("numba:compile", CompileNotice(self)):
            warm_up()

    def collect_static(self) -> None:
        stamp, sources = static_files.stamp_path(), static_files.sources()
        if not stamp.exists() or stamp.read_text() != sources:
            self.say("Collecting styles and scripts …")
            call_command("collectstatic", verbosity=0, interactive=False, ignore_patterns=static_files.UNUSED)
            stamp.write_text(sources)

    def say(self, message: str) -> None:
        self.stdout.write(message)
        self.stdout.flush()
