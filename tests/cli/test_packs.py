from pathlib import Path

import pytest

from tests.support import farstar

RACE, GUNS = ("--pack", "tessarine.yaml"), ("--pack", "deadlier-weapons.yaml")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in farstar("pack", "example", "--json").json["examples"]:
        farstar("pack", "example", name, "-o", f"{name}.yaml")


def enter(*more):
    run = farstar("character", "enter", "--system", "frontier", "--name", "Esk", "-o", "esk.json", *more)
    assert run.code == 0, run.err


def test_a_character_opens_and_fights_without_the_file_of_its_pack():
    enter("--race", "tessarine", "--gear", "sword", *RACE)
    Path("tessarine.yaml").unlink()
    assert farstar("check", "esk.json", "tremor", "--dice", 15, "--json").json["success"]
    fight = ("forecast", "--party", "esk.json", "--foes", "typical tessarine", "--fights", 100, "--seed", 1)
    assert farstar(*fight, *GUNS, "--json").json["fights"] == 100
    refused = farstar("pack", "remove", "esk.json", "tessarine")
    assert (refused.code, "depends on Tessarine" in refused.err) == (2, True)


def test_attaching_is_kept_and_undone_but_a_pack_for_one_check_is_not_kept():
    enter("--race", "human", "--gear", "sword")
    before = Path("esk.json").read_bytes()
    assert farstar("check", "esk.json", "STR", *GUNS).code == 0
    assert Path("esk.json").read_bytes() == before
    assert "added Deadlier weapons" in farstar("pack", "attach", "esk.json", GUNS[1]).out
    assert "4d10" in farstar("character", "show", "esk.json").out
    farstar("character", "undo", "esk.json")
    assert "4d10" not in farstar("character", "show", "esk.json").out


def test_rules_and_opponents_know_a_pack():
    assert "Deadlier weapons (damage)" in farstar("rules", "sword", *GUNS).out
    made = farstar("opponent", "new", "--system", "frontier-bx", "--role", "guard", "--race", "tess", *RACE)
    assert "Tessarine guard" in made.out


@pytest.mark.parametrize(
    ("system", "name"), [("frontier", "vrusk"), ("frontier-bx", "vrusk"), ("d30", "knife")]
)
def test_a_copied_record_is_a_pack_that_works(system, name):
    assert farstar("pack", "copy", name, "--system", system, "-o", "ours.yaml").code == 0
    assert farstar("pack", "check", "ours.yaml", "--json").json["system"] == system


def test_a_pack_for_another_system_is_refused_at_its_line():
    run = farstar("character", "new", "--system", "d30", "--quick", *RACE)
    assert (run.code, "tessarine.yaml, line 4" in run.err) == (2, True)


def test_a_party_with_packs_gets_an_adventure_that_needs_none():
    strong = ("--set", "DEX=80", "--set", "STA=100", "--skill", "melee=6", "--gear", "sword")
    enter("--race", "tessarine", "--gear", "breaching gun", *strong, *RACE, *GUNS)
    asked = ("--system", "frontier", "--theme", "rescue", "--seed", 1)
    assert farstar("adventure", "generate", *asked, "--party", "esk.json", "-o", "it.yaml").code == 0
    assert farstar("adventure", "review", "it.yaml").code == 0
    findings = farstar("adventure", "review", "it.yaml", "--party", "esk.json", "--json").json["findings"]
    assert any("to win" in finding["message"] for finding in findings)


def test_conversion_keeps_a_pack_that_the_new_system_takes():
    enter("--race", "tessarine", *RACE)
    assert farstar("character", "convert", "esk.json", "--to", "frontier-bx", "-o", "bx.json").code == 0
    assert farstar("check", "bx.json", "tremor", "--json").json["target"] == 15


def test_a_pack_may_give_its_system_by_name():
    file = Path("tessarine.yaml")
    file.write_text(file.read_text().replace("system: frontier", "system: Star Frontiers"))
    assert farstar("pack", "check", file, "--json").json["system"] == "frontier"
