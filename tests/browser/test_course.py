"""The course on a phone. tests/course/test_progress.py takes every step of it."""

from playwright.sync_api import expect

from game.engine.notation import read_groups
from tests.browser.screens import DESKTOP, PHONE, assert_sound
from tests.exercises.answers import give, right_answer, wrong_answer
from tutorials.course.lessons import lessons
from tutorials.exercises.tasks import ARRANGEMENTS

LESSONS = list(lessons("en").values())
NAME, PASSWORD = "Newcomer", "three hearts in a row"


def solve(page, step):
    give(page, step.task, right_answer(step.task))
    expect(page.locator("#feedback")).to_contain_text("Right!")


def enter(page, button):
    page.get_by_label("Name", exact=True).fill(NAME)
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_role("button", name=button).click()


def test_a_newcomer_finishes_a_lesson_and_keeps_it(open_browser):
    phone = open_browser(PHONE)
    phone.goto("/")
    phone.get_by_role("link", name="Take the course").tap()
    phone.wait_for_url("**/learn/")
    assert_sound(phone)
    phone.get_by_role("link", name="Start the first lesson").tap()
    for step in LESSONS[0].steps:
        phone.wait_for_url(f"**{step.url}")
        solve(phone, step)
        phone.get_by_role("link", name="Next", exact=True).tap()
    phone.wait_for_url(f"**{LESSONS[0].finish_url}")
    assert_sound(phone)
    phone.get_by_role("link", name="Sign up to keep it").tap()
    enter(phone, "Create an account")
    expect(phone.get_by_text("Your account is ready")).to_be_visible()
    expect(phone.get_by_text(f"1 of {len(LESSONS)} lessons done")).to_be_visible()
    phone.get_by_role("link", name="Continue").tap()
    phone.wait_for_url(f"**{LESSONS[1].url}")

    laptop = open_browser(DESKTOP)
    laptop.goto("/account/sign-in/?next=/learn/")
    enter(laptop, "Sign in")
    expect(laptop.get_by_text(f"1 of {len(LESSONS)} lessons done")).to_be_visible()
    assert_sound(laptop)


def test_each_kind_of_task_is_sound_and_can_be_answered_by_tapping(phone):
    first_of_each = {step.task.kind: step for lesson in LESSONS[::-1] for step in lesson.steps[::-1]}
    for step in first_of_each.values():
        phone.goto(step.url)
        assert_sound(phone)
        solve(phone, step)


def test_a_wrong_answer_is_explained_and_tried_again_by_keyboard(desktop):
    step = lessons("en")["the-ace"].steps[2]
    desktop.goto(step.url)
    desktop.locator('button[value="2D"]').press("Enter")
    expect(desktop.locator("#announcer")).to_contain_text("ace in the middle")
    expect(desktop.get_by_role("link", name="Try again")).to_be_focused()
    assert_sound(desktop)
    desktop.keyboard.press("Enter")
    desktop.locator('button[value="QD"]').press("Enter")
    expect(desktop.get_by_role("link", name="Question 3, done")).to_be_visible()


def test_a_lesson_works_without_javascript(open_browser):
    page, (first, second, _) = open_browser(PHONE, java_script_enabled=False), LESSONS[0].steps
    page.goto(first.url)
    give(page, first.task, wrong_answer(first.task))
    page.get_by_role("link", name="Try again").click()
    give(page, first.task, right_answer(first.task))
    page.get_by_role("link", name="Next", exact=True).click()
    page.wait_for_url(f"**{second.url}")


def test_a_wrong_arrangement_is_explained_in_view_and_its_groups_are_kept(phone):
    step = next(step for lesson in LESSONS for step in lesson.steps if step.task.kind in ARRANGEMENTS)
    phone.goto(step.url)
    give(phone, step.task, made := wrong_answer(step.task))
    expect(phone.locator("#feedback")).to_be_in_viewport(ratio=1)
    phone.get_by_role("link", name="Try again").tap()
    kept = read_groups(phone.locator('input[name="answer"]').input_value())
    assert list(map(sorted, kept)) == list(map(sorted, read_groups(made)))
    expect(phone.locator("arrange-hand")).to_be_in_viewport()
    # With nothing changed, the link leads to the address that is already open.
    phone.get_by_role("button", name="Check").click()
    phone.get_by_role("link", name="Try again").click()
    expect(phone.locator("arrange-hand")).to_be_visible()
