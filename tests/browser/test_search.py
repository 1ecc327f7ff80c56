"""The referee's search box, by keyboard and by finger."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.battlefield import ready
from tests.browser.pages import button, dialog, fits, follow, live, submit, usable, visit
from tests.web.support import tried


def box(page):
    return page.locator("#search-box")


def chosen(page):
    return box(page).get_by_role("option", selected=True)


def ask(page, typed):
    """Without waiting for the list, as a quick typist would not."""
    page.keyboard.press("/")
    page.keyboard.type(typed)
    page.keyboard.press("Enter")


@pytest.mark.parametrize("system", ["frontier", "frontier-bx", "d30"])
def test_enter_opens_and_a_second_enter_changes_nothing(server, laptop, system):
    referee = server.campaign(system)
    referee.quick(name="Zorya")
    page, log = laptop(referee), referee.get("/log")
    for typed, title in ("rest", "Pass time"), ("xp", "Reward"), ("dice", "Roll dice"):
        ask(page, typed)
        expect(page.locator("#dialog-title")).to_have_text(title)
        expect(page.locator("#dialog-title")).to_be_focused()
        page.keyboard.press("Enter")
        page.keyboard.press("Escape")
        expect(page.locator("#dialog")).to_be_hidden()
    with page.expect_navigation():
        ask(page, "zor")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Zorya")
    assert referee.get("/log") == log


def test_arrows_choose_and_the_keys_leave_typing_alone(referee_page):
    page = referee_page
    chat = page.get_by_label("Say something")
    chat.press_sequentially("and/or")
    expect(chat).to_have_value("and/or")
    dialog(page, "Private notes").get_by_role("button", name="Close").focus()
    page.keyboard.press("Control+k")
    expect(box(page)).to_be_hidden()
    page.keyboard.press("Escape")

    page.keyboard.press("Control+k")
    expect(chosen(page)).to_contain_text("Start a fight")
    page.keyboard.type("initiative")
    expect(box(page).get_by_role("group", name="Rules")).to_be_visible()
    expect(box(page).get_by_role("option").nth(1)).to_contain_text("Initiative")
    usable(page)
    page.keyboard.press("ArrowUp")
    expect(box(page).get_by_role("option").last).to_have_attribute("aria-selected", "true")
    for key in "ArrowDown", "ArrowDown", "Enter":
        page.keyboard.press(key)
    expect(page.locator("#dialog-title")).to_have_text("Initiative")

    ask(page, "qqqq")
    expect(box(page).get_by_role("status")).to_contain_text("Nothing matches “qqqq”")
    page.keyboard.press("Escape")
    expect(box(page)).to_be_hidden()


@pytest.fixture
def referee_page(server, laptop):
    return laptop(server.campaign())


def test_it_is_on_every_page_and_the_top_bar_fits(server, laptop):
    referee = tried(server)
    page = laptop(referee)
    for width in 1280, 1120, 800:
        page.set_viewport_size({"width": width, "height": 800})
        expect(button(page, "Search")).to_be_in_viewport(ratio=1)
        fits(page)
    for path in "/story", "/fight", "/things", "/journal", "/goods", "/stars", "/players", "/settings":
        button(visit(page, referee, path), "Search").click()
        expect(chosen(page)).to_be_visible()
    page.keyboard.press("Escape")
    follow(page, "Rules")
    ask(page, "reward")
    expect(page.locator("#dialog-title")).to_have_text("Reward")


def test_on_a_phone_a_place_is_read_and_then_gone_to(server, phone):
    referee = tried(server)
    page = phone(referee)
    button(page, "Search").tap()
    page.keyboard.type("the wreck")
    expect(chosen(page)).to_contain_text("The Wreck")
    usable(page)
    chosen(page).tap()
    expect(page.locator("#dialog-title")).to_have_text("The Wreck")
    usable(page)
    with page.expect_navigation(url=re.compile("/story$")):
        submit(page, "Take the party there")
    live(page)
    expect(button(ready(page), "Read the scene: The Wreck")).to_be_visible()
    button(page, "Search").tap()
    button(box(page), "Cancel").tap()
    expect(box(page)).to_be_hidden()


def test_without_a_connection_it_says_so_and_recovers(server, laptop):
    page = laptop(server.campaign(), flaky=True)
    page.context.set_offline(True)
    page.keyboard.press("/")
    expect(box(page).locator(".problem")).to_contain_text("cannot be reached")
    page.context.set_offline(False)
    page.keyboard.type("xp")
    expect(chosen(page)).to_contain_text("Reward")
