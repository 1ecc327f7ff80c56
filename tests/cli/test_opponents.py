from pathlib import Path

import pytest

from tests.support import farstar

NEW = ("opponent", "new", "--system", "frontier")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("system", ["frontier", "frontier-bx", "d30"])
def test_what_is_listed_can_be_made_and_shown(system):
    listed = farstar("opponent", "list", "--system", system, "--json").json
    assert listed["opponents"][-1]["name"] in farstar("opponent", "list", "--system", system).out
    for way in (
        [listed["opponents"][-1]["id"]],
        ["--role", listed["roles"][0], "--race", listed["races"][0], "--strength", 6],
        ["--robot", next(iter(listed["robots"]))],
        ["--creature", "--size", listed["sizes"][0], "--diet", listed["diets"][0]],
        *(["--blank", kind] for kind in ("npc", "robot", "creature")),
    ):
        made = farstar("opponent", "new", "--system", system, *way, "--json").json
        file = made.pop("file")
        assert farstar("opponent", "show", file, "--json").json == made
        assert made["name"] in farstar("opponent", "show", file).out


def test_a_seed_repeats_and_no_file_is_lost():
    first, second = (farstar(*NEW, "--creature", "--seed", 3, "--json").json for _ in range(2))
    assert first["opponent"] == second["opponent"]
    assert first["file"] != second["file"]
    assert "--force" in farstar(*NEW, "mordax", "-o", first["file"]).err
    assert farstar(*NEW, "mordax", "-o", first["file"], "--force", "--json").json["name"] == "Mordax"


def edit(*changes):
    return farstar("opponent", "edit", "foe.json", *changes, "--json")


def test_editing_an_npc():
    farstar(*NEW, "typical", "human", "-o", "foe.json")
    assert edit("--name", "[bold]Vane").json["provenance"] == "book"
    assert "[bold]Vane" in farstar("opponent", "show", "foe.json").out
    made = edit(
        "--set", "dex=60", "--skill", "beam=2", "--gear", "laser pistol", "--gear", "automatic-pistol=0"
    )
    assert made.json["provenance"] == "default"
    assert [(one["name"], one["chance"]) for one in made.json["attacks"]][:-1] == [("Laser pistol", "50%")]
    assert "DEX" not in edit("--set", "DEX=").json["opponent"]["stats"]


def test_editing_attacks_and_notes():
    farstar(*NEW, "sand shark", "-o", "foe.json")
    made = edit(
        "--attack", "bite=", "--attack", "Spit=1d10", "--attack", "Spit.ranges=5/10", "--note", "Blind."
    ).json
    assert [(one["name"], one["range"]) for one in made["attacks"]] == [("Spit", "5/10 m")]
    assert made["traits"][-1] == "Blind."
    assert edit("--note", "").json["traits"] == ["Needlers do nothing to it."]


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ((), "--set takes STA"),
        (("--set", "STA=lots"), "whole number"),
        (("--set", "STA=0"), "runs from 1"),
        (("--set", "PER=50"), "no creature stat"),
        (("--set", "size=huge"), "no size called"),
        (("--gear", "lightsabre"), "no item called"),
        (("--attack", "Bite=2x"), "Cannot read the roll"),
        (("--attack", "Bite.colour=red"), "An attack has no 'colour'"),
        (("--attack", "Sting.reach=3"), "Add it first"),
        (("--attack", "Bite.kind=magic"), "kind of attack"),
        (("--name", "\x1b[2J"), "control characters"),
    ],
)
def test_a_bad_edit_changes_nothing(changes, why):
    farstar(*NEW, "mordax", "-o", "foe.json")
    before, run = Path("foe.json").read_bytes(), edit(*changes)
    assert (run.code, why in run.err) == (2, True), run.err
    assert Path("foe.json").read_bytes() == before


@pytest.mark.parametrize(
    ("words", "why"),
    [
        ((), "just one of"),
        (("mordax", "--creature"), "just one of"),
        (("mordax", "--strength", 3), "--strength goes with"),
        (("--role", "guard", "--strength", 0), "from 1 to 6"),
        (("--robot", "warbot", "--level", 1), "level 5 to 6"),
        (("mordaks",), "Did you mean Mordax"),
    ],
)
def test_a_bad_request_writes_nothing(words, why):
    run = farstar(*NEW, *words)
    assert (run.code, why in run.err) == (2, True), run.err
    assert not list(Path().iterdir())
