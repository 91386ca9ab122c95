import re
from random import Random

import pytest
from playwright.sync_api import expect

from game.engine.cards import Wild
from game.engine.distance import discards
from game.engine.notation import read_cards
from game.practice.guided import guides
from game.practice.models import PracticeDeal
from game.table.models import DealEntry
from tests.browser.screens import DESKTOP, PHONE, assert_sound

SETTLED = "#table:not(.pacing) #prompt, #showdown"


@pytest.fixture(autouse=True)
def seeded_shuffles(monkeypatch):
    monkeypatch.setattr("game.table.table.SHUFFLER", Random(3))


def hurry(page):
    page.add_init_script("localStorage.setItem('pace', 'instant')")


def card(page, code):
    return page.locator(f'[data-card="{code}"]').last


def best_throw(page):
    cards = read_cards(page.input_value('[name="hand"]'))
    wild = Wild.from_code(page.get_attribute("#table", "data-cut"))
    return min(discards(cards, wild), key=lambda each: (each.distance, each.points))


def answered(page, press, target):
    """Press a button, and wait until the reply is on the table."""
    before = page.wait_for_selector("arrange-hand")
    press(target)
    page.wait_for_function("hand => !hand.isConnected", arg=before)
    page.locator(SETTLED).locator("visible=true").wait_for()


def assert_one_screen(page):
    assert page.evaluate("document.documentElement.scrollHeight") <= page.viewport_size["height"]


def play_out(page, press, choose, each_turn=lambda page: None):
    def move(button):
        answered(page, press, button)
        if page.locator("#insist").count():
            each_turn(page)
            answered(page, press, "#insist")

    page.locator(SETTLED).locator("visible=true").wait_for()
    while not page.locator("#showdown").count():
        each_turn(page)
        move("#closed-deck")
        answered(page, press, "#arrange")
        each_turn(page)
        throw = best_throw(page)
        choose(throw.card)
        if throw.distance:
            move("#throw")
        else:
            for button in ("#declare", "#arrange", "#show"):
                answered(page, press, button)


def start_guided(page, slug):
    page.goto(guides()[slug].url)
    page.get_by_role("button", name="Start the deal").click()
    expect(page.locator("#prompt")).to_contain_text(guides()[slug].line[0].say)


def test_a_whole_deal_by_touch_on_one_screen_and_then_its_review(phone):
    hurry(phone)
    phone.goto("/practice/")
    assert_sound(phone)
    phone.tap("#play")
    play_out(phone, phone.tap, lambda code: card(phone, code).tap(), assert_one_screen)
    expect(phone.locator(".shown")).to_have_count(2)
    assert_sound(phone)
    phone.tap("#review")
    expect(phone.locator("#accuracy")).to_have_text(f"{PracticeDeal.objects.get().hand.accuracy:.0f}%")
    assert_sound(phone)
    phone.tap("#next-move")
    expect(phone.locator("#stepper")).to_contain_text("Move 2 of")
    phone.locator("#stepper").get_by_role("button", name="Try again from here").tap()
    expect(phone.locator("[data-card]")).to_have_count(14)


def test_a_whole_deal_by_keyboard(desktop):
    def reach(selector, key="Tab"):
        for _ in range(80):
            if desktop.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
            desktop.keyboard.press(key)
        pytest.fail(f"{key} never reaches {selector}")

    def press(selector):
        reach(selector, "Shift+Tab" if selector == "#closed-deck" else "Tab")
        desktop.keyboard.press("Enter")

    def choose(code):
        reach(f'[data-card="{code}"]', "Shift+Tab")
        desktop.keyboard.press("Space")

    def focus_is_on_the_table(page):
        if DealEntry.objects.count() > 2:
            assert page.evaluate("Boolean(document.activeElement.closest('#table'))")

    hurry(desktop)
    desktop.goto("/practice/")
    press("#play")
    play_out(desktop, press, choose, focus_is_on_the_table)
    expect(desktop.locator("#result")).to_be_focused()
    expect(desktop.locator("#announcer")).to_contain_text("won")


