"""Tapping a term gives its meaning and keeps the learner's place."""

from playwright.sync_api import expect

from tests.browser.screens import PHONE, assert_sound

LESSON = "/learn/sets/"


def test_a_term_opens_over_the_page_by_tap_or_keyboard(phone):
    phone.goto(LESSON)
    term, dialog = phone.locator("a.term", has_text="suit").first, phone.get_by_role("dialog", name="Suit")
    phone.route("**/rules/glossary/", lambda route: route.abort(), times=1)
    term.tap()
    expect(phone.locator("#toast")).not_to_be_empty()
    term.dblclick()
    expect(dialog.locator(".card")).to_have_count(4)
    assert_sound(phone)
    dialog.get_by_role("button", name="Close").tap()
    term.press("Enter")
    expect(dialog).to_be_visible()
    phone.keyboard.press("Escape")
    expect(dialog).to_be_hidden()
    expect(term).to_be_focused()
    assert phone.url.endswith(LESSON)


def test_without_scripts_a_term_opens_in_another_tab(open_browser):
    page = open_browser(PHONE, java_script_enabled=False)
    page.goto(LESSON)
    with page.expect_popup() as opened:
        page.locator("a.term", has_text="suit").first.tap()
    expect(opened.value.locator(":target")).to_contain_text("The sign on a card")
    assert page.url.endswith(LESSON)
