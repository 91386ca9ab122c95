import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import PHONE, assert_sound

NINE = ["Asha", "லட்சுமி", "أحمد", "Venkatanarasimharajuvaripeta", "😀", "दादी", "Gita", "Hari Prasad", "明"]
TWELVE = [*NINE, "ലക്ഷ്മി", "শ্রীকান্ত", "శ్రీనివాస్"]
NARROW = PHONE | {"viewport": {"width": 320, "height": 640}}
HAND = "5C 6C 7C JD QD JK KS 2H 9H 4S 4D 10C AC"
END_TAP_GUARD = """addEventListener("load", () => {
    for (const each of document.getAnimations()) if (each.animationName === "no-taps") each.finish();
})"""


@pytest.fixture
def open_browser(open_browser):
    """A new page takes no taps for half a second. These take them as soon as they have loaded."""

    def open_page(*screen, **options):
        page = open_browser(*screen, **options)
        page.add_init_script(END_TAP_GUARD)
        return page

    return open_page


def start(page, names, rejoin=False):
    page.goto("/scorecard/")
    if len(names) > 4:
        page.locator("#more-players summary").click()
    for seat, name in enumerate(names, 1):
        page.get_by_label(f"Player {seat}", exact=True).fill(name)
    page.get_by_label("may rejoin").set_checked(rejoin)
    page.locator("#start").click()


def enter(page, winner, *results):
    """Each result is a tap's name, a number to type, or None to leave the seat alone."""
    page.locator(f"[name=winner][value='{winner}']").check()
    for seat, result in enumerate(results):
        if isinstance(result, int):
            page.locator(f"#points-{seat}").fill(str(result))
        elif result:
            page.locator(f"#seat-{seat}").get_by_label(result).check()


def score(page, *entry):
    enter(page, *entry)
    with page.expect_navigation():
        page.locator("#save").click()


def expect_totals(page, *totals):
    for player, total in enumerate(totals):
        expect(page.locator(f"#player-{player} .total")).to_have_text(str(total))


def test_nine_players_play_a_pool(phone):
    phone.goto("/scorecard/")
    assert_sound(phone)
    start(phone, NINE, rejoin=True)
    score(phone, 0, None, "First drop", "Middle drop", "Full count", "Wrong show", 12, 33, 2, 64)
    score(phone, 1, 10, None, 30, "Full count", 20, 12, 33, 2, 18)
    expect_totals(phone, 10, 20, 70, 160, 100, 24, 66, 4, 82)
    expect(phone.locator("#player-8")).to_contain_text("Cannot drop")
    assert_sound(phone)
    assert phone.locator(".scroller").evaluate("box => box.scrollWidth <= box.clientWidth")
    phone.locator("#undo").click()
    expect_totals(phone, 0, 20, 40)
    phone.locator("#redo").click()
    expect_totals(phone, 10, 20, 70)
    phone.locator("#open-share").click()
    expect(phone.locator(".qr-code")).to_be_visible()
    phone.locator(".qr-code").evaluate("image => image.decode()")
    assert_sound(phone)


def test_a_refusal_a_correction_and_a_rematch(phone):
    start(phone, NINE[:2])
    score(phone, 0, None, 81)
    expect(phone.locator("main").get_by_role("alert")).to_contain_text("The most is 80")
    assert_sound(phone)
    phone.locator("#seat-1").get_by_label("First drop").check()
    expect(phone.locator("#points-1")).to_have_value("")
    phone.locator("#points-1").fill("१०")
    expect(phone.locator("#seat-1 :checked")).to_have_count(0)
    phone.locator("#points-1").press("Enter")
    expect_totals(phone, 0, 10)
    score(phone, 0, None, "Full count")
    score(phone, 1, 12)
    phone.get_by_label("Change deal 1").click()
    score(phone, 0, None, "Middle drop")
    expect(phone.locator("main").get_by_role("alert")).to_contain_text("Asha already won")
    assert_sound(phone)
    phone.locator("#agree").click()
    expect(phone.locator("h1")).to_have_text("Asha wins!")
    assert_sound(phone)
    phone.locator("#rematch").click()
    expect_totals(phone, 0, 0)


def test_counting_a_hand_without_javascript(open_browser):
    page = open_browser(PHONE, java_script_enabled=False)
    start(page, NINE[:3])
    enter(page, 0, None, "First drop")
    page.locator("#seat-2 [name=count]").click()
    page.wait_for_url("**/points/**")
    page.goto(f"{page.url}&hand={HAND}&wild=8")
    page.locator("#use-points").click()
    expect(page.locator("#points-2")).to_have_value("49")
    page.locator("#save").click()
    expect_totals(page, 0, 20, 49)


def test_the_link_follows_the_game(phone, desktop):
    start(phone, NINE[:3], rejoin=True)
    desktop.goto(phone.locator("#watch-link").get_attribute("href"))
    score(phone, 0, None, "Full count", 12)
    score(phone, 0, None, "Full count", 12)
    expect_totals(desktop, 0, 160, 24)
    assert_sound(desktop)
    desktop.context.set_offline(True)
    desktop.locator("footer").last.scroll_into_view_if_needed()
    expect(desktop.locator("#lost")).to_contain_text("No connection")
    expect(desktop.locator("#lost")).to_be_in_viewport()
    phone.get_by_role("button", name="Rejoin at 25").click()
    desktop.context.set_offline(False)
    expect_totals(desktop, 0, 25, 24)
    expect(desktop.locator("#lost")).to_be_hidden()


