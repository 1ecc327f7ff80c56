"""Designing, generating and mapping adventures in the workshop."""

import json
import re
from base64 import b64encode
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from farstar.formats.native.adventures import ADVENTURE
from farstar.formats.native.bundled import bundled_file
from tests.browser.battlefield import Finger
from tests.browser.pages import button, follow, link, usable
from tests.web.support import picture

PASTED = "Night on the flats\nd100\tEvent\n01\u201360\tWind\n61\u201399\t[[2d6]] raiders\n00\tA hermit"


def saved(page):
    expect(page.locator("#saving")).to_have_text("Saved")


def stored(page):
    """The adventure as its file has it."""
    saved(page)
    return ADVENTURE.loads(page.request.get(page.url.partition("?")[0] + "/file").body())


def press(page, opener):
    """Presses a locator, or the button of that name, and waits until the workshop is drawn again."""
    page.locator("#workshop").evaluate("(old) => old.dataset.old = ''")
    # By keyboard, since two clicks on one spot in quick succession count as a double tap.
    (button(page, opener) if isinstance(opener, str) else opener).press("Enter")
    expect(page.locator("#workshop:not([data-old])")).to_be_visible()


def add(page, kind, name, answers):
    page.get_by_label(f"Name of a new {kind}").fill(name)
    press(page, f"Add {kind}")
    unfold(page)
    answer(page, answers)


def unfold(page):
    """Opens the rest of an event's form."""
    for summary in page.locator("#part details[id^=event-] > summary").all():
        summary.click()


def answer(page, answers):
    for field, text in answers.items():
        control = page.locator(f"[data-owner] [name='{field}']").first
        if control.evaluate("(one) => one.tagName") == "SELECT":
            control.select_option(label=text)
        else:
            control.fill(text)
            # A name that other texts use is saved once it is left.
            control.evaluate("(one) => one.closest('[data-spreads]') && one.blur()")


def onward(page, title):
    usable(page)
    follow(page, f"Next: {title}")


def open_part(page, name):
    follow(page, page.locator(".parts a", has=page.get_by_text(name, exact=True)))
    unfold(page)


def spot(page, column, row):
    """The middle of a square: they are 32 units wide, inside a margin of 16."""
    page.locator("#canvas").scroll_into_view_if_needed()
    svg = page.locator("#drawing > svg")
    box, units = svg.bounding_box(), int(svg.get_attribute("width"))
    return [box[axis] + (32 + 32 * n) * box["width"] / units for axis, n in (("x", column), ("y", row))]


def drag(page, tool, start, end):
    page.get_by_role("radio", name=tool, exact=True).check()
    page.mouse.move(*spot(page, *start))
    page.mouse.down()
    page.mouse.move(*spot(page, *end))
    page.mouse.up()
    saved(page)


def imported(page, data, name="tide.yaml"):
    page.goto("/adventures")
    page.get_by_label("Adventure file").set_input_files(
        {"name": name, "mimeType": "text/yaml", "buffer": data}
    )
    button(page, "Import").click()


def blank_map(page, width, height):
    form = page.locator("details", has_text="Draw one on a blank grid")
    form.locator("summary").click()
    form.get_by_label("Cells across").fill(str(width))
    form.get_by_label("Cells down").fill(str(height))
    press(page, "Start drawing")


def begin(page, title, step="theme"):
    page.goto("/adventures")
    page.get_by_role("textbox", name="Title").fill(title)
    follow(page, button(page, "Start from nothing"))
    page.goto(f"{page.url.partition('?')[0]}?step={step}")


