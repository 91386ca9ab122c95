"""With no signal, and across an upgrade. The signal is lost by ending a real server."""

import os
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.screens import PHONE
from tests.browser.test_scorecard import enter, expect_totals, score, start
from tests.server import CHECKOUT, Site

KEPT = """async () => {
    const names = await caches.keys();
    const kept = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
    return kept.flat().map(({ url }) => new URL(url).pathname);
}"""


@pytest.fixture
def site(tmp_path, prepared):
    """It serves a copy of the pages and scripts, which a test can upgrade."""
    for folder in ("templates", "static"):
        shutil.copytree(CHECKOUT / folder, tmp_path / folder)
    (tmp_path / "copied.py").write_text(
        "from rummysite.settings import *\n"
        f"ASSET_DIR = Path({str(tmp_path)!r})\n"
        "TEMPLATES[0]['DIRS'], STATICFILES_DIRS = [ASSET_DIR / 'templates'], [ASSET_DIR / 'static']\n"
    )
    paths = os.pathsep.join([str(tmp_path), str(CHECKOUT)])
    with Site(tmp_path, like=prepared, DJANGO_SETTINGS_MODULE="copied", PYTHONPATH=paths) as site:
        yield site


def wait_for(page, condition):
    for _try in range(600):
        if condition():
            return
        page.wait_for_timeout(100)
    pytest.fail("It did not happen in time.")


def test_a_game_goes_on_with_no_signal_and_through_an_upgrade(browser, site):
    with browser.new_context(base_url=site.url, **PHONE) as context:
        page = context.new_page()
        start(page, ["Asha", "Bala", "Chitra"])
        score(page, 0, None, "First drop", 12)
        card = page.url.removeprefix(site.url).partition("?")[0]
        wait_for(page, lambda: {card, "/rules/glossary/"} <= {*page.evaluate(KEPT)})

        site.kill()
        page.goto("/drills/")
        expect(page.locator("h1")).to_have_text("No connection")
        page.locator("#rules").click()
        expect(page.locator(".chapter-text")).to_be_visible()
        page.goto(card)
        expect_totals(page, 0, 20, 12)
        for points in (5, 500):
            enter(page, 1, 3, None, points)
            page.locator("#save").click()
            expect(page.locator("#waiting li").last).to_contain_text(f"Chitra{points}")
        expect(page.locator("body")).to_have_css("animation-name", "no-taps")
        page.locator("#points-0").fill("44")
        page.reload()
        expect(page.locator("#save")).to_have_text("Save deal 4")

        with (site.folder / "static/js/site.js").open("a") as script:
            script.write("window.upgraded = true;\n")
        old = [path for path in page.evaluate(KEPT) if path.startswith("/static/js/site.")]
        site.start()
        expect_totals(page, 3, 20, 17)
        expect(page.locator("#waiting li")).to_contain_text(["Chitra500"])
        expect(page.locator("#waiting .errorlist")).to_contain_text("80")
        assert page.evaluate("window.upgraded")
        page.locator("[data-action=change]").click()
        score(page, 1, None, None, 50)
        expect_totals(page, 6, 20, 67)
        expect(page.locator("#points-0")).to_have_value("44")
        wait_for(page, lambda: old[0] not in page.evaluate(KEPT))

        other_tab = context.new_page()
        other_tab.goto("/account/delete/")
        with page.expect_navigation():
            other_tab.locator("main button[type=submit]").click()
        expect(page.locator(".standings")).to_have_count(0)
        wait_for(page, lambda: card not in other_tab.evaluate(KEPT))
        assert other_tab.evaluate("localStorage.length") == 0
        site.kill()
        page.goto(card)
        expect(page.locator("h1")).to_have_text("No connection")
        page.goto("/rules/summary/")
        assert page.evaluate("window.upgraded")
