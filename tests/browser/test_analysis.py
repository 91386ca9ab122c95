"""The analysis board, used as a player would."""

import re

from playwright.sync_api import expect

from tests.analysis.positions import url
from tests.browser.screens import assert_sound
from tests.browser.test_hands import pick, says
from tests.hands.pages import ONE_AWAY


def test_setting_up_a_position_and_playing_on(phone):
    phone.goto(url(ONE_AWAY, "7"))
    phone.get_by_text("Add the open card").click()
    pick(phone, "2S")
    pick(phone, "5S")
    says(phone, "closed deck")
    phone.locator('.pile [value="5S"]').click()
    says(phone, "Take 2♠")
    assert_sound(phone)

    phone.get_by_role("button", name="Undo").click()
    says(phone, "closed deck")
    expect(phone.locator("#id_open_pile")).to_have_value("2S 5S")
    phone.locator('.pile [value="5S"]').click()

    phone.get_by_text("Totals in the game").click()
    phone.locator("#id_rival_totals").fill("40")
    phone.keyboard.press("Enter")
    expect(phone.locator("#id_rival_totals_error")).to_be_in_viewport()
    phone.locator("#id_pool_total").fill("85")
    phone.keyboard.press("Enter")
    says(phone, "Take 2♠")
    phone.reload()
    expect(phone.locator("#summary-2")).to_have_text("85 · 40")

    phone.locator('[data-move="drop"] summary').click()
    phone.locator('[data-versus="drop"]').click()
    expect(phone).to_have_url(re.compile("versus=drop"))
    says(phone, "Take 2♠")
    expect(phone.locator("#versus")).to_be_in_viewport()

    phone.locator("#play").click()
    expect(phone.get_by_role("button", name="Take 2♠").first).to_be_visible()
    expect(phone).to_have_url(re.compile("/practice/deals/"))
