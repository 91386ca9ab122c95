"""The home page and the rules pages in a browser, and on paper."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import assert_sound

# Between them, these hold every kind of figure.
PAGES = ("cards", "deal", "dropping", "formats", "house-rules", "21-card", "tips", "summary")


def test_pages_are_sound(phone, desktop):
    for page, slugs in ((phone, PAGES), (desktop, ("formats", "summary"))):
        for path in ("/", *(f"/rules/{slug}/" for slug in slugs)):
            page.goto(path)
            assert_sound(page)


def test_every_way_in_is_on_a_phones_first_screen(phone):
    phone.goto("/")
    for name in (
        "I am playing tonight",
        "Check a hand",
        "Count the points",
        "Keep the score",
        "Read the rules",
    ):
        expect(phone.get_by_role("main").get_by_role("link", name=name)).to_be_in_viewport(ratio=1)


def test_an_example_opens_in_the_checker(phone):
    phone.goto("/rules/declaring/#no-pure-sequence")
    phone.locator("#no-pure-sequence + .example").get_by_role("link", name="Open in the checker").tap()
    phone.wait_for_url("**/check/?*")
    expect(phone.get_by_role("main")).to_contain_text("Both sequences use a joker")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_summary_prints_on_one_page(desktop, paper):
    desktop.goto("/rules/summary/")
    assert len(re.findall(rb"/Type\s*/Page\b", desktop.pdf(format=paper))) == 1
