"""A campaign of three evenings, two adventures and a voyage. The server stops after each evening."""

from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.battlefield import Mouse, ready, stands
from tests.browser.pages import LAPTOP, PHONE, Devices, button, dialog, follow, live, submit, tab, usable
from tests.campaign.story.test_adventuring import BASE
from tests.web.frozen_play import adventure_file, noise
from tests.web.server import Server
from tests.web.support import change, upload, value

PIRATE = {"id": "pirate", "system": "frontier", "name": "Pirate", "gear": {"musket": 1, "powder-and-shot": 1}}
DUNES = {
    "id": "dunes",
    "system": "frontier",
    "title": "The Dry Station",
    "supplies": "desert",
    "settings": [{"id": "hall", "name": "Hall", "look": "Sand on the floor.", "map": "base", "key": "1"}],
    "events": [
        {"id": "raid", "name": "Raid", "setting": "hall", "foes": [{"who": "pirate", "distance": 6}]},
        {"id": "storm", "name": "The storm", "read_aloud": "The roof lifts."},
    ],
    "clues": [{"id": "chart", "name": "A chart", "text": "It marks Triad.", "picture": noise(16, 1)}],
    "cast": [{"id": "pirate", "name": "Pirate", "motive": "Xyzzy pays him.", "statistics": PIRATE}],
    "countdowns": [{"id": "wind", "name": "The storm breaks", "amount": 30, "event": "storm"}],
    "maps": {"base": BASE},
}
DOCKS = {
    "id": "docks",
    "system": "frontier",
    "title": "The Wet Dock",
    "settings": [{"id": "quay", "name": "Quay", "look": "Rain and cranes."}],
    "awards": {"pay": 100, "experience": 3},
}


class Group:
    """A referee at a laptop and Ana on a phone, who keep their devices from one evening to the next."""

    def __init__(self, browser, folder):
        self.server = Server(folder)
        self.devices, self.table = Devices(browser, self.server), self.server.campaign()
        self.ana = self.table.invite("Ana")
        self.rax = self.ana.quick(name="Rax")
        for adventure in DUNES, DOCKS:
            upload(self.table.client, "/adventures/import", adventure_file(adventure)).raise_for_status()
        self.screen = self.devices.open(LAPTOP, self.table, flaky=True)
        self.hand = self.devices.open(PHONE, self.ana, flaky=True)

    def both(self, name):
        for page in self.screen, self.hand:
            tab(page, name)

    def it_is(self, date):
        for page in self.screen, self.hand:
            expect(page.locator("#date")).to_have_text(f"Year 1, {date}")
            usable(page)

    def sail(self, star, tickets):
        self.both("Stars")
        self.screen.get_by_role("link", name=star, exact=True).click()
        form = dialog(self.screen, "Book passage")
        form.get_by_label("Journey class").check()
        form.get_by_label("Who pays").select_option("purse")
        # It is seven light-years, at 100 Cr each.
        expect(form.locator("#sail")).to_contain_text(f"{700 * tickets} Cr")
        usable(self.screen)
        form.locator("#sail").click()
        expect(form).to_be_hidden()

    def go_home_and_come_back(self):
        tab(self.screen, "Journal")
        follow(self.screen, "Evenings")
        live(self.screen)
        self.screen.locator("#next-evening").click()
        expect(self.hand.locator("#previously")).to_be_visible()
        self.server.stop()
        self.server = Server(self.server.folder, port=self.server.port)
        for page in self.screen, self.hand:
            page.goto(self.table.url)
            live(page)


@pytest.fixture
def group(browser, tmp_path):
    group = Group(browser, tmp_path)
    yield group
    group.devices.close()
    group.server.stop()
    assert not group.devices.faults


