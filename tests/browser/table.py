"""Playing at the table's screen, with real touch events."""

import time

TAP_GAP = 0.12
PARTS = ".table-bar > *, .rivals .avatar, .plate, .piles, #prompt, #hand .group, .own > *, #actions button"
MISPLACED = """(selector) => {
    const shown = [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility());
    const name = (part) => part.id || part.className || part.textContent;
    const faults = [];
    for (const [index, part] of shown.entries()) {
        const one = part.getBoundingClientRect();
        if (one.left < 0 || one.top < 0 || one.right > innerWidth || one.bottom > innerHeight) {
            faults.push(`${name(part)} is off the screen`);
        }
        for (const next of shown.slice(index + 1)) {
            const other = next.getBoundingClientRect();
            const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
            const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
            if (Math.min(across, down) > 2.5) faults.push(`${name(part)} overlaps ${name(next)}`);
        }
    }
    for (const part of document.querySelectorAll("html, #coach, .piles, #actions button")) {
        const excess = Math.max(part.scrollHeight - part.clientHeight, part.scrollWidth - part.clientWidth);
        if (excess > 1) faults.push(`${name(part).slice(0, 20)} overflows`);
    }
    for (const card of document.querySelectorAll("#hand [data-card]:not([hidden])")) {
        const { right, y, width, height } = card.querySelector("b").getBoundingClientRect();
        const over = document.elementFromPoint(right - width * 0.15, y + height / 2);
        if (!card.contains(over)) faults.push(`${over && name(over)} covers ${card.dataset.card}`);
    }
    return faults;
}"""
IS_SETTLED = """() => !document.querySelector("#table:is([aria-busy=true], .pacing, :not(.ready))")
    && document.getAnimations().every((animation) => animation.animationName)"""


def settle(page):
    """Wait until every request is answered and every move has been shown."""
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    for _ in range(1000):
        if page.evaluate(IS_SETTLED):
            return page
        page.wait_for_timeout(30)
    raise AssertionError("The table never came to rest.")


def hand(page):
    """The groups on the screen, as `4H 5H 6H | KS`."""
    codes = """(groups) => groups.map((group) =>
        [...group.querySelectorAll("[data-card]:not([hidden])")].map((one) => one.dataset.card).join(" "))"""
    return " | ".join(filter(None, page.locator("#hand .group").evaluate_all(codes)))


def card(page, code):
    return page.locator(f'[data-card="{code}"]').last


def assert_all_in_view(page):
    faults = page.evaluate(MISPLACED, PARTS)
    assert not faults, f"{page.viewport_size}: {faults}"


class Finger:
    def __init__(self, page):
        self.page, self.devtools = page, page.context.new_cdp_session(page)

    def tap(self, target, times=1, between=lambda: None):
        """Each touch carries its own time, so a busy machine cannot part a double tap."""
        point, start = self._point(target), time.time() - times * TAP_GAP
        for number in range(times):
            if number:
                between()
            self._touch("touchStart", point, timestamp=start + number * TAP_GAP)
            self._touch("touchEnd", timestamp=start + (number + 0.3) * TAP_GAP)

    def press(self, target, milliseconds=80):
        """A tap that takes as long as a person's does."""
        self._touch("touchStart", self._point(target))
        self.page.wait_for_timeout(milliseconds)
        self._touch("touchEnd")

    def drag(self, source, target, halfway=lambda: None, steps=6):
        start = self._point(source)
        self._touch("touchStart", start)
        end = self._point(target)
        for step in range(1, steps + 1):
            self._touch(
                "touchMove", {axis: start[axis] + (end[axis] - start[axis]) * step / steps for axis in "xy"}
            )
            if step == steps // 2:
                halfway()
        self._touch("touchEnd")

    def _point(self, target):
        """The middle, or for a held card the strip that shows."""
        target = self.page.locator(target) if isinstance(target, str) else target
        box, across = target.bounding_box(), 0.2 if target.get_attribute("data-card") else 0.5
        return {"x": box["x"] + box["width"] * across, "y": box["y"] + box["height"] / 2}

    def _touch(self, kind, *points, **more):
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, **more})
