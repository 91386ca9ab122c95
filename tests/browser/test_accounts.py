import re
import time

import pytest
from playwright.sync_api import expect

from rummysite.accounts import views
from rummysite.accounts.models import Token, User
from tests.accounts.browsers import PASSWORD
from tests.browser.screens import assert_sound


@pytest.fixture
def account(transactional_db):
    return User.objects.create_user("learner", password=PASSWORD)


def fill_in(page, path, name="learner"):
    page.goto(path)
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password").fill(PASSWORD)


def sign_in(page):
    fill_in(page, "/account/sign-in/")
    page.get_by_role("button", name="Sign in").click()
    page.wait_for_url("**/progress/")


def answer_a_drill(page):
    page.locator("button[name=answer]").first.click()


@pytest.mark.parametrize("scripts", [True, False], ids=["with scripts", "without"])
def test_a_double_tap_on_create_account(open_browser, monkeypatch, scripts):
    sendings, hash_password = [], views.hash_password

    def slowly(*args):
        sendings.append(args)
        time.sleep(1)
        return hash_password(*args)

    monkeypatch.setattr(views, "hash_password", slowly)
    page = open_browser(java_script_enabled=scripts)
    page.goto("/drills/name-group/")
    answer_a_drill(page)
    expect(page.locator("#feedback")).to_be_visible()
    fill_in(page, "/account/sign-up/")
    page.get_by_role("button", name="Create an account").dblclick(delay=100)
    expect(page.get_by_text("Your account is ready").first).to_be_visible()
    assert User.objects.get().attempts.count() == 1
    assert len(sendings) == 1 or not scripts


def test_tokens_after_a_reload_a_double_tap_and_back(account, phone):
    sign_in(phone)
    phone.goto("/account/tokens/")
    for name in ("one", "two", "three"):
        phone.get_by_label("What is the token for?").fill(name)
        phone.get_by_role("button", name="Make a token").click()
        expect(phone.get_by_role("cell", name=name)).to_be_visible()
    secret = phone.inner_text("#secret")
    phone.reload()
    expect(phone.locator("#secret")).to_have_text(secret)
    assert_sound(phone)

    phone.goto("/account/tokens/")
    phone.get_by_role("button", name="Delete").first.dblclick()
    expect(phone.get_by_text("token is deleted")).to_be_visible()
    # The second half of a double tap, arriving after the page.
    box = phone.get_by_role("button", name="Delete").first.bounding_box()
    phone.mouse.move(box["x"] + 5, box["y"] + 5)
    phone.mouse.down(click_count=2)
    phone.mouse.up(click_count=2)
    phone.go_back()
    phone.goto("/account/tokens/")
    assert [token.name for token in Token.objects.all()] == ["two", "three"]


def test_a_form_is_free_again_after_back(phone):
    phone.goto("/account/sign-in/")
    sent = phone.evaluate("""() => {
        const form = document.querySelector("main form");
        const send = () => form.dispatchEvent(new SubmitEvent("submit", { bubbles: true, cancelable: true }));
        const before = [send(), send()];
        dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
        return [...before, send()];
    }""")
    assert sent == [True, False, True]


def test_an_open_drill_outlives_signing_in_from_another_tab(account, phone):
    phone.goto("/drills/name-group/")
    sign_in(phone.context.new_page())
    answer_a_drill(phone)
    expect(phone.locator("#feedback")).to_be_visible()
    assert account.attempts.count() == 1


def test_a_device_signed_out_by_a_new_password_is_told(account, phone):
    sign_in(phone)
    phone.goto("/drills/name-group/")
    account.set_password(PASSWORD)
    account.save()
    answer_a_drill(phone)
    expect(phone.get_by_text("you are signed out here")).to_be_visible()
    assert_sound(phone)
    phone.get_by_label("Name").fill("learner")
    phone.get_by_label("Password").fill(PASSWORD)
    phone.get_by_role("button", name="Sign in").click()
    expect(phone).to_have_url(re.compile(r":\d+/drills/name-group/$"))
    assert User.objects.count() == 1