def in_the_desert(group):
    screen, hand, table = group.screen, group.hand, group.table
    for item, count in ("survival-rations", 3), ("water-pack", 12):
        table.do("find", item=item, count=count)
    group.both("Story")
    dialog(screen, "Choose an adventure")
    submit(screen, "Run The Dry Station")
    expect(hand.locator(".countdown")).to_contain_text("The storm breaks")
    stands(ready(screen), group.rax, (1, 1))
    Mouse(screen).drag((1, 1), (5, 2))
    stands(ready(hand), group.rax, (5, 2))
    dialog(screen, "Outline, clues, tables").get_by_text("Clues", exact=True).click()
    submit(screen, "Give A chart")

    follow(screen, screen.locator("#fight-raid"))
    live(screen)
    table.do("fight", order={"do": "damage", "who": ["pirate-1"], "points": 500})
    tab(hand, "Fight")
    usable(hand)
    follow(hand, hand.locator("#loot"))
    live(hand)
    button(hand, "Take all").tap()
    expect(hand.locator("#fallen")).to_contain_text("Nothing to take from Pirate")
    table.do("clear-fight")

    group.both("Table")
    change(table, group.rax, "wound", points=value(table, group.rax, "STA"))
    dialog(screen, screen.locator("#date"))
    button(screen, "Sleep for the night").click()
    expect(screen.locator("#peril")).to_contain_text("Rax")
    usable(screen)
    submit(screen, "Go back")
    button(screen.locator("#log .entry").first, "Undo").click()
    expect(screen.locator("#log .entry").first).to_contain_text("undid")
    dialog(screen, screen.locator("#date"))
    submit(screen, "Rest for a day")
    group.it_is("Day 2, 00:00")

    tab(hand, "Journal")
    form = dialog(hand, "New entry")
    form.get_by_label("Name", exact=True).fill("Our plan")
    form.get_by_label("What everyone knows").fill("Follow a chart to the docks.")
    follow(hand, button(form, "Save"))
    live(hand)
    expect(hand.locator("#entry").get_by_role("link", name="a chart").first).to_be_visible()


def at_the_docks(group):
    screen, hand = group.screen, group.hand
    expect(hand.locator("#previously")).to_contain_text("It marks Triad.")
    group.it_is("Day 2, 00:00")
    button(hand, "Close the recap").tap()
    tab(screen, "Story")
    dialog(screen, "Adventures")
    submit(screen, "Pause The Dry Station")
    expect(hand.locator(".countdown")).to_have_count(0)
    group.table.do("find", credits=2200)
    group.table.do("locate", world="Gran Quivera")
    group.sail("Cassidine", 1)
    group.it_is("Day 9, 00:00")

    group.both("Story")
    dialog(screen, "Choose an adventure")
    submit(screen, "Run The Wet Dock")
    expect(hand.locator("#story")).to_contain_text("Rain and cranes.")
    dialog(screen, "Pass time").get_by_role("button", name="Countdowns").click()
    form = screen.locator("#dialog")
    form.get_by_label("Name").fill("The sea returns")
    form.get_by_label("Or at a time of day").fill("3:00")
    usable(screen)
    submit(screen, "Start it")
    dialog(screen, "Pass time")
    submit(screen, "5 hours")
    group.it_is("Day 9, 03:00")
    dialog(screen, screen.locator(".countdown.urgent"))
    submit(screen, "Remove it")

    tab(screen, "Table")
    follow(screen, "Add a companion")
    screen.get_by_label("Name", exact=True).first.fill("Bex")
    screen.get_by_label("Played by").select_option(label="Ana")
    screen.get_by_label("A day's wage").fill("10")
    usable(screen)
    follow(screen, button(screen, "Add NPC"))
    tab(screen, "Story")
    dialog(screen, "Finish and award")
    submit(screen, "End the adventure and give the awards")


def back_in_the_desert(group):
    screen, hand = group.screen, group.hand
    expect(hand.locator("#previously")).to_contain_text("Rain and cranes.")
    expect(hand.locator(".companion.yours")).to_contain_text("Bex")
    group.it_is("Day 9, 03:00")
    button(hand, "Close the recap").tap()
    group.sail("Prenglar", 2)
    group.it_is("Day 16, 03:00")
    group.both("Goods")
    # Three fares of 700, and seven days' wages of 10.
    expect(hand.locator("#party-purse .big")).to_have_text("30 Cr")
    usable(hand)

    group.both("Story")
    dialog(screen, "Adventures")
    usable(screen)
    submit(screen, "Resume The Dry Station")
    stands(ready(hand), group.rax, (5, 2))
    expect(hand.locator("#story")).to_contain_text("It marks Triad.")
    expect(hand.locator(".countdown")).to_contain_text("10 hours")
    dialog(screen, "Pass time")
    submit(screen, "Rest for a day")
    group.it_is("Day 16, 13:00")
    expect(screen.locator("#story .card").first).to_contain_text("The roof lifts.")


def test_three_evenings(group):
    in_the_desert(group)
    explored = group.ana.get("/map")["explored"]
    group.go_home_and_come_back()
    at_the_docks(group)
    group.go_home_and_come_back()
    back_in_the_desert(group)
    assert group.ana.get("/map")["explored"] == explored

    tab(group.hand, "Journal")
    follow(group.hand, "Evenings")
    usable(group.hand)
    printed = group.hand.request.get(group.hand.locator("form.chronicle").get_attribute("action"))
    pages = PdfReader(BytesIO(printed.body())).pages
    chronicle = " ".join(" ".join(page.extract_text() for page in pages).split())
    for words in "Evening 3", "Sand on the floor.", "Bex joins the party.", "Follow a chart", "Pirate":
        assert words in chronicle
    assert "Xyzzy" not in chronicle
