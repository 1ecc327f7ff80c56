"""Adventures at the table: the bundled one from the home page to its awards, and travel."""

from playwright.sync_api import expect

from tests.browser.battlefield import Finger, Mouse, ready, stands
from tests.browser.pages import button, dialog, follow, live, submit, usable
from tests.web.server import Seat


def test_try_it_now_to_the_awards(server, laptop, phone):
    screen = laptop()
    follow(screen, screen.get_by_role("button", name="Try it now"))
    live(screen)
    usable(screen)
    client = server.client(host=True)
    listed = next(one for one in client.get("/api/campaigns").json() if one["id"] in screen.url)
    table = Seat(server, client, listed["id"], "referee", listed["invitation"])
    ana, hero = table.invite("Ana"), table.get()["party"][0]["key"]
    table.do("assign", character=hero, seat=ana.seat)
    before = ana.get(f"/characters/{hero}")["values"]
    hand = phone(ana)
    follow(hand, "Story")
    live(hand)
    expect(hand.locator("#story")).to_contain_text("Gannet Quay")
    usable(hand)

    screen.locator("#check-harbour-office-0").click()
    hand.locator("#calls .primary").click()
    assert "inquiry" not in hand.content()
    screen.get_by_role("button", name="Give the clue: The inquiry").first.click()
    expect(hand.locator("#story")).to_contain_text("inquiry")
    dialog(screen, "Pass time")
    submit(screen, "An hour")
    expect(hand.locator("#date")).to_have_text("Year 1, Day 1, 01:00")

    button(hand, "Show the map").tap()
    dialog(screen, "Places")
    submit(screen, "Go to The Wreck")
    for page in hand, screen:
        stands(ready(page), hero, (13, 12))
    button(hand, "New in the scene: The Wreck").tap()
    expect(hand.locator("#story h2").first).to_be_in_viewport()
    button(hand, "Show the map").tap()
    Finger(hand).drag((13, 12), (13, 9))
    stands(screen, hero, (13, 9))
    Mouse(screen).drag((13, 9), (11, 5))
    stands(hand, hero, (11, 5))
    known = ana.get("/map")["explored"]
    button(screen, "Fog").click()
    button(screen, "Reveal a part").click()
    Mouse(screen).tap((5, 6))
    expect(screen.locator("#log .entry").first).to_contain_text("revealed part")
    assert ana.get("/map")["explored"] != known

    follow(screen, screen.locator("#fight-crew"))
    live(screen)
    expect(screen.locator("#forecast")).to_contain_text("that the party wins")
    button(screen, "Roll initiative and start").click()
    expect(hand.locator("#round")).to_contain_text("Round")
    foes = [one["id"] for one in table.get("/fight")["combatants"] if one["foe"]]
    table.do("fight", order={"do": "damage", "who": foes, "points": 60})
    button(screen, "End the fight").click()
    expect(screen.locator("#bar")).to_contain_text("The fight is over")

    follow(screen, "Back to the story")
    live(screen)
    # The way on from each place is in an event that waits for another.
    for place, awaited in (("The Cold Berth", "purser-form"), ("The Spine", "harbourmaster")):
        screen.locator("#story").get_by_role("button", name=f"Go to {place}").first.press("Enter")
        expect(hand.locator("#story h2").first).to_have_text(place)
        screen.locator(f"#tick-{awaited}").press("Enter")
    dialog(screen, screen.get_by_role("button", name="The goal is reached").first)
    submit(screen, "End the adventure and give the awards")
    expect(hand.locator("#story")).to_contain_text("The adventure is over")
    if hand.locator("#scene-toggle").is_visible():
        hand.locator("#scene-toggle").tap()
    follow(hand, "Read the recap")
    expect(hand.locator("main .words")).to_contain_text("put 3 out of the fight")
    after = ana.get(f"/characters/{hero}")["values"]
    assert [after[key]["value"] - before[key]["value"] for key in ("xp", "credits")] == [5, 400]


def test_the_party_rides_the_vehicle_of_its_map(server, laptop):
    table = server.campaign()
    table.quick()
    screen = laptop(table)
    follow(screen, "Story")
    live(screen)
    keys = [{"label": "1", "name": "Camp", "at": [0, 0]}]
    plain = {"kind": "wilderness", "name": "Plain", "cells": "..\n..\n..", "riding": 16, "keys": keys}
    camp = {"id": "camp", "name": "Camp", "map": "plain", "key": "1"}
    trip = {"id": "trip", "system": "frontier", "title": "Trip", "settings": [camp], "maps": {"plain": plain}}
    table.do("run", adventure=trip)
    expect(screen.get_by_label("km an hour")).to_have_value("16")
    for key in "ArrowDown", "ArrowDown", "Enter", "Enter":
        screen.locator(".board").press(key)
    # Two hexes of 8 km.
    expect(screen.locator("#date")).to_have_text("Year 1, Day 1, 01:00")
