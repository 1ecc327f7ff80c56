"""A fight stored with `detail`, `memo` and `used` carries on."""

import pytest
from pydantic import ValidationError

from farstar.combat import Fight
from farstar.combat.model.fight import Effect
from tests.combat.table import duel, hero, thug


def resumed(table, key, **older):
    """The table's fight, with this combatant as the first release would have stored it."""
    stored = table.fight.model_dump(mode="json", exclude_defaults=True)
    for one in stored["combatants"]:
        one |= older if one["id"] == key else {}
    table.fight = Fight.model_validate(stored)
    return table


@pytest.mark.parametrize(
    ("kind", "detail", "fields"),
    [
        ("burning", "3 1d10", {"damage": "1d10", "damage_rounds": 3}),
        ("burning", "1d4", {"damage": "1d4"}),
        ("burning", "2 + 1d4", {"damage": "2 + 1d4"}),
        ("lingering", "2d10", {"damage": "2d10", "damage_rounds": 1}),
        ("snared", "STR", {"escape_with": "STR"}),
        ("choking", "-10", {"check_modifier": -10}),
        ("choking", "", {}),
        ("fuse", "doze-grenade", {"item": "doze-grenade"}),
        ("", "", {}),
    ],
)
def test_an_effects_detail_becomes_its_figures(kind, detail, fields):
    older = Effect.model_validate({"name": "Any", "kind": kind, "detail": detail})
    assert older == Effect(name="Any", kind=kind, **fields)


def test_a_fire_burns_for_the_turns_that_it_had_left():
    fire = {"name": "Burning", "kind": "burning", "rounds": 3, "detail": "2 4"}
    table = resumed(duel(hero(STA=50)), "kara", effects=[fire])
    table.rounds(4)
    assert table["kara"].health == 50 - 2 * 4


def test_a_laser_keeps_its_setting_and_its_second_shot():
    table = duel(hero(gear={"laser-pistol": 1, "powerclip": 1}), distance=5)
    used = {"laser-pistol": 1, "hand:laser-pistol": 1, "weapons": 1, "off-hand:laser-pistol": 0, "moved": 0}
    resumed(table, "kara", memo={"dial:laser-pistol": 7}, used=used, acted=True)
    offered = table.manoeuvres("kara")
    seu, shots, *_ = offered["laser-pistol"].settings
    assert (offered["laser-pistol"].barred, seu.low, seu.high, shots.high) == ("", 7, 7, 1)
    assert offered["unarmed"].barred and not offered["move"].barred


def test_what_was_used_up_stays_so():
    spit = {"name": "Spit", "damage": "1", "ranges": [9], "shots": 2}
    table = duel(hero(race="yazirian"), thug(attacks=[spit, {"name": "Tail", "damage": "1", "every": 3}]))
    resumed(table, "thug-1", memo={"shots:natural:spit": 2, "ready:natural:tail": 4}, used={"moved": 1})
    resumed(table, "kara", memo={"tried:rage": 1, "pace:running": 1}, stance="running")
    foe = table.manoeuvres("thug-1")
    assert "used up" in foe["natural:spit"].barred
    assert "until round 4" in foe["natural:tail"].barred
    assert "cannot move again" in foe["move"].barred
    assert "once in a fight" in table.manoeuvres("kara")["rage"].barred
    table.rounds(2)
    assert table["kara"].stance == "walking"


@pytest.mark.parametrize(
    "older", [{"memo": 3}, {"used": []}, {"memo": {"dial:x": "high"}}, {"used": {"x": None}}]
)
def test_notes_that_no_release_wrote_are_refused(older):
    with pytest.raises(ValidationError):
        resumed(duel(hero()), "kara", **older)
