"""Friends at one table, each in a browser of their own, against a real server."""

import pytest
from playwright.sync_api import expect

from tests.browser.friends import STRIP, Signal, at_the_table, open_table, sit_down, take_step
from tests.browser.screens import DESKTOP, PHONE, assert_sound
from tests.browser.table import assert_all_in_view, hand, settle
from tests.server import Site, wait_until

SHARING = "navigator.share = async ({ text }) => { window.shared = text; }"
HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
DISCARD_ON_ANSWER = """() => table.addEventListener("table:idle", () => setTimeout(() => {
    document.querySelector("#hand [data-card]").click();
    document.getElementById("throw").click();
}), { once: true })"""
NO_CLOCK = ("turn_seconds", 0)


@pytest.fixture(scope="module")
def site(tmp_path_factory, prepared):
    with Site(tmp_path_factory.mktemp("site"), like=prepared) as site:
        yield site
        assert "Traceback" not in site.output


@pytest.fixture
def visitor(open_browser, site):
    def open_page(screen=PHONE, url=site.url):
        page = open_browser(screen, base_url=url)
        page.add_init_script("localStorage.setItem('pace', 'instant')")
        page.on("dialog", lambda dialog: dialog.accept())
        return page

    return open_page


@pytest.fixture
def signal(site):
    signal = Signal(site.port)
    yield signal
    signal.close()


def two_at_a_table(host, friend, *choices):
    """The one whose turn it is comes first."""
    sit_down(friend, open_table(host, ("players", 2), *choices), "Bala")
    at_the_table(host, friend)
    return (host, friend) if settle(host).locator("#draw").count() else (friend, host)


def play_turn(page):
    wait_until(lambda: take_step(page) == "throw", 20)
    assert not settle(page).locator("#throw").count()


def start_a_group(page):
    page.locator("#hand [data-card]").first.click(**STRIP)
    page.click("#new-group")
    return hand(page)


def test_three_taps_share_a_link_and_a_friend_comes_by_the_code(visitor):
    host, friend = visitor(), visitor(DESKTOP)
    host.add_init_script(SHARING)
    host.goto("/")
    host.get_by_role("link", name="Play with friends").tap()
    host.wait_for_url("**/play/")
    assert_sound(host)
    host.tap("#open-table")
    host.tap("#share")
    assert host.evaluate("window.shared") == host.url == host.inner_text("#link")
    host.get_by_label("Your name").fill("Asha")
    host.get_by_role("button", name="Save").tap()

    friend.goto("/play/")
    friend.get_by_role("link", name="I have a code").click()
    friend.fill("#code", host.inner_text("#table-code").lower())
    friend.keyboard.press("Enter")
    friend.get_by_label("Your name").fill("<b>Bala</b>")
    assert_sound(friend)
    friend.dblclick("#sit")
    expect(host.locator("#room")).to_contain_text("<b>Bala</b>")
    expect(friend.locator("#room")).to_contain_text("Asha")
    assert_sound(host)
    host.get_by_role("button", name="Start now with 2 bots").tap()
    at_the_table(host, friend)
    for page in (host, friend):
        assert_all_in_view(settle(page))
        assert_sound(page)
    expect(friend.locator("#seconds")).to_be_visible()


def test_moves_come_by_polling_where_there_is_no_stream(open_browser):
    first, second = two_at_a_table(open_browser(PHONE), open_browser(PHONE), NO_CLOCK)
    play_turn(first)
    expect(second.locator("#draw")).to_be_visible()


def test_a_reaction_takes_away_neither_a_hint_nor_a_selection(visitor):
    first, second = two_at_a_table(visitor(), visitor(), ("hints_allowed", True))
    first.click("#hint")
    expect(second.locator(".hints")).to_have_text("1 hint")
    first.locator("#hand [data-card]").first.click(**STRIP)
    button = first.query_selector("#draw")
    second.click("#open-reactions")
    second.get_by_role("button", name="Hello!").click()
    expect(first.locator(".rivals .reaction")).to_have_text("Hello!")
    expect(settle(first).locator("#prompt")).to_contain_text("Hint 1 of 3")
    expect(first.locator('#hand [aria-pressed="true"]')).to_have_count(1)
    assert button.evaluate("button => button.isConnected"), "A press on it would have been lost."


