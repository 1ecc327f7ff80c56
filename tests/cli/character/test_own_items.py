"""A veteran copied in, armed and corrected in the terminal."""

from tests.support import farstar


def test_from_paper_to_a_rolled_shot(tmp_path):
    file = tmp_path / "vex.json"
    paper = [
        "--set",
        "DEX=70",
        "--set",
        "credits=90",
        "--skill",
        "beam=4",
        "--gear",
        "3 powerclips, Blaster, knief",
    ]
    entered = farstar("character", "enter", "--system", "frontier", "--name", "Vex", *paper, "-o", file)
    assert "Taken as unlisted: Blaster\nTaken as unlisted: knief (did you mean Knife?)" in entered.out

    assert (
        farstar(
            "character", "edit", file, "blaster", "--damage", "3d10", "--set", "skill=beam", "--set", "seu=2"
        ).code
        == 0
    )
    assert farstar("character", "edit", file, "blaster", "--set", "SEU a use=4").code == 0
    figures = farstar("character", "edit", file, "blaster", "--json").json["figures"]
    assert [figures[key] for key in ("skill", "damage", "seu", "ammo")] == [
        "Beam Weapons",
        "3d10",
        "4",
        "Powerclip",
    ]
    assert farstar("check", file, "blaster", "--dice", 75, "--json").json["success"] is True
    assert "Choose one range" in farstar("check", file, "blaster", "--when", "short", "--when", "long").err
    assert "on the list" in farstar("character", "edit", file, "powerclip", "--weight", 2).err

    bought = farstar("character", "buy", file, "Vest", "--like", "skeinsuit", "--price", 60, "--json").json
    assert bought["values"]["credits"]["value"] == 30
    assert "Race from Human to Vrusk" in farstar("character", "correct", file, "race=vrusk").out
    assert farstar("character", "audit", file).code == 0

    farstar("character", "wound", file, 100)
    assert (farstar("check", file, "DEX").code, farstar("check", file, "--json").json) == (2, {"checks": []})
