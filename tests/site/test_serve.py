"""`rummysite serve`, run as its operator would."""

import json
import os
import re
import signal
import stat
import time
from pathlib import Path

import pytest
import requests

from rummysite.server import STOP_SECONDS

pytestmark = pytest.mark.slow
FALSE_ALARM = "[WARNING] Killing worker-1 after it refused to gracefully stop\n"
"""Two of Granian's threads wait for a worker. On a busy machine, one can miss that it has already ended."""


def test_the_first_start_says_what_it_prepares(prepared):
    first_output = prepared.with_name("output").read_text()
    assert "Preparing the database" in first_output
    assert "Collecting styles" in first_output


def test_the_secret_key_is_made_and_private(prepared):
    key = prepared / "secret_key"
    assert len(key.read_text()) > 50
    assert stat.S_IMODE(key.stat().st_mode) == 0o600
    assert stat.S_IMODE(key.with_name("rummysite.sqlite3").stat().st_mode) == 0o600
    assert stat.S_IMODE(key.parent.stat().st_mode) == 0o700


def test_the_next_start_prepares_nothing_and_keeps_the_database_private_in_an_open_folder(site):
    data = site.folder / "data"
    site.kill()
    for path in [data, *data.glob("rummysite.sqlite3*")]:
        path.chmod(0o755)
    site.start()
    assert site.output.splitlines() == [f"Pure Sequence is at {site.url}/ (Ctrl+C stops it)"]
    assert site.run("manage", "dumpdata", "accounts", "-o", data / "site.json").returncode == 0
    for name in ["rummysite.sqlite3", "rummysite.sqlite3-wal", "site.json"]:
        assert stat.S_IMODE((data / name).stat().st_mode) == 0o600, name
    data.chmod(0o700)


def test_defaults_are_safe(site):
    missing = requests.get(f"{site.url}/no-such-page")
    assert missing.status_code == 404
    assert "Page not found" in missing.text
    assert "default-src 'self'" in missing.headers["Content-Security-Policy"]
    assert "unsafe" not in missing.headers["Content-Security-Policy"]
    assert requests.get(f"{site.url}/account/", headers={"Host": "other.example.org"}).status_code == 400


def test_styles_are_compressed_and_cached_for_good(site):
    path = re.search(r'"(/static/css/site\.\w+\.css)"', requests.get(f"{site.url}/account/").text)[1]
    headers = requests.get(site.url + path).headers
    assert headers["Content-Encoding"] == "gzip"
    assert "immutable" in headers["Cache-Control"]


def test_an_oversized_form_is_told_the_limit(site):
    browser = requests.Session()
    browser.get(f"{site.url}/account/sign-in/")
    response = browser.post(f"{site.url}/account/sign-in/", data={"username": "x" * 1_100_000})
    assert response.status_code == 413
    assert "1 MB" in response.text


def test_a_form_with_a_file_is_refused(site):
    browser = requests.Session()
    browser.get(f"{site.url}/account/sign-in/")
    response = browser.post(f"{site.url}/account/sign-in/", files={"photo": b"small"})
    assert response.status_code == 413
    assert "no files" in response.text


def test_the_readmes_request_gives_the_readmes_answer(site):
    readme = (Path(__file__).parents[2] / "README.md").read_text("utf-8")
    path, body = re.search(r"curl http://[\d.:]+(\S+).*?-d '(.*?)'", readme, re.S).groups()
    reply = requests.post(site.url + path, json=json.loads(body)).json()
    assert f"answers with {reply['points']} points" in readme


@pytest.mark.parametrize(
    ("how", "send"), [(signal.SIGTERM, os.kill), (signal.SIGHUP, os.killpg), (signal.SIGINT, os.killpg)]
)
def test_a_signal_ends_the_streams_and_stops_the_server_quietly(site, how, send):
    stream = requests.get(f"{site.url}/probe/stream", stream=True, timeout=30)
    before = site.output
    send(site.process.pid, how)
    # A worker that really refuses is killed only after this long.
    assert site.process.wait(STOP_SECONDS) == 0
    assert stream.text in {"", "data: 0\n\n"}
    assert site.output.removesuffix(FALSE_ALARM) == before


def test_no_worker_outlives_a_killed_server(site):
    site.process.kill()
    with pytest.raises(requests.ConnectionError):  # noqa: PT012
        for _ in range(100):
            requests.get(f"{site.url}/healthz")
            time.sleep(0.1)
