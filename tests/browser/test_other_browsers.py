"""Whole journeys in WebKit, which is Safari's engine, and in Firefox. Any error in a script fails them."""

import re

import pytest

from tests.browser.battlefield import Battle
from tests.browser.engines.launch import LAPTOP
from tests.web.maps.dialog import upload


def rolls(seat):
    return [line for entry in seat.get("/log") for line in entry["lines"] if line["kind"] == "roll"]


def join_and_make_a_character(page, referee):
    page.goto(f"/join/{referee.invitation}")
    page.sees("Open in browser")
    page.fill("Your own name", "Zoë")
    page.follow("Join the table")
    page.live()
    page.follow("Make or bring a character")
    page.follow("Guide me")
    page.press("Roll for me")
    page.press("Continue")
    page.sees("Choose a race", "h1")
    page.press(re.compile("Vrusk"), "label.choice")
    page.sees("Vrusk", ".preview")
    page.fits()
    page.press("Continue")
    page.sees("Move up to 10 points", "h1")
    page.follow("Choose the rest for me")
    page.live()
    page.sees("Vrusk", "main")
    page.fits()


def roll_and_answer_a_call(page, referee):
    page.press(among="#n-dex")
    page.has("dialog:modal")
    page.fits()
    page.press("Roll")
    page.has("#log .roll")
    page.has("#dialog:not([open])")

    referee.do("call", what="STR", reason="The hatch is stuck")
    page.sees("The hatch is stuck")
    page.press("Real dice")
    page.choose("Tens die", "00")
    page.choose("Ones die", "7")
    page.press("Send the roll")
    # No Strength is below 25, so 07 succeeds.
    page.until(lambda: page.text("#log .won .die").split()[:1] == ["7"], "the success in the log")
    assert len(rolls(referee)) == 2


def look_behind_the_menu(page):
    assert not page.showing("Stars", "nav a")
    page.press("Menu")
    page.has(":popover-open")
    page.tab("Stars")
    page.tap("Dramune", ".sky a")
    page.sees("Outer Reach", "#voyage")
    page.fits()
    for name in "Goods", "Journal", "Table":
        page.tab(name)
        page.fits()


def take_a_seat_and_fight(page, battle):
    offer = battle.referee.client.post(f"{battle.referee.url}/players/{battle.ann.seat}/link")
    page.goto(re.search(r"/seat/[\w-]+", offer.text)[0])
    page.follow("I am Ann")
    page.tab("Fight")
    page.has("#ground[data-awaited='0']")
    # Half of DEX 50, less 10 for short range until Rik has closed in.
    page.sees("15%", ".plate[data-on=thug-1]")
    page.point((2, 2), (4, 2), (5, 2))
    page.has(f"#token-{battle.rik}[data-at='5,2']")
    page.sees("25%", ".plate[data-on=thug-1]")
    page.point((7, 2))
    page.sees("half DEX", "#card")
    assert page.run("return document.documentElement.scrollHeight <= innerHeight")
    page.press(re.compile("laser pistol", re.IGNORECASE), "#card button")
    page.until(lambda: any("Thug 1 (laser pistol)" in line for line in battle.referee.lines()), "the shot")
    battle.undo_any_knockout()
    page.sees("Tess's turn", "#bar")
    assert battle.combatant(battle.rik)["at"] == [5, 2]


def test_a_players_evening_on_a_phone(server, other_browser):
    page, referee = other_browser(), server.campaign()
    join_and_make_a_character(page, referee)
    roll_and_answer_a_call(page, referee)
    look_behind_the_menu(page)
    take_a_seat_and_fight(page, Battle(server))


def test_a_referee_calls_a_check_draws_walls_and_writes_on_a_laptop(server, other_browser):
    page, referee = other_browser(size=LAPTOP, dark=False), server.campaign()
    ann = referee.invite("Ann")
    ann.quick(name="Rik")
    page.goto(server.link)
    page.goto(referee.url)
    page.live()
    page.press("Call for a check")
    page.choose("Check", "Dexterity")
    page.fill("What it is for", "The ledge crumbles")
    page.press("Call for it")
    page.has("#dialog:not([open])")
    assert "The ledge crumbles" in ann.client.get(ann.url).text

    upload(referee)
    page.goto(f"{referee.url}/maps/walls")
    page.press("Wall")
    page.point((0.5, 0.5), (2, 0.5), (3.5, 0.5))
    page.has("#lines .wall .edge[d='M1,1L4,1']")
    page.follow("Save")
    page.has("#ground[data-awaited='0']")

    page.goto("/adventures")
    page.fill("Title", "The Silent Relay")
    page.follow("Start from nothing")
    page.fill("Title", "The Loud Relay")
    file = page.run("return location.pathname") + "/file"
    page.until(lambda: "The Loud Relay" in referee.client.get(file).text, "the title to be saved")
    page.fits()


def test_leaving_a_page_is_not_taken_for_a_lost_connection(server, other_browser):
    """WebKit reports the requests that a page leaves behind as failed."""
    page, referee = other_browser(), server.campaign()
    page.goto(server.link)
    page.goto(referee.url)
    page.live()
    page.run(
        """const source = document.body.appendChild(document.createElement("span"));
        htmx.ajax("GET", arguments[0], { source, swap: "none" }).catch(() => {});
        addEventListener("pagehide", () => (sessionStorage.lastShown = document.body.textContent));""",
        f"{referee.url}/stream?seen=0",
    )
    page.follow("Rules")
    shown = page.run("return sessionStorage.lastShown")
    assert "The Rim" in shown and "cannot be reached" not in shown


@pytest.mark.parametrize("other_browser", ["webkit"], indirect=True)
def test_the_journeys_would_notice_a_fault(other_browser):
    page = other_browser()
    page.goto("/")
    page.run(
        """const add = (fields) => document.head.append(Object.assign(document.createElement("script"), fields));
        add({ textContent: "1" });
        // This page has no star map, so the star map's script throws.
        add({ type: "module", src: "/static/farstar/stars.js" });"""
    )
    for words in "Breach of script-src", "TypeError":
        page.until(lambda words=words: words in str(page.faults), words)
    page.faults.clear()
