"""The table display on a TV."""

import pytest
from playwright.sync_api import expect

from tests.browser.battlefield import Battle, ready, stands, token
from tests.browser.pages import button, dialog, live, usable, visit
from tests.campaign.battlefield.field import GUNS
from tests.web.frozen_play import noise
from tests.web.support import display_code

TV = {"viewport": {"width": 1920, "height": 1080}}
CORRIDOR = "\n".join(["#" * 90, "#R" + "." * 87 + "#", "#T" + "." * 87 + "#", "#" * 90])


@pytest.fixture
def tv(devices):
    def switch_on(code):
        page = devices.open(TV)
        page.goto(f"/display/{code}")
        live(page)
        return page

    return switch_on


@pytest.mark.parametrize("system", GUNS)
def test_it_follows_a_fight_and_shows_only_what_the_party_sees(server, tv, system):
    battle = Battle(server, system)
    screen = ready(tv(display_code(battle.referee)))
    expect(screen.locator("#company li b")).to_have_text(["Rik", "Tess", "Thug 1", "Thug 2"])
    expect(screen.locator("#company .current")).to_contain_text("Rik")
    expect(screen.locator("#tokens .token")).to_have_count(4)
    battle.order("act", actor=battle.rik, manoeuvre=battle.gun, targets=["thug-1"])
    last = screen.locator("#rolls .entry:visible")
    expect(last.locator(".won, .lost").first).to_contain_text("Rik")
    battle.referee.do("roll", dice="1d2*0+77")
    battle.referee.do("roll", dice="1d2*0+88", secret=True)
    battle.referee.do("countdown", name="Reactor", amount=3)
    expect(screen.locator("#clock")).to_contain_text("Reactor")
    expect(last.locator(".die")).to_have_text("77")
    battle.referee.do("undo", event=battle.referee.get("/log")[-3]["number"])
    expect(last).to_contain_text("Rik")
    assert screen.evaluate("document.documentElement.scrollHeight <= innerHeight")
    usable(screen)


def test_the_map_follows_whoever_moves(server, tv):
    battle = Battle(server, drawing=CORRIDOR)
    screen = ready(tv(display_code(battle.referee)))
    for key, at in ((battle.tess, (85, 2)), (battle.rik, (3, 1))):
        battle.put(key, at)
        stands(screen, key, at)
        expect(token(screen, key)).to_be_in_viewport()


def test_the_referee_opens_it_shows_the_code_and_a_picture_and_switches_it_off(server, laptop):
    referee = server.campaign()
    desk = visit(laptop(referee), referee, "/players")
    button(dialog(desk, "Table display"), "Make a link for the display").click()
    with desk.context.expect_page() as opened:
        desk.get_by_role("link", name="Open it in a new tab").click()
    screen = opened.value
    live(screen)
    button(desk, "Show the joining code").click()
    expect(screen.locator("#joining")).to_contain_text("--lan")
    button(desk, "Hide the joining code").press("Enter")
    expect(screen.locator("#joining")).to_be_hidden()
    referee.invite("Ann").quick(name="Kix")
    expect(screen.locator("#company")).to_contain_text("Kix")
    entry = referee.do("entry", name="The wreck", picture=noise(40, 4))["number"]
    referee.do("show", entry=f"e{entry}")
    expect(screen.get_by_alt_text("The wreck")).to_have_js_property("naturalWidth", 40)
    button(desk, "Switch the display off").click()
    expect(screen.locator("main")).to_contain_text("no longer open")
