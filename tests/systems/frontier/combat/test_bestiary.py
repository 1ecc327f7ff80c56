"""Star Frontiers' opponents against the book's figures, and their B/X conversions."""

from random import Random

import pytest

from farstar.combat import combat_rules
from farstar.dice import odds
from farstar.systems import get_system

RULES, BX = (combat_rules(get_system(key)) for key in ("frontier", "frontier-bx"))
# Size, diet, move, IM/RS, STA, Attack and damage.
CREATURES = {
    "Air whale": ("giant", "omnivore", "slow", "5/50", 500, 50, "3d10"),
    "Army rat": ("small", "carnivore", "fast", "6/60", 5, 40, "1d5"),
    "Burrower snake": ("medium", "carnivore", "slow", "8/80", 15, 75, "1d5"),
    "Cybodragon": ("giant", "omnivore", "fast", "8/75", 500, 80, "10d10"),
    "Dropper": ("small", "carnivore", "very slow", "2/18", 20, 80, "2d10"),
    "Funnel worm": ("giant", "carnivore", "slow", "4/35", 200, 45, "3d10"),
    "Jawfish": ("large", "carnivore", "fast", "5/50", 100, 80, "3d10"),
    "Mordax": ("small", "omnivore", "medium", "7/65", 10, 45, "1d2"),
    "Queequeg": ("large", "carnivore", "fast", "6/60", 180, 50, "3d10"),
    "Quickdeath": ("large", "carnivore", "very fast", "8/75", 180, 70, "6d10"),
    "Sand shark": ("giant", "carnivore", "medium", "5/50", 80, 50, "2d10"),
    "Shovelmouth": ("medium", "herbivore", "medium", "3/25", 60, 45, "1d10"),
}


def read(foe, rules=RULES):
    block = rules.bestiary.stat_block(rules.bestiary.named(foe) if isinstance(foe, str) else foe)
    return {line.label: line.text for line in block.lines}, block.attacks


@pytest.mark.parametrize("name", CREATURES)
def test_the_known_creatures(name):
    size, _, move, speed, stamina, chance, damage = CREATURES[name]
    lines, (attack, *_) = read(name)
    assert (lines["Size"].lower(), lines["IM/RS"], lines["STA"]) == (size, speed, str(stamina))
    assert lines["Move"].lower().startswith(f"{move},")
    assert (attack.chance, attack.damage) == (f"{chance}%", damage)


@pytest.mark.parametrize("name", CREATURES)
def test_the_generator_fits_the_known_creatures(name):
    """Its like could be generated, and the generator's usual Stamina is not far off."""
    size, diet, _, speed, stamina, chance, damage = CREATURES[name]
    chooser = Random(1)
    made = [RULES.bestiary.creature(chooser, size, diet) for _ in range(1500)]
    for key, figure in (("STA", stamina), ("RS", int(speed.split("/")[1])), ("attack", chance)):
        drawn = [foe.stats[key] for foe in made]
        assert min(drawn) <= figure <= max(drawn), key
    assert damage in {foe.attacks[0].damage for foe in made}
    peers = [row for row in CREATURES.values() if row[0] == size]
    for ours, theirs in (
        ([foe.stats["STA"] for foe in made], [row[4] for row in peers]),
        ([odds(foe.attacks[0].damage).mean for foe in made[:100]], [odds(row[6]).mean for row in peers]),
    ):
        assert 0.5 < (sum(ours) / len(ours)) / (sum(theirs) / len(theirs)) < 2


@pytest.mark.parametrize(
    ("race", "row"),
    [
        ("Human", "45/45 45/45 45/45 45/45 3 5"),
        ("Dralasite", "50/50 40/40 45/45 45/45 3 4"),
        ("Vrusk", "40/40 50/50 45/45 45/45 2 5"),
        ("Yazirian", "35/35 50/50 50/50 45/45 2 5"),
        ("Sathar", "40/40 40/40 45/45 45/65 2 4"),
    ],
)
def test_typical_npcs(race, row):
    lines, _ = read(f"Typical {race}")
    assert [lines[key] for key in ("STR/STA", "DEX/RS", "INT/LOG", "PER/LDR", "PS", "IM")] == row.split()


@pytest.mark.parametrize(
    ("kind", "levels", "stamina", "speed", "damage"),
    [
        ("combat", (2, 4), 100, 120, "2d10"),
        ("cybot", (4, 6), 100, 30, "2d10"),
        ("heavy-duty", (1, 4), 500, 30, "6d10"),
        ("maintenance", (1, 4), 100, 60, "2d10"),
        ("brain", (6, 6), 500, 30, "6d10"),
        ("security", (2, 6), 100, 90, "2d10"),
        ("service", (3, 6), 100, 30, "2d10"),
        ("warbot", (5, 6), 500, 120, "6d10"),
    ],
)
def test_robots(kind, levels, stamina, speed, damage):
    assert {one.id: one.levels for one in RULES.bestiary.robot_kinds}[kind] == levels
    for level in levels:
        lines, (*_, limbs) = read(RULES.bestiary.robot(kind, level))
        assert (lines["STA"], lines["IM"]) == (str(stamina), str(level + 3))
        assert lines["Move"] == f"10 m a turn, {speed} running"
        assert (limbs.chance, limbs.damage) == (f"{30 + 10 * level}%", damage)


def test_no_npc_is_slowed_by_its_own_gear():
    bestiary, chooser = RULES.bestiary, Random(1)
    for race in bestiary.races:
        unladen = read(f"Typical {race.name}")[0]["Move"]
        for role in bestiary.roles:
            for strength in range(1, 7):
                assert read(bestiary.npc(role.id, strength, chooser, race.id))[0]["Move"] == unladen


def test_the_bx_cast_is_the_same_and_marked_as_ours():
    assert [foe.name for foe in BX.bestiary.known()] == [foe.name for foe in RULES.bestiary.known()]
    assert {foe.provenance for foe in BX.bestiary.known()} == {"default"}


def test_a_creature_converts_to_bx():
    lines, (claws, dart, maw) = read("Quickdeath", BX)
    # Stamina 180 and RS 75. Its 70% is 7 or more on a d20 against AC 9.
    assert (lines["Hit dice"], lines["Hit points"], lines["AC"]) == ("4", "18", "6")
    assert (claws.chance, claws.damage, maw.damage) == ("16 for AC 0", "2d10", "1d6")
    assert (dart.chance, dart.notes) == ("18 for AC 0", "poison S2/T2")


def test_a_bx_dralasite_gets_no_long_weapon():
    gear = BX.bestiary.npc("soldier", 2, Random(1), "dralasite").gear
    assert {"automatic-pistol", "pistol-bulletclip"} <= set(gear)
    assert "automatic-rifle" not in gear
