import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.sandbox import Sandbox, eventually

PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
DESK = {"viewport": {"width": 1280, "height": 800}, "timezone_id": "America/Denver"}
# This replaces Playwright's own list. Most of these start processes that no test uses.
UNWANTED_FEATURES = [
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "BackForwardCache",
    "MediaRouter",
    "OptimizationHints",
    "PaintHolding",
    "RenderDocument",
    "SpareRendererForSitePerProcess",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxPopup",
]

expect.set_options(timeout=30_000)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """One worker runs them all, and so starts one sandbox and one browser."""
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group("journeys"))


@pytest.fixture(scope="package")
def sandbox(tmp_path_factory):
    with Sandbox.running(tmp_path_factory.mktemp("sandbox")) as running:
        yield running


def launch(playwright):
    return playwright.chromium.launch(
        executable_path=shutil.which("chromium") or shutil.which("chromium-browser"),
        args=[
            "--disable-quic",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
            "--disable-gpu",
            "--disable-software-rasterizer",
            f"--disable-features={','.join(UNWANTED_FEATURES)}",
        ],
    )


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def open_browser(browser):
    """Fails the test if any page breaks a script or its content policy, or asks another host."""
    contexts, faults = [], []

    def check_request(request):
        if not request.url.startswith(("http://127.0.0.1:", "data:")):
            faults.append(request.url)

    def new_page(**options):
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("request", check_request)
        page.on("console", lambda said: "Security Policy" in said.text and faults.append(said.text))
        return page

    yield new_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def phone(open_browser):
    return open_browser(**PHONE)


@pytest.fixture
def phone_without_scripts(open_browser):
    return open_browser(**PHONE, java_script_enabled=False)


@pytest.fixture
def sign_in(sandbox):
    def by_email(page, email):
        earlier = len(sandbox.mail_to(email))
        page.get_by_label("Email address").fill(email)
        page.get_by_role("button", name="Email me a link").click()
        [message] = eventually(lambda: sandbox.mail_to(email)[earlier:])
        page.goto(re.search(r"http\S+", message["text"])[0])
        page.get_by_role("button", name="Sign in").click()

    return by_email


@pytest.fixture
def desk(open_browser):
    return open_browser(**DESK)


@pytest.fixture(scope="package")
def directors_cookies(browser, sandbox):
    page = browser.new_page()
    page.goto(sandbox.printed_link("Sign in as director"))
    page.get_by_role("button", name="Sign in").click()
    expect(page.get_by_role("heading", name="My clubs")).to_be_visible()
    return page.context.cookies()


@pytest.fixture
def director(desk, directors_cookies):
    """The demo club's owner, at a desk."""
    desk.context.add_cookies(directors_cookies)
    return desk