def test_six_players_fit_a_phone_and_rivals_move_one_at_a_time(phone):
    phone.goto("/practice/")
    phone.tap("#table-choices > summary")
    for name, value in {"seats": 6, "format": "pool-101", "guidance": "on_request"}.items():
        phone.check(f'[name="{name}"][value="{value}"]')
    phone.get_by_role("button", name="Deal at this table").tap()
    answered(phone, phone.tap, "#draw")
    for _ in range(3):
        answered(phone, phone.tap, "#hint")
        assert_one_screen(phone)
    assert_sound(phone)
    card(phone, best_throw(phone).card).tap()
    phone.tap("#throw")
    expect(phone.locator(".rival.active strong")).to_have_text("Myna")
    expect(phone.locator("#seat-5 .news").first).to_be_hidden()
    expect(phone.locator("#draw")).to_be_hidden()
    expect(phone.locator(".rival.active strong")).to_have_text("Koel")
    phone.tap("#skip")
    expect(phone.locator("#seat-5 .news").last).to_contain_text("threw")
    expect(phone.locator("#draw")).to_be_visible()
    phone.tap("#open-history")
    expect(phone.locator("#history li").first).to_contain_text("Kite threw")
    assert_sound(phone)
    phone.set_viewport_size({"width": 360, "height": 560})
    phone.reload()
    assert_one_screen(phone)


def test_cards_grouped_by_tap_and_drag_stay_so_after_a_reload(desktop):
    start_guided(desktop, "first-win")
    answered(desktop, desktop.click, "#draw")
    card(desktop, "7H").click()
    answered(desktop, desktop.click, "#hand-group-1")
    expect(desktop.locator("#points b")).to_have_text("35")
    card(desktop, "KD").hover()
    desktop.mouse.down()
    target = card(desktop, "4H").bounding_box()
    desktop.mouse.move(target["x"] + 5, target["y"] + 20, steps=15)
    desktop.mouse.up()
    expect(desktop.locator("#hand-group-1")).to_have_text("Not a group")
    grouping = desktop.input_value('[name="hand"]')
    desktop.reload()
    expect(desktop.locator('[name="hand"]')).to_have_value(grouping)


def test_a_double_tap_draws_once_and_a_failed_request_loses_nothing(phone):
    start_guided(phone, "first-win")
    phone.dblclick("#draw")
    card(phone, "KD").tap()
    phone.route("**/play/", lambda route: route.abort())
    phone.tap("#throw")
    expect(phone.locator("#toast")).to_contain_text("Nothing is lost")
    assert DealEntry.objects.count() == 1
    phone.unroute("**/play/")
    answered(phone, phone.tap, "#throw")
    expect(phone.locator("#take")).to_have_text("Take 9♣")


@pytest.mark.parametrize(
    ("screen", "scheme"), [(PHONE, "dark"), (DESKTOP, "light")], ids=["phone", "desktop"]
)
def test_a_wrong_show_is_caught_and_guidance_can_be_changed(open_browser, screen, scheme):
    page = open_browser(screen, color_scheme=scheme)
    start_guided(page, "wrong-show")
    answered(page, page.click, "#draw")
    card(page, "2S").click()
    for button in ("#declare", "#arrange", "#show"):
        answered(page, page.click, button)
    expect(page.locator("#prompt")).to_contain_text("That would be a wrong show")
    assert_sound(page)
    answered(page, page.click, "#reconsider")
    page.click("#open-options")
    answered(page, page.check, '[name="guidance"][value="at_the_end"]')
    page.keyboard.press("Escape")
    card(page, "2S").click()
    for button in ("#declare", "#show"):
        answered(page, page.click, button)
    expect(page.locator("#showdown")).to_contain_text("Your show was not valid")


def test_a_friend_plays_the_link_in_another_browser(open_browser):
    def drop(page):
        for button in ("#drop", "#insist"):
            page.click(button)
        page.get_by_role("link", name="Compare with a friend").click()

    sender, friend = open_browser(PHONE), open_browser(PHONE)
    sender.goto("/practice/")
    sender.click("#play")
    drop(sender)
    friend.goto(sender.input_value("#link"))
    assert_sound(friend)
    friend.fill("#nickname", "Player two")
    friend.get_by_role("button", name="Play this deal").click()
    drop(friend)
    sender.reload()
    expect(sender.locator("tbody th")).to_have_text([re.compile("You"), re.compile("Player two")])
    assert_sound(sender)
