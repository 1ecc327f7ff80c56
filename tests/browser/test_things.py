"""Adding things in play, the builders, the garage and the workshop's things, in a real browser."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.battlefield import Mouse, ready, unhurried
from tests.browser.pages import button, dialog, follow, link, live, submit, usable, visit
from tests.campaign.things.bench import person
from tests.web.support import change


def test_a_robot_is_priced_as_it_is_built_and_then_bought(server, phone):
    table = server.campaign()
    ana = table.invite("Ana")
    change(table, ana.quick(name="Rax"), "pay", credits=9000)
    page = visit(phone(ana), ana, "/things")
    follow(page, "Build a robot")
    page.get_by_label("Level", exact=True).fill("5")
    expect(page.locator("#design")).to_contain_text("is of level 2 to 4")
    expect(page.locator("#buy")).to_have_count(0)
    button(page, "Level: less").click()
    expect(page.locator("#price")).to_have_text("5,000 Cr")
    page.get_by_label("Name").fill("<b>Rex</b>")
    page.get_by_label("Name").press("Enter")
    page.get_by_label("Security Lock").check()
    expect(page.locator("#price")).to_contain_text("5,500 Cr")
    page.reload()
    usable(page)
    with page.expect_download() as download:
        link(page, "Export").click()
    assert json.loads(download.value.path().read_text())["programming"]["locked"]
    follow(page, button(page, "Buy it"))
    expect(page.locator("#things")).to_contain_text("<b>Rex</b>")


def test_a_computer_is_built_and_stood_in_the_scene(server, laptop):
    table = server.campaign()
    page = visit(laptop(table), table, "/things")
    follow(page, "Build a computer")
    for program, level in (("Analysis", "2"), ("Commerce", "2"), ("Information Storage", "1")):
        page.get_by_label(program, exact=True).fill(level)
    expect(page.locator("#price")).to_have_text("10,000 Cr")
    usable(page)
    follow(page, button(page, "Place it where the party is"))
    live(page)
    usable(page)
    assert [one["name"] for one in table.get("/things")["here"]] == ["Level 1 computer"]


def test_a_vehicle_is_rented_and_taken_across_country(server, laptop, phone):
    table = server.campaign()
    ana = table.invite("Ana")
    ana.quick(name="Rax")
    table.do("find", credits=1000)
    page = visit(phone(ana), ana, "/things")
    follow(page, "Buy or rent a vehicle")
    usable(page)
    follow(page, page.locator("#rent-hover-car"))
    country = {"kind": "wilderness", "name": "Plain", "metres": 36_000, "cells": "...\n..."}
    country["keys"] = [{"label": "1", "name": "Camp", "at": [0, 0]}]
    settings = [{"id": "camp", "name": "Camp", "map": "plain", "key": "1"}]
    table.do(
        "run",
        adventure={
            "id": "a",
            "system": "frontier",
            "title": "A",
            "settings": settings,
            "maps": {"plain": country},
        },
    )
    referee = visit(laptop(table), table, "/story")
    ready(referee)
    referee.locator("#board").focus()
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        referee.keyboard.press(key)
    usable(referee)
    button(referee, "Travel here").click()
    expect(page.locator("#things")).to_contain_text("964 of 1,000 km left")
    assert table.get()["clock"]["seconds"] == 1800
    dialog(page, page.locator(".card.thing"))
    usable(page)
    submit(page, "Fill it up: 44 Cr")


@pytest.mark.parametrize("system", ["frontier", "frontier-bx", "d30"])
def test_the_referee_sets_a_computer_on_the_map_and_edits_it(server, laptop, system):
    table = server.campaign(system)
    table.quick(name="Rax")
    table.do("lay-map", map={"kind": "interior", "name": "Room", "cells": "######\n#....#\n#....#\n######"})
    page = visit(laptop(table), table, "/fight")
    ready(page)
    button(page, "Add a thing").click()
    Mouse(page).tap((4, 1))
    button(page.locator("#dialog"), "Computer").click()
    form = page.locator("#dialog")
    form.get_by_label("Name", exact=True).fill("Oracle")
    form.get_by_label("File's name").first.fill("Diary")
    form.get_by_label("What it says").first.fill("Dear diary.")
    usable(page)
    submit(page, "Add it")
    expect(page.locator(".map-thing")).to_have_count(1)
    unhurried(page)
    Mouse(page).tap((4, 1))
    expect(form).to_contain_text("Diary")
    form.locator("#referees-hand").evaluate("one => one.open = true")
    usable(page)
    button(form, "Edit it").click()
    form.get_by_label("Security").fill("3")
    submit(page, "Save")
    (oracle,) = table.get("/things")["here"]
    assert (oracle["at"], oracle["facts"]) == ([4, 1], {"Security": "level 3", "Files": "Diary"})


@pytest.mark.parametrize("system", ["frontier", "frontier-bx", "d30"])
def test_a_chase_is_set_up_in_one_form(server, laptop, system):
    table = server.campaign(system)
    table.quick(name="Rax")
    page = visit(laptop(table), table, "/fight")
    form = dialog(page, "Chase")
    if system == "d30":
        form.get_by_label("The party's vehicle").fill("Steam coach")
        form.get_by_label("They ride").fill("Black sedan")
    usable(page)
    follow(page, button(form, "Start the chase"))
    expect(page.locator("#road .ride")).to_have_count(2)
    usable(page)


def test_a_driver_crashes_from_a_phone_and_the_referee_undoes_it(server, laptop, phone):
    table = server.campaign()
    ana = table.invite("Ana")
    ana.do("bring", character=person("frontier", "Rax", {"technician": 1}, {}).model_dump(mode="json"))
    rax = ana.get()["party"][0]["key"]
    crews = [{"vehicle": "hover-car", "driver": rax}]
    table.do("chase", crews=crews, foes_ride="ground-car", opponent="typical-human", ground="highway")
    page, referee = visit(phone(ana), ana, "/fight"), visit(laptop(table), table, "/fight")

    def health():
        return next(one["health"] for one in ana.get("/fight")["combatants"] if one["own"])

    def wait_for_round(number):
        while (fight := ana.get("/fight"))["round"] < number or not any(
            one["may_act"] and one["own"] for one in fight["combatants"]
        ):
            table.do("fight", order={"do": "end-turn"})
        expect(page.locator("#fight h1")).to_have_text(f"Round {number}")

    wait_for_round(1)
    expect(page.get_by_label("The road", exact=True)).to_contain_text("Next:")
    usable(page)
    # From its turn speed of 70, a hover car gains 80 in a turn.
    for number, speed in ((2, "150"), (3, "230")):
        page.locator(f"#pace-{speed}").click()
        expect(referee.locator("#road .ours")).to_contain_text(speed)
        wait_for_round(number)
    before = table.get("/fight/chase"), health()

    # A stunt fails on 100, and 100 more than a speed of 230 rolls the car.
    form = dialog(page, button(page, "Stunt"))
    form.get_by_text("I rolled real dice").click()
    form.locator("[name=faces]").fill("100,100")
    form.locator("[name=rest]").check()
    submit(page, "Do it")
    expect(referee.locator("#log")).to_contain_text("goes out of control: roll")
    assert health() != before[1]
    for one in (page, referee):
        usable(one)
    button(referee.locator("#log"), "Undo").first.click()
    expect(page.locator("#pace-250")).to_be_visible()
    assert (table.get("/fight/chase"), health()) == before


def test_the_workshop_edits_a_computer_and_puts_it_on_its_square(laptop):
    page = laptop()
    follow(page, button(page, "Or try a break-in and getaway"))
    page.goto("/adventures")
    follow(page, page.get_by_role("link", name="The Quiet Ledger").first)
    page.goto(f"{page.url.partition('?')[0]}?step=cast&part=tally")
    page.locator("#thing-square svg").click(position={"x": 200, "y": 100})
    expect(page.locator("#part [name=at]")).not_to_have_value("10, 2")
    square = page.locator("#part [name=at]").input_value()
    page.get_by_label("Name of a new file").fill("Recipes")
    button(page, "Add file").click()
    expect(page.get_by_label("File's name").last).to_have_value("Recipes")
    page.reload()
    expect(page.locator("#part [name=at]")).to_have_value(square)
    usable(page)
    page.locator("#thing-square").scroll_into_view_if_needed()
    usable(page)
