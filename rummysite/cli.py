"""The `rummysite` command."""

import argparse
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from rummysite import data_folder
from rummysite.server import serve

WRITE_SOURCE = {"makemigrations", "squashmigrations", "makemessages", "compilemessages", "startapp"}


@contextmanager
def _running(command: str) -> Iterator[None]:
    """Make the command's files private, and give a fault in the settings as one line."""
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rummysite.settings")
    if command not in WRITE_SOURCE:
        os.umask(0o077)
    try:
        yield
    except ImproperlyConfigured as error:
        if "--traceback" in sys.argv:
            raise
        sys.exit(str(error))


def manage(argv: list[str]) -> None:
    command = argv[1] if argv[1:] else "help"
    # Loading the settings would create a mistyped folder.
    if command == "backup" and "--help" not in argv and not data_folder.location().is_dir():
        sys.exit(f"There is no data folder {data_folder.location()}. Check RUMMYSITE_DATA_DIR.")
    with _running(command):
        execute_from_command_line(argv)


def main() -> None:
    if sys.argv[1:2] == ["manage"]:
        manage(["rummysite manage", *sys.argv[2:]])
        return
    parser = argparse.ArgumentParser(prog="rummysite", description="Pure Sequence: Indian rummy on the web.")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("manage", help="run a Django management command")
    server = commands.add_parser(
        "serve",
        help="prepare whatever is missing, then serve the site",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    server.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other machines in")
    server.add_argument("--port", type=int, default=8000, help="the port to listen on")
    server.add_argument("--workers", type=int, default=min(2, os.cpu_count() or 1), help="server processes")
    options = parser.parse_args()
    if options.workers < 1:
        server.error("--workers must be 1 or more")
    if not 0 < options.port < 65536:
        server.error("--port must be from 1 to 65535")
    with _running("serve"):
        serve(options.host, options.port, options.workers)
