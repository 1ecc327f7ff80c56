"""Finds every form, button and self-saving field on the served pages, submits it, and reads the value back."""

import json
import re
from base64 import b64encode

import pytest

from tests.web.support import picture
from tests.web.workshop.tabs import Tab, parsed

SYSTEMS = ["frontier", "frontier-bx", "d30"]
ROOM_VERBS = ("room-foes", "room-loot", "room-event", "room-thing")
WORDS = "Zo\u00eb <b> & co"
ROWS = "1d6  Result\n1-4  Dust\n5-6  A hermit"
VTT = {
    "resolution": {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 4, "y": 2}, "pixels_per_grid": 50},
    "image": b64encode(picture((200, 100))).decode(),
}
MAP_FILES = {"yard.png": picture((300, 200)), "vault.dd2vtt": json.dumps(VTT).encode()}
# Text fields that take something other than words, by the end of their names.
SPECIAL = {"rows": ROWS, "number": "2d4", "damage": "3d6", "later_damage": "1d4", "later_rounds": "1d6"}
SPECIAL |= {"ranges": "5/10/20", "snares": "STR", "skill_lines": "Tracking = 45", "at": "09:30"}
SPECIAL |= {"failure_damage": "2d6", "key": "9"}


def other_value(control):
    """Something that the control offers or allows, and does not hold."""
    if control["name"].endswith("affliction.kind"):
        return "poison"  # The one that every system has.
    if control.tag == "select":
        offered = [one.attributes.get("value", one.text) for one in control.all("option")]
        return next((value for value in reversed(offered) if value and value != control.value), control.value)
    if control["type"] == "number":
        low, high = int(control["min"] or 1), int(control["max"] or 20)
        if control["name"] in ("width", "height"):
            return str(int(control.value) + 1)
        return next(str(n) for n in (*range(max(low, 3), high + 1)[:2], low) if str(n) != control.value)
    if control["name"] == "at" and "square" in control.closest("data-field").text.lower():
        return "2, 3"
    return SPECIAL.get(control["name"].rpartition(".")[2], WORDS)


def filled(form):
    """Entries with another value in every field, and every box ticked the other way."""
    entries = {}
    for one in form.controls:
        values = entries.setdefault(one["name"], [])
        if one["type"] == "checkbox":
            values += [] if "checked" in one else [one.value]
        elif one["type"] in ("hidden", "radio"):
            values.append(one.value)
        elif one["type"] != "file":
            values.append(other_value(one))
    return entries


def accepted(tab, send):
    """Sends, and says yes if asked to check how it was read."""
    reply = send({})
    if "Farstar-Not-Done" in reply.headers:
        reply = send({"choice": parsed(reply.text).all("button")[0]["value"]})
    assert reply.status_code == 200, f"{tab.address}: {reply.request.content[:300]}: {reply.text[:300]}"
    return reply


def with_every_kind_of_part(client, system):
    made = client.post("/adventures/generate", data={"system": system, "seed": 3, "length": "short"})
    tab = Tab(client, f"{made.url.path}?step=maps")
    tab.press("Start drawing", kind="cave").reload().press("Start drawing", kind="wilderness")
    for name, data in MAP_FILES.items():
        tab.reload().press("Import map", files={"file": (name, data)})
        key = tab.page.all(having="data-query")[0]["data-query"]
        assert tab.at(key).save("stroke", {"tool": "key", "cells": "[[1, 1]]", "name": "Gate"})[0].is_success
    return tab


def every_page(first):
    """Every page that the workshop's own links lead to."""
    tabs, waiting = {}, [first.address]
    while waiting:
        if (address := waiting.pop()) not in tabs:
            tabs[address] = tab = Tab(first.client, address)
            waiting += [one["href"] for one in tab.page.all("a") if one["href"].startswith(f"{first.home}?")]
    return list(tabs.values())


def kind_of(tab):
    """Pages with the same fields, forms and brushes are of one kind."""
    names = {re.sub(r"\d+", "", one["name"]) for one in tab.page.controls}
    return frozenset(
        names
        | {one["value"] for one in tab.page.controls if one["name"] == "tool"}
        - {one["value"] for one in tab.page.all(having="data-row")}
    )


