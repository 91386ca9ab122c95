"""Which language a visitor gets, and how they change it."""

import re

import pytest

pytestmark = pytest.mark.django_db


def choose(client, language, place):
    return client.post("/language/", {"language": language, "place": place})


def offer(reply):
    found = re.search(r'class="language-offer[^>]* lang="(\w+)"', reply.text)
    return found and found[1]


@pytest.mark.parametrize("code", ["hi", "ta", "te", "ml"])
def test_the_address_gives_the_language(client, code):
    reply = client.get(f"/{code}/account/", headers={"Accept-Language": "en"})
    assert reply["Content-Language"] == code
    assert f'<html lang="{code}">' in reply.text
    assert "docs/languages.md" in reply.text
    assert "docs/languages.md" not in client.get("/account/").text


@pytest.mark.parametrize(
    ("path", "accepted", "offered"),
    [
        ("/account/", "ta-IN,en;q=0.8", "ta"),
        ("/account/", "mr,hi;q=0.9", "hi"),
        ("/account/", "en-IN,ta;q=0.8", None),
        ("/account/", "ta;q=0", None),
        ("/account/", "*", None),
        ("/account/", ";;", None),
        ("/ta/account/", "ta", None),
        ("/ta/account/", "ml", "ml"),
        ("/api/docs/", "ta", None),
    ],
)
def test_the_browsers_language_is_offered_and_never_forced(client, path, accepted, offered):
    reply = client.get(path, headers={"Accept-Language": accepted})
    assert (reply.status_code, offer(reply)) == (200, offered)
    assert {"Accept-Language", "Cookie"} <= set(reply["Vary"].split(", "))
    assert not reply.cookies


def test_saying_no_ends_the_offer(client):
    choose(client, "en", "/account/")
    assert offer(client.get("/account/", headers={"Accept-Language": "ta"})) is None


@pytest.mark.parametrize(
    ("language", "place", "arrival"),
    [
        ("ta", "/check/?hand=4H+5H&wild=7#top", "/ta/check/?hand=4H+5H&wild=7#top"),
        ("ml", "/ta/rules/", "/ml/rules/"),
        ("en", "/hi/", "/"),
        ("te", "/ta/no-such-page/", "/te/no-such-page/"),
        ("hi", "/api/docs/", "/hi/"),
        ("hi", "", "/hi/"),
        ("en", "https://example.org/", "/"),
        ("en", "/ta//example.org/", "/"),
        ("en", "/\\example.org/", "/"),
        ("en", "/rules/\n", "/"),
        ("fr", "/rules/", "/"),
    ],
)
def test_the_switcher_keeps_your_place_on_this_site(client, language, place, arrival):
    assert choose(client, language, place).url == arrival


def test_every_page_names_each_language_and_its_own_place(client):
    page = client.get("/te/account/?a=1&b=2").text
    assert 'name="place" value="/te/account/?a=1&amp;b=2"' in page
    for name in ("English", "हिन्दी", "தமிழ்", "తెలుగు", "മലയാളം"):
        assert f">{name}</button>" in page
    assert 'hreflang="x-default" href="http://testserver/account/?a=1&amp;b=2"' in page
    assert 'hreflang="ml" href="http://testserver/ml/account/?a=1&amp;b=2"' in page


def test_after_a_refused_form_the_place_is_the_page_that_had_the_form(client):
    page = client.post("/ta/account/sign-in/", headers={"Referer": "http://testserver/ta/account/?a=1"}).text
    assert 'name="place" value="/ta/account/?a=1"' in page


def test_a_link_without_a_language_opens_in_the_chosen_one(client):
    choose(client, "ta", "/")
    assert client.get("/check/?hand=4H").url == "/ta/check/?hand=4H"
    assert client.get("/no-such-page/", follow=True)["Content-Language"] == "ta"
    assert offer(client.get("/hi/account/")) == "ta"
    for path in ("/robots.txt", "/api/docs/", "/api/v1/rules", "/admin/login/"):
        reply = client.get(path)
        assert (reply.status_code, reply["Content-Language"]) == (200, "en"), path


def test_a_page_that_is_open_in_english_stays_so(client):
    choose(client, "ta", "/")
    assert client.get("/account/", headers={"HX-Request": "true"})["Content-Language"] == "en"
    assert client.post("/account/sign-in/")["Content-Language"] == "en"


def test_a_shared_link_names_no_language(client):
    page = client.get("/ta/check/", {"hand": "4H 5H 6H 9S 9D 9C 2C 3C 4C JD QD KD AD", "wild": "7"}).text
    assert re.search(r'data-(share|copy)="[^"]*http://testserver/check/\?', page)


@pytest.mark.parametrize("path", ["/api/v1/score", "/api/v1/match", "/api/v1/me/deals", "/api/v1/nothing"])
def test_the_api_follows_accept_language(client, path):
    reply = client.post(path, {}, "application/json", headers={"Accept-Language": "te-IN"})
    assert (reply["Content-Type"], reply["Content-Language"]) == ("application/problem+json", "te")
    assert "Accept-Language" in reply["Vary"]
    assert client.post(f"/te{path}").status_code == 404
