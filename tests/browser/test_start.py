"""A newcomer goes from the home page to a finished deal. Run with -s to see how long a slow reader takes."""

from dataclasses import dataclass

from playwright.sync_api import expect

from game.engine.view import Action
from game.practice.guided import guides
from tests.browser.screens import assert_sound
from tests.browser.table import card, settle
from tests.exercises.answers import give, right_answer
from tutorials.course.lessons import quick_start
from tutorials.course.views import FIRST_DEAL

WORDS_A_MINUTE = 100
SECONDS_A_TAP = 3
"""To decide, to tap, and to wait for the page or the bot."""
SECONDS_A_CARD = 0.5
READ = """(parts) => parts.map((part) => {
    const words = (element) => element.innerText.split(/\\s+/).filter((word) => /\\w/.test(word)).length;
    const cards = [...part.querySelectorAll(".card")].filter((card) => card.checkVisibility());
    return [words(part) - cards.reduce((sum, card) => sum + words(card), 0), cards.length];
})"""


@dataclass
class Effort:
    words: int = 0
    cards: int = 0
    taps: int = 0

    def read(self, parts):
        expect(parts.last).to_be_visible()
        for words, cards in parts.evaluate_all(READ):
            self.words += words
            self.cards += cards

    def tap(self, target):
        target.tap()
        self.taps += 1

    @property
    def minutes(self):
        return self.words / WORDS_A_MINUTE + (self.taps * SECONDS_A_TAP + self.cards * SECONDS_A_CARD) / 60


def test_a_slow_reader_finishes_a_deal_in_ten_minutes(phone):
    effort = Effort()
    phone.goto("/")
    phone.get_by_role("link", name="I am playing tonight").tap()
    for step in quick_start("en").steps:
        phone.wait_for_url(f"**{step.url}")
        effort.read(phone.locator("main" if step.number == 1 else "#step > :not(header)"))
        answer = right_answer(step.task)
        give(phone, step.task, answer)
        effort.taps += len(answer.split()) + (" " in answer)
        expect(phone.locator("#feedback")).to_be_in_viewport(ratio=1)
        effort.read(phone.locator("#feedback, #next"))
        effort.tap(phone.locator("#next"))
    phone.wait_for_url("**/start/deal/")
    effort.read(phone.locator("main"))
    effort.tap(phone.get_by_role("button", name="Start the deal"))
    phone.wait_for_url("**/practice/deals/*/")
    effort.read(settle(phone).locator("#table > :not(#coach, #state)"))
    for move, say, *_ in guides()[FIRST_DEAL].line:
        if not say:
            continue
        expect(settle(phone).locator("#prompt")).to_contain_text(say)
        effort.read(phone.locator("#prompt, .plate .news"))
        if move.action in (Action.DRAW_OPEN, Action.DRAW_CLOSED):
            effort.tap(phone.locator("#open-pile" if move.action is Action.DRAW_OPEN else "#closed-deck"))
        else:
            effort.tap(card(phone, move.card.code).locator("b").first)
            effort.tap(phone.locator("#actions .to-discard").nth(int(move.action is Action.DISCARD)))
    effort.read(phone.locator("#result, #showdown .lesson"))
    print(f"\n{effort}: {effort.minutes:.1f} minutes")
    assert effort.minutes <= 10
    phone.locator("#next").tap()
    phone.wait_for_url("**/start/done/")
    assert_sound(phone)
    phone.get_by_role("link", name="Print or save").tap()
    phone.wait_for_url("**/rules/summary/")
