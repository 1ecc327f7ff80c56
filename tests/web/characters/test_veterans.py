"""Copying, arming and correcting a character over HTTP, and the doors that refuse."""

import pytest

from farstar import characters
from farstar.formats.native.characters import CHARACTER
from tests.web.support import change, upload, value

SCRIPT = {"HX-Request": "true"}


def test_the_api_takes_figures_as_numbers_and_lists(referee, ann):
    vex = characters.enter("frontier", "Vex", {"DEX": 70}, skills={"beam": 4})
    ann.do("bring", character=vex.model_dump(mode="json"))
    key = ann.get()["party"][0]["key"]
    figures = {"skill": "beam", "ranges": [5, 20, None, None, None], "seu": 2, "heavy": False}
    change(ann, key, "gain", item="Blaster", own={"name": "Blaster", "damage": "3d10", "figures": figures})
    assert value(ann, key, "own-blaster") == 75
    assert (
        "Choose one range"
        in ann.send("check", character=key, what="blaster", when=["point blank", "short"]).text
    )
    assert (
        ann.send("change", character=key, action={"do": "correct", "values": {"hand": "left"}}).status_code
        == 403
    )
    assert (
        "Better hand from none to Left"
        in change(referee, key, "correct", values={"hand": "left"})["lines"][0]["text"]
    )


def test_the_dead_neither_roll_nor_are_called_on(referee, ann):
    key = ann.quick()
    referee.do("call", what="STR", characters=[key])
    change(ann, key, "wound", points=500)
    assert ann.get()["calls"] == []
    for refused in (
        ann.send("check", character=key, what="STR"),
        referee.send("call", what="STR", characters=[key]),
    ):
        assert (refused.status_code, "is dead, and cannot roll" in refused.text) == (422, True)
    assert "number chance" not in ann.client.get(f"{ann.url}/characters/{key}").text
    assert "<form" not in ann.client.get(f"{ann.url}/characters/{key}/number?of=STR").text


@pytest.mark.parametrize(("name", "cause"), [(" ", "no name"), ("W" * 81, "at most 80")])
def test_a_name_that_the_table_cannot_show_is_refused_but_its_file_opens(ann, name, cause):
    file = CHARACTER.dumps(characters.quick("frontier", seed=1).model_copy(update={"name": name}))
    assert characters.sheet(CHARACTER.loads(file)).name == name
    refused = upload(ann.client, f"/characters/import?table={ann.campaign}", file)
    assert (refused.status_code, cause in refused.text) == (422, True)
    assert ann.client.post(f"/characters/paper?table={ann.campaign}", data={"name": name}).status_code == 422
    renaming = {"do": "describe", "detail": "name", "text": name}
    assert ann.send("change", character=ann.quick(), action=renaming).status_code == 422


@pytest.mark.parametrize(
    ("skills", "levels", "cause"), [(["Law", "Law"], [30, 40], "given twice"), ([""], [30], "Name the skill")]
)
def test_no_line_of_skills_is_dropped_in_silence(server, skills, levels, cause):
    form = {"name": "Lir", "skill": skills, "level": levels}
    assert cause in server.client().post("/characters/paper?system=d30", data=form, headers=SCRIPT).text
