"""Running the production server."""

import os
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import parent_process
from pkgutil import resolve_name
from typing import Any, cast

from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

# More threads only queue for SQLite's one writer, until they time out.
THREADS_PER_WORKER = 4
EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def serve(host: str, port: int, workers: int) -> None:
    address = _free_address(host, port)
    shown = EVERY_ADDRESS.get(host, host)
    name = f"[{shown}]" if ":" in shown else shown
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rummysite.settings")
    os.environ["_RUMMYSITE_WORKERS"] = str(workers)
    os.environ["_RUMMYSITE_HOST"] = "*" if host in EVERY_ADDRESS else name
    # Compiling takes memory that Python never gives back, so it gets a process of its own.
    if status := subprocess.call([sys.executable, "-P", "-m", "rummysite", "manage", "prepare"]):
        sys.exit(status)
    threading.Thread(target=_announce, args=(shown, port, f"http://{name}:{port}/"), daemon=True).start()
    Granian(
        "rummysite.wsgi:application",
        address=address,
        port=port,
        interface=Interfaces.WSGI,
        workers=workers,
        blocking_threads=THREADS_PER_WORKER,
        backlog=4096,
        websockets=False,
        respawn_failed_workers=True,
        workers_kill_timeout=5,
        log_level=LogLevels.warning,
    ).serve(target_loader=_load_in_worker)


def _load_in_worker(target: str) -> Callable[..., Any]:
    threading.Thread(target=_end_with_server, daemon=True).start()
    return cast(Callable[..., Any], resolve_name(target))


def _end_with_server() -> None:
    """A worker that outlived a killed server would keep the port from the next one."""
    if server := parent_process():
        server.join()
        os._exit(1)


def _free_address(host: str, port: int) -> str:
    """The host as an IP address. Granian would share a taken port with its owner without a word."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.create_server((host, port), family=family) as probe:
            return str(probe.getsockname()[0])
    except OSError as error:
        sys.exit(f"Cannot listen on {host}, port {port}: {error.strerror}. Try another --port or --host.")


def _announce(host: str, port: int, url: str) -> None:
    """Print the address once a worker listens there."""
    while True:
        time.sleep(0.1)
        with suppress(OSError), socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
            probe.connect((host, port))
            print(f"Pure Sequence is at {url} (Ctrl+C stops it)", flush=True)
            return