def test_nothing_is_lost_to_a_tunnel_a_lock_a_reload_or_a_restart(visitor, site, signal):
    first, second = two_at_a_table(visitor(url=signal.url), visitor(url=signal.url), NO_CLOCK)

    # The draw is stored, but its answer never comes.
    signal.loses_replies = True
    first.click("#draw")
    first.wait_for_timeout(500)
    signal.come_back()
    expect(first.locator("#prompt")).to_contain_text("Now discard")
    assert len(hand(settle(first)).replace("|", "").split()) == 14

    second.context.set_offline(True)
    expect(second.locator("#connection")).to_be_visible()
    groups = start_a_group(second)
    play_turn(first)
    second.context.set_offline(False)
    expect(second.locator("#draw")).to_be_visible()
    expect(second.locator("#connection")).to_be_hidden()
    assert hand(settle(second)) == groups
    second.reload()
    assert hand(settle(second)) == groups

    first.evaluate(HIDE, True)
    play_turn(second)
    expect(first.locator("#draw")).to_have_count(0)
    first.evaluate(HIDE, False)
    expect(first.locator("#draw")).to_be_visible()

    site.kill()
    expect(second.locator("#connection")).to_be_visible()
    site.start()
    play_turn(first)
    expect(second.locator("#draw")).to_be_visible()


def test_a_discard_counts_just_after_a_draw_that_the_browser_sent_twice(visitor):
    first, second = two_at_a_table(visitor(), visitor(), NO_CLOCK)
    first.route("**/deals/1/play/", lambda route: (route.fetch(), route.continue_()), times=1)
    first.evaluate(DISCARD_ON_ANSWER)
    first.click("#draw")
    expect(second.locator("#draw")).to_be_visible()


def test_the_host_gives_a_seat_to_a_bot_and_then_to_somebody_new(visitor):
    host, friend, newcomer = visitor(), visitor(), visitor()
    two_at_a_table(host, friend, ("format", "pool-101"), NO_CLOCK)
    host.click("#open-seats")
    host.locator("#place-1").get_by_role("button", name="Let a bot play").click()
    expect(host.locator("#seat-1 .beak")).to_be_attached()
    friend.click("#resume")
    expect(host.locator("#seat-1 .beak")).to_have_count(0)

    host.click("#open-seats")
    host.get_by_role("button", name="Empty the seat").click()
    expect(friend.locator("h1")).to_have_text("You have no seat here")
    host.click("#open-seats")
    at_the_table(sit_down(newcomer, host.inner_text("#link"), "Chitra"))
    expect(newcomer.locator("#prompt")).to_contain_text("until this deal ends")
    assert not hand(newcomer)
    expect(host.locator("#plate-1")).to_contain_text("Chitra")
    wait_until(lambda: take_step(host, drops=True) == "next-deal", 30)
    newcomer.click("#next-deal")
    expect(newcomer.locator("#showdown")).to_have_count(0)
    expect(newcomer.locator("#hand [data-card]")).to_have_count(13)
    assert_all_in_view(settle(newcomer))


def test_a_pool_goes_from_deal_to_deal_without_a_reload_and_on_to_a_rematch(visitor, site):
    host, friend, tv = visitor(), visitor(), visitor(DESKTOP)
    # Drops that count more make a shorter pool.
    host.context.add_cookies([{"name": "rules", "value": "first_drop=40&middle_drop=40", "url": site.url}])
    invitation = open_table(host, ("players", 2), ("format", "pool-101"), NO_CLOCK)
    tv.goto(host.get_attribute("#watch", "href"))
    at_the_table(sit_down(friend, invitation, "Bala"), host, tv)
    loads = []
    for page in (host, friend, tv):
        page.on("load", loads.append)
    for _step in range(300):
        if [take_step(page, drops=True) for page in (host, friend)] == ["rematch", "rematch"]:
            break
        host.wait_for_timeout(50)
    expect(tv.locator("#result")).to_contain_text("won the game")
    assert not loads
    assert tv.text_content("h1") == host.text_content("h1") != "Pool 101, deal 1"
    assert tv.inner_html(".cut") == host.inner_html(".cut")
    assert tv.evaluate("showdown.scrollHeight <= showdown.clientHeight")
    assert_sound(friend)

    friend.click("#rematch")
    host.get_by_role("button", name="Join the new game").click()
    at_the_table(host, friend)
    expect(host.locator("h1")).to_have_text("Pool 101, deal 1")
