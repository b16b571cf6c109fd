"""Fixtures for driving a real server with a real browser."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.sites import Site, require

# The headless shell opens a page in a fraction of the time.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}
# Drawing the animations with no graphics card is much of a test's work.
DEFAULTS = {"timezone_id": "UTC", "reduced_motion": "reduce"}

expect.set_options(timeout=15_000)


def find_chromium(playwright):
    found = [*map(shutil.which, NAMES), playwright.chromium.executable_path]
    return next((path for path in found if path and Path(path).exists()), None)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args, playwright, chromium_flags):
    require(path := find_chromium(playwright), "Chromium")
    flags = ["--disable-quic", *chromium_flags]
    return {**browser_type_launch_args, "executable_path": path, "args": flags}


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("browser") / "data") as site:
        yield site.start()


@pytest.fixture
def open_page_with_memory(browser, browser_type, browser_type_launch_args, server):
    """With the back-forward cache, which Playwright turns off and the headless shell lacks."""
    require(path := next(filter(None, map(shutil.which, NAMES[1:])), None), "whole Chromium")
    options = {"executable_path": path, "ignore_default_args": ["--disable-back-forward-cache"]}
    with closing(browser_type.launch(**browser_type_launch_args | options)) as whole:
        # It may never finish closing a context. Closing the browser has a deadline, and then kills.
        yield from _opener(whole, server, close_contexts=False)


@pytest.fixture
def open_page(browser, server):
    yield from _opener(browser, server)


def _opener(browser, server, close_contexts=True):
    """Opens a page in a new browser. A script error or a CSP violation fails the test."""
    contexts, errors = [], []

    def note_violation(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    def open_in_new_browser(url, font=None, script=None, **options):
        context = browser.new_context(base_url=server.url, **DEFAULTS | options)
        contexts.append(context)
        context.set_default_timeout(15_000)
        context.on("weberror", lambda error: errors.append(error.error))
        context.on("console", note_violation)
        page = context.new_page()
        if font:
            context.new_cdp_session(page).send(
                "Page.setFontSizes", {"fontSizes": {"standard": font}}
            )
        if script:
            page.add_init_script(script)
        page.goto(url)
        return page

    yield open_in_new_browser
    if close_contexts:
        for context in contexts:
            context.close()
    assert not errors, errors
