"""Looting, giving and splitting pay, with two players on phones."""

from playwright.sync_api import expect

from tests.browser.pages import button, dialog, follow, live, part, submit, usable, visit

PIRATE = {"id": "pirate", "system": "frontier", "name": "Pirate", "gear": {"musket": 1, "powder-and-shot": 2}}


def test_the_fallen_are_looted_and_the_spoils_shared(server, laptop, phone):
    table = server.campaign()
    ana, bo = table.invite("Ana"), table.invite("Bo")
    rax, _ = ana.quick(name="Rax"), bo.quick(name="Zil")
    table.do("new-fight")
    table.do("fight", order={"do": "add", "opponent": PIRATE, "count": 3, "distance": 5})
    table.do("fight", order={"do": "start"})
    table.do(
        "fight",
        faces="99",
        order={"do": "act", "actor": "pirate-1", "manoeuvre": "musket", "targets": [rax], "extra": True},
    )
    hand, other = phone(ana), visit(phone(bo), bo, "/goods")
    follow(hand, "Fight")
    live(hand)
    expect(hand.locator("#loot")).to_be_hidden()
    table.do("fight", order={"do": "damage", "who": ["pirate-1", "pirate-2", "pirate-3"], "points": 500})
    follow(hand, hand.locator("#loot"))
    live(hand)
    usable(hand)
    first = hand.get_by_role("region", name="Pirate 1")
    expect(first).to_contain_text("19 of 20 rounds left")
    button(first, "Take 1 Musket, not loaded").click()
    expect(other.get_by_role("region", name="Pirate 1")).not_to_contain_text("Musket")
    other.locator("#take-everything").click()
    expect(hand.locator("#fallen")).to_contain_text("Nothing to take from")

    hand.goto(f"{ana.url}/characters/{rax}")
    live(hand)
    box = dialog(part(hand, "Gear"), hand.locator("#sheet").get_by_role("button", name="Powder and shot"))
    button(box, "Give…").click()
    box.get_by_label("The locker").check()
    usable(hand)
    submit(hand, "Give")
    expect(other.locator("#locker")).to_contain_text("19 of 20 rounds left")

    screen = visit(laptop(table), table, "/goods")
    dialog(screen, "Pay the party").get_by_label("Sum to share").fill("101")
    screen.keyboard.press("Enter")
    expect(screen.get_by_label("What it is for")).to_be_focused()
    submit(screen, "Split it")
    expect(other.locator("#party-purse .big")).to_have_text("1 Cr")
    dialog(other, "Put in").get_by_label("Amount").fill("9")
    submit(other, "Give")
    expect(screen.locator("#party-purse .big")).to_have_text("10 Cr")
    dialog(other, "Split")
    submit(other, "Split it")
    expect(screen.locator("#log")).to_contain_text("5 Cr each to Rax and Zil")


def test_the_referee_stocks_and_empties_the_locker(server, laptop):
    table = server.campaign("d30")
    hero = table.quick(name="Rax")
    screen = visit(laptop(table), table, "/goods")
    box = dialog(screen, "Add found goods")
    box.get_by_label("Item from the list").fill("lamp")
    box.get_by_label("How many", exact=True).fill("3")
    box.get_by_label("Money").fill("40")
    usable(screen)
    submit(screen, "Add it")
    dialog(screen, "Add found goods").get_by_text("not on the list").click()
    box.get_by_label("Name").fill("Jade idol")
    submit(screen, "Add the unlisted item")
    dialog(screen, screen.locator("#locker .lot", has_text="Lamp")).get_by_text("spent, sold or lost").click()
    box.get_by_label("How many to remove").fill("2")
    submit(screen, "Remove it")
    expect(screen.locator("#locker .lot")).to_have_text(["Hand lamp", "Jade idol"])
    follow(screen, "Rax")
    live(screen)
    button(screen, "Take 1 Jade idol").click()
    expect(screen.locator("#locker .lot")).to_have_text(["Hand lamp"])
    screen.locator(f"#goods-of-{hero} summary").click()
    dialog(screen, "Give everything…")
    submit(screen, "Give everything")
    expect(screen.locator(f"#goods-of-{hero}")).to_contain_text("Nothing at all")

    table.do("split", pay=25)
    screen.goto(f"{table.url}/characters/{hero}")
    live(screen)
    dialog(screen, screen.locator("#sheet [hx-get$='/money']").first).get_by_label("Amount").fill("7")
    button(box, "Give…").click()
    expect(box.get_by_label("Amount, in")).to_have_value("7")
    submit(screen, "Give")
    assert table.get("/goods")["characters"][0]["credits"] == 18


def test_the_loot_is_offered_beside_a_map_too(server, phone):
    table = server.campaign()
    ana = table.invite("Ana")
    ana.quick(name="Rax")
    hall = {"kind": "interior", "name": "Hall", "cells": "#######\n#.....#\n#.....#\n#######"}
    settings = [{"id": "hall", "name": "Hall", "map": "hall"}]
    table.do(
        "run",
        adventure={
            "id": "raid",
            "system": "frontier",
            "title": "Raid",
            "settings": settings,
            "maps": {"hall": hall},
        },
    )
    table.do("new-fight")
    table.do("fight", order={"do": "add", "opponent": PIRATE})
    hand = phone(ana)
    follow(hand, "Fight")
    live(hand)
    expect(hand.locator("#stage")).to_be_visible()
    table.do("fight", order={"do": "damage", "who": ["pirate-1"], "points": 500})
    follow(hand, hand.locator("#loot"))
    expect(hand.locator("#fallen")).to_contain_text("Musket")
