"""A fight on a map at a real server, and a mouse and fingers to play it with."""

from playwright.sync_api import expect

from tests.browser.pages import live
from tests.campaign.battlefield.field import FIRST, GUNS, soldier, thug

# `R` is Rik, `T` is Tess, and a digit is that thug. The third is behind a closed door.
DECK = """
################
#........#.....#
#.R....1.#.....#
#........+..3..#
#.T...x2.#.....#
#........#.....#
####L###########
"""


class Battle:
    """Ann plays Rik, whose turn it is, and the referee plays Tess. `chart` replaces the drawing's own map."""

    def __init__(self, server, system="frontier", drawing=DECK, chart=None, start=True, foe=None):
        self.referee, self.gun, rows = server.campaign(system), GUNS[system], drawing.split()
        self.ann = self.referee.invite("Ann")
        self.rik, self.tess = (
            f"c{seat.do('bring', character=soldier(system, name, rifle=False).model_dump(mode='json'))['number']}"
            for seat, name in ((self.ann, "Rik"), (self.referee, "Tess"))
        )
        marks = {
            sign: (x, y) for y, row in enumerate(rows) for x, sign in enumerate(row) if sign in "RT123456"
        }
        cells = "\n".join(rows).translate({ord(sign): "." for sign in marks})
        do = self.referee.do
        do("lay-map", map=chart or {"kind": "interior", "name": "Deck", "cells": cells})
        do("fog", fog="manual")
        self.put(self.rik, marks.pop("R"))
        self.put(self.tess, marks.pop("T"))
        do("uncover", hide=True)
        do("fog", fog="sight")
        if marks:
            do("new-fight")
            self.order("add", opponent=foe or thug(system), count=len(marks), hidden=True)
            for number, at in marks.items():
                self.put(f"thug-hidden-{number}", at)
            self.order("reveal", who=[f"thug-hidden-{number}" for number in sorted(marks)])
            if start:
                self.order("start", faces=FIRST[system])

    def order(self, do, faces=None, **fields):
        return self.referee.do("fight", faces, order={"do": do, **fields})

    def put(self, key, at):
        self.referee.do("token", token=key, at=at)

    def combatant(self, key):
        return next(one for one in self.referee.get("/fight")["combatants"] if one["id"] == key)

    def undo(self, seat):
        seat.do("undo", event=max(entry["number"] for entry in seat.get("/log")))

    def undo_any_knockout(self):
        """One shot in fifty knocks the thug out, which may win the fight or leave Rik a shot to spare."""
        effects = self.combatant("thug-1")["effects"]
        for effect in effects:
            self.order("end-effect", who="thug-1", name=effect["name"])
        if effects and not self.combatant(self.rik)["done"]:
            self.order("end-turn", who=self.rik)

    def to_the_foes(self):
        for key in self.rik, self.tess:
            self.order("end-turn", who=key)

    def show(self, page, tab="fight"):
        page.goto(f"{self.referee.url}/{tab}")
        return ready(page)


def ready(page):
    """Waits until the stage is live, and has its ground."""
    live(page)
    expect(page.locator("#ground")).to_have_attribute("data-awaited", "0")
    return page


def token(page, key):
    return page.locator(f"#token-{key}")


def stands(page, key, at):
    expect(token(page, key)).to_have_attribute("data-at", f"{at[0]},{at[1]}")


def chance_on(page, key):
    return page.locator(f".plate[data-on={key}]")


def point(page, column, row):
    """Where the middle of a square is on the screen. It fails if something else lies over it there."""
    x, y, clear = page.evaluate(
        """([column, row]) => {
            const board = document.getElementById("board");
            const { x, y } = new DOMPoint(column + 0.5, row + 0.5).matrixTransform(board.getScreenCTM());
            return [x, y, board.contains(document.elementFromPoint(x, y))];
        }""",
        [column, row],
    )
    assert clear, f"The square {column},{row} is out of view or covered."
    return x, y


def view_of(page):
    """The left, top, width and height of what the map shows, in squares."""
    return [float(part) for part in page.locator("#board").get_attribute("viewBox").split()]


def never_scrolls(page):
    """Fails unless the map and every button of the bar are on the screen, with the page as it stands."""
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    for part in page.locator("#board, #bar-buttons > *").all():
        expect(part).to_be_in_viewport(ratio=0.99)


def unhurried(page):
    """A test is quicker than a person, so that its next press could be taken for half of a double tap."""
    page.locator("body").dispatch_event("input")


class Mouse:
    def __init__(self, page):
        self.page = page

    def tap(self, at):
        self.page.mouse.click(*point(self.page, *at))

    def press(self, control):
        unhurried(self.page)
        control.click()

    def pull(self, start, end):
        """Drags, and does not let go."""
        self.page.mouse.move(*point(self.page, *start))
        self.page.mouse.down()
        self.page.mouse.move(*point(self.page, *end), steps=5)

    def let_go(self):
        self.page.mouse.up()

    def drag(self, start, end):
        self.pull(start, end)
        self.let_go()


class Finger(Mouse):
    """Real touch events, which the browser may take for scrolling if the page lets it."""

    def __init__(self, page):
        self.page, self.session, self.clock = page, page.context.new_cdp_session(page), 0

    def _touch(self, kind, *points, after=0.01):
        # Each event says when it happened, so that a slow machine does not turn a tap into a long press.
        self.clock = self.page.evaluate("Date.now() / 1000") if kind == "touchStart" else self.clock + after
        fingers = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        self.session.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers, "timestamp": self.clock}
        )

    def _slide(self, starts, ends):
        self._touch("touchStart", *starts)
        for step in range(1, 7):
            ways = zip(starts, ends, strict=True)
            self._touch(
                "touchMove", *((x + (a - x) * step / 6, y + (b - y) * step / 6) for (x, y), (a, b) in ways)
            )

    def tap(self, at, seconds=0.05):
        self._touch("touchStart", point(self.page, *at))
        self._touch("touchEnd", after=seconds)

    def press(self, control):
        unhurried(self.page)
        control.tap()

    def pull(self, start, end):
        self._slide([point(self.page, *start)], [point(self.page, *end)])

    def let_go(self):
        self._touch("touchEnd")

    def pinch(self, at, before, after):
        """Two fingers on either side of a square, so many pixels from it."""
        x, y = point(self.page, *at)
        self._slide([(x - before, y), (x + before, y)], [(x - after, y), (x + after, y)])
        self.let_go()
