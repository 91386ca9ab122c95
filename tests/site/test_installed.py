"""The wheel, in a clean environment with a read-only package folder."""

import os
import re
import subprocess
from pathlib import Path

import pytest
import requests

from tests.practice.visitor import Visitor
from tests.server import Site

CHECKOUT = Path(__file__).resolve().parents[2]
PAGES = "/ /rules/ /check/ /points/ /practice/ /learn/ /drills/ /progress/ /scorecard/ /api/docs/ /account/"

pytestmark = pytest.mark.skipif(
    not os.environ.get("CI") or bool(os.environ.get("DATABASE_URL")),
    reason="builds and installs the wheel, which CI does once (CI=true)",
)


def test_the_wheel_serves_every_page_and_plays_a_deal(tmp_path):
    def uv(*arguments):
        subprocess.run([os.environ.get("UV", "uv"), *arguments, "--quiet"], cwd=tmp_path, check=True)

    uv("build", CHECKOUT, "--out-dir", "dist")
    uv("venv", "clean")
    uv("pip", "install", "--python", "clean", "--link-mode", "copy", *tmp_path.glob("dist/*.whl"))
    subprocess.run(["chmod", "-R", "a-w", tmp_path / "clean"], check=True)
    # Root ignores permissions unless it gives up that right.
    unprivileged = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    command = [*unprivileged, tmp_path / "clean/bin/rummysite"]

    with Site(tmp_path / "site", command, NUMBA_CACHE_DIR=None, PYTHONPYCACHEPREFIX=None) as site:
        assert "Compiling" in site.output
        for path in PAGES.split():
            page = requests.get(site.url + path)
            assets = re.findall(r'"(/static/[^"]+)"', page.text)
            assert page.status_code == 200, path
            assert any(asset.endswith(".css") for asset in assets), path
            assert all(requests.get(site.url + asset).ok for asset in assets), path
        Visitor(requests.Session(), site.url).play_deal()
        site.kill()
        site.start()
        assert len(site.output.splitlines()) == 1
        assert Visitor(requests.Session(), site.url).start("/practice/guided/first-win/").finish().over
    assert not list((tmp_path / "clean").rglob("*.pyc"))
    subprocess.run(["chmod", "-R", "u+w", tmp_path / "clean"], check=True)
