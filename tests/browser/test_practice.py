import re

import pytest
from playwright.sync_api import expect

from game.engine.cards import Wild
from game.engine.distance import discards
from game.engine.notation import read_cards
from game.practice.guided import guides
from game.practice.models import PracticeDeal
from game.table.models import DealEntry
from tests.browser.screens import DESKTOP, PHONE, assert_sound
from tests.browser.table import Finger, assert_all_in_view, card, hand, settle

SIDEWAYS = PHONE | {"viewport": {"width": 740, "height": 360}}
SIZES = [(320, 568), (360, 740), (667, 320), (740, 360), (844, 390), (768, 1024), (1280, 800)]
FIRST_HAND = "4H 5H 6H | 9S 10S JS | 3S 3D 3C | 7C 8C | KD QH"
START_A_GROUP = """() => {
    const cards = [...document.querySelectorAll("#hand [data-card]")];
    const edges = () => cards.flatMap((card) => Object.values(card.getBoundingClientRect().toJSON()));
    const before = edges();
    document.getElementById("new-group").click();
    return [before, edges()];
}"""


def hurry(page):
    page.add_init_script("localStorage.setItem('pace', 'instant')")


def stored():
    return list(DealEntry.objects.values_list("code", flat=True))


def best_throw(page):
    wild = Wild.from_code(page.get_attribute("#table", "data-cut"))
    found = discards(read_cards(hand(page).replace("|", "")), wild)
    return min(found, key=lambda each: (each.distance, each.points))


def start(page, **choices):
    page.goto("/practice/")
    page.click("#table-choices > summary")
    for name, value in choices.items():
        page.check(f'[name="{name}"][value="{value}"]')
    page.get_by_role("button", name="Start this game").click()
    page.wait_for_selector("#table.ready")


def start_guided(page, slug="first-win"):
    hurry(page)
    page.goto(guides()[slug].url)
    page.get_by_role("button", name="Start the deal").click()
    page.wait_for_selector("#table.ready")
    return page


def press(page, *buttons):
    """As a person does: not before the last answer has been read."""
    for button in buttons:
        page.click(button)
        settle(page)
        page.wait_for_timeout(500)


def hold_requests(page):
    held = []
    page.route("**/practice/deals/*/*/", lambda route: held.append(route))
    return held


def release(page, held):
    held.pop().continue_()
    page.unroute("**/practice/deals/*/*/")
    settle(page)


def play_out(page, draw, throw, declare):
    while not settle(page).locator("#showdown").count():
        draw()
        best = best_throw(settle(page))
        (throw if best.distance else declare)(best.card.code)


def test_a_whole_deal_by_dragging_sideways_in_two_requests_a_turn_and_then_its_review(open_browser):
    page = open_browser(SIDEWAYS)
    finger, posts = Finger(page), []
    hurry(page)
    start(page, guidance="on_request")
    page.on("request", lambda request: request.method == "POST" and posts.append(request.post_data))

    def declare(code):
        finger.drag(card(page, code), "#finish")
        if not settle(page).locator("#showdown").count():
            press(page, "#arrange", "#show")

    def throw(code):
        assert_all_in_view(page)
        finger.drag(card(page, code), "#open-pile")
        settle(page)
        assert len(posts) == 2
        posts.clear()

    play_out(page, lambda: finger.drag("#closed-deck", "#hand"), throw, declare)
    expect(page.locator(".shown")).to_have_count(2)
    assert_sound(page)
    page.tap("#review")
    expect(page.locator("#accuracy")).to_have_text(f"{PracticeDeal.objects.get().hand.accuracy:.0f}%")
    assert_sound(page)
    page.tap("#next-move")
    expect(page.locator("#stepper")).to_contain_text("Move 2 of")
    page.locator("#stepper").get_by_role("button", name="Try again from here").tap()
    expect(page.locator("[data-card]")).to_have_count(14)


def test_a_whole_deal_by_keyboard(desktop):
    def reach(selector, key="Tab"):
        for _ in range(40):
            if desktop.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
            desktop.keyboard.press(key)
        pytest.fail(f"{key} never reaches {selector}")

    def enter(selector):
        reach(selector)
        desktop.keyboard.press("Enter")
        settle(desktop)

    def throw(code):
        reach(f'[data-card="{code}"]', "ArrowLeft")
        desktop.keyboard.press("Space")
        enter("#throw")
        assert desktop.evaluate("document.activeElement.matches('#closed-deck, #result')")

    def declare(code):
        reach(f'[data-card="{code}"]', "ArrowLeft")
        desktop.keyboard.press("f")
        if not settle(desktop).locator("#showdown").count():
            enter("#arrange")
            enter("#show")

    hurry(desktop)
    start(desktop, guidance="on_request")
    play_out(desktop, lambda: enter("#closed-deck"), throw, declare)
    expect(desktop.locator("#result")).to_be_focused()
    expect(desktop.locator("#announcer")).to_contain_text("won")


