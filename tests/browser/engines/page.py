"""What a journey asks of a page in WebKit or Firefox. Each step waits for its control, as Playwright's do."""

import re

from selenium.common import exceptions
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.pages import PATIENCE_MS

# A live panel can be redrawn, or a toast lie over a button, between finding a control and using it.
PASSING = (
    exceptions.StaleElementReferenceException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
)
CONTROLS = "a[href], button, summary, [role=button], [role=tab], [type=radio], [type=checkbox]"
FIELDS = "input, select, textarea"
SHOWING = """
    const [selector, scope] = [arguments[0], document.querySelector("dialog:modal") ?? document];
    const words = (node) => node.getAttribute("aria-label") ?? node.labels?.[0]?.textContent ?? node.textContent;
    return [...scope.querySelectorAll(selector)]
        .filter((node) => node.checkVisibility())
        .map((node) => [node, words(node).replace(/\\s+/g, " ").trim()]);
"""
SQUARE = """
    const board = document.getElementById("board");
    const { x, y } = new DOMPoint(arguments[0] + 0.5, arguments[1] + 0.5).matrixTransform(board.getScreenCTM());
    const clear = board.hasAttribute("viewBox") && board.contains(document.elementFromPoint(x, y));
    return clear && [Math.round(x), Math.round(y)];
"""
WORDS = """
    const words = arguments[0].querySelector("text");
    words.scrollIntoView({ block: "center", behavior: "instant" });
    const { x, y, width, height } = words.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
"""


class Page:
    """A name is the start of a control's label or text, or a compiled pattern. An open dialog hides all else."""

    def __init__(self, driver, url, faults, pointer="mouse"):
        self.driver, self.url, self.faults, self.pointer = driver, url, faults, pointer

    def until(self, condition, what):
        waiting = WebDriverWait(self.driver, PATIENCE_MS / 1000, 0.1, PASSING)
        try:
            return waiting.until(lambda _: condition())
        except exceptions.TimeoutException:
            shown = self.text("body")[:1500]
            raise AssertionError(
                f"Waited in vain for {what}. Faults: {self.faults}. Page:\n{shown}"
            ) from None

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def goto(self, address):
        self.driver.get(self.url + address if address.startswith("/") else address)

    def text(self, selector):
        """It is empty while one page gives way to the next."""
        script = "return [...document.querySelectorAll(arguments[0])].map((one) => one.innerText ?? one.textContent)"
        return " ".join(" ".join(self.run(script, selector) or []).split())

    def sees(self, words, within="body"):
        """Case is ignored, since the style sheet sets some headings in capitals."""
        self.until(lambda: words.lower() in self.text(within).lower(), f"{words!r} in {within}")

    def has(self, selector):
        self.until(lambda: self.driver.find_elements("css selector", selector), selector)

    def live(self):
        self.has("#stream.on")

    def showing(self, name="", among=CONTROLS):
        """The first such control on show, or None. A whole name is preferred to the start of one."""
        pattern = re.compile(f"^{re.escape(name)}") if isinstance(name, str) else name
        found = [pair for pair in self.run(SHOWING, among) or [] if pattern.search(pair[1])]
        return min(found, key=lambda pair: pair[1] != name)[0] if found else None

    def _use(self, name, among, how):
        def attempt():
            if control := self.showing(name, among):
                how(control)
            return control

        self.until(attempt, f"{name!r} among {among}")

    def press(self, name="", among=CONTROLS):
        def click(control):
            # A script is quicker than a person, so that this press could be taken for half of a double tap.
            self.run("document.body.dispatchEvent(new Event('input', { bubbles: true }))")
            self.run("arguments[0].scrollIntoView({ block: 'center', behavior: 'instant' })", control)
            control.click()

        self._use(name, among, click)

    def follow(self, name="", among=CONTROLS):
        """Presses, and waits until the page that it leads to has its scripts."""
        self.run("window.left = true")
        self.press(name, among)
        self.until(
            lambda: self.run("return !window.left && document.readyState === 'complete'"), "a new page"
        )

    def tab(self, name):
        """Goes to one of the table's pages. On a phone some are behind Menu."""
        if not self.showing(name, "nav a"):
            self.press("Menu")
        self.follow(name, "nav a")
        self.live()

    def fill(self, label, text):
        self._use(label, FIELDS, lambda field: (field.clear(), field.send_keys(text)))

    def choose(self, label, option):
        self._use(label, "select", lambda field: Select(field).select_by_visible_text(option))

    def point(self, *squares):
        """Taps one square of the map, or drags through several."""
        looks = []

        def still():
            # The view glides to its place.
            looks.append([self.run(SQUARE, *at) for at in squares])
            return all(looks[-1]) and looks[-3:] == [looks[-1]] * 3

        self.until(still, f"the squares {squares} to be in view")
        self._stroke(*looks[-1])

    def tap(self, name, among):
        """For a link in a drawing, which WebKit's driver cannot click. It aims at the link's words."""
        self._use(name, among, lambda link: self._stroke(self.run(WORDS, link)))

    def _stroke(self, first, *others):
        actions = ActionBuilder(self.driver, mouse=PointerInput(self.pointer, self.pointer), duration=100)
        actions.pointer_action.move_to_location(*first).pointer_down()
        for place in others:
            actions.pointer_action.move_to_location(*place)
        actions.pointer_action.pointer_up()
        actions.perform()

    def fits(self):
        """Fails if the page, or its open dialog, scrolls sideways."""
        spill = self.run(
            """return Math.max(...[document.documentElement, ...document.querySelectorAll("dialog[open], #log")]
                .map((box) => box.scrollWidth - box.clientWidth))"""
        )
        assert spill <= 0, f"{self.driver.current_url} is {spill} px too wide"

    def screenshot(self, path):
        self.driver.save_screenshot(str(path))
