"""A real Chromium for the report and the live page. `CHROMIUM` names it, if it is not on the PATH."""

import os
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

SCREENS = {"tablet": {"width": 768, "height": 1024}, "laptop": {"width": 1366, "height": 768}}
WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    if not (path := next(filter(None, map(shutil.which, names)), None)):
        pytest.skip("needs Chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture(params=SCREENS)
def screen(request):
    return SCREENS[request.param]


@pytest.fixture
def page(browser, screen):
    """It fails the test if a script throws, or calls `alert`. It agrees to any `confirm`."""
    faults = []

    def answer(dialog):
        if dialog.type != "confirm":
            faults.append(dialog.message)
        dialog.accept()

    with browser.new_context(viewport=screen) as context:
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("dialog", answer)
        yield context.new_page()
    assert faults == []


@pytest.fixture
def check_access():
    """Asserts that axe-core finds no WCAG 2 AA fault, and that the page does not scroll sideways."""

    def check(page):
        results = Axe().run(page, options={"runOnly": WCAG_AA, "resultTypes": ["violations"]})
        assert results.violations_count == 0, results.generate_report()
        assert len(results.response["passes"]) > 5
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    return check


@pytest.fixture
def tab_to():
    """Presses Tab until the control has the focus."""

    def tab(control):
        expect(control).to_be_visible()
        for _ in range(80):
            if control.evaluate("control => control === document.activeElement"):
                return control.page.keyboard
            control.page.keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {control}")

    return tab