def test_a_win_by_taps_with_cards_in_flight(open_browser):
    page = start_guided(open_browser(PHONE, reduced_motion="no-preference"))
    finger = Finger(page)
    assert_sound(settle(page))
    page.evaluate("() => { window.buzzes = []; navigator.vibrate = (pattern) => buzzes.push(pattern) }")
    finger.tap("#closed-deck", times=2)
    finger.tap(card(settle(page), "QH"))
    finger.tap(card(page, "KD"))
    expect(page.locator('[data-card][aria-pressed="true"]')).to_have_attribute("data-card", "KD")
    expect(page.locator("#throw")).to_have_text("Discard K♦")
    page.wait_for_timeout(500)
    finger.tap(card(page, "KD"), times=2)
    assert settle(page).evaluate("buzzes.length") == 1
    page.tap("#mute")
    page.tap("#open-pile")
    finger.tap(card(settle(page), "QH"))
    page.tap("#finish")
    expect(page.locator("#air > i").first).to_be_attached()
    expect(page.locator("#showdown.won h2")).to_have_text("You won!")
    assert page.evaluate("buzzes.length") == 1
    assert stored()[:2] == ["draw_closed", "discard KD"]


@pytest.mark.parametrize("seats", [2, 6])
def test_everything_is_in_view_at_every_size(phone, seats):
    def at_every_size():
        for width, height in SIZES:
            phone.set_viewport_size({"width": width, "height": height})
            assert_all_in_view(settle(phone))

    hurry(phone)
    start(phone, seats=seats, format="pool-101", guidance="on_request")
    at_every_size()
    for button in ("#draw", "#hint", "#hint", "#hint"):
        phone.press(button, "Enter")
        settle(phone)
    at_every_size()
    assert_sound(phone)
    # The widest hand of all: each card in a group of its own.
    for _ in range(14):
        if (crowded := phone.locator("[data-card] + [data-card]")).count():
            crowded.first.press("Space")
            phone.locator("#new-group").press("Enter")
    assert hand(settle(phone)).count("|") == 13
    at_every_size()


def test_rivals_move_one_at_a_time_and_never_break_a_drag(phone):
    finger = Finger(phone)
    hurry(phone)
    start(phone, seats=6, format="pool-101", guidance="on_request")
    settle(phone).evaluate("localStorage.setItem('pace', 'normal')")
    press(phone, "#draw")
    finger.tap(card(phone, best_throw(phone).card), times=2)
    expect(phone.locator(".rivals .active bdi")).to_have_text("Myna")
    expect(phone.locator("#draw")).to_be_hidden()
    *_, moved = hand(phone).split()
    first = phone.locator("[data-card]").first
    finger.drag(card(phone, moved), first, halfway=lambda: settle(phone))
    assert moved in hand(settle(phone)).split()[:2]
    expect(phone.locator("#seat-5 .news")).to_contain_text("discarded")
    phone.tap("#open-history")
    expect(phone.locator("#history li").first).to_contain_text("Kite discarded")
    assert_sound(phone)
    phone.keyboard.press("Escape")
    phone.tap("#open-scores")
    expect(phone.locator("#scores tbody tr")).to_have_count(6)


def test_cards_grouped_by_tap_drag_and_key_stay_so_after_a_reload(desktop):
    start_guided(desktop)
    card(desktop, "QH").click()
    desktop.locator(".verdict").first.click()
    card(desktop, "KD").drag_to(desktop.locator("#new-group"), force=True)
    card(desktop, "3C").drag_to(card(desktop, "9S"), target_position={"x": 5, "y": 40})
    card(desktop, "7C").press("Shift+ArrowRight")
    expected = "4H 5H 6H QH | 3C 9S 10S JS | 3S 3D | 8C 7C | KD"
    assert hand(settle(desktop)) == expected
    desktop.reload()
    assert hand(desktop) == expected
    assert stored() == []


def test_a_whole_turn_shows_before_the_server_answers(phone):
    finger, held = Finger(start_guided(phone)), hold_requests(phone)
    phone.tap("#closed-deck")
    expect(phone.locator("#hand .card.back")).to_be_visible()
    finger.drag(card(phone, "KD"), "#open-pile")
    expect(phone.locator("#open-pile .card").last).to_have_accessible_name("king of diamonds")
    assert (stored(), len(held)) == ([], 1)
    release(phone, held)
    assert stored()[:2] == ["draw_closed", "discard KD"]
    assert sorted(hand(phone).replace("|", "").split()) == sorted(
        FIRST_HAND.replace("KD", "7H").replace("|", "").split()
    )


def test_every_script_of_the_table_is_asked_for_with_the_page(phone):
    start_guided(phone)
    loaded = phone.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
    named = phone.locator("script[src], [rel=modulepreload]").evaluate_all(
        "(all) => all.map((one) => one.src ?? one.href)"
    )
    assert {address for address in loaded if address.endswith(".js")} == set(named)


