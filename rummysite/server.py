"""Running the production server."""

import asyncio
import atexit
import os
import signal
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing import parent_process
from pkgutil import resolve_name
from typing import TYPE_CHECKING, NoReturn

from django.conf import settings
from granian.constants import Interfaces
from granian.log import LogLevels
from granian.server import MPServer

from rummysite import data_folder

if TYPE_CHECKING:
    from rummysite.handler import PooledHandler

EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}
MAX_REQUESTS = 4096
"""That one worker has at a time, waiting or streaming."""
MAX_OPEN_FILES = 10_240
STOP_SECONDS = 5
"""How long a worker has to finish its requests before it is killed."""
HANG_UP = [] if sys.platform == "win32" else [signal.SIGHUP]
# `nohup` asks for the signal to be ignored.
STOP_SIGNALS = [signal.SIGINT, signal.SIGTERM, *(s for s in HANG_UP if signal.getsignal(s) != signal.SIG_IGN)]


class Server(MPServer):
    def signal_handler_reload(self, number: int, frame: object) -> None:
        """Granian takes SIGHUP for "reload", and would outlive its terminal."""
        if number in STOP_SIGNALS:
            self.signal_handler_interrupt()  # type: ignore[no-untyped-call]


def serve(host: str, port: int, workers: int) -> None:
    for number in STOP_SIGNALS:
        signal.signal(number, _stop_early)
    shown = EVERY_ADDRESS.get(host, host)
    name = f"[{shown}]" if ":" in shown else shown
    os.environ["_RUMMYSITE_WORKERS"] = str(workers)
    os.environ["_RUMMYSITE_HOST"] = "*" if host in EVERY_ADDRESS else name
    with _reserve(host, port) as address, data_folder.claim(settings.SQLITE_FILE):
        _prepare()
        _allow_open_files()
        threading.Thread(target=_announce, args=(shown, port, f"http://{name}:{port}/"), daemon=True).start()
        Server(
            "rummysite.asgi:application",
            address=address,
            port=port,
            interface=Interfaces.ASGINL,
            workers=workers,
            backlog=4096,
            backpressure=MAX_REQUESTS,
            websockets=False,
            respawn_failed_workers=True,
            workers_kill_timeout=STOP_SECONDS,
            log_level=LogLevels.warning,
        ).serve(target_loader=_load_in_worker)


@contextmanager
def _reserve(host: str, port: int) -> Iterator[str]:
    """Gives the host as an IP address. Granian would share a taken port with its owner without a word."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.create_server((host, port), family=family) as probe:
            address = probe.getsockname()[0]
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such host"
        sys.exit(f"Cannot listen on {host}, port {port}: {reason}. Try another --port or --host.")
    with socket.socket(family) as holder:
        if sys.platform == "linux":
            # Our workers can bind beside this, but a second start's probe cannot, even while we compile.
            holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, True)
            with suppress(OSError):
                holder.bind((address, port))
        yield address


def _prepare() -> None:
    """Compiling takes memory that Python never gives back, so it gets a process of its own."""
    # The child inherits this, so that Ctrl+C gives our one line and not its traceback.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with subprocess.Popen([sys.executable, "-P", "-m", "rummysite", "manage", "prepare"]) as child:
        try:
            signal.signal(signal.SIGINT, _stop_early)
            if status := child.wait():
                sys.exit(status if status > 0 else f"Preparing was ended: {signal.strsignal(-status)}.")
        finally:
            child.kill()


def _stop_early(number: int, frame: object) -> NoReturn:
    print("Stopped before the site was ready. The next start carries on.", file=sys.stderr)
    sys.exit(128 + number)


def _allow_open_files() -> None:
    """Each client's connection is an open file, and the usual limit is 1,024 or less."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, MAX_OPEN_FILES)), hard))


def _announce(host: str, port: int, url: str) -> None:
    """Print the address once a worker listens there."""
    while True:
        time.sleep(0.1)
        with suppress(OSError), socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
            probe.connect((host, port))
            print(f"Pure Sequence is at {url} (Ctrl+C stops it)", flush=True)
            return


def _load_in_worker(target: str) -> "PooledHandler":
    # A terminal signals every process, but it is for the server to stop its workers.
    for number in (signal.SIGINT, *HANG_UP):
        signal.signal(number, signal.SIG_IGN)
    threading.Thread(target=_end_with_server, daemon=True).start()
    # Granian's threads panic if they outlive the interpreter, so a worker ends before that is taken down.
    # The pool's work is finished first, and so is whatever Django and its libraries register later.
    atexit.register(os._exit, 0)
    application: PooledHandler = resolve_name(target)
    asyncio.get_event_loop().call_soon(_end_streams_on_stop, application)
    return application


def _end_streams_on_stop(application: "PooledHandler") -> None:
    """Granian waits for every response to finish before it stops, and a stream never does."""
    loop, granians = asyncio.get_running_loop(), signal.getsignal(signal.SIGTERM)

    def stop(number: int, frame: None) -> None:
        loop.call_soon_threadsafe(application.end_streams)
        granians(number, frame)  # type: ignore[operator, misc]

    signal.signal(signal.SIGTERM, stop)  # type: ignore[arg-type]


def _end_with_server() -> None:
    """A worker that outlived a killed server would keep the port from the next one."""
    if server := parent_process():
        server.join()
        os._exit(1)
