"""The checker and the calculator, used as a player would."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.browser.screens import PHONE, assert_sound
from tests.hands.pages import CHAT, FORTY_NINE, MARRIAGE, ONE_AWAY, VALID, WINS_REGROUPED

NEARLY = "3H 4H | 9S 10S 7D QS | KC KD KS | 2C 2H JK 5H"  # valid once 5♥ joins the first group
LIVE = re.compile("live=1")


def visit(page, hand, wild="7", path="/check/", **more):
    page.goto(f"{path}?{urlencode({'hand': hand, 'wild': wild, **more})}")


def says(page, words):
    expect(page.locator("#editor")).not_to_have_attribute("data-state", re.compile("."))
    expect(page.locator("#headline")).to_contain_text(words)


def holds(page, hand):
    expect(page.locator("#text")).to_have_value(hand)


def card(page, code):
    return page.locator(f"#laid-{code}-1")


def pick(page, code):
    button = page.locator(f'[name="add"][value="{code}"]')
    if not button.is_visible():
        page.locator(f"#pad-{code[-1]}").click()
    button.click()


def centre(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def test_tapping_in_a_hand(page):
    page.goto("/check/")
    assert_sound(page)
    entries = page.evaluate("history.length")
    page.locator("#headline").get_by_role("button", name="7").click()
    picker_at = centre(page.locator('[name="add"][value="JK"]'))
    for number, group in enumerate(VALID.split(" | ")):
        if number:
            page.get_by_role("button", name="Next group").click()
        for code in group.split():
            pick(page, code)
    says(page, "Valid show")
    holds(page, VALID)
    assert centre(page.locator('[name="add"][value="JK"]')) == pytest.approx(picker_at, abs=6)
    expect(page.locator("#headline")).to_be_in_viewport(ratio=1)
    expect(page.locator("#announcer")).to_contain_text("Valid show")
    assert_sound(page)

    page.get_by_role("button", name="Undo").click()
    says(page, "12 of 13 cards")
    page.reload()
    says(page, "12 of 13 cards")
    assert page.evaluate("history.length") == entries


def test_taps_faster_than_the_answers_lose_nothing(desktop):
    visit(desktop, "", "8", "/points/")
    held_up = []
    desktop.route(LIVE, lambda route: held_up.append(route))
    for code in FORTY_NINE.split():
        pick(desktop, code)
    expect(desktop.locator("#laid [data-card]")).to_have_count(13)
    for route in reversed(held_up):
        route.continue_()
    desktop.unroute(LIVE)
    says(desktop, "49 points")

    # A hand that was arranged for its owner is arranged again as it changes.
    card(desktop, "KS").click()
    desktop.get_by_role("button", name="Remove").click()
    pick(desktop, "4H")
    says(desktop, "31 points")


def test_a_tapped_button_is_marked_until_it_is_answered(phone):
    visit(phone, VALID)
    held = []
    phone.route(LIVE, lambda route: held.append(route))
    with phone.expect_request(LIVE):
        phone.locator("#sort").tap()
    expect(phone.locator("[aria-busy]")).to_have_id("sort")
    held[0].continue_()
    expect(phone.locator("[aria-busy]")).to_have_count(0)


def test_a_failed_request_keeps_the_cards_and_hides_the_old_verdict(phone):
    visit(phone, VALID)
    phone.route(LIVE, lambda route: route.abort())
    card(phone, "5H").tap()
    phone.get_by_role("button", name="Remove").tap()
    pick(phone, "9D")
    expect(phone.get_by_text("Your cards are safe")).to_be_in_viewport()
    expect(phone.get_by_text("Valid show")).to_be_hidden()
    assert "9D" in phone.url
    phone.unroute(LIVE)
    phone.get_by_role("button", name="Try again").tap()
    says(phone, "Not a valid show")
    holds(phone, "3H 4H 9D | 9S 10S 7D QS | KC KD KS | 2C 2H JK")


@pytest.mark.parametrize(
    ("removed", "hand"),
    [
        (["10S"], "3H 4H 5H | 8D | 9S AC JK | KC KD KS | 2C 2H 2D"),
        (["8D"], "3H 4H 5H | AC | 9S 10S JK | KC KD KS | 2C 2H 2D"),
        (["KD", "8D", "3H"], "AC 4H 5H | 3C | 9S 10S JK | KC 4C KS | 2C 2H 2D"),
    ],
)
def test_a_replacement_takes_the_place_of_the_card_removed(desktop, removed, hand):
    visit(desktop, "3H 4H 5H | 8D | 9S 10S JK | KC KD KS | 2C 2H 2D")
    for code in removed:
        card(desktop, code).click()
        desktop.get_by_role("button", name="Remove").click()
        says(desktop, "of 13 cards")
    for code in ["AC", "3C", "4C"][: len(removed)]:
        pick(desktop, code)
    holds(desktop, hand)


def test_typing(page):
    visit(page, "")
    if not page.locator("#text").is_visible():
        page.get_by_label("Type", exact=True).click()
    page.locator("#text").fill("3h4h5h 9x")
    expect(page.locator("#read-as")).to_contain_text("9x")
    page.locator("#text").fill("3♥4♥★ | 9♠10♠7♦ | K♣K♦K♠ | 2♣2♥2♦2♠")
    says(page, "Wrong groups, but the cards can win")
    expect(page.locator("#read-as")).to_contain_text("3♥ 4♥ ★ | 9♠ 10♠ 7♦")
    page.locator("#text").press("Enter")
    says(page, "Wrong groups")
    page.get_by_role("button", name="See how").click()
    says(page, "Valid show")
    page.get_by_role("button", name="Undo").click()
    holds(page, WINS_REGROUPED)


def test_pasting_one_chat_after_another(phone):
    phone.goto("/points/")
    phone.get_by_label("Type", exact=True).click()
    phone.locator("#text").fill(CHAT)
    says(phone, "49 points")
    expect(phone.locator("#skipped")).to_contain_text("how many points?")
    expect(phone.locator("#skipped")).to_be_in_viewport()
    assert_sound(phone)
    phone.locator("#text").fill(f"wild 7\n{ONE_AWAY}")
    says(phone, "8 points")
    expect(phone.locator("#wild")).to_have_value("7")


@pytest.mark.parametrize("path", ["/check/", "/points/"])
def test_nothing_overflows_a_narrow_phone(open_browser, path):
    page = open_browser({**PHONE, "viewport": {"width": 320, "height": 640}})
    visit(page, f"{ONE_AWAY} | 5C", path=path, rules="online", packs="3", back="/rules/")
    page.locator("#pad-S").click()
    page.locator("#rules-link").click()
    too_wide = page.locator(".editor :is(button, a, select, .chips):visible").evaluate_all(
        "parts => parts.filter(part => part.getBoundingClientRect().right > 312).map(part => part.outerHTML)"
    )
    assert too_wide == []
    assert_sound(page)


def test_moving_by_tap(phone):
    visit(phone, NEARLY)
    card(phone, "5H").tap()
    phone.get_by_role("button", name="Too short").tap()
    says(phone, "Valid show")
    card(phone, "KC").tap()
    card(phone, "QS").tap()
    assert_sound(phone)
    phone.get_by_role("button", name="New group").tap()
    holds(phone, "3H 4H 5H | 9S 10S 7D | KD KS | 2C 2H JK | QS KC")


def test_moving_by_keyboard_keeps_the_focus(desktop):
    visit(desktop, "3H 4H | 5H 9S 10S 7D QS | KC KD KS | 2C 2H JK")
    card(desktop, "4H").focus()
    desktop.keyboard.press("ArrowRight")
    desktop.keyboard.press("Shift+ArrowLeft")
    says(desktop, "Valid show")
    expect(card(desktop, "5H")).to_be_focused()
    desktop.keyboard.press("Shift+ArrowLeft")
    holds(desktop, VALID.replace("4H 5H", "5H 4H"))
    desktop.keyboard.press("Delete")
    says(desktop, "12 of 13 cards")


@pytest.mark.parametrize(
    ("target", "hand"),
    [
        ("#laid-group-1", "^3H 4H 5H "),
        ("#laid-2H-1", "2C 5H 2H JK$|2C 2H 5H JK$"),
        ("#laid-new-group", r"2C 2H JK \| 5H$"),
    ],
)
def test_moving_by_drag(page, target, hand):
    visit(page, NEARLY)
    start, end = centre(card(page, "5H")), centre(page.locator(target))
    path = [
        {axis: start[axis] + (end[axis] - start[axis]) * step / 4 for axis in "xy"} for step in range(1, 5)
    ]
    if page.viewport_size == PHONE["viewport"]:
        screen = page.context.new_cdp_session(page)
        for kind, points in [("Start", [start]), *(("Move", [point]) for point in path), ("End", [])]:
            screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
            page.wait_for_timeout(200)
    else:
        page.mouse.move(**start)
        page.mouse.down()
        for point in path:
            page.mouse.move(**point, steps=2)
            page.wait_for_timeout(200)
        page.mouse.up()
    says(page, "If you declare")
    holds(page, re.compile(hand))
    expect(page.locator('#laid [aria-pressed="true"]')).to_have_count(0)


def test_deal_sort_and_clear(phone):
    phone.goto("/check/")
    phone.get_by_role("button", name="Random hand").tap()
    says(phone, "If you declare")
    expect(phone.locator(".picker")).to_be_hidden()
    dealt = phone.url
    phone.get_by_role("button", name="Sort by suit").tap()
    holds(phone, re.compile(r"\|"))
    phone.get_by_role("button", name="Clear").tap()
    says(phone, "0 of 13 cards")
    phone.get_by_role("button", name="Undo").tap()
    phone.get_by_role("button", name="Undo").tap()
    says(phone, "If you declare")
    assert phone.url == dealt


def test_house_rules_are_one_tap_away_and_remembered(phone):
    visit(phone, FORTY_NINE, "8", "/points/", back="/rules/?seat=2")
    phone.locator("#rules-link").click()
    phone.get_by_label("Online apps").check()
    phone.get_by_text("Change one rule").click()
    expect(phone.get_by_label("Sets of five or more").locator("option:checked")).to_have_text("Yes (usual)")
    phone.get_by_label("Full count").fill("45")
    assert_sound(phone)
    phone.get_by_role("button", name="Use these rules").click()
    says(phone, "Use 45 points")
    expect(phone.locator("#use-points")).to_be_in_viewport()
    expect(phone.locator("#use-points")).to_have_attribute("href", "/rules/?seat=2&points=45")
    phone.goto("/check/")
    expect(phone.locator("#rules-link")).to_contain_text("Online apps, 1 change")


@pytest.mark.parametrize("way", ["blank", "undo", "preset", "reset"])
def test_a_rule_that_is_changed_back_is_forgotten(desktop, way):
    visit(desktop, VALID)
    desktop.locator("#rules-link").click()
    desktop.get_by_text("Change one rule").click()
    desktop.get_by_label("Sets of five or more").select_option("1")
    expect(desktop.locator("#rules-link")).to_contain_text("1 change")
    if way == "blank":
        desktop.get_by_label("Sets of five or more").select_option("")
    else:
        desktop.locator({"undo": "#undo", "preset": "#rules-standard", "reset": "#reset-rules"}[way]).click()
    expect(desktop.locator("#rules-link")).to_have_text("House rules Standard")
    desktop.goto("/points/")
    expect(desktop.locator("#rules-link")).to_have_text("House rules Standard")


def test_to_twenty_one_cards_and_back(phone):
    visit(phone, MARRIAGE)
    phone.get_by_role("link", name="Use 21-card rules").tap()
    phone.locator("#headline").get_by_role("button", name="7 of diamonds").tap()
    says(phone, "If you declare")
    card(phone, "9H").tap()
    phone.get_by_role("button", name="Remove").tap()
    pick(phone, "JH")
    says(phone, "If you declare")
    last = phone.locator("#laid .verdict").last.bounding_box()
    assert last["y"] + last["height"] <= phone.locator(".dock").bounding_box()["y"]
    phone.get_by_role("button", name="Clear").tap()
    says(phone, "0 of 21 cards")
    phone.get_by_role("button", name="Use 13 cards").tap()
    says(phone, "0 of 13 cards")
    pick(phone, "JH")
    says(phone, "1 of 13 cards")


def test_twenty_one_cards(phone):
    visit(phone, MARRIAGE, "", "/points/", rules="21-card")
    says(phone, "Which card is the cut card?")
    phone.get_by_label("Cut card", exact=True).select_option("7D")
    expect(phone.locator("#value-cards")).to_contain_text("Marriage")
    assert_sound(phone)


def test_fourteen_cards_in_the_dark(open_browser):
    page = open_browser(PHONE, color_scheme="dark")
    visit(page, f"{ONE_AWAY} | 5C")
    expect(page.locator(".discard")).to_have_count(14)
    assert_sound(page)


def test_without_javascript(open_browser):
    page = open_browser(PHONE, java_script_enabled=False)
    page.goto("/check/")
    page.get_by_label("Type", exact=True).check()
    page.get_by_label("Type or paste a hand").fill(WINS_REGROUPED.removesuffix(" 2S"))
    page.get_by_role("button", name="Read").click()
    page.locator("#headline").get_by_role("button", name="7").click()
    pick(page, "2S")
    page.get_by_role("button", name="See how").click()
    says(page, "Valid show")
    page.locator("#house-rules > summary").click()
    page.get_by_label("Online apps").check()
    page.get_by_role("button", name="Use these rules").click()
    page.get_by_role("link", name="Count points").click()
    says(page, "2 points")


def test_a_discard_keeps_its_suits_colour_in_the_dark(open_browser):
    page = open_browser(PHONE, color_scheme="dark")
    visit(page, f"{ONE_AWAY} | 9D")
    colours = page.locator(".discard summary .card b").evaluate_all(
        "ranks => ranks.map(rank => [rank, rank.parentNode].map(part => getComputedStyle(part).color))"
    )
    assert colours
    assert [rank for rank, _ in colours] == [suit for _, suit in colours]


@pytest.mark.parametrize("hand", ["3H 4H 5H | 9S 10S JS | KC 2C | KD 2D 7D 9D 4D 8C", VALID])
def test_the_picker_leaves_the_answer_and_the_tools_in_view(phone, hand):
    held, last = hand.rsplit(" ", 1)
    visit(phone, held)
    pick(phone, last)
    says(phone, "If you declare")
    expect(phone.locator("#headline")).to_be_in_viewport(ratio=0.99)
    clear = phone.locator("#clear").bounding_box()
    assert clear["y"] + clear["height"] <= phone.locator(".dock").bounding_box()["y"]


def test_rules_are_remembered_without_javascript(open_browser):
    page = open_browser(PHONE, java_script_enabled=False)
    visit(page, VALID)
    page.locator("#house-rules > summary").click()
    page.get_by_label("Online apps").check()
    page.get_by_role("button", name="Use these rules").click()
    expect(page).to_have_url(re.compile("hand=.*&rules=online$"))
    page.goto("/points/")
    expect(page.locator("#rules-link")).to_contain_text("Online apps")
    page.locator("#house-rules > summary").click()
    page.get_by_text("Change one rule").click()
    page.get_by_role("link", name="See all the rules").click()
    page.get_by_label("Full count").fill("45")
    page.get_by_role("button", name="Save our rules").click()
    page.get_by_role("link", name="Continue").click()
    expect(page).to_have_url(re.compile("/points/.rules=online&max_points=45"))
