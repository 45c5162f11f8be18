"""A real server on loopback, and a real Chromium. Both are dear to start, so the tests share them."""

import os
import shutil
from functools import cache

import pytest
from web_support import Server

_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-gpu"]
_THRIFTY = [
    # Starting a process for each tab would cost more than most tests do.
    "--renderer-process-limit=1",
    "--process-per-site",
    "--disable-site-isolation-trials",
    # So would the address bar's hidden pages. This replaces Playwright's own list, hence the second line.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    "HttpsUpgrades,MediaRouter,OptimizationHints,PaintHolding,RenderDocument,Translate",
]
_SCREENS = {
    "desktop": {"viewport": {"width": 1280, "height": 800}},
    "phone": {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True},
}


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture
def server(shared_server):
    """Other tests' puzzles may be on its shelf."""
    if shared_server.process.poll() is not None:
        shared_server.start()
    return shared_server


@pytest.fixture(scope="session")
def window():
    """Gives the browser's window for a screen, as a blank tab that keeps it open."""
    path = os.environ.get("SKERRY_CHROMIUM") or next(filter(None, map(shutil.which, _BROWSERS)), None)
    if path is None:
        refuse = pytest.fail if os.environ.get("SKERRY_NO_SKIPS") else pytest.skip
        refuse("browser tests need Chromium on the PATH, or its path in SKERRY_CHROMIUM")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_QUIET + _THRIFTY)

        @cache
        def blank_tab(screen):
            # No test looks at the pixels, so as few as possible are drawn.
            context = browser.new_context(
                **_SCREENS[screen], reduced_motion="reduce", device_scale_factor=0.25
            )
            context.set_default_timeout(60_000)
            return context.new_page()

        yield blank_tab


def _fresh_tab(blank, server):
    """It starts with empty storage. Any error on it, or on a tab beside it, fails the test."""
    context, errors = blank.context, []

    def note(message):
        # The browser reports each refusal of the server's, which pages are meant to meet.
        if message.type == "error" and not message.text.startswith("Failed to load resource"):
            errors.append(message.text)

    def missing(response):
        if response.status in (404, 500):
            errors.append(f"{response.status} from {response.url}")

    listeners = {"console": note, "response": missing, "weberror": lambda e: errors.append(str(e.error))}
    for event, listener in listeners.items():
        context.on(event, listener)
    yield context.new_page()
    for event, listener in listeners.items():
        context.remove_listener(event, listener)
    for tab in context.pages:
        if tab is not blank:
            # A page may save as it goes, so it is gone before storage is cleared.
            tab.goto("about:blank")
            tab.close()
    tools = context.new_cdp_session(blank)
    tools.send("Storage.clearDataForOrigin", {"origin": server.url, "storageTypes": "local_storage"})
    tools.detach()
    assert errors == []


@pytest.fixture
def page(window, server):
    yield from _fresh_tab(window("desktop"), server)


@pytest.fixture
def phone(window, server):
    yield from _fresh_tab(window("phone"), server)
