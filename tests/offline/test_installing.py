"""The manifest, the worker's list of pages, signing out, and the sitemap's languages."""

import json
import re
from xml.etree import ElementTree

from django.conf import settings
from django.contrib.staticfiles import finders
from PIL import Image


def test_the_manifest_has_icons_of_the_sizes_that_it_says(client):
    client.cookies[settings.LANGUAGE_COOKIE_NAME] = "ta"
    manifest = client.get("/manifest.webmanifest").json()
    assert (manifest["start_url"], manifest["display"]) == ("/", "standalone")
    assert {icon["purpose"] for icon in manifest["icons"]} == {"any", "maskable"}
    for icon in manifest["icons"]:
        with Image.open(finders.find(icon["src"].removeprefix("/static/"))) as image:
            assert icon["sizes"] == f"{image.width}x{image.height}"


def test_the_worker_knows_each_languages_pages(client):
    reply = client.get("/service-worker.js")
    assert reply["Cache-Control"] == "no-cache"
    languages = json.loads(re.search("SITE = (.*);", reply.text)[1])["languages"]
    assert list(languages) == [code for code, _name in settings.LANGUAGES]
    assert languages["ml"]["reminder"] == "/ml/rules/summary/"
    assert client.get(languages["ml"]["noSignal"]).status_code == 200


def test_signing_out_and_deleting_clear_the_phone(owner, outsider):
    # A guest cannot sign out, and so keeps the deals that wait.
    assert "forget" not in owner.post("/account/sign-out/").cookies
    for reply in (outsider.post("/account/sign-out/"), owner.post("/account/delete/")):
        assert (reply.cookies["forget"].value, reply["Clear-Site-Data"]) == ("1", '"cache"')


def test_the_sitemap_has_each_language_with_its_alternates(client):
    entries = {
        place.text: {link.get("hreflang"): link.get("href") for link in links}
        for place, *links in ElementTree.fromstring(client.get("/sitemap.xml").content)
    }
    jokers = {code: f"http://testserver/{code}/rules/jokers/" for code in ("hi", "ta", "te", "ml")}
    jokers |= dict.fromkeys(("en", "x-default"), "http://testserver/rules/jokers/")
    assert [entries[address] for address in jokers.values()] == [jokers] * 6
    assert entries["http://testserver/api/docs/"] == {}
