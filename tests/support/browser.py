"""Fixtures for the tests that need Chromium."""

import os
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

# The headless shell takes half the time of the others.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        found = map(shutil.which, BROWSERS)
        path = os.environ.get("CHROMIUM") or next(filter(None, found), None)
        if not Path(path or playwright.chromium.executable_path).exists():
            pytest.skip("no browser: run `playwright install chromium`, or set CHROMIUM to a path")
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield browser
        browser.close()


@pytest.fixture
def visit(browser):
    """Opens a page for another person. None may have a script error, or fetch from elsewhere."""
    faults = []
    contexts = []

    def opened(url, prepare=lambda page: None, *, seated=True, beside=None, **options):
        if not beside:
            contexts.append(
                browser.new_context(**{"reduced_motion": "reduce", "locale": "en", **options})
            )
        page = (beside.context if beside else contexts[-1]).new_page()
        page.on("pageerror", faults.append)
        page.on(
            "request",
            lambda request: (
                request.url.startswith(("http://127.0.0.1:", "blob:", "data:"))
                or faults.append(request.url)
            ),
        )
        prepare(page)
        page.goto(url)
        if seated:
            expect(page.locator("body")).to_have_attribute("data-revision", re.compile(r"\d"))
        return page

    yield opened
    for context in contexts:
        context.close()
    assert faults == []
