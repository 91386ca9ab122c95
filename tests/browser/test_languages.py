"""Changing the language, as a visitor does."""

from playwright.sync_api import expect

from tests.browser.screens import PHONE


def test_the_offer_and_the_switcher_need_no_script(open_browser):
    page = open_browser(PHONE, java_script_enabled=False, locale="ta-IN")
    page.goto("/points/?wild=7")
    page.locator(".language-offer .primary").click()
    expect(page).to_have_url("/ta/points/?wild=7")
    expect(page.locator(".language-offer")).to_have_count(0)
    page.locator(".language-button").click()
    page.get_by_role("button", name="മലയാളം").click()
    expect(page).to_have_url("/ml/points/?wild=7")
    page.goto("/account/")
    expect(page).to_have_url("/ml/account/")


def test_the_table_keeps_its_deal(phone):
    phone.goto("/practice/guided/first-win/")
    phone.locator("main form button.primary, main form button.gold").first.click()
    phone.locator("#open-options").click()
    deal = phone.url.partition("/practice/")[2]
    phone.locator("#options .language-button").click()
    phone.get_by_role("button", name="हिन्दी").click()
    expect(phone).to_have_url(f"/hi/practice/{deal}")
    expect(phone.locator("#table")).to_be_visible()
