"""A throwaway PostgreSQL, Redis and nginx on loopback, each started by the test that uses it."""

import os
import re
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.server import CHECKOUT, free_port, wait_until

POSTGRES = max(Path("/usr/lib/postgresql").glob("*/bin"), default=None)
NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
INSTALLED = bool(POSTGRES and NGINX and shutil.which("redis-server"))


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def running(command, port, **options):
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, **options) as process:
        try:
            wait_until(lambda: listens(port) or process.poll() is not None)
            assert process.poll() is None, f"{command[0]} did not start."
            yield process
        finally:
            process.terminate()


@contextmanager
def postgres():
    """Gives its DATABASE_URL. PostgreSQL refuses to run as root."""
    port, user = free_port(), "postgres" if os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)
        options = {"user": user, "cwd": folder}
        create = [
            POSTGRES / "initdb",
            "-D",
            folder,
            "-A",
            "trust",
            "-U",
            "postgres",
            "-E",
            "UTF8",
            "--no-sync",
        ]
        subprocess.run(create, check=True, capture_output=True, **options)
        serve = [POSTGRES / "postgres", "-D", folder, "-h", "127.0.0.1", "-p", port, "-k", folder]
        with running(serve, port, **options):
            ready = [POSTGRES / "pg_isready", "-q", "-h", "127.0.0.1", "-p", str(port)]
            wait_until(lambda: subprocess.run(ready).returncode == 0)
            yield f"postgres://postgres@127.0.0.1:{port}/postgres"


def redis(folder, port):
    return running(
        ["redis-server", "--bind", "127.0.0.1", "--port", port, "--save", "", "--dir", folder], port
    )


def nginx(folder, routes):
    """`routes` maps each port to listen on to a site's port, through the block in the manual."""
    manual = (CHECKOUT / "docs" / "deployment.md").read_text(encoding="utf-8")
    block = re.search(r"```nginx\n(.*?)```", manual, re.S)[1]
    assert "127.0.0.1:8000" in block
    servers = "".join(
        f"server {{ listen 127.0.0.1:{outer}; {block.replace(':8000', f':{inner}')} }}"
        for outer, inner in routes.items()
    )
    spools = "".join(
        f"{kind}_temp_path spool;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    config = f"daemon off; pid nginx.pid; events {{}} http {{ access_log off; gzip on; {spools} {servers} }}"
    (folder / "nginx.conf").write_text(config)
    return running([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"], next(iter(routes)))
