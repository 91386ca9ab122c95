"""What holds for every page, and for the project as a whole."""

import re
from collections import deque
from html import unescape
from pathlib import Path
from urllib.parse import urldefrag, urljoin, urlsplit

import pytest
from django.contrib.staticfiles import finders
from django.core.management import call_command
from django.utils.text import slugify

from rummysite.accounts.limits import Limit
from rummysite.accounts.models import User
from tests.practice.visitor import Visitor

CHECKOUT = Path(__file__).resolve().parents[2]
ALTERNATE = re.compile(r'<link rel="alternate"[^>]*>')


def crawl(client):
    """Every page that links lead to from the home page, and the anchors that they ask for."""
    pages, anchors, waiting = {}, set(), deque(["/"])
    while waiting:
        address = waiting.popleft()
        if address in pages:
            continue
        reply = client.get(address, follow=True)
        assert reply.status_code == 200, address
        pages[address] = reply.text if reply["Content-Type"].startswith("text/html") else ""
        for link in re.findall(r'\s(?:href|src)="([^"]+)"', ALTERNATE.sub("", pages[address])):
            target, anchor = urldefrag(urljoin(address, unescape(link).removeprefix("http://testserver")))
            assert not urlsplit(target).netloc, f"{address} points to another host: {target}"
            if target.startswith("/static/"):
                assert finders.find(target.removeprefix("/static/")), target
            # A page with a query offers endless variations of itself.
            elif "?" not in address or "?" not in target:
                waiting.append(target)
                anchors |= {(target, anchor)} if anchor else set()
    return pages, anchors


@pytest.mark.parametrize("has_played", [False, True])
@pytest.mark.slow
def test_every_link_leads_to_a_whole_page(client, db, has_played):
    if has_played:
        Visitor(client).start("/practice/guided/first-win/").finish()
    pages, anchors = crawl(client)
    assert len(pages) > 100
    for address, html in pages.items():
        if html:
            assert html.count("<h1") == 1, address
            assert re.search(r"<title>\s*[^\s·]", html), address
            assert re.search(r'<meta name="description"\s+content="\s*[^"\s]', html), address
            assert not re.search(r"\sstyle=|<script>|\{[{%]|>[^<]*%\(\w+\)s", html), address
    assert [(page, anchor) for page, anchor in anchors if f'id="{anchor}"' not in pages[page]] == []
    assert User.objects.count() == has_played


def test_no_migration_is_missing(db):
    call_command("makemigrations", "--check", "--dry-run")


def test_a_visitor_past_the_limit_on_new_guests_is_told_when_to_return(client, db, monkeypatch):
    monkeypatch.setattr("rummysite.accounts.learners.NEW_LEARNERS", Limit("new learners", 0, 3600))
    reply = client.post("/practice/")
    assert reply.status_code == 429
    assert 0 < int(reply["Retry-After"]) <= 3600
    assert not User.objects.exists()


def test_links_between_the_docs_lead_somewhere():
    for page in [CHECKOUT / "README.md", *(CHECKOUT / "docs").glob("*.md")]:
        for target, anchor in re.findall(r"\]\((?!http|/)([^)#]*)#?([^)]*)\)", page.read_text()):
            linked = page.parent / (target or page.name)
            assert linked.exists(), f"{page.name}: {target}"
            if anchor:
                headings = re.findall(r"^#+ (.*)", linked.read_text(), re.M)
                assert anchor in map(slugify, headings), f"{page.name}: {target}#{anchor}"
