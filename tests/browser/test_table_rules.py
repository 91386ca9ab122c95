import re

from playwright.sync_api import expect

from tests.browser.screens import PHONE, assert_sound

HAND = "/points/?hand=3H+4H+5H+9S+9D+9C+2S+2D+2C+KS+6D+4C+7S&wild=Q&rules=standard"


def answer(page, text):
    """A tap that comes at once after a new question is taken for the second half of a double tap."""
    page.get_by_text(text).wait_for()
    page.wait_for_timeout(350)
    page.get_by_text(text).click()


def test_from_the_calculator_through_the_questions_and_back(phone):
    phone.goto(HAND)
    phone.locator("#rules-link").click()
    phone.get_by_role("link", name="How does your table play?").click()
    assert_sound(phone)
    for text in ("All four suits of", "is never pure", "any number of jokers", "three or four", "two packs"):
        answer(phone, text)
    expect(phone.get_by_text("Question 6 of 8")).to_be_visible()
    phone.go_back()
    expect(phone.get_by_text("Question 5 of 8")).to_be_visible()
    phone.reload()
    for text in ("two packs", "are enough", "every card counts.", "nearest 5."):
        answer(phone, text)
    phone.get_by_label("Give your house rules a name").fill("Nani’s table")
    phone.keyboard.press("Enter")
    expect(phone.get_by_text("A wild joker is never pure.")).to_be_visible()
    assert_sound(phone)
    assert len(re.findall(rb"/Type\s*/Page\b", phone.pdf(format="Letter"))) == 1
    phone.get_by_role("link", name="Continue").click()
    expect(phone.locator("#headline h2")).to_have_text("70 points")
    expect(phone.locator("#rules-link")).to_contain_text("Nani’s table")

    phone.locator("#rules-link").click()
    phone.locator("#rules-standard").check()
    expect(phone.locator("#headline h2")).to_have_text("60 points")
    phone.locator("#undo").click()
    expect(phone.get_by_role("radio", name="Nani’s table")).to_be_checked()
    phone.get_by_text("Change one rule").click()
    expect(phone.locator("#rule-round_to option:checked")).to_have_text("To the nearest 5")


def test_a_double_tap_answers_one_question(phone):
    phone.goto("/house-rules/")
    phone.get_by_text("the other colour").dblclick()
    expect(phone.get_by_text("Question 2 of 8")).to_be_visible()
    expect(phone.locator('[name="own-place"]').first).to_be_checked()


def test_the_questions_work_without_scripts(open_browser):
    page = open_browser(PHONE, java_script_enabled=False)
    page.goto("/house-rules/")
    page.get_by_text("nearest 10.").click()
    page.get_by_role("button", name="Save our rules").click()
    expect(page.get_by_text("We round points to the nearest 10.")).to_be_visible()


def test_names_typed_for_a_scorecard_are_there_after_the_questions(phone):
    phone.goto("/scorecard/")
    for seat, name in enumerate(("North", "East"), 1):
        phone.get_by_label(f"Player {seat}", exact=True).fill(name)
    phone.get_by_text("House rules: Standard").click()
    phone.get_by_role("link", name="How does your table play?").click()
    answer(phone, "the other colour")
    expect(phone.get_by_text("Question 2 of 8")).to_be_visible()
    answer(phone, "Skip the questions")
    answer(phone, "Save our rules")
    phone.get_by_role("link", name="Continue").click()
    expect(phone.get_by_label("Player 2", exact=True)).to_have_value("East")
    expect(phone.get_by_text("House rules: Our table")).to_be_visible()
    phone.locator("#start").click()
    expect(phone.locator("body")).to_contain_text("The other colour")