def test_the_hand_shows_before_the_rest_of_the_table_comes(phone):
    url, held = start_guided(phone).url, []
    phone.route("**/js/table/table.js", lambda route: held.append(route))
    phone.route("**/css/showdown.css", lambda route: held.append(route))
    phone.goto(url, wait_until="commit")
    expect(phone.locator("#hand.laid-out [data-card]:visible")).to_have_count(13)
    assert_all_in_view(phone)
    while len(held) < 2:
        phone.wait_for_timeout(30)
    for route in held:
        route.continue_()
    press(settle(phone), "#drop", "#insist")
    expect(phone.locator("#showdown")).to_have_css("position", "fixed")


def test_cards_slide_from_where_they_lay_and_are_then_drawn_at_their_new_size(open_browser):
    page = settle(start_guided(open_browser(PHONE, reduced_motion="no-preference")))
    widths = set()
    for code in ("4H", "9S", "3S", "7C"):
        card(page, code).press("Space")
        before, first_frame = page.evaluate(START_A_GROUP)
        assert first_frame == pytest.approx(before, abs=1)
        shown, drawn = card(settle(page), code).evaluate(
            "(one) => [one.getBoundingClientRect().width, one.offsetWidth]"
        )
        assert shown == pytest.approx(drawn, abs=0.1)
        widths.add(drawn)
    assert len(widths) > 1


def test_a_double_tap_does_not_press_the_button_that_takes_the_place_of_the_first(phone):
    finger = Finger(start_guided(phone))
    finger.tap("#drop", times=2, between=lambda: settle(phone))
    expect(settle(phone).locator("#insist")).to_be_visible()
    assert stored() == []


def test_a_move_that_is_refused_lost_or_stale_springs_back_with_a_message(phone):
    finger = Finger(start_guided(phone))
    finger.drag(card(phone, "KD"), "#open-pile")
    expect(phone.locator("#problem")).to_have_text("Draw a card first.")
    phone.route("**/play/", lambda route: route.abort())
    phone.tap("#open-pile")
    expect(phone.locator("#problem")).to_contain_text("Nothing is lost")
    expect(phone.locator("#open-pile .card")).to_have_accessible_name("6 of diamonds")
    assert hand(phone) == FIRST_HAND
    phone.unroute("**/play/")

    press(phone, "#closed-deck")
    drawn = hand(phone)
    finger.drag(card(phone, "7H"), "#open-pile")
    expect(phone.locator("#prompt")).to_contain_text("Keep 7♥")
    expect(phone.locator("#throw")).to_have_text("Discard 7♥ anyway")
    assert (hand(phone), stored()) == (drawn, ["draw_closed"])

    other_tab = phone.context.new_page()
    other_tab.goto(phone.url)
    press(other_tab, "#take-back")
    press(phone, "#throw")
    expect(phone.locator("#problem")).to_contain_text("This page was old")
    assert hand(phone) == FIRST_HAND


def test_an_answer_is_still_shown_when_the_request_behind_it_is_lost(phone):
    press(start_guided(phone), "#closed-deck")
    held = hold_requests(phone)
    phone.route("**/groups/", lambda route: route.abort())
    phone.tap("#take-back")
    phone.tap("#sort")
    held.pop().continue_()
    expect(phone.locator("#problem")).to_contain_text("Nothing is lost")
    assert hand(phone) == FIRST_HAND


def test_a_double_tap_does_not_pass_over_a_warning_about_dropping(phone):
    Finger(start_guided(phone, "when-to-drop")).tap("#closed-deck", times=2)
    expect(settle(phone).locator("#draw")).to_have_text("Draw anyway")
    assert stored() == []
    phone.wait_for_timeout(500)
    phone.tap("#drop.primary")
    expect(phone.locator("#showdown")).to_contain_text("You dropped")


@pytest.mark.parametrize(
    ("screen", "scheme"), [(PHONE, "dark"), (DESKTOP, "light")], ids=["phone", "desktop"]
)
def test_a_wrong_show_is_caught_and_guidance_can_be_changed(open_browser, screen, scheme):
    page = start_guided(open_browser(screen, color_scheme=scheme), "wrong-show")
    press(page, "#draw")
    card(page, "2S").press("Space")
    press(page, "#declare", "#arrange")
    expect(page.locator("#prompt")).to_contain_text("This is a wrong show")
    assert_sound(page)
    page.click("#open-options")
    page.check('[name="guidance"][value="at_the_end"]')
    page.keyboard.press("Escape")
    page.click("#show")
    expect(page.locator("#showdown")).to_contain_text("You made a wrong show")


def test_a_friend_plays_the_link_in_another_browser(open_browser):
    def drop(page):
        page.wait_for_selector("#table.ready")
        press(settle(page), "#drop", "#insist")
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
