"""A start that cannot go ahead says why in one line, and a damaged cache mends itself."""

import os
import signal
import socket
import subprocess
import sys

import psycopg
import pytest

from rummysite.management.commands.prepare import POSTGRES_LOCK
from tests.server import CHECKOUT, Site, free_port, wait_until

pytestmark = pytest.mark.slow

# Root ignores permissions unless it gives up that right.
UNPRIVILEGED = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
SMALL_SEARCH = """
from pathlib import Path
from numba import njit
from rummysite import compiled

@njit(cache=True)
def double(number):
    return 2 * number

compiled.load(Path("cache"), lambda: double(1), lambda: print("damaged"))
print(double(21), "loaded" if double.stats.cache_hits else "compiled")
"""


def refusal(site, port=None):
    done = site.run("serve", "--port", port or site.port)
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    return line


def test_a_taken_port_is_refused(site, tmp_path):
    assert "Try another --port" in refusal(Site(tmp_path), site.port)


def test_a_second_server_on_one_sqlite_file_is_refused(site):
    assert "Another server is using" in refusal(site, free_port())


@pytest.mark.parametrize(("how", "send"), [(signal.SIGINT, os.killpg), (signal.SIGTERM, os.kill)])
def test_the_first_compile_holds_the_port_and_can_be_stopped(prepared, tmp_path, how, send):
    first = Site(tmp_path / "first", like=prepared, NUMBA_CACHE_DIR=None)
    first.launch()
    try:
        wait_until(lambda: "Compiling" in first.output)
        assert "Try another --port" in refusal(Site(tmp_path / "second"), first.port)
        send(first.process.pid, how)
        assert first.process.wait(30) == 128 + how
        assert first.output.splitlines()[1:] == [
            "Stopped before the site was ready. The next start carries on."
        ]
        with pytest.raises(ProcessLookupError):
            os.killpg(first.process.pid, 0)
    finally:
        first.kill()


@pytest.mark.parametrize(
    ("existing", "read_only"),
    [
        ([], "."),
        ([], "data"),
        (["secret_key", "rummysite.sqlite3"], "data"),
        (["secret_key", "rummysite.sqlite3"], "data/rummysite.sqlite3"),
    ],
)
def test_a_read_only_folder_is_named(tmp_path, existing, read_only):
    site = Site(tmp_path, [*UNPRIVILEGED, sys.executable, "-m", "rummysite"])
    if read_only != ".":
        (tmp_path / "data").mkdir()
    for name in existing:
        (tmp_path / "data" / name).write_text("x")
    (tmp_path / read_only).chmod(0o500)
    assert str(tmp_path / "data") in refusal(site)
    (tmp_path / read_only).chmod(0o700)


def test_a_damaged_database_is_named_and_kept(tmp_path):
    database = tmp_path / "data" / "rummysite.sqlite3"
    database.parent.mkdir()
    database.write_text("not a database " * 100)
    assert f"{database}: file is not a database" in refusal(Site(tmp_path))
    assert database.read_text() == "not a database " * 100


def test_a_database_that_does_not_answer_is_named(tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"postgres://me:hidden@127.0.0.1:{closed.getsockname()[1]}/rummy"
        line = refusal(Site(tmp_path, DATABASE_URL=url))
    assert "Cannot use the database rummy" in line
    assert "hidden" not in line


@pytest.mark.parametrize(
    "name", ["RUMMYSITE_PUBLIC_URL", "RUMMYSITE_PROXIES", "RUMMYSITE_API_RATE", "DATABASE_URL"]
)
def test_a_bad_setting_is_named(tmp_path, name):
    assert name in refusal(Site(tmp_path, **{name: "$HOME"}))


def test_a_server_waits_while_another_prepares_postgresql(tmp_path, new_database, prepared):
    url = new_database()
    site = Site(tmp_path, like=prepared, DATABASE_URL=url)
    try:
        with psycopg.connect(url, autocommit=True) as other:
            other.execute("SELECT pg_advisory_lock(%s)", [POSTGRES_LOCK])
            site.launch()
            wait_until(lambda: site.output)
            assert site.output.splitlines() == ["Another server is preparing this database. Waiting for it …"]
        wait_until(lambda: site.url in site.output, 600)
    finally:
        site.kill()


def test_a_damaged_numba_cache_is_rebuilt(tmp_path):
    """With one small function in place of the search, which takes a minute to compile."""

    def run():
        settings = os.environ | {"NUMBA_CACHE_DIR": "cache", "PYTHONPATH": str(CHECKOUT)}
        return (
            subprocess.check_output([sys.executable, "small.py"], cwd=tmp_path, env=settings).decode().split()
        )

    (tmp_path / "small.py").write_text(SMALL_SEARCH)
    assert run() == ["42", "compiled"]
    (code,), (index,) = tmp_path.rglob("*.nbc"), tmp_path.rglob("*.nbi")
    whole = code.read_bytes()
    code.write_bytes(whole[:500] + bytes(500) + whole[1000:])
    assert run() == ["damaged", "42", "compiled"]
    index.write_bytes(index.read_bytes()[:100])
    assert run() == ["damaged", "42", "compiled"]
    assert run() == ["42", "loaded"]
