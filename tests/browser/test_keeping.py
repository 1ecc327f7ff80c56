"""Updating and restoring a campaign under its players, seat links on a shared phone, and recovering from damage."""

import re
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.pages import LAPTOP, PHONE, Devices, button, follow, link, live, usable
from tests.web.frozen_play import errand, noise
from tests.web.server import Server


def test_players_follow_an_update_and_come_back_with_a_restore(server, laptop, phone, tmp_path):
    seat = server.campaign(name="There and back")
    ann = phone(seat.invite("Ann"))
    (tmp_path / "old.json").write_bytes(seat.client.get(f"{seat.url}/export").content)
    bob = seat.invite("Bob")
    bob.do("say", text="Played since")
    referee = laptop()
    referee.goto("/campaigns/new")
    referee.get_by_label("Campaign file").set_input_files(tmp_path / "old.json")
    button(referee, "Import the campaign").click()
    expect(referee.locator(".problem")).to_contain_text(
        "The file is older: updating loses the last 2 entries"
    )
    referee.get_by_label("Campaign file").set_input_files([])
    expect(button(referee, "Update it")).to_be_hidden()
    referee.get_by_label("Campaign file").set_input_files(tmp_path / "old.json")
    button(referee, "Import the campaign").click()
    follow(referee, button(referee, "Update it"))
    expect(ann).to_have_url(referee.url)
    live(ann)
    other_tab = referee.context.new_page()
    for tab in (referee, other_tab):
        tab.goto("/bin")
        row = tab.get_by_role("listitem").filter(has_text="There and back")
        button(row, "Restore").click()
        expect(row).to_contain_text("The players are in There and back (copy 2): Ann seated")
        usable(tab)
    for tab in (referee, other_tab):
        follow(tab, button(tab, "Move the players to this copy"))
        expect(tab).to_have_url(seat.url)
    expect(ann).to_have_url(seat.url)
    expect(ann.locator("#log")).to_contain_text("Played since")
    assert bob.do("say", text="Back again")


def test_a_seat_link_on_a_phone_with_a_seat_asks_first(server, laptop, phone):
    seat = server.campaign()
    ann, bob = phone(seat.invite("Ann")), seat.invite("Bob")
    address = re.search(r"/seat/[\w-]+", seat.client.post(f"{seat.url}/players/{bob.seat}/link").text)[0]
    referee = laptop()
    referee.goto(address)
    expect(referee.locator("main")).to_contain_text("cannot take Bob's seat")
    ann.goto(address)
    usable(ann)
    follow(ann, link(ann, "Stay Ann"))
    assert bob.do("say", text="Still Bob")
    ann.goto(address)
    follow(ann, button(ann, "Give up Ann's seat and be Bob"))
    expect(ann).to_have_url(seat.url)
    assert bob.send("say", text="Gone").status_code == 404


def test_a_damaged_campaign_is_recovered_from_the_home_page(browser, tmp_path):
    with Server(tmp_path) as server:
        seat = server.campaign()
        player = seat.invite("Ann")
        for text in ("Kept", "Spoiled", "Later"):
            player.do("say", text=text)
        server.campaign(name="Untouched")
    with closing(sqlite3.connect(tmp_path / "farstar.sqlite3")) as database, database:
        database.execute("UPDATE web_logged SET event = '' WHERE number = 3")
    with Server(tmp_path) as server, closing(Devices(browser, server)) as devices:
        referee, ann = devices.open(LAPTOP, host=True), devices.open(PHONE)
        ann.context.add_cookies([{"name": "farstar_device", "value": player.token, "url": server.url}])
        ann.reload()
        expect(ann.locator("main")).to_contain_text("You keep your seat")
        expect(referee.get_by_role("link", name="Untouched")).to_be_visible()
        usable(ann)
        follow(referee, link(referee, "Recover it up to its last good entry"))
        usable(referee)
        follow(referee, button(referee, "Open it up to entry 2"))
        expect(referee.locator("#log")).to_contain_text("Kept")
        ann.goto(seat.url)
        expect(ann).to_have_url(referee.url)
        live(ann)
    assert not devices.faults


def test_an_export_and_its_import_show_their_progress(server, laptop, tmp_path):
    seat, referee = server.campaign(name="Out and in"), laptop()
    # Large enough to be checked in a second process, which takes long enough to be seen.
    seat.do("run", adventure=errand("frontier", noise(600, 1, "PNG")))
    referee.goto(f"{seat.url}/settings")
    with referee.expect_download() as download:
        link(referee, "Export the campaign").click()
    assert download.value.suggested_filename == "Out and in.farstar"
    download.value.save_as(tmp_path / "out.farstar")
    expect(referee.get_by_role("progressbar", name="The file is written")).to_have_js_property("value", 1)
    usable(referee)
    referee.goto("/campaigns/new")
    expect(referee.get_by_role("progressbar")).to_be_hidden()
    referee.get_by_label("Campaign file").set_input_files(tmp_path / "out.farstar")
    button(referee, "Import the campaign").click()
    expect(referee.get_by_role("progressbar")).to_be_visible()
    expect(referee.locator(".problem")).to_contain_text("The file holds the same entries", timeout=120_000)
    expect(referee.get_by_role("progressbar")).to_be_hidden()
    with referee.expect_navigation(timeout=120_000):
        button(referee, "Keep both").click()
    expect(referee.locator("#log")).to_contain_text("Find the keeper.")
