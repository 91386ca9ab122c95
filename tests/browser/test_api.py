from playwright.sync_api import expect

from tests.browser.screens import assert_sound


def test_trying_an_endpoint(phone):
    phone.goto("/api/docs/")
    score = phone.locator("#score")
    score.get_by_role("button", name="Send").click()
    expect(score.locator(".reply")).to_contain_text('"points": 49')
    expect(score.locator(".curl")).to_contain_text("/api/v1/score")
    score.get_by_label("A drop").check()
    expect(score.locator(".reply")).to_contain_text('"points": 25')

    score.get_by_role("textbox").fill('{"cards": "<b>4H</b>", "wild": "7"}')
    score.get_by_role("button", name="Send").click()
    expect(score.get_by_role("status")).to_contain_text("400")
    expect(score.locator(".reply")).to_contain_text("ambiguous_text")
    phone.evaluate("document.querySelectorAll('details').forEach((each) => { each.open = true; })")
    assert_sound(phone)


def test_a_table_that_was_opened_can_be_tried(desktop):
    desktop.goto("/api/docs/#open_table")
    opening, view = desktop.locator("#open_table"), desktop.locator("#table_view")
    expect(view.locator("input:invalid")).to_have_attribute("data-parameter", "table")
    opening.get_by_role("button", name="Send").click()
    expect(opening.get_by_role("status")).to_contain_text("201")
    view.locator("summary").first.click()
    view.get_by_role("button", name="Send").click()
    expect(view.get_by_role("status")).to_contain_text("200")


def test_a_failed_request_keeps_what_was_typed(desktop):
    desktop.goto("/api/docs/#check")
    check = desktop.locator("#check")
    check.get_by_role("textbox").fill('{"groups": "4H"}')
    desktop.context.set_offline(True)
    check.get_by_role("button", name="Send").click()
    expect(check.get_by_role("status")).to_contain_text("did not get through")
    expect(check.get_by_role("textbox")).to_have_value('{"groups": "4H"}')
