"""Chromium against the live test server. `page` fails a test on any script or CSP error."""

import os
import shutil

import pytest

from tests.browser.screens import DESKTOP, PHONE

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"]
UNUSED_FEATURES = (
    # The address bar's own pages, which are half the work of opening a window.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton",
    "PreloadTopChromeWebUI,SpareRendererForSitePerProcess,RenderDocument",
    # This switch replaces Playwright's, which turns these off.
    "AimEnabled,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades",
    "HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints",
    "PaintHolding,PreconnectToSearch,SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning",
    "AvoidCorsURLLoaderRestartOnRedirect,TcpPortRandomizationWin",
)
NO_TAP_GUARD = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(":root .ignores-double-tap { animation: none !important; }");
    document.adoptedStyleSheets.push(sheet);
}"""
"""What has just appeared takes no taps for half a second, and a test is quicker than that."""
LEAN = ["--disable-gpu", f"--disable-features={','.join(UNUSED_FEATURES)}"]


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args, browser_type):
    path = (
        # It has no windows to draw, so it is quicker.
        shutil.which("chromium-headless-shell")
        or shutil.which("chromium")
        or shutil.which("google-chrome")
        or shutil.which(browser_type.executable_path)
    )
    if not path:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("Chromium is not installed: run `uv run playwright install chromium`")
    return {**browser_type_launch_args, "executable_path": path, "args": QUIET + LEAN}


@pytest.fixture
def open_browser(compiled, browser, live_server):
    """Opens a page in a browser of its own: `open_browser(PHONE, java_script_enabled=False)`."""
    contexts, errors = [], []

    def note(message):
        if (
            message.type == "error"
            and "Failed to load resource" not in message.text
            and "htmx" not in message.location["url"]
        ):
            errors.append(message.text)

    def open_page(screen=DESKTOP, tap_guard=False, **options):
        options = {"base_url": live_server.url, "reduced_motion": "reduce", **screen, **options}
        # The worker would fetch all the rules in each test.
        contexts.append(browser.new_context(**{"service_workers": "block"} | options))
        if not tap_guard:
            contexts[-1].add_init_script(NO_TAP_GUARD)
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", note)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture(params=[PHONE, DESKTOP], ids=["phone", "desktop"])
def page(request, open_browser):
    return open_browser(request.param)


@pytest.fixture
def phone(open_browser):
    return open_browser(PHONE)


@pytest.fixture
def desktop(open_browser):
    return open_browser(DESKTOP)
