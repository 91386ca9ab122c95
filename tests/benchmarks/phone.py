"""Times pages and taps on a slow phone: `python -m tests.benchmarks.phone`.

Chromium runs at a quarter of its speed, with round trips of 150 ms and 1.6 Mbit/s, against a real server.
"""

import argparse
import shutil
import tempfile
from collections import defaultdict
from statistics import median

from playwright.sync_api import sync_playwright

from tests.benchmarks.engine import heading, show
from tests.browser.conftest import QUIET
from tests.browser.screens import PHONE
from tests.browser.table import Finger, settle
from tests.browser.test_weight import TRANSFERRED
from tests.server import Site

LANGUAGES = ("en", "hi", "ta", "te", "ml")
NETWORK = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}
HAND = "hand=5C+6C+7C+JD+QD+JK+KS+2H+9H+4S+4D+10C+AC&wild=8"
PAGES = {
    "Home": "/",
    "Quick start": "/start/",
    "A rules page": "/rules/scoring/",
    "A lesson": "/learn/sequences/",
    "A drill": "/drills/discard/",
    "The checker": f"/check/?{HAND}",
    "The calculator": f"/points/?{HAND}",
    "The analysis board": f"/analyse/?{HAND.replace('AC', 'AC+9D')}",
    "Choosing a game": "/practice/",
    "Deal of the day": "/today/",
    "Friends": "/play/",
    "Scorecard": "/scorecard/",
    "Progress": "/progress/",
}
BOT_FIRST = "Six seats, a bot's turn first"
WATCH = """
    window.paints = [];
    const paint = (entry) => [entry.startTime, Boolean(entry.element?.closest("#coach"))];
    new PerformanceObserver((list) => paints.push(...list.getEntries().map(paint)))
        .observe({ type: "largest-contentful-paint", buffered: true });
    window.waits = [];
    new PerformanceObserver((list) => waits.push(...list.getEntries().map((e) => [e.name, e.duration])))
        .observe({ type: "event", durationThreshold: 16 });
"""
SHORTEST = 16
"""Chromium does not report a quicker response."""


def slow_page(context):
    page = context.new_page()
    page.add_init_script(WATCH)
    devtools = context.new_cdp_session(page)
    devtools.send("Network.enable")
    devtools.send("Network.clearBrowserCache")
    devtools.send("Network.emulateNetworkConditions", NETWORK)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    return page


def new_table(context, prefix, bot_first=True):
    context.request.get(f"{prefix}/practice/")
    token = next(cookie["value"] for cookie in context.cookies() if cookie["name"] == "csrftoken")
    form = {"csrfmiddlewaretoken": token, "seats": 6, "guidance": "at_the_end"}
    reply = context.request.post(f"{prefix}/practice/", form=form, fail_on_status_code=True)
    # Now and then a bot wins before the learner's first turn.
    fits = 'id="showdown"' not in reply.text() and ("pacing" in reply.text()) == bot_first
    return reply.url if fits else new_table(context, prefix, bot_first)


def first_visit(context, path):
    """In ms, the largest paint and the largest but for the table's narration and prompt. Then the bytes sent.

    A browser goes on counting paints until the first tap, so this waits for the bots' moves to be played out.
    """
    page = slow_page(context)
    assert page.goto(path).ok, path
    page.wait_for_selector(".pacing", state="detached")
    page.wait_for_timeout(1000)
    paints = page.evaluate("paints")
    unsaid = max((time for time, is_said in paints if not is_said), default=0)
    found = paints[-1][0], unsaid, page.evaluate(TRANSFERRED)
    page.close()
    return found


def taps(context, prefix):
    """Each sort of tap, with the ms to the next frame from putting the finger down, and from lifting it."""
    page = slow_page(context)
    finger = Finger(page)

    def timed(act, *targets):
        page.wait_for_timeout(600)
        page.evaluate("waits.length = 0")
        act(*targets)
        page.wait_for_timeout(600)
        waits = dict(page.evaluate("waits"))
        return waits.get("pointerdown", SHORTEST), max(
            waits.get(end, SHORTEST) for end in ("pointerup", "click")
        )

    page.goto(new_table(context, prefix))
    page.wait_for_selector("#table.ready")
    held = page.locator("#hand [data-card]:not([hidden])")
    for name, act, *targets in [
        ("Table: select a card", finger.press, held.nth(1)),
        ("Table: new group", finger.press, "#new-group"),
        ("Table: sort", finger.press, "#sort"),
        ("Table: drop a card in a group", finger.drag, held.nth(1), held.nth(9)),
        ("Table: draw", finger.press, "#closed-deck"),
        ("Table: select a card", finger.press, held.nth(2)),
        ("Table: discard", finger.press, "#throw"),
    ]:
        settle(page)
        yield name, timed(act, *targets)
    page.goto(f"{prefix}/check/?hand=5C+6C+7C+JD+QD&wild=8")
    yield "Checker: add a card", timed(page.locator('[name="add"]:visible').first.tap)
    yield "Checker: select a card", timed(page.locator("#laid-JD-1").tap)
    page.goto(f"{prefix}/drills/name-group/")
    yield "Drill: answer", timed(page.locator('[name="answer"]').first.tap)
    yield "Drill: next", timed(page.locator("#next").tap)
    page.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--languages", nargs="+", default=LANGUAGES, choices=LANGUAGES)
    parser.add_argument("--rounds", type=int, default=1, help="for each language")
    options = parser.parse_args()
    visits, waits = defaultdict(dict), defaultdict(list)
    with tempfile.TemporaryDirectory() as folder, Site(folder) as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        for language in options.languages:
            prefix = "" if language == "en" else f"/{language}"
            with browser.new_context(base_url=site.url, service_workers="block", **PHONE) as context:
                paths = {name: prefix + path for name, path in PAGES.items()}
                paths["Six seats, your turn first"] = new_table(context, prefix, bot_first=False)
                paths[BOT_FIRST] = new_table(context, prefix)
                for name, path in paths.items():
                    context.request.get(path)  # The server has shown the page to somebody before.
                    found = [first_visit(context, path) for _ in range(options.rounds)]
                    visits[name][language] = [median(each) for each in zip(*found, strict=True)]
                for _ in range(options.rounds):
                    for name, wait in taps(context, prefix):
                        waits[name].append(wait)
    heading("First visit", *(f"{language}, ms" for language in options.languages), "Most KB")
    for name, found in visits.items():
        paints, cards, sizes = zip(*found.values(), strict=True)
        show(name, *(f"{paint:,.0f}" for paint in paints), f"{max(sizes) / 1000:.0f}")
        if name == BOT_FIRST:
            show("The same, the cards alone", *(f"{paint:,.0f}" for paint in cards), "")
    heading("Tap", "Finger down: median, ms", "Slowest", "Finger up: median, ms", "Slowest")
    for name, found in waits.items():
        show(
            name, *(f"{figure(times):.0f}" for times in zip(*found, strict=True) for figure in (median, max))
        )


if __name__ == "__main__":
    main()
