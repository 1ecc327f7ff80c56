"""What comes along with the scores, and what the report says of it."""

from importlib.resources import files
from itertools import permutations

import pytest

from farstar import characters
from farstar.characters import actions
from farstar.errors import RuleError
from farstar.systems import get_system
from farstar.systems.conversion.worksheet import equivalents
from tests.support import farstar

SYSTEMS = ("frontier", "frontier-bx", "d30")


def after(character, *steps):
    for step in steps:
        character = characters.act(character, step)
    return character


@pytest.mark.parametrize(("source", "target"), list(permutations(SYSTEMS, 2)))
def test_any_character_becomes_a_new_one_taken_on_trust(source, target, tmp_path):
    for seed in range(12):
        old = characters.quick(source, seed=seed)
        kept = old.model_copy(deep=True)
        new = characters.convert(old, target).character
        assert old == kept
        assert (new.system, new.name, new.count("credits")) == (target, old.name, old.count("credits"))
        assert new.id != old.id
        assert [(f.level, "taken on trust" in f.message) for f in characters.audit(new)] == [("note", True)]
        characters.save(new, tmp_path / "new.json", overwrite=True)
        assert characters.sheet(characters.load(tmp_path / "new.json")) == characters.sheet(new)


@pytest.mark.parametrize(("source", "target"), list(permutations(SYSTEMS, 2)))
def test_the_whole_shop_comes_along(source, target):
    old = characters.enter(source, "Ada", gear=dict.fromkeys(get_system(source).items, 1))
    conversion = characters.convert(old, target)
    told = " ".join((*conversion.mapped, *conversion.assumed))
    assert [item.name for item in get_system(source).items.values() if item.name not in told] == []
    assert sum(conversion.character.gear.values()) >= len(old.gear)


def test_the_equivalents_name_real_things():
    frontier, d30, table = get_system("frontier"), get_system("d30"), equivalents()
    assert set(table.gear) <= set(d30.items)
    assert {item for items in table.gear.values() for item in items} <= set(frontier.items)
    assert set(table.skills) <= {skill.id for skill in frontier.skills}
    for new, olds in table.gear.items():
        for old in olds if d30.items[new].ammo else ():
            assert frontier.items[old].ammo[0] in table.gear[d30.items[new].ammo], old


@pytest.fixture
def rax():
    values = {"race": "yazirian", "psa": "biosocial", "hand": "left", "battle-rage": 12, "xp": 7, "RS": 61}
    gear = {"laser-pistol": 1, "backpack": 1, "rope": 2, "techkit": 1, "albedo-suit": 1}
    return after(
        characters.enter("frontier", "Rax", values, skills={"medical": 3, "beam": 1}, gear=gear),
        actions.Stow(item="techkit"),
        actions.Gain(item="Idol", own=actions.OwnItem(name="Idol", weight=10, damage="1d4")),
        actions.Describe(detail="notes", text="Owes Kix.\nA lot."),
        actions.SetEffect(name="Stim", effect=actions.Effect(ability="STR", amount=30)),
        actions.Wound(points=4),
    ).model_copy(update={"portrait": "AAAA"})


def test_between_the_frontier_games(rax):
    conversion = characters.convert(rax, "frontier-bx")
    new = conversion.character
    assert (new.choices["race"], new.choices["psa"], new.scores["battle-rage"]) == (
        "yazirian",
        "biosocial",
        12,
    )
    assert (new.skills, new.gear, new.stowed, new.own_items) == (
        rax.skills,
        rax.gear,
        rax.stowed,
        rax.own_items,
    )
    assert (new.count("xp"), new.count("wounds"), new.effects, new.portrait) == (700, 0, {}, "AAAA")
    assert new.details["notes"] == "Owes Kix.\nA lot."
    assert {"Reaction Speed: 61", "4 lost from Stamina", "Effect: Stim"} <= set(conversion.dropped)
    assert any(line.startswith("Alignment") for line in conversion.assumed)
    back = characters.convert(after(new, actions.Override(what="xp", value=750)), "frontier")
    assert back.character.count("xp") == 7
    assert any(line.startswith("50 XP") for line in back.dropped)