def test_going_back_from_the_calculator_loses_nothing(phone):
    start(phone, NINE[:4])
    enter(phone, 0, None, "First drop", 33)
    phone.locator("#seat-3 [name=count]").click()
    phone.wait_for_url("**/points/**")
    phone.go_back()
    expect(phone.locator("#points-2")).to_have_value("33")
    score(phone, 0, None, None, None, 8)
    expect_totals(phone, 0, 20, 33, 8)


def test_blank_drops_and_the_heading_follow_the_form(phone):
    phone.goto("/scorecard/")
    phone.get_by_text("House rules: Standard").click()
    drop = phone.locator("#rule-first_drop")
    for game, usual in [("pool-201", 25), ("deals", 20), ("pool", 20)]:
        phone.locator(f"[name=game][value={game}]").check()
        expect(drop).to_have_attribute("placeholder", f"{usual} (usual)")
    phone.get_by_label("Pool limit").fill("201")
    expect(drop).to_have_attribute("placeholder", "25 (usual)")
    phone.locator("#rules-21-card").check()
    expect(phone.locator("#rules-heading")).to_have_text("House rules: 21-card rummy")


@pytest.mark.parametrize("scripts", [True, False])
def test_going_back_after_saving_shows_an_empty_form(open_browser, scripts):
    page = open_browser(PHONE, java_script_enabled=scripts)
    start(page, NINE[:3])
    score(page, 0, None, "First drop", 33)
    page.go_back()
    expect(page.locator("#save")).to_have_text("Save deal 2")
    expect(page.locator("#points-2")).to_have_value("")
    expect(page.locator("#entry :checked")).to_have_count(0)


def test_a_sum_is_typed_with_the_plus_key_and_outlasts_a_rejoin(phone):
    start(phone, NINE[:3], rejoin=True)
    score(phone, 0, None, "Full count", 2)
    score(phone, 0, None, "Full count", 2)
    enter(phone, 0)
    phone.locator("#points-2").tap()
    for card in ("10", "10"):
        phone.keyboard.type(card)
        phone.get_by_label("Add another card").filter(visible=True).tap()
    phone.keyboard.type("5")
    assert_sound(phone)
    phone.get_by_role("button", name="Rejoin at 5").tap()
    expect_totals(phone, 0, 5, 4)
    expect(phone.locator("#seat-2 output")).to_have_text("10+10+5 = 25")
    phone.locator("#points-1").fill("2")
    phone.locator("#points-1").press("Enter")
    expect_totals(phone, 0, 7, 29)
    phone.go_back()
    expect(phone.locator("#save")).to_have_text("Save deal 4")
    expect(phone.locator("#points-2")).to_have_value("")


def add_event(page, title):
    page.locator("#events").click()
    page.get_by_role("link", name=title).click()


def test_twelve_players_fit_a_narrow_phone_and_end_with_a_picture(open_browser):
    page = open_browser(NARROW)
    start(page, TWELVE[:11])
    score(page, 0, None, *["Full count"] * 10)
    add_event(page, "A player joins")
    page.get_by_label("Name").fill(TWELVE[11])
    assert_sound(page)
    page.locator("#save").click()
    expect(page.locator("#player-11 .total")).to_have_text("81")
    score(page, 11, 10, *["First drop"] * 10)
    assert_sound(page)
    fits = "boxes => boxes.every(box => box.scrollWidth <= box.clientWidth)"
    assert page.locator(".scroller, #deals td").evaluate_all(fits)
    add_event(page, "End the game now")
    page.locator("#save").click()
    page.locator("#picture").click()
    with page.expect_download() as download:
        page.locator("#save-picture").click()
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
    expect(page.locator("#result")).to_have_attribute("alt", re.compile("Asha wins!"))
    assert_sound(page)


def test_a_shared_pen_keeps_both_phones_up_to_date_and_loses_no_entry(phone, desktop):
    start(phone, NINE[:3])
    phone.locator("#open-share").click()
    phone.locator("#pen").click()
    phone.get_by_role("button", name="Write together").click()
    desktop.goto(phone.locator("#pen-link").inner_text())
    phone.get_by_role("link", name="Back to the scores").click()
    desktop.get_by_role("button", name="Write the scores").click()
    score(desktop, 0, None, "First drop", 12)
    expect_totals(phone, 0, 20, 12)
    enter(phone, 0, None, 33)
    score(desktop, 0, None, "First drop", 12)
    expect(phone.locator("#lost")).to_contain_text("Another phone")
    expect(phone.locator("#points-1")).to_have_value("33")


def test_a_half_entered_deal_outlasts_its_page_and_a_saved_one_does_not_return(phone):
    start(phone, NINE[:3])
    enter(phone, 0, None, 25)
    phone.locator("#events").click()
    phone.get_by_role("link", name="Back to the scores").click()
    expect(phone.locator("#points-1")).to_have_value("25")
    expect(phone.locator("[name=winner][value='0']")).to_be_checked()
    score(phone, 0, None, None, 30)
    expect_totals(phone, 0, 25, 30)
    phone.reload()
    expect(phone.locator("#save")).to_have_text("Save deal 2")
    expect(phone.locator("#points-1")).to_have_value("")


def test_signing_out_forgets_a_half_entered_deal_in_every_tab(phone, live_server):
    start(phone, NINE[:3])
    enter(phone, 0, None, 25)
    other_tab = phone.context.new_page()
    other_tab.goto(phone.url)
    enter(other_tab, 0, None, 37)
    other_tab.goto("/rules/")
    assert "37" in phone.evaluate("JSON.stringify(localStorage)")
    phone.context.add_cookies([{"name": "forget", "value": "1", "url": live_server.url}])
    with phone.expect_navigation():
        other_tab.reload()
    expect(phone.locator("#points-1")).to_have_value("")
    assert phone.evaluate("localStorage.length + sessionStorage.length") == 0
