"""Real browsers: those on the PATH, or else Playwright's own."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

_NO_CALLS_HOME = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND",
]


def _program(engine, *names):
    program = next(filter(None, map(shutil.which, names)), engine.executable_path)
    if not Path(program).exists():
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(f"needs {names[0]}: install it, or run .venv/bin/playwright install {engine.name}")
    return program


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        program = _program(playwright.chromium, "chromium")
        yield playwright.chromium.launch(executable_path=program, args=_NO_CALLS_HOME)


@contextmanager
def firefox():
    with sync_playwright() as playwright:
        program = _program(playwright.firefox, "firefox-esr")
        is_playwrights = program == playwright.firefox.executable_path
        yield playwright.firefox.launch(
            executable_path=program,
            channel=None if is_playwrights else "moz-firefox",
            firefox_user_prefs={"network.dns.disabled": True},
        )


def is_firefox(page):
    return "Firefox" in page.evaluate("navigator.userAgent")


@contextmanager
def opened(browser, path, **context):
    """Offline. Any error, dialog or request for another file fails the test."""
    with browser.new_context(offline=True, **context) as window:
        page, trouble = window.new_page(), []
        for event in ("pageerror", "console"):
            page.on(event, lambda happening: trouble.append(str(happening)))
        page.on("dialog", lambda dialog: (trouble.append(dialog.message), dialog.dismiss()))
        page.on("request", lambda request: request.url == path.as_uri() or trouble.append(request))
        page.goto(path.as_uri())
        yield page
        assert trouble == []


def overflow(page):
    """The pixels by which the page is wider than its window, less any scroll bar."""
    return page.locator("html").evaluate("root => root.scrollWidth - root.clientWidth")
