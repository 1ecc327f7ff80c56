"""Devices that report their own faults, and what the journeys ask of a page."""

import re
import shutil

from playwright.sync_api import expect

LAPTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
PATIENCE_MS = 30_000
# Chromium logs a refusal, a superseded request and a cut connection as errors, though the page deals with each.
HANDLED = re.compile(r"status of 4\d\d|Status Error Code 4\d\d|^htmx:(sendAbort|afterRequest)")
CUT_OFF = re.compile(r"net::ERR_|^htmx:sendError")
CONTROLS = {"button", "link", "textbox", "searchbox", "combobox", "spinbutton", "checkbox", "radio", "dialog"}


def launch(playwright):
    flags = ["--disable-background-networking", "--disable-component-update"]
    return playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)


class Devices:
    def __init__(self, browser, server):
        self.browser, self.server = browser, server
        self.contexts, self.faults = [], []

    def open(self, device, seat=None, host=False, flaky=False, **how):
        """A page in a context of its own. One that is `flaky` may lose its connection."""
        usual = {"base_url": self.server.url, "color_scheme": "dark", "reduced_motion": "reduce"}
        context = self.browser.new_context(**usual | device | how)
        self.contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", lambda message: self._said(message, flaky))
        context.on("weberror", lambda error: self.faults.append(f"Script error: {error.error}"))
        context.on("request", self._asked)
        context.on("response", self._answered)
        if seat and seat.token:
            context.add_cookies([{"name": "farstar_device", "value": seat.token, "url": self.server.url}])
        page = context.new_page()
        if (not seat.token) if seat else host:
            page.goto(self.server.link)
        elif not seat:
            page.goto("/")
        if seat:
            page.goto(seat.url)
            live(page)
        return page

    def close(self):
        for context in self.contexts:
            context.close()

    def _said(self, message, flaky):
        # A breach of the content security policy arrives here too.
        text = message.text
        if message.type == "error" and not HANDLED.search(text) and not (flaky and CUT_OFF.search(text)):
            self.faults.append(f"Console: {text}")

    def _asked(self, request):
        if not request.url.startswith((f"{self.server.url}/", "data:", "blob:")):
            self.faults.append(f"Request to another host: {request.url}")

    def _answered(self, response):
        if response.status >= 500 or (response.status >= 400 and "/static/" in response.url):
            self.faults.append(f"{response.status} from {response.url}")


def live(page):
    """Waits until the page's stream is open."""
    expect(page.locator("#stream")).to_have_text("Live")


def visit(page, seat, path):
    page.goto(f"{seat.url}{path}")
    live(page)
    return page


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def link(within, name):
    return within.get_by_role("link", name=name, exact=True)


def dialog(page, opener):
    """Presses a locator, or the button of that name, and returns the dialog that it opens."""
    (button(page, opener) if isinstance(opener, str) else opener).click()
    expect(page.locator("#dialog")).to_be_visible()
    return page.locator("#dialog")


def submit(page, name):
    """Presses a button of the open dialog, and waits until the command is accepted."""
    button(page.locator("#dialog"), name).click()
    expect(page.locator("#dialog")).to_be_hidden()


def fits(page):
    """Fails if the page, or its open dialog, scrolls sideways."""
    spill = page.evaluate(
        """() => [document.documentElement, ...document.querySelectorAll("dialog[open], #log")]
            .map((box) => box.scrollWidth - box.clientWidth)"""
    )
    assert max(spill) <= 0, f"{page.url} is {max(spill)} px too wide"


def named(page):
    """Fails if a control has no name in Chromium's own accessibility tree."""
    session = page.context.new_cdp_session(page)
    nodes = [node for node in session.send("Accessibility.getFullAXTree")["nodes"] if not node["ignored"]]
    controls = [node for node in nodes if node["role"]["value"] in CONTROLS]
    nameless = [
        session.send("DOM.getOuterHTML", {"backendNodeId": node["backendDOMNodeId"]})["outerHTML"][:200]
        for node in controls
        if not node.get("name", {}).get("value", "").strip()
    ]
    session.detach()
    assert controls
    assert not nameless, f"{page.url} has controls without names: {nameless}"


def usable(page):
    fits(page)
    named(page)


def open_log(page):
    """On a phone the log is a drawer."""
    if page.locator("#drawer[aria-expanded=false]").is_visible():
        page.locator("#drawer").click()
    return page.locator("#log")


def follow(page, opener):
    """Presses a locator, or the link of that name, and waits until the page it leads to has its scripts."""
    with page.expect_navigation():
        (link(page, opener) if isinstance(opener, str) else opener).click()


def tab(page, name):
    """Goes to one of the table's pages. On a phone some are behind Menu."""
    tabs = page.get_by_role("navigation", name="Main")
    if not link(tabs, name).is_visible():
        button(tabs, "Menu").click()
    follow(page, link(tabs, name))
    live(page)


def part(page, name):
    """Shows one part of a sheet on a phone, and returns the page."""
    page.get_by_role("tab", name=name).click()
    return page


def from_paper(page, name, query="system=frontier", **numbers):
    """A Star Frontiers Human with these numbers, by their labels."""
    page.goto(f"/characters/paper?{query}")
    page.get_by_label("Character's name").fill(name)
    page.get_by_role("combobox", name="Race").select_option(label="Human")
    for label, number in numbers.items():
        page.get_by_role("spinbutton", name=label, exact=True).fill(str(number))
    follow(page, button(page, "Make the sheet"))
    live(page)


def percentile(within, tens, ones):
    within.get_by_label("Tens die").select_option(tens)
    within.get_by_label("Ones die").select_option(ones)