def test_a_small_adventure_is_designed_in_seven_steps_and_run(server, laptop):
    referee, page = server.campaign(name="The Flats"), laptop()
    referee.quick()
    page.goto(f"/adventures?table={referee.campaign}")
    page.get_by_role("textbox", name="Title").fill("The <b>Silent</b> Relay")
    follow(page, button(page, "Start from nothing"))
    review = page.locator("#review")
    expect(review).to_contain_text("The goal is not written")
    page.get_by_label("Rescue someone").check()
    answer(page, {"before": "Raiders took the relay.", "goal": "Bring the keeper home."})
    expect(review).not_to_contain_text("The goal is not written")

    onward(page, "Settings")
    add(page, "setting", "Landing field", {"purpose": "Pick up the trail."})
    add(page, "setting", "Relay hut", {"purpose": "Free the keeper."})
    follow(page, review.get_by_role("link", name="“Relay hut” cannot be reached"))
    expect(page.locator("#part h3")).to_have_text("2 Relay hut")
    open_part(page, "Landing field")
    answer(page, {"leads_to": "2 Relay hut"})

    onward(page, "Events")
    add(page, "clue", "Drag marks", {"text": "They end at the hut.", "leads_to": "2 Relay hut"})
    add(page, "event", "The cell door", {"setting": "2 Relay hut"})
    page.get_by_label("A check to call for").select_option(label="Dexterity")
    press(page, "Add check")
    answer(page, {"checks.0.success_leads_to": "The goal"})
    expect(review).to_contain_text("hangs on a single roll")
    answer(page, {"checks.0.failure_leads_to": "The goal", "leads_to": "A Drag marks"})
    page.get_by_text("Add a table").click()
    page.get_by_label("Type its rows").fill(PASTED.replace("61", "62"))
    button(page, "Preview the table").click()
    expect(page.locator(".adding .problem")).to_contain_text("61")
    page.get_by_label("Type its rows").fill(PASTED)
    button(page, "Preview the table").press("Enter")
    expect(page.locator(".understood")).to_contain_text("61-99")
    press(page, "Add this table")
    button(page, "Roll to try it").click()
    expect(page.locator("#drawn")).to_have_text(re.compile(r"d100: \d+ (Wind|\d+ raiders|A hermit)"))
    foundry = page.request.get(link(page, "Download for Foundry").get_attribute("href")).json()
    assert [row["range"] for row in foundry["results"]] == [[1, 60], [61, 99], [100, 100]]
    page.locator("#part [name=rows]").fill("1-5 Wind\n6 A hermit")
    press(page, "Use these rows")
    add(page, "random event", "Nightfall", {"chance": "30", "hours": "10", "table": "Night on the flats"})
    open_part(page, "Night on the flats")
    expect(page.locator("#part [name=rows]")).to_have_value("1d6  Result\n1-5  Wind\n6  A hermit")
    page.locator("#part [name=name]").fill("After dark")
    press(page, "Rename")

    onward(page, "NPCs and creatures")
    add(page, "NPC or creature", "Raider", {"motive": "Ransom."})
    page.get_by_text("Pick statistics").click()
    press(page, "Make NPC")
    page.get_by_text("Change the numbers").click()
    page.get_by_label("Description").fill("Sunburnt and bored.")
    expect(page.locator("#block")).to_contain_text("Sunburnt and bored.")
    follow(page, "3 Events")
    open_part(page, "The cell door")
    press(page, "Add foes")
    expect(page.locator("#odds")).to_contain_text("The fight in “The cell door”")
    expect(page.locator("#odds")).to_contain_text("Dexterity in “The cell door”")

    follow(page, "5 Special rules")
    add(page, "special rule", "Thin air", {"text": "Running costs 1 Stamina a turn."})
    onward(page, "Outline")
    press(page, "Add a loose end")
    answer(page, {"briefing": "The relay is silent.", "awards.pay": "200", "loose_ends.0": "Who paid them?"})
    expect(page.locator("#flow")).to_contain_text("Relay hut")

    onward(page, "Maps")
    blank_map(page, 9, 5)
    drag(page, "Whole room", (0, 0), (4, 3))
    drag(page, "Corridor", (5, 1), (8, 1))
    expect(review).to_contain_text("cut off")
    drag(page, "Locked door", (4, 1), (4, 1))
    page.get_by_role("radio", name="Number a room").check()
    page.get_by_label("Name of the new key").fill("Cell")
    drag(page, "Number a room", (2, 2), (2, 2))
    page.get_by_role("radio", name="Crates").check()
    page.locator("#canvas").press("ArrowLeft")
    page.locator("#canvas").press("Space")
    usable(page)

    made = stored(page)
    expect(review).to_contain_text("Nothing to fix")
    (chart,) = made.maps.values()
    assert chart.rows == ("#####----", "#...L,,,,", "#x..#----", "#####----", "---------")
    assert [(key.name, key.at) for key in chart.keys] == [("Cell", (2, 2))]
    assert (made.themes, made.awards.pay, made.loose_ends) == (("rescue",), 200, ("Who paid them?",))
    assert made.random_events[0].model_dump(include={"chance", "hours"}) == {"chance": 30, "hours": 10}
    assert made.random_events[0].table == "After dark"
    starts = {
        "Booklet, Letter": b"%PDF",
        "Markdown": b"# The",
        "Players' PNG": b"\x89PNG",
        "Universal VTT": b"{",
    }
    for name, start in starts.items():
        assert page.request.get(link(page, name).get_attribute("href")).body().startswith(start)
    for name, keyed in (("Referee's SVG", True), ("Players' SVG", False)):
        assert ("Cell" in page.request.get(link(page, name).get_attribute("href")).text()) == keyed
    follow(page, button(page, "Run it in The Flats"))
    expect(page.locator("main")).to_contain_text("The <b>Silent</b> Relay")


