from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from farstar.formats.native.adventures import ADVENTURE
from tests.web.support import picture
from tests.web.workshop.tabs import shelved

SAMPLE = ADVENTURE.load(Path(__file__).parents[2] / "samples" / "adventure-v1-countdowns.yaml")


@pytest.fixture
def tab(server):
    return shelved(server.client(host=True), **SAMPLE.model_dump())


def photo(width):
    return {"file": ("photo.png", picture((width, 30)))}


def shown_width(tab):
    images = [one for one in tab.page.all("img") if one["class"] == "illustration"]
    return Image.open(BytesIO(tab.client.get(images[0]["src"]).content)).width if images else None


def test_a_countdown_is_added_answered_and_reviewed(tab):
    tab = tab.at("step=rules").press("Add countdown", name="The tide")
    assert "The countdown “The tide” has no length" in tab.page.text
    answers = {"amount": "2", "unit": "days", "at": "9.30", "secret": "true", "event": "blast"}
    for name, value in (answers | {"started_by": "captain", "stopped_by": "goal"}).items():
        assert tab.type(name, value).is_success
    tide = tab.stored().parts["the-tide"]
    assert (tide.length, tide.secret, tide.event) == ("2 days, then until 09:30", True, "blast")
    assert (tide.started_by, tide.stopped_by) == (("captain",), ("goal",))
    assert "Ready to play" in tab.at("step=rules").page.text
    refused = tab.type("at", "teatime")
    assert (refused.status_code, "not a time of day" in refused.text) == (422, True)


def test_supplies_and_terrains(tab):
    rules, sinkhole = tab.at("step=rules"), tab.at("part=sinkhole")
    rules.type("supplies", "counted")
    rules.type("stores", "3")
    sinkhole.type("terrains", "hills", "swamp")
    stored = tab.stored()
    assert (stored.supplies, stored.stores) == ("counted", 3)
    assert stored.parts["sinkhole"].terrains == ("hills", "swamp")
    assert "at most 100" in rules.type("stores", "101").text


def test_deleting_a_part_takes_it_out_of_every_countdown(tab):
    before = tab.stored()
    page = tab.at("part=reactor").press("Delete The reactor").page
    assert "“The liner explodes”, so it now begins with the adventure" in page.text
    tab.at("part=code").press("Delete The shutdown")
    tab.at("part=blast").press("Delete The blast")
    fuse, _, alarms = tab.stored().countdowns
    assert (fuse.started_by, fuse.stopped_by, fuse.event, alarms.stepped_by) == (
        (),
        ("goal",),
        "",
        ("liner",),
    )
    assert tab.reload().press("Undo").press("Undo").press("Undo").stored() == before


@pytest.mark.parametrize("part", ["camp", "captain"])
def test_a_picture_is_added_replaced_removed_and_brought_back(tab, part):
    tab = tab.at(f"part={part}")
    assert shown_width(tab.press("Add picture", files=photo(40))) == 40
    assert shown_width(tab.press("Replace picture", files=photo(50))) == 50
    assert shown_width(tab.press("Remove the picture")) is None
    assert [shown_width(tab.press("Undo")) for _ in range(3)] == [50, 40, None]
    assert shown_width(tab.press("Redo")) == 40


def test_typing_neither_carries_a_picture_nor_disturbs_it(tab):
    one, other = tab.at("part=camp"), tab.at("part=camp")
    other.type("look", "Tents.")
    one.press("Add picture", files=photo(40))
    reply = other.type("look", "Tents, and a fire.")
    camp = tab.stored().parts["camp"]
    assert (camp.look, shown_width(one.reload())) == ("Tents, and a fire.", 40)
    assert camp.picture[:60] not in reply.text + tab.client.get(one.address).text
    kept = tab.client.get(one.page.all("img", having="class")[-1]["src"])
    assert "immutable" in kept.headers["Cache-Control"]


def test_a_tab_cannot_replace_or_remove_a_picture_that_it_has_not_seen(tab):
    one, second, third = (tab.at("part=code") for _ in range(3))
    one.press("Replace picture", files=photo(40))
    for stale in (second.press("Replace picture", files=photo(50)), third.press("Remove the picture")):
        assert "another tab has changed that" in stale.page.text
        assert shown_width(stale) == 40


def test_what_is_refused(tab, server):
    camp, before = tab.at("part=camp"), tab.stored()
    button = camp.button("Add picture")
    assert "notes.txt is not a PNG" in camp.send(button, {"file": ("notes.txt", b"Hello")}).text
    assert "Choose a file" in camp.send(button).text
    assert camp.post(f"{camp.home}?part=reactor&do=picture", {}, photo(40)).status_code == 404
    assert tab.stored() == before
    assert tab.client.get(f"{tab.home}/picture?part=camp").status_code == 404
    assert tab.client.get(f"{tab.home}/picture?part=code").headers["Content-Type"] == "image/png"
    assert server.client().get(f"{tab.home}/picture?part=code").status_code == 403
