"""A module goes from pasted text to the table, and rooms are written on their map."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.pages import button, dialog, follow, link, live, usable, visit
from tests.campaign.story.test_rooms import SHIP
from tests.web.workshop.tabs import shelved

HERON = (Path(__file__).parents[1] / "samples" / "modules" / "patient-heron-pdf.txt").read_text()
PLACE = {"settings": [{"id": "bar", "name": "The bar"}]}


def test_twenty_pasted_rooms_reach_their_first_fight_in_under_ten_actions(server, laptop, phone):
    referee = server.campaign(name="Salt")
    ann = referee.invite("Ann")
    ann.quick()
    page, hers = laptop(), visit(phone(ann), ann, "/story")
    page.goto("/adventures")
    actions = [
        lambda: follow(page, "Paste a module"),
        lambda: page.get_by_label("Its numbered rooms").fill(HERON),
        lambda: button(page, "Preview the rooms").click(),
        lambda: follow(page, button(page, "Make the adventure")),
        lambda: follow(page, button(page, "Run it in Salt")),
        lambda: button(page, "Go in: 2. Guard Post").click(),
        lambda: follow(page, button(page, "Start the fight: 3 × Pirate")),
    ]
    for number, action in enumerate(actions):
        action()
        if number == 2:
            expect(page.locator(".asking")).to_contain_text("20 rooms, 5 opponents and 2 tables")
            usable(page)
    assert len(actions) < 10
    live(page)
    for number in (1, 2, 3):
        expect(page.locator("main")).to_contain_text(f"Pirate {number}")
    expect(hers.locator("body")).to_contain_text("three chairs round a crate")
    expect(hers.locator("body")).not_to_contain_text("playing cards")


def test_a_room_is_tapped_written_and_stocked_without_leaving_its_page(server, phone):
    home = shelved(
        server.client(host=True), **SHIP | {"rooms": SHIP["rooms"][:1], "events": [], "things": []}
    )
    page = phone(host=True)
    page.goto(f"{home.home}?part=cabin")
    # The mess is in the middle of the plan.
    page.locator("#room-plan svg").click()
    expect(page.locator("#part h3").first).to_contain_text("Xyzzy mess")
    page.get_by_label("What do the players see?").fill("Soup on the ceiling.")
    page.get_by_text("Add foes").click()
    page.get_by_label("new foe, called").fill("Cook")
    button(page, "Make NPC").click()
    expect(page.get_by_role("group", name="Xyzzy mess: the fight")).to_be_visible()
    page.get_by_text("Add loot").click()
    page.get_by_label("What is there?").fill("3 stimdoses\n10 m rope")
    page.get_by_label("Money, in").fill("25")
    for _ in range(2):
        page.keyboard.press("Enter")
    expect(page.get_by_role("group", name="Loot")).to_be_visible()
    usable(page)
    kept = home.stored()
    room, (fight,), (loot,) = kept.rooms[-1], kept.events, kept.things
    assert (room.key, room.read_aloud, fight.room, loot.room) == (
        "2",
        "Soup on the ceiling.",
        room.id,
        room.id,
    )
    assert (kept.parts[fight.foes[0].who].foe.name, loot.credits) == ("Cook", 25)
    assert (loot.contents, loot.hidden) == ({"Stimdose": 3, "10 m rope": 1}, True)

    follow(page, link(page, "Open Xyzzy mess: the fight"))
    assert page.locator("#part").locator("input:visible, textarea:visible, select:visible").count() == 2


def test_a_name_typed_in_the_workshop_changes_in_the_texts_on_the_page(server, laptop):
    cast = [{"id": "boss", "name": "Ida Marsh", "motive": "Marsh wants the ship."}]
    home = shelved(server.client(host=True), cast=cast, briefing="Find Ida Marsh.")
    page = laptop()
    page.goto(f"{home.home}?part=boss")
    page.get_by_label("Name", exact=True).fill("")
    page.keyboard.type("Vera Holt")
    page.keyboard.press("Enter")
    expect(page.locator("textarea[name=motive]")).to_have_value("Holt wants the ship.")
    assert home.stored().briefing == "Find Vera Holt."
    page.locator("#undo").click()
    expect(page.locator("textarea[name=motive]")).to_have_value("Marsh wants the ship.")


def test_the_sequel_is_written_from_what_the_awards_noted(server, laptop):
    referee = server.campaign(name="Again")
    referee.invite("Ann").quick()
    cast = [{"id": "boss", "name": "Ida Marsh", "statistics": SHIP["cast"][0]["statistics"]}]
    referee.do(
        "run", adventure={"id": "one", "system": "frontier", "title": "First Night", "cast": cast} | PLACE
    )
    page = visit(laptop(referee), referee, "/story")
    awards = dialog(page, "Finish and award")
    awards.get_by_text("What a sequel can grow from").click()
    awards.get_by_role("group", name="Got away").get_by_label("Ida Marsh").check()
    usable(page)
    awards.locator("button.primary").click()
    follow(page, "write the sequel")
    expect(page.locator("#generate")).to_contain_text("Ida Marsh got away.")
    follow(page, page.locator("#generate button.primary"))
    assert "Ida Marsh" in referee.client.get(f"{page.url.partition('?')[0]}/markdown").text