def test_a_generated_adventure_keeps_what_is_locked_and_has_a_sequel(laptop):
    page = laptop()
    page.goto("/adventures")
    page.get_by_label("Catch criminals").check()
    page.get_by_role("spinbutton", name="Seed").fill("7")
    follow(page, button(page, "Generate"))
    expect(page.locator("#tally")).to_have_text("Ready to play")
    first = stored(page)
    follow(page, "4 NPCs and creatures")
    open_part(page, (kept := first.cast[0]).name)
    answer(page, {"look": "Wears a paper hat."})
    press(page, f"Lock {kept.name}")
    locked = stored(page)
    press(page, "Reroll all that is unlocked")
    second = stored(page)
    assert second.parts[kept.id] == kept.model_copy(update={"look": "Wears a paper hat."})
    assert second.settings != first.settings
    press(page, "Undo rerolling everything")
    assert stored(page) == locked

    follow(page, "7 Maps")
    key, chart = next(iter(first.maps.items()))
    open_part(page, chart.name)
    press(page, f"Reroll {chart.name}")
    assert stored(page).maps[key].cells != chart.cells
    follow(page, "6 Outline")
    follow(page, link(page, "Write a sequel").last)
    follow(page, button(page, "Generate"))
    assert stored(page).origin.facts["sequel/found"] == first.loose_ends[-1].strip()


def test_two_tabs_both_keep_their_work_and_a_deletion_is_undone(laptop):
    page, other = laptop(), laptop()
    data = bundled_file().replace(b"\nid: ", b"\nid: tabs-", 1)
    imported(page, data.replace(b"\nsettings:", b"\nsetings:"))
    line = data[: data.index(b"\nsettings:")].count(b"\n") + 2
    expect(page.get_by_role("alert")).to_contain_text(f"line {line}")
    with page.expect_navigation():
        page.get_by_label("Adventure file").set_input_files(
            {"name": "a.yaml", "mimeType": "", "buffer": data}
        )
        button(page, "Import").press("Enter")
    before, home = stored(page), page.url.partition("?")[0]
    one, two = before.settings[:2]
    page.goto(f"{home}?part={one.id}")
    other.goto(f"{home}?part={two.id}")
    answer(other, {"when": "At dusk."})
    answer(page, {"when": "At dawn."})
    saved(other)
    edited = stored(page)
    assert [setting.when for setting in edited.settings[:2]] == ["At dawn.", "At dusk."]

    press(other, f"Delete {two.name}")
    assert f"'{two.id}'" not in repr(stored(other).model_dump(exclude={"maps"}))
    press(other, f"Undo deleting {two.name}")
    assert stored(other) == edited
    answer(page, {"name": ""})
    expect(page.locator("#part .problem")).to_contain_text("must not be empty")
    expect(page.locator("#saving")).to_have_text("Not saved")

    imported(other, data)
    follow(other, button(other, "Keep both"))
    assert stored(other).settings == before.settings
    assert other.url.partition("?")[0] != home


