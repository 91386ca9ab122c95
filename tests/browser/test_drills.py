from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from rummysite.accounts.models import User
from tests.browser.screens import PHONE, assert_sound
from tests.exercises.answers import give, right_answer, wrong_answer
from tutorials.drills.daily import QUESTIONS
from tutorials.drills.signed_question import SignedQuestion
from tutorials.exercises.skills import SKILLS


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    monkeypatch.setattr("django.utils.timezone.now", lambda: datetime(2027, 3, 10, 10, 30, tzinfo=UTC))


def task_on(page):
    return SignedQuestion.from_signed(page.locator("[name=ticket]").input_value()).task


def answer(page, right=True):
    task = task_on(page)
    give(page, task, (right_answer if right else wrong_answer)(task))
    expect(page.locator("#feedback")).to_contain_text("Right!" if right else "That is not right")


def test_every_kind_of_drill_on_a_phone(phone):
    for number, skill in enumerate(SKILLS.values()):
        phone.goto(skill.url)
        if number % 2:
            assert_sound(phone)
        answer(phone, right=number % 3 != 0)
        expect(phone.locator("#next")).to_be_in_viewport(ratio=1)
        if number % 3 == 0:
            assert_sound(phone)
    assert User.objects.get().attempts.count() == len(SKILLS)


def test_a_hand_that_was_swapped_in_can_be_arranged(phone):
    phone.goto("/drills/arrange-win/")
    phone.get_by_role("button", name="Check").tap()
    phone.locator("#next").tap()
    answer(phone)


def test_the_daily_puzzle_is_shared_and_shows_in_progress(open_browser):
    page = open_browser(PHONE, permissions=["clipboard-read", "clipboard-write"])
    page.goto("/drills/")
    assert_sound(page)
    page.get_by_role("link", name="Start the quiz").tap()
    for number in range(QUESTIONS):
        answer(page, right=number != 1)
        page.locator("#next").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Daily quiz: 4 of 5 right")
    assert_sound(page)
    page.get_by_role("button", name="Share your result").tap()
    assert "✅❌✅✅✅" in page.evaluate("navigator.clipboard.readText()")
    page.goto("/progress/")
    expect(page.get_by_text("1 day", exact=True)).to_be_visible()
    assert_sound(page)


def test_by_keyboard_focus_goes_from_answer_to_next_to_question(desktop):
    desktop.goto("/drills/name-group/")
    desktop.get_by_role("button", name="Set").press("Enter")
    expect(desktop.locator("#next")).to_be_focused()
    expect(desktop.locator("#announcer")).not_to_be_empty()
    desktop.keyboard.press("Enter")
    expect(desktop.locator("#prompt")).to_be_focused()


def test_a_double_tap_makes_one_guest_and_one_attempt(phone):
    phone.goto("/drills/name-group/")
    phone.get_by_role("button", name="Set").evaluate("button => { button.click(); button.click(); }")
    expect(phone.locator("#feedback")).to_be_visible()
    assert User.objects.get().attempts.count() == 1


def test_arranging_works_without_javascript(open_browser):
    page = open_browser(PHONE, java_script_enabled=False)
    page.goto("/drills/arrange-win/")
    page.locator("#typed").fill(right_answer(task_on(page)))
    page.get_by_role("button", name="Check").click()
    expect(page.locator("#feedback")).to_contain_text("Right!")


def test_what_appears_under_a_finger_ignores_the_second_tap(open_browser):
    phone = open_browser(PHONE, tap_guard=True)
    phone.goto("/drills/daily/")
    answer(phone)
    phone.evaluate("""document.addEventListener("htmx:afterSwap", () => {
        const button = document.querySelector(".answers button"), box = button.getBoundingClientRect();
        window.tappable = button.contains(document.elementFromPoint(box.x + 9, box.y + 9));
    }, { once: true })""")
    phone.locator("#next").tap()
    answer(phone)
    assert phone.evaluate("window.tappable") is False


@pytest.mark.parametrize(
    ("zone", "day"), [("Pacific/Kiritimati", "2027-03-11"), ("Pacific/Pago_Pago", "2027-03-09")]
)
def test_a_first_visit_gets_the_puzzle_of_the_visitors_own_date(open_browser, zone, day):
    page = open_browser(PHONE, timezone_id=zone)
    page.goto("/drills/daily/", wait_until="networkidle")
    answer(page)
    assert User.objects.get().attempts.get().key == f"daily:{day}:0"