def test_to_d30_and_back(rax):
    conversion = characters.convert(rax, "d30")
    new = conversion.character
    assert new.skills == {"Medical": 50, "Beam Weapons": 30, "Battle Rage": 12}
    assert (new.details["race"], new.choices["category"], new.scores["level"]) == ("Yazirian", "TS", 3)
    # A 100 SEU power backpack fills five cells of 20, and is no rucksack.
    assert new.gear == {"beam-pistol": 1, "power-cell": 5, "rope": 2, "tool-kit": 1} | dict.fromkeys(
        ("own-albedo-suit", "own-idol"), 1
    )
    assert (new.own_items["own-idol"].weight, list(new.stowed)) == (22.05, ["tool-kit"])
    assert "XP: 7" in conversion.dropped
    back = characters.convert(new, "frontier").character
    assert (back.skills, back.choices["race"], back.scores["battle-rage"]) == (rax.skills, "yazirian", 12)


def test_what_the_other_game_lacks_is_reported():
    elf = characters.enter("d30", "Lir", {"race": "Elf", "PSI": 20}, skills={"Spellcraft": 60, "archery": 95})
    conversion = characters.convert(elf, "frontier")
    assert conversion.character.skills == {"projectile": 6}
    assert "Race: Human" in conversion.assumed
    assert {"Skill: Spellcraft 60%", "Psionic Potential: 20"} <= set(conversion.dropped)
    assert any(line.startswith("Race: Elf") for line in conversion.dropped)
    worm = characters.convert(characters.enter("frontier", "Ss", {"race": "sathar"}), "frontier-bx")
    assert any(line.startswith("Race: Sathar") for line in worm.dropped)


def test_class_limits_are_reported_and_cost_nothing():
    skills = dict.fromkeys(("beam", "medical", "computer", "robotics"), 1)
    old = characters.enter(
        "frontier", "Oom", {"race": "dralasite", "INT": 5}, skills=skills, gear={"spear": 1}
    )
    conversion = characters.convert(old, "frontier-bx")
    assert (conversion.character.skills, list(conversion.character.stowed)) == (skills, ["spear"])
    assert all(words in " ".join(conversion.assumed) for words in ("Spear is stowed", "Every skill is kept"))


def test_the_same_system_is_refused(rax):
    with pytest.raises(RuleError, match="already"):
        characters.convert(rax, "frontier")


def test_the_command(rax, tmp_path):
    characters.save(rax, old := tmp_path / "rax.json")
    before, new = old.read_bytes(), tmp_path / "new.json"
    report = farstar("character", "convert", old, "--to", "d30", "-o", new, "--json").json
    assert (report["system"], report["values"]["STR"]["value"]) == ("d30", characters.load(new).scores["STR"])
    assert all(report[part] for part in ("mapped", "assumed", "dropped"))
    assert "already exists" in farstar("character", "convert", old, "--to", "frontier-bx", "-o", new).err
    assert "Dropped" in farstar("character", "convert", old, "--to", "frontier-bx", "-o", new, "--force").out
    assert characters.load(new).system == "frontier-bx"
    assert farstar("character", "convert", old, "--to", "d30", "-o", old, "--force").code == 2
    assert farstar("character", "convert", old, "--to", "d31", "-o", new, "--force").code == 2
    assert old.read_bytes() == before


def test_house_rules_stay_behind_unless_the_new_system_takes_them():
    packs = characters.load_packs([files("farstar.systems") / "packs/tessarine.yaml"])
    old = characters.quick("frontier", choose={"race": "tessarine"}, packs=packs, seed=1)
    conversion = characters.convert(old, "frontier-bx")
    assert (conversion.character.packs, conversion.character.choices["race"]) == (old.packs, "tessarine")
    conversion = characters.convert(old, "d30")
    assert f"House rules: {packs[0].name}" in conversion.dropped
    assert conversion.character.details["race"] == "Tessarine"
