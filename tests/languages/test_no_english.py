"""With everything translated, no English is left and no link leaves the language."""

import re
from collections import Counter, deque
from html import unescape
from urllib.parse import urljoin, urlsplit

import pytest
from django.test import Client
from django.urls import resolve
from django.utils import translation

from game.live.forms import DEFAULTS
from rummysite.accounts.limits import Limit
from rummysite.accounts.models import User
from tests.languages.pseudo import disguised, english_in
from tests.practice.visitor import Visitor
from tests.scorecard.keeper import Keeper

pytestmark = [pytest.mark.slow, pytest.mark.django_db, pytest.mark.usefixtures("pseudo")]
SAME_IN_EVERY_LANGUAGE = ("/static/", "/api/", "/manifest.webmanifest", "/service-worker.js", "/play/join/")
HAND = "hand=5C+6C+7C|JD+QD+JK|KS+2H+9H|4S+4D+10C+AC&wild=8"
NAME, PASSWORD = "மீனா", "two packs, one joker"


def crawl(client, starts):
    """The pages under /ta/ that links lead to: all the content, and a few of every other kind."""
    pages, kinds, waiting = {}, Counter(), deque(starts)
    while waiting:
        address = waiting.popleft()
        if address in pages or not address.startswith("/ta/"):
            continue
        with translation.override("ta"):
            kind = resolve(urlsplit(address).path).view_name
        kinds[kind, "?" in address] += 1
        if kinds[kind, "?" in address] > 4 and kind != "rulebook:chapter":
            continue
        reply = client.get(address, follow=True)
        assert reply.status_code == 200, address
        pages[address] = reply.text if reply["Content-Type"].startswith("text/html") else ""
        links = re.findall(r'\s(?:href|data-source)="([^"#]+)', pages[address])
        waiting += [urljoin(address, unescape(link)) for link in links]
    return pages


def test_the_whole_site(client):
    # Played in English, so that a cache which ignores the language, or a stored sentence, would show.
    Visitor(client).start("/practice/guided/first-win/").finish()
    made = [Keeper(client, "W D 24", "F W M", names=[NAME, "ரவி", "பாலா"], format="pool").url]
    made += [
        client.post("/play/", DEFAULTS | {"name": NAME, "players": 2, "bots": bots}).url for bots in (0, 1)
    ]
    made += [client.post("/practice/").url, "/check/?" + HAND, "/points/?" + HAND, "/analyse/?" + HAND]
    pages = crawl(client, ["/ta/", "/ta/offline/", *(f"/ta{address}" for address in made)])
    assert len(pages) > 80
    left, strays = {}, {}
    for address, html in pages.items():
        left |= dict.fromkeys(english_in(html), address)
        links = re.findall(r'\s(?:href|\w*action|hx-\w+|data-[\w-]+)="(/[^"]*)"', html)
        strays |= {link: address for link in links if not link.startswith(("/ta/", *SAME_IN_EVERY_LANGUAGE))}
    assert not left, "\n".join(f"{address}: {text}" for text, address in left.items())
    assert not strays, "\n".join(f"{address}: {link}" for link, address in strays.items())


def test_error_pages(client, monkeypatch):
    monkeypatch.setattr("rummysite.accounts.learners.NEW_LEARNERS", Limit("new learners", 0, 3600))
    replies = {
        404: client.get("/ta/no-such-page/"),
        403: Client(enforce_csrf_checks=True).post("/ta/practice/"),
        413: client.post("/ta/practice/", "a" * 2**21, "text/plain"),
        429: client.post("/ta/practice/"),
    }
    monkeypatch.setattr("rummysite.accounts.learners.current_learner", lambda request: 1 / 0)
    replies[500] = Client(raise_request_exception=False).get("/ta/account/")
    for status, reply in replies.items():
        assert (reply.status_code, english_in(reply.text)) == (status, set())
        assert 'action="/ta/language/"' in reply.text


@pytest.mark.parametrize("password", ["", "123", "password", NAME * 2, "a" * 1001, "a\0"])
def test_refusals_of_a_form(client, password):
    reply = client.post("/ta/account/sign-up/", {"username": NAME * 2, "password": password, "email": "@"})
    assert reply.text.count('class="errorlist"') == 2
    assert english_in(reply.text) == set()


def test_signing_in_and_mail(client, settings, mailoutbox):
    settings.MAIL_CONFIGURED = True
    User.objects.create_user(NAME, "m@example.org", PASSWORD)
    assert client.get("/ta/account/tokens/").url == "/ta/account/sign-in/?next=/ta/account/tokens/"
    assert client.post("/ta/account/reset/", {"email": "m@example.org"}).url == "/ta/account/sign-in/"
    [mail] = mailoutbox
    assert english_in(mail.subject + mail.body) == set()
    link = re.search(r"http://testserver(/ta/\S+)", mail.body)[1]
    assert english_in(Client().get(link, follow=True).text) == set()
    assert (
        client.post("/ta/account/sign-in/", {"username": NAME, "password": PASSWORD}).url == "/ta/progress/"
    )
    for page in ("", "password/", "email/", "tokens/", "delete/"):
        assert english_in(client.post(f"/ta/account/{page}", {"new_password1": "a"}).text) == set(), page
    assert client.post("/ta/account/sign-out/").url == "/ta/"


@pytest.mark.parametrize(
    "body",
    [
        {},
        {"cards": "4X", "wild": "7"},
        {"cards": None},
        {"players": 99},
        {"players": "2"},
        {"turns_played": -1},
    ],
)
def test_each_api_client_gets_its_own_language(client, body):
    def said(language):
        reply = client.post("/api/v1/advice", body, "application/json", headers={"Accept-Language": language})
        return [error["message"] for error in reply.json()["errors"]]

    english, tamil = said("en"), said("ta")
    assert [english_in(message) for message in tamil] == [set()] * len(english)
    assert list(map(disguised, tamil)) == list(map(disguised, english))
    assert said("en") == english
