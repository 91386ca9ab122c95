"""The home page, the rules pages, their links and the sitemap."""

import re
from functools import cache
from html import unescape
from xml.etree import ElementTree

import pytest

from tutorials.content import documents
from tutorials.content.markup import render
from tutorials.rulebook.chapters import chapters
from tutorials.rulebook.sitemap import public_paths


def links(html):
    return {unescape(address) for address in re.findall(r'<a [^>]*href="([^"]+)"', html)}


def broken(client, addresses):
    """The addresses whose page or anchor does not exist."""
    faults, get = [], cache(client.get)
    for address in sorted(addresses):
        path, _, anchor = address.partition("#")
        response = get(path)
        if response.status_code != 200 or (anchor and f'id="{anchor}"' not in response.text):
            faults.append(address)
    return faults


@pytest.fixture
def pages(client):
    return {url: client.get(url).text for url in ["/", *(chapter.url for chapter in chapters("en").values())]}


def test_each_page_has_its_own_title_and_description(pages):
    for pattern in ("<title>(.+?)</title>", '<meta name="description" content="(.+?)">', "<h1>(.+?)</h1>"):
        found = [re.findall(pattern, html) for html in pages.values()]
        assert all(len(matches) == 1 for matches in found)
        assert len({matches[0] for matches in found}) == len(pages)


def test_no_markup_is_left_undrawn(pages):
    assert [url for url, html in pages.items() if re.search(r"\{[{#%]|```|\*\*|style=", html)] == []


@pytest.mark.slow
def test_links_between_rules_reach_their_anchors(client, pages):
    addresses = {
        url + address if address.startswith("#") else address
        for url, html in pages.items()
        for address in links(html)
        if address.startswith(("#", "/rules/"))
    }
    assert len(addresses) > 100
    assert broken(client, addresses) == []


def test_next_leads_through_every_page(client):
    seen, url = [], "/rules/"
    while url:
        seen.append(url)
        following = re.search(r'rel="next" href="(.+?)"', client.get(url).text)
        url = following and following[1]
    assert seen == [chapter.url for chapter in chapters("en").values()]


def test_home_leads_to_each_kind_of_use(pages):
    main = pages["/"].partition("<main")[2].partition("</main>")[0]
    assert {"/learn/", "/rules/", "/check/", "/points/", "/scorecard/", "/api/docs/"} <= links(main)


@pytest.mark.parametrize("path", ["/rules/poker/", "/rules/%00/", "/rules/groups/set/"])
def test_an_unknown_page_is_not_found(client, path):
    assert client.get(path).status_code == 404


def test_sitemap_gives_public_addresses(client, settings):
    settings.PUBLIC_URL = "https://rummy.example.org"
    listed = [url[0].text for url in ElementTree.fromstring(client.get("/sitemap.xml").content)]
    assert len(listed) == len(set(listed))
    for path in (
        "/",
        "/check/",
        "/api/docs/",
        "/rules/",
        "/rules/glossary/",
        "/learn/sets/",
        "/practice/guided/first-win/",
    ):
        assert settings.PUBLIC_URL + path in listed


@pytest.mark.slow
def test_every_page_in_the_sitemap_is_there(client, db):
    assert broken(client, public_paths()) == []


@pytest.fixture
def content(tmp_path, monkeypatch):
    def write(name, body):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"---\ntitle: Any\n---\n{body}", encoding="utf-8")

    monkeypatch.setattr(documents, "ROOT", tmp_path)
    return write


def test_a_misspelt_number_is_refused(content):
    content("en/rules/01-a.md", "{{ rules.max_point }}")
    with pytest.raises(ValueError, match=r"01-a\.md"):
        documents.read_folder("rules", "en")


def test_markdown_cannot_carry_html():
    assert "<script>" not in render("<script>alert(1)</script> 7♥").html