def sweep_fields(tab):
    names = {
        re.sub(r"\d+", "", one["data-field"]): one["data-field"] for one in tab.page.all(having="data-field")
    }
    expected = {}
    for name in names.values():
        expected[name] = values = filled(tab.box(name))[name]
        accepted(tab, lambda more, name=name, values=values: tab.type(name, *values, **more))
    tab.reload()
    for name, values in expected.items():
        assert set(tab.shows(name)) == set(values) - {""}, f"{tab.address}: {name}"
    return {(tab.address, name) for name in expected}


def sweep_statistics(tab, form, send):
    """Every field at once. Gear must be what the game sells, so it is cut to its first line."""
    typed = filled(form) | {"gear": ["".join(form.entries["gear"][0].splitlines()[:1])]}
    accepted(tab, lambda more: send(typed | more))
    back = tab.reload().page.all("form", having="hx-post")
    entries = next(one for one in back if one["hx-post"] == form["hx-post"]).entries
    for name, values in typed.items():
        if name != "seen":
            assert entries.get(name, []) == values, f"{tab.address}: {name}"


def state(tab):
    """A digest of the whole adventure."""
    return tab.button("Undo")["data-stamp"]


def sweep_buttons(tab, pressed):
    """Each must change the adventure, keep the words that were typed, and be undone."""
    for button in tab.reload().page.all("button"):
        poster = button.closest("hx-post")
        verb = poster and re.search(r"do=([\w-]+)", poster["hx-post"])
        if not verb or verb[1] in ("undo", "redo", "statistics") or "disabled" in button:
            continue
        what = (verb[1], poster.entries.get("group", poster.entries.get("rows", [""]))[0])
        what += (re.split(r"[:.]", button["value"])[0] if button["name"] in ("make", "row") else "",)
        what += (kind_of(tab),) if verb[1] in ("delete", "resize", "remove-key") else ()
        if what in pressed:
            continue
        before, typed = state(tab), filled(poster)
        files = (
            {"file": ("yard.png", MAP_FILES["yard.png"])} if verb[1] in ("import-map", "picture") else None
        )
        if verb[1] == "reroll" and "is fixed by" in (reply := tab.send(button)).text:
            continue
        if verb[1] != "reroll":
            reply = accepted(tab, lambda more, b=button, f=files, t=typed: tab.send(b, f, **t, **more))
        assert reply.status_code == 200, reply.text
        after = tab.at("step=theme")
        assert state(after) != before, what
        # A name for a new foe is not wanted when one of the cast is picked.
        if [WORDS] in typed.values() and button["id"] != "room-foes":
            assert WORDS in parsed(reply.text).text + str([c.value for c in parsed(reply.text).controls]), (
                what
            )
        assert state(after.press("Undo")) == before, what
        pressed.add(what)


@pytest.mark.slow
@pytest.mark.parametrize("system", SYSTEMS)
def test_every_field_and_button_of_the_workshop(server, system):
    first = with_every_kind_of_part(server.client(host=True), system)
    adventure, pages = first.stored(), every_page(first)
    ids = {key for key in (*adventure.parts, *adventure.maps) if re.search(r"-\d|-map$|-clue$", key)}
    for tab in pages:
        assert not ids & set(re.findall(r"[\w-]+", tab.page.text)), tab.address
        assert not re.search(r"(?<![\d.,])1 (rows|cells|rounds|keys|foes)\b", tab.page.text), tab.address
    kinds = {kind_of(tab): tab for tab in pages}.values()
    pressed, answered = set(), set()
    for tab in kinds:
        sweep_buttons(tab, pressed)
    for tab in kinds:
        answered |= sweep_fields(tab.reload())
        for form in tab.page.all("form", having="data-whole"):
            sweep_statistics(tab, form, lambda typed, tab=tab: tab.save("statistics", typed)[0])
            tab.press("Save")

    mapped = {
        adventure.maps[key].kind for key in adventure.maps for at, _ in answered if at.endswith(f"={key}")
    }
    assert mapped == {"interior", "wilderness", "picture"}
    assert {"metres", "riding", "keys.0.note", "checks.0.why", "foes.0.distance", "loose_ends.0", "rows"} <= {
        re.sub(r"\d+", "0", name) for _, name in answered
    }
    verbs = "add delete up add-row drop-row pick-statistics lock reroll add-table rename-table generate-map"
    assert {*verbs.split(), "blank-map", "import-map", "resize", "remove-key", "picture", *ROOM_VERBS} <= {
        one[0] for one in pressed
    }


