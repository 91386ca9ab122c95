"""A real `rummysite serve` on a free loopback port, for tests and benchmarks."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import requests

from rummysite.data_folder import DATABASE

CHECKOUT = Path(__file__).resolve().parent.parent
COMPILED = CHECKOUT / ".data" / "tests" / "compiled"
SETTINGS = ("RUMMYSITE_", "_RUMMYSITE_", "DJANGO_", "NUMBA_", "DATABASE_URL", "CACHE_URL", "EMAIL_URL")
START_SECONDS = 600


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "It did not happen in time."
        time.sleep(0.05)


class Site:
    """`with Site(folder, RUMMYSITE_API_RATE="off") as site:` serves at `site.url`.

    It inherits none of the caller's settings, but shares the tests' compiled search.
    A setting given as None is left unset. `like` is a data folder whose database and styles it starts with.
    Such a site deals the same cards in every run.
    """

    def __init__(self, folder, command=(sys.executable, "-m", "rummysite"), workers=1, like=None, **settings):
        self.folder, self.command, self.workers = Path(folder), [*map(str, command)], workers
        self.folder.mkdir(parents=True, exist_ok=True)
        if like:
            settings.setdefault("DJANGO_SETTINGS_MODULE", "tests.seeded_server")
            data = self.folder / "data"
            data.mkdir(mode=0o700, exist_ok=True)
            shutil.copytree(like / "static", data / "static")
            if not (data / DATABASE).exists():
                shutil.copy(like / DATABASE, data)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(SETTINGS)}
        env = inherited | {"RUMMYSITE_DATA_DIR": self.folder / "data", "NUMBA_CACHE_DIR": COMPILED} | settings
        self.env = {name: str(value) for name, value in env.items() if value is not None}

    @property
    def output(self):
        """What the latest start has printed."""
        return (self.folder / "output").read_text()

    def run(self, *arguments):
        """Another `rummysite` command, with the same settings."""
        command = [*self.command, *map(str, arguments)]
        return subprocess.run(
            command, env=self.env, cwd=self.folder, capture_output=True, text=True, timeout=120
        )

    def launch(self):
        """Start the command, without waiting for the site."""
        command = [*self.command, "serve", "--port", str(self.port), "--workers", str(self.workers)]
        with (self.folder / "output").open("w") as output:
            self.process = subprocess.Popen(
                command, env=self.env, cwd=self.folder, stdout=output, stderr=output, start_new_session=True
            )

    def start(self):
        self.launch()
        deadline = time.monotonic() + START_SECONDS
        while self.url not in self.output:
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"The site did not start:\n{self.output}")
            time.sleep(0.1)
        requests.get(f"{self.url}/healthz", timeout=60, allow_redirects=False)
        return self

    def kill(self):
        """End the server and its workers with no chance to tidy up."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    __enter__ = start

    def __exit__(self, *error):
        self.kill()
