"""A real server on loopback, and a real Chromium."""

import os
import shutil

import pytest
from web_support import Server

_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-gpu"]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture(scope="session")
def browser():
    path = os.environ.get("SKERRY_CHROMIUM") or next(filter(None, map(shutil.which, _BROWSERS)), None)
    if path is None:
        refuse = pytest.fail if os.environ.get("SKERRY_NO_SKIPS") else pytest.skip
        refuse("browser tests need Chromium on the PATH, or its path in SKERRY_CHROMIUM")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=_QUIET)


@pytest.fixture
def new_page(browser):
    """Opens a page in a new context with these options. Any error on it fails the test."""
    contexts, errors = [], []

    def note(message):
        # The browser reports each refusal of the server's, which pages are meant to meet.
        if message.type == "error" and not message.text.startswith("Failed to load resource"):
            errors.append(message.text)

    def missing(response):
        if response.status in (404, 500):
            errors.append(f"{response.status} from {response.url}")

    def open_page(**options):
        contexts.append(
            context := browser.new_context(**{"viewport": {"width": 1280, "height": 800}} | options)
        )
        context.on("console", note)
        context.on("response", missing)
        context.on("weberror", lambda error: errors.append(str(error.error)))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def phone(new_page):
    return new_page(viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True)