def test_every_brush_of_every_kind_of_map(server):
    first = with_every_kind_of_part(server.client(host=True), "frontier")
    charts = {chart.kind: key for key, chart in first.stored().maps.items()}
    for key in charts.values():
        tab = first.at(f"part={key}")
        for tool in [one for one in tab.page.controls if one["name"] == "tool" and one["value"]]:
            stroke = {"tool": tool["value"], "row": tool["data-row"], "cells": "[[0, 0], [2, 1]]"}
            reply, _ = tab.save("stroke", stroke)
            assert reply.status_code == 200, (stroke, reply.text)
        assert {one.at for one in first.stored().maps[key].keys} == {(2, 1)}
    assert len(charts) == 3


@pytest.mark.slow
@pytest.mark.parametrize("system", SYSTEMS)
def test_every_form_of_the_shelf(server, system):
    shelf = Tab(client := server.client(host=True), "/adventures")
    made = {}
    for label in ("Generate", "Start from nothing"):
        button = shelf.button(label)
        typed = filled(button.closest("hx-post")) | {"system": [system], "party": [""], "strength": ["2"]}
        made[label] = Tab(client, shelf.send(button, **typed).headers["HX-Redirect"])
    story, blank = (tab.stored() for tab in made.values())
    asked = {"seed": 3, "party_size": 3, "strength": 2, "length": "long"}
    assert story.origin.model_dump(exclude={"facts"}) == asked
    assert (len(story.themes), story.system, blank.system, blank.title) == (6, system, system, WORDS)

    sequel = Tab(client, f"/adventures?sequel={story.id}&end=1")
    reply = sequel.send(sequel.button("Generate"))
    assert (
        Tab(client, reply.headers["HX-Redirect"]).stored().origin.facts["sequel/found"] == story.loose_ends[1]
    )
    file = {"file": ("a.yaml", client.get(f"/adventures/{blank.id}/file").content)}
    assert shelf.send(shelf.button("Import"), file).status_code == 409
    for label in ("Keep both", "Update it"):
        copy = Tab(client, shelf.send(shelf.button(label), file).headers["HX-Redirect"])
        assert copy.stored().title == WORDS
    copy.send(copy.button("Delete the adventure"))
    assert client.get(copy.home).status_code == 404


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_form_of_the_opponents(server, system):
    shelf = Tab(client := server.client(host=True), f"/opponents?system={system}")
    ways = {one["value"].partition(":")[0]: one for one in shelf.page.all("button") if one["name"] == "make"}
    for button in ways.values():
        reply = shelf.send(button, **filled(button.closest("hx-post")))
        tab = Tab(client, reply.raise_for_status().headers["HX-Redirect"])
        before = client.get(f"{tab.home}/file").json()
        tab.press("Save")
        assert client.get(f"{tab.home}/file").json() | {"provenance": ""} == before | {"provenance": ""}
        save = tab.button("Save")
        sweep_statistics(tab, save.closest("hx-post"), lambda typed, t=tab, b=save: t.send(b, **typed))
    assert {"blank", "npc", "known"} <= ways.keys()
    file = {"file": ("a.json", client.get(f"{tab.home}/file").content)}
    copy = Tab(client, shelf.send(shelf.button("Keep both"), file).headers["HX-Redirect"])
    assert copy.page.all("h1")[0].text == WORDS
    copy.send(copy.button("Delete"))
    assert client.get(copy.home).status_code == 404
