"""One server and one Chromium for all the journeys. Each page is a device of its own."""

import asyncio
import os
import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.engines.launch import NotInstalled, firefox, webkit
from tests.browser.pages import LAPTOP, PATIENCE_MS, PHONE, Devices, launch
from tests.web.server import Server

ENGINES = {"webkit": webkit, "firefox": firefox}

expect.set_options(timeout=PATIENCE_MS)


def pytest_itemcollected(item):
    """pytest calls this only for the tests in this folder."""
    item.add_marker(pytest.mark.browser)


def missing(reason):
    if os.environ.get("FARSTAR_REQUIRE_BROWSER") == "1":
        pytest.fail(f"FARSTAR_REQUIRE_BROWSER=1, but {reason}.", pytrace=False)
    pytest.skip(f"This browser's tests did NOT run: {reason}.")


@pytest.fixture(scope="session")
def chromium():
    if not shutil.which("chromium"):
        missing("there is no chromium on PATH")
    with sync_playwright() as playwright:
        browser, loop = launch(playwright), asyncio.get_running_loop()
        asyncio._set_running_loop(None)
        yield browser, loop
        asyncio._set_running_loop(loop)
        browser.close()


@pytest.fixture
def browser(chromium):
    """Playwright's loop counts as running only during a browser test: it would break asyncio.run in others."""
    browser, loop = chromium
    asyncio._set_running_loop(loop)
    yield browser
    asyncio._set_running_loop(None)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("browser")) as server:
        yield server


@pytest.fixture
def devices(browser, server):
    devices = Devices(browser, server)
    yield devices
    devices.close()
    assert not devices.faults


@pytest.fixture
def laptop(devices):
    """`laptop()` is the referee at home, `laptop(seat)` that seat at its table, `laptop(host=False)` a stranger."""
    return lambda seat=None, host=True, **how: devices.open(LAPTOP, seat, host, **how)


@pytest.fixture
def phone(devices):
    """`phone()` is a stranger at home, `phone(seat)` that seat at its table, `phone(host=True)` the referee."""
    return lambda seat=None, host=False, **how: devices.open(PHONE, seat, host, **how)


@pytest.fixture(params=ENGINES)
def other_browser(request, server):
    """`other_browser()` is a stranger's phone, in WebKit and then in Firefox. It takes `size` and `dark`."""
    pages = []

    def opened(**how):
        try:
            pages.append(browsers.enter_context(ENGINES[request.param](server.url, **how)))
        except NotInstalled as reason:
            missing(reason)
        return pages[-1]

    with ExitStack() as browsers:
        yield opened
    assert not [fault for page in pages for fault in page.faults]