def test_a_map_is_painted_by_touch_and_by_keyboard_and_pictures_come_in(phone):
    page = phone(host=True)
    begin(page, "Sketches", "maps")
    blank_map(page, 6, 3)
    page.get_by_role("radio", name="Floor").check()
    touch = page.context.new_cdp_session(page)
    for kind, cells in (("touchStart", [(0, 0)]), ("touchMove", [(3, 0)]), ("touchEnd", [])):
        points = [dict(zip("xy", spot(page, *cell), strict=True)) for cell in cells]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(button(page, "Undo drawing on Outpost")).to_be_visible()
    page.get_by_role("radio", name="Water").check()
    page.locator("#canvas").press("ArrowDown")
    page.locator("#canvas").press("Shift+ArrowRight")
    page.get_by_label("Height in cells").fill("2")
    press(page, "Resize")
    assert stored(page).maps["outpost-map"].rows == ("....--", "---~~-")

    Image.new("RGB", (200, 100), "tan").save(picture := BytesIO(), "PNG")
    lit = {
        "resolution": {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 4, "y": 2}, "pixels_per_grid": 50},
        "lights": [{}],
        "image": b64encode(picture.getvalue()).decode(),
    }
    for name, data in (("yard.png", picture.getvalue()), ("lit.dd2vtt", json.dumps(lit).encode())):
        page.get_by_text("Use a picture").click()
        page.get_by_label("Map file").set_input_files({"name": name, "mimeType": "", "buffer": data})
        press(page, "Import map")
    expect(page.locator("#notices")).to_contain_text("Left out: Lights")
    follow(page, "Draw walls and doors")
    page.get_by_role("radio", name="Secret").check()
    Finger(page).tap((1, 0.6))
    follow(page, button(page, "Save"))
    usable(page)
    _, yard, vault = stored(page).maps.values()
    assert (yard.width, yard.height) == (30, 15)
    assert [(door.at, door.kind) for door in vault.doors] == [((1, 1), "secret")]


@pytest.mark.parametrize("system", ["frontier", "frontier-bx", "d30"])
def test_every_step_and_kind_of_part_fits_a_phone(phone, system):
    page = phone(host=True)
    page.goto("/adventures")
    usable(page)
    page.locator("#generate [name=system]").select_option(system)
    page.get_by_role("spinbutton", name="Seed").fill("3")
    follow(page, button(page, "Generate"))
    made, home = stored(page), page.url.partition("?")[0]
    parts = [made.settings[0], made.clues[0], made.random_events[0], made.special_rules[0]]
    parts += [next(e for e in made.events if e.checks), next(one for one in made.cast if one.statistics)]
    opened = [*(part.id for part in parts), next(iter(made.maps)), f"table:{made.tables[0].name}"]
    for query in ("step=theme", "step=outline", *(f"part={part}" for part in opened)):
        page.goto(f"{home}?{query}")
        expect(page.locator("#part")).to_have_count(int(query.startswith("part")))
        expect(page.locator("main")).not_to_contain_text("Something that is gone")
        usable(page)


def test_a_countdown_supplies_and_a_picture_are_added_on_a_phone(phone):
    page = phone(host=True)
    begin(page, "The Long Walk", "settings")
    add(page, "setting", "The liner", {"purpose": "Get aboard."})
    photo = {"name": "liner.png", "mimeType": "image/png", "buffer": picture((2800, 1400))}
    page.get_by_label("A picture").set_input_files(photo)
    expect(page.get_by_alt_text("The picture of The liner")).to_have_js_property("naturalWidth", 1400)
    usable(page)

    follow(page, "5 Special rules")
    add(page, "countdown or counter", "The liner explodes", {"amount": "20", "unit": "Turns of a fight"})
    expect(page.get_by_label("What moves it a step?")).to_be_hidden()
    answer(page, {"started_by": "1 The liner", "supplies": "Yes, in a desert: a ration and 4 litres"})
    saved(page)
    add(page, "countdown or counter", "Alarms", {"amount": "3", "unit": "Times: it is a counter"})
    expect(page.get_by_label("And then until")).to_be_hidden()
    answer(page, {"stepped_by": "1 The liner", "stores": "6"})
    usable(page)
    adventure = stored(page)
    fuse, alarms = adventure.countdowns
    assert (fuse.length, fuse.started_by) == ("20 turns", ("the-liner",))
    assert (alarms.length, alarms.stepped_by) == ("3 times", ("the-liner",))
    assert (adventure.supplies, adventure.stores, list(adventure.pictures)) == ("desert", 6, ["the-liner"])
