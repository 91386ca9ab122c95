"""The site with an https address, and behind a real nginx with the configuration in docs/deployment.md."""

import re
import shutil
import subprocess

import pytest
import requests
from requests.adapters import HTTPAdapter

from tests.practice.visitor import Visitor
from tests.server import CHECKOUT, Site, free_port, wait_until
from tests.site.conftest import PROBES

pytestmark = pytest.mark.slow

NGINX = """
daemon off; master_process off; pid nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
    server { listen 127.0.0.1:PORT ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem; LOCATION }
}
"""
CERTIFICATE = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout key.pem -out cert.pem -addext"


@pytest.fixture(scope="module")
def site(tmp_path_factory, prepared):
    public = f"https://127.0.0.1:{free_port()}"
    with Site(
        tmp_path_factory.mktemp("https"), like=prepared, RUMMYSITE_PUBLIC_URL=public, **PROBES
    ) as running:
        running.public = public
        yield running


@pytest.fixture(scope="module")
def browser(site, tmp_path_factory):
    """Reaches `site.public` through nginx, from 127.0.0.2."""
    if not shutil.which("nginx"):
        pytest.skip("needs nginx")
    folder = tmp_path_factory.mktemp("nginx")
    location = re.search(r"```nginx\n(.*?)```", (CHECKOUT / "docs/deployment.md").read_text(), re.S)[1]
    config = NGINX.replace("LOCATION", location.replace("http://127.0.0.1:8000", site.url))
    (folder / "nginx.conf").write_text(config.replace("PORT", site.public.rpartition(":")[2]))
    command = [*CERTIFICATE.split(), "subjectAltName=IP:127.0.0.1"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    session, adapter = requests.Session(), HTTPAdapter()
    adapter.init_poolmanager(1, 2, source_address=("127.0.0.2", 0))
    session.mount("https://", adapter)
    session.trust_env, session.verify, session.headers["Origin"] = (
        False,
        str(folder / "cert.pem"),
        site.public,
    )
    with subprocess.Popen(["nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        try:
            wait_until((folder / "nginx.pid").exists)
            yield session
        finally:
            nginx.terminate()


def test_an_https_address_turns_on_djangos_guards(site):
    checked = site.run("manage", "check", "--deploy", "--fail-level", "WARNING")
    assert checked.returncode == 0, checked.stderr
    plain = requests.get(f"{site.url}/account/", allow_redirects=False)
    assert plain.headers["Location"] == f"{site.public}/account/"
    secure = requests.get(f"{site.url}/account/sign-in/", headers={"X-Forwarded-Proto": "https"})
    assert "Secure" in secure.headers["Set-Cookie"]
    assert "max-age" in secure.headers["Strict-Transport-Security"]


def test_a_deal_is_played_through_nginx(site, browser):
    assert Visitor(browser, site.public).start("/practice/guided/first-win/").finish().over


def test_a_client_is_known_by_its_own_address_whatever_it_claims(site, browser):
    claims = {"X-Forwarded-For": "192.0.2.1", "X_Forwarded_For": "192.0.2.2"}
    assert browser.get(f"{site.public}/probe/state", headers=claims).json()["client"] == "127.0.0.2"


def test_nginx_holds_no_event_back_and_passes_on_the_end(site, browser):
    with browser.get(f"{site.public}/probe/stream", stream=True, timeout=30) as stream:
        assert next(stream.iter_content(None)) == b"data: 0\n\n"
    wait_until(lambda: browser.get(f"{site.public}/probe/state").json()["streams"] == 0)
