"""The Play page, a match's page and a friend's link, on the narrowest phone."""

import pytest
from playwright.sync_api import expect

from game.practice.models import PracticeDeal
from tests.browser.screens import PHONE, assert_sound
from tests.browser.table import settle
from tests.practice.deals import row_of
from tests.practice.visitor import Visitor

HOLD_TAP_GUARD = """(table) => {
    table.style.display = "none";
    table.getAnimations();
    table.style.display = "";
    const [guard] = table.getAnimations();
    guard.pause();
    return guard;
}"""


@pytest.fixture
def narrow(open_browser, owner, live_server):
    """The browser of `owner`."""
    page = open_browser(PHONE | {"viewport": {"width": 320, "height": 640}})
    page.context.add_cookies(
        [{"name": "sessionid", "value": owner.session.session_key, "url": live_server.url}]
    )
    return page


def test_a_double_tap_deals_once_and_a_dismissed_game_can_be_put_back(narrow):
    narrow.goto("/practice/")
    narrow.locator("#play").dblclick()
    narrow.wait_for_url("**/deals/**")
    narrow.go_back()
    expect(narrow.locator(".games li")).to_have_count(1)
    assert PracticeDeal.objects.count() == 1
    narrow.get_by_role("button", name="Hide: Practice deal").press("Enter")
    narrow.get_by_role("button", name="Undo").press("Enter")
    expect(narrow.locator(".games li")).to_contain_text("just now")


def test_a_table_that_has_just_opened_takes_no_tap(open_browser):
    page = open_browser(PHONE, tap_guard=True)
    page.goto("/today/")
    page.get_by_role("button", name="Play today’s deal").click()
    page.wait_for_selector("#table.ready:not(.pacing)")
    # The first moments are shown again, and held, so that a busy machine cannot miss them.
    guard = page.locator("#table").evaluate_handle(HOLD_TAP_GUARD)
    page.locator("#closed-deck").tap(force=True)
    expect(settle(page).locator("#hand [data-card]")).to_have_count(13)
    guard.evaluate("(guard) => guard.finish()")
    page.locator("#closed-deck").tap()
    expect(settle(page).locator("#hand [data-card]")).to_have_count(14)


def test_a_table_of_six_and_the_widest_name_fit(narrow, owner, outsider):
    row = row_of(Visitor(owner).start(seats=6, format="pool-201").insist("drop"))
    Visitor(outsider).start(row.share_url, nickname="W" * 24).insist("drop")
    for path, text in (("/practice/", "W" * 24), (row.share_url, "W" * 24), (row.match_url, "Bulbul")):
        narrow.goto(path)
        expect(narrow.locator("main")).to_contain_text(text)
        assert_sound(narrow)
