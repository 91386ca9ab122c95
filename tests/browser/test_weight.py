"""What a first visit moves over the wire, from a real server, which compresses what it sends."""

import pytest

from tests.browser.screens import PHONE
from tests.server import Site

MAX_BYTES = 100_000
HAND = "hand=5C+6C+7C+JD+QD+JK+KS+2H+9H+4S+4D+10C+AC+9D&wild=8"
PAGES = (
    *("/", "/rules/scoring/", "/rules/21-card/", f"/check/?{HAND}", f"/points/?{HAND}"),
    *("/learn/", "/learn/sequences/", "/drills/", "/drills/arrange-win/", "/progress/"),
    *("/practice/", "/practice/guided/first-win/", "/scorecard/", "/account/sign-up/"),
)
TRANSFERRED = """() => ["navigation", "resource"]
    .flatMap((type) => performance.getEntriesByType(type))
    .reduce((sum, entry) => sum + entry.transferSize, 0)"""


@pytest.fixture
def site(tmp_path, prepared):
    with Site(tmp_path, like=prepared) as site:
        yield site


def saved_pages(page):
    """A table, a review and a scorecard, which exist only once a visitor has made them."""
    page.goto("/practice/")
    token = page.locator("[name=csrfmiddlewaretoken]").first.input_value()

    def post(path, form):
        form = f"csrfmiddlewaretoken={token}&{form}"
        kind = {"Content-Type": "application/x-www-form-urlencoded"}
        return page.request.post(path, data=form, headers=kind, fail_on_status_code=True).url

    table, dropped = post("/practice/", "seats=6"), post("/practice/guided/first-win/", "")
    page.goto(dropped)
    post(f"{dropped}play/", f"sure=drop&position={page.locator('[name=position]').input_value()}")
    card = post("/scorecard/", "name=North&name=South")
    page.goto(card)
    watch = page.locator("[data-share*='/watch/']").first.get_attribute("data-share")
    return table, f"{dropped}review/", card, f"{card}deal/", watch


def test_a_first_visit_to_any_page_is_light(browser, site):
    with browser.new_context(base_url=site.url, service_workers="block", **PHONE) as context:
        page, weights = context.new_page(), {}
        devtools = context.new_cdp_session(page)
        for path in (*PAGES, *saved_pages(page)):
            page.goto("about:blank")
            devtools.send("Network.clearBrowserCache")
            assert page.goto(path).ok, path
            weights[path] = page.evaluate(TRANSFERRED)
    print(*(f"{weight:7,} {path}" for path, weight in weights.items()), sep="\n")
    # The shared styles alone are more than this, so a smaller figure would mean that a cache answered.
    assert min(weights.values()) > 5_000
    assert {path: weight for path, weight in weights.items() if weight > MAX_BYTES} == {}
