import numpy as np
import pytest

from farstar.combat import orders
from farstar.errors import RuleError
from farstar.rules.character.acting import act
from farstar.rules.character.actions import Sell, Tally, Undo
from farstar.rules.character.audit import audit
from farstar.rules.sheet.reading import sheet_of
from farstar.systems import get_system
from farstar.systems.frontier.combat.defences import Guard
from tests.combat.table import duel, hero, thug

FRONTIER = get_system("frontier")
LASER = {"laser-pistol": 1, "powerclip": 2}
RIFLE = {"automatic-rifle": 1, "rifle-bulletclip": 2}
SHOT = ("kara", "laser-pistol", "thug-1")
BIG = {"STA": 500}


def gunner(gear=LASER, **more):
    return hero(gear=gear, **{"DEX": 50, "STR": 100, **more})


def ammunition(character):
    weapons = next(section for section in sheet_of(FRONTIER, character).sections if section.id == "weapons")
    return weapons.rows[0].texts[-1]


@pytest.mark.parametrize(
    ("metres", "modifier"),
    [
        (0, 0),
        (5, 0),
        (6, -10),
        (20, -10),
        (21, -20),
        (50, -20),
        (51, -40),
        (100, -40),
        (101, -80),
        (200, -80),
    ],
)
def test_range_band_follows_from_distance(metres, modifier):
    assert duel(gunner(), distance=metres).chance(*SHOT) == 25 + modifier


@pytest.mark.parametrize(
    ("who", "place", "modifier"),
    [
        ("thug-1", {"stance": "still"}, 10),
        ("thug-1", {"stance": "running"}, -10),
        ("thug-1", {"stance": "dodging"}, -20),
        ("thug-1", {"stance": "prone"}, 10 - 5),
        ("thug-1", {"stance": "speeding"}, -10),
        ("thug-1", {"cover": "soft"}, -10),
        ("thug-1", {"cover": "hard"}, -20),
        ("kara", {"stance": "still"}, 0),
        ("kara", {"stance": "running"}, -10),
        ("kara", {"stance": "dodging"}, -20),
        ("kara", {"stance": "vehicle"}, -10),
        ("kara", {"stance": "speeding"}, -20),
    ],
)
def test_stance_and_cover(who, place, modifier):
    table = duel(gunner())
    table.do(orders.Place(who=(who,), **place))
    assert table.chance(*SHOT) == 25 + modifier


@pytest.mark.parametrize(
    ("size", "move", "modifier"),
    [("tiny", "slow", -10), ("small", "medium", -15), ("large", "fast", -15), ("giant", "very-fast", -20)],
)
def test_a_running_creatures_size_and_speed(size, move, modifier):
    table = duel(gunner(), thug(kind="creature", choices={"size": size, "move": move}))
    table.do(orders.Place(who=("thug-1",), stance="running"))
    assert table.chance(*SHOT) == 25 + modifier


def test_settings_sight_and_wounds():
    table = duel(gunner({**LASER, "telescopic-sight": 1}), distance=30)
    assert table.chance(*SHOT) == 15
    assert table.chance(*SHOT, aim="on") == 30
    assert table.chance(*SHOT, wrong_hand=True, crowd=True, modifier="3") == -2
    table.do(orders.Damage(who=("kara",), points=22))
    assert table.chance(*SHOT) == 15
    table.do(orders.Damage(who=("kara",), points=1))
    assert table.chance(*SHOT) == 5


def test_book_examples_of_skill_and_a_heavy_weapon():
    gear = [*LASER, "gyrojet-pistol", "pistol-jetclip"]
    table = duel(gunner(gear, skills={"beam": 3, "gyrojet": 1}))
    assert table.chance(*SHOT) == 25 + 30
    assert table.chance("kara", "gyrojet-pistol", "thug-1") == 25 + 10 - 10
    table = duel(gunner(["rocket-launcher", "rocket"], skills={"gyrojet": 3}))
    assert table.chance("kara", "rocket-launcher", "thug-1") == 25 + 20 - 10


def test_book_example_of_the_dial_and_what_stays_on_the_character():
    before = gunner()
    table = duel(before)
    assert table.preview(*SHOT, seu=3).damage == "3d10"
    table.act(*SHOT, seu=3, dice=[25, 4, 5, 6, 26])
    kara = table.characters["kara"]
    assert (table["thug-1"].health, table.view().turn) == (30, "thug-1")
    assert (
        ammunition(kara) == "34 SEU"
        and kara.history[-1].summary == "Laser pistol: 14 SEU loaded (in a fight)"
    )
    assert [finding for finding in audit(FRONTIER, kara) if finding.level == "error"] == []
    assert act(FRONTIER, kara, Undo()).counters == before.counters
    assert act(FRONTIER, kara, Sell(item="laser-pistol")).gear == {"powerclip": 1}
    del kara.counters["fired:laser-pistol"]
    assert "edited by hand" in audit(FRONTIER, kara)[0].message


@pytest.mark.parametrize("counters", [{"xp": 5}, {"credits": 5}, {"wounds": -1}])
def test_a_tally_earns_nothing(counters):
    with pytest.raises(RuleError):
        act(FRONTIER, gunner(), Tally(counters=counters))


def test_sure_hits_sure_misses_and_knockouts():
    table = duel(gunner(), thug(stats=BIG), distance=200)
    assert table.preview(*SHOT).chance == 0.05
    assert table.preview(*SHOT, modifier=200).chance == 0.95
    table.act(*SHOT, seu=1, dice=[3, 1, 2, 1, 40])
    assert table.effects("thug-1") == {"Unconscious": 39} and table.view().winner == "Party"


def test_shots_can_be_split_but_not_exceed_the_rate():
    table = duel(gunner(), count=2)
    table.act(*SHOT, seu=2, shots=1, dice=[90])
    assert "already acted" in table.preview("kara", "unarmed", "thug-1").refusal
    assert "from 2 to 2" in table.preview(*SHOT, seu=5).refusal
    assert "one shot" in table.preview(*SHOT, aim=True).refusal
    table.act("kara", "laser-pistol", "thug-2", dice=[90])
    assert "already acted" in table.preview(*SHOT).refusal


def test_two_weapons_and_the_off_hand():
    for race, off_hand in (("human", -10), ("vrusk", 0)):
        table = duel(gunner([*LASER, "automatic-pistol", "pistol-bulletclip"], race=race))
        assert table.chance(*SHOT, two_weapons=True) == 15
        table.act(*SHOT, two_weapons=True, dice=[90, 90])
        assert table.chance("kara", "automatic-pistol", "thug-1") == 15 + off_hand
        table.act("kara", "automatic-pistol", "thug-1", dice=[90] * 3)
        assert table.view().turn == "thug-1"


def test_a_burst_takes_the_worst_modifier_and_shares_its_damage():
    table = duel(gunner(RIFLE), count=3)
    table.do(orders.Place(who=("thug-2",), cover="soft"))
    burst = ("kara", "automatic-rifle:burst", "thug-1", "thug-2", "thug-3")
    assert table.chance(*burst) == 25 + 20 - 10
    table.act(*burst, dice=[35, *[5] * 7])
    assert [table[f"thug-{n}"].health for n in (1, 2, 3)] == [45 - 11] * 3
    assert ammunition(table.characters["kara"]) == "30 rounds"
    table.rounds()
    table.do(orders.Place(who=("thug-3",), distance=13))
    assert "within 10 m" in table.preview(*burst).refusal


def test_clips_run_out_and_reloading_takes_a_turn():
    table = duel(gunner())
    table.act(*SHOT, seu=10, dice=[90, 90])
    table.rounds()
    assert table.preview(*SHOT).refusal == "The laser pistol is empty. Reload."
    table.act("kara", "reload:laser-pistol")
    assert "already acted" in table.preview(*SHOT).refusal
    table.act(*SHOT, seu=10, dice=[90, 90], extra=True)
    table.rounds()
    assert "no spare powerclip" in table.manoeuvres("kara")["reload:laser-pistol"].barred
    assert ammunition(table.characters["kara"]) == "none"


def test_two_weapons_do_not_share_one_clip():
    table = duel(gunner(["laser-pistol", "electrostunner", "powerclip"]))
    table.act(*SHOT, dice=[90, 90])
    table.rounds()
    assert "is empty" in table.preview("kara", "electrostunner", "thug-1").refusal


@pytest.mark.parametrize(("source", "shots"), [("powerclip", 10), ("beltpack", 25), ("backpack", 50)])
def test_electrostunner_shots_from_each_source(source, shots):
    table = duel(gunner(["electrostunner", source]))
    for _ in range(shots):
        table.act("kara", "electrostunner", "thug-1", dice=[90], extra=True)
    assert "is empty" in table.preview("kara", "electrostunner", "thug-1").refusal


def test_a_bow_is_loaded_between_shots():
    table = duel(gunner(["bow", "arrows"]))
    table.act("kara", "bow", "thug-1", dice=[90])
    table.rounds()
    assert "Reload" in table.preview("kara", "bow", "thug-1").refusal
    table.act("kara", "reload:bow")
    assert ammunition(table.characters["kara"]) == "19 rounds"


def test_out_of_range_and_unconscious_are_refused():
    table = duel(gunner(), distance=201)
    with pytest.raises(RuleError, match="out of range at 201 m: it reaches 200 m"):
        table.act(*SHOT)
    table.do(orders.AddEffect(who=("kara",), name="Unconscious", out=True))
    assert table.preview(*SHOT).refusal == "Kara is unconscious."


def test_a_disruptor_fades_with_range():
    for metres, dice in ((2, "6d10"), (3, "4d10"), (20, "2d10"), (40, "1d10")):
        table = duel(gunner(["sonic-disruptor", "powerclip"]), distance=metres)
        assert table.preview("kara", "sonic-disruptor", "thug-1").damage == dice


def shot_at(gear, weapon, dice, **settings):
    arms = thug([*LASER, *RIFLE, "electrostunner", "sonic-stunner", "needler-pistol", "pistol-needleclip"])
    table = duel(gunner(gear, STA=100), arms)
    table.act("thug-1", weapon, "kara", dice=[10, *dice], **settings)
    return table


@pytest.mark.parametrize(
    ("gear", "weapon", "dice", "settings", "wounds", "notes"),
    [
        # The book's example: 11 points drain 3 SEU.
        ("albedo-screen beltpack", "laser-pistol", [5, 6], {"seu": 2, "shots": 1}, 0, ["47 SEU"]),
        ("albedo-screen", "laser-pistol", [5, 6], {"seu": 2, "shots": 1}, 11, []),
        ("albedo-suit", "laser-pistol", [5, 6], {"seu": 2, "shots": 1}, 0, ["89 of 100"]),
        ("military-skeinsuit", "laser-pistol", [5, 6], {"seu": 2, "shots": 1}, 11, []),
        ("military-skeinsuit", "automatic-rifle", [9], {"shots": 1}, 4, ["45 of 50"]),
        ("inertia-screen beltpack", "automatic-rifle", [9], {"shots": 1}, 4, ["48 SEU"]),
        (
            "military-skeinsuit inertia-screen beltpack",
            "automatic-rifle:burst",
            [8] * 5,
            {},
            10,
            ["40 of", "48 SEU"],
        ),
        ("military-skeinsuit", "needler-pistol", [7], {"stun": True, "shots": 1}, 0, ["43 of 50"]),
        ("gauss-screen beltpack", "electrostunner", [5] * 4, {}, 0, ["48 SEU"]),
        ("gauss-screen beltpack", "electrostunner", [], {"stun": True}, 0, ["48 SEU"]),
        ("sonic-screen beltpack", "sonic-stunner", [], {}, 0, ["48 SEU"]),
        ("anti-shock-implant", "electrostunner", [], {"stun": True}, 0, []),
        ("anti-shock-implant", "electrostunner", [5] * 4, {}, 20, []),
    ],
)
def test_suits_and_screens(gear, weapon, dice, settings, wounds, notes):
    kara = shot_at(gear.split(), weapon, dice, **settings)["kara"]
    assert (kara.health, kara.out) == (100 - wounds, False)
    assert all(part in note for part, note in zip(notes, kara.notes, strict=True))


def test_what_a_spent_defence_cannot_take_passes_on():
    kara = gunner(["albedo-screen", "beltpack", "albedo-suit"])
    table = duel(
        act(FRONTIER, kara, Tally(counters={"drawn:beltpack": 48, "wear:albedo-suit": 95})), thug(LASER)
    )
    table.act("thug-1", "laser-pistol", "kara", seu=2, shots=1, dice=[10, 9, 9])
    assert table["kara"].health == 45 - (18 - 10 - 5)
    assert "albedo-suit" not in table.characters["kara"].gear


def test_a_screen_drains_by_the_minute_only_while_on():
    table = duel(gunner(["albedo-screen", "beltpack"]))
    table.rounds(10)
    table.act("kara", "screen")
    table.rounds(10)
    table.do(orders.End())
    table.act("kara", "recharge")
    assert table.characters["kara"].count("credits") == 300 - 5


@pytest.mark.parametrize("guard", [Guard("", True, points=5), Guard("", False), Guard("", False, per_hit=2)])
def test_a_guard_soaks_arrays_as_it_does_numbers(guard):
    damage, reserve = (grid.ravel() for grid in np.mgrid[0:15, 0:5])
    together = np.column_stack(guard.soak(damage, reserve, np.minimum)).tolist()
    assert together == [list(guard.soak(int(d), int(r))) for d, r in zip(damage, reserve, strict=True)]


def test_stun_is_avoided_on_current_stamina():
    for dice, out in (([10, 35], False), ([10, 36, 20], True)):
        table = duel(gunner(["electrostunner", "powerclip"]))
        table.do(orders.Damage(who=("thug-1",), points=10))
        table.act("kara", "electrostunner", "thug-1", stun=True, dice=dice)
        assert (table["thug-1"].out, table["thug-1"].health) == (out, 35)


def lob(kind, dice, foe=None, count=1, **settings):
    table = duel(gunner([f"{kind}-grenade", *LASER]), foe, distance=5, count=count)
    table.act("kara", f"{kind}-grenade", *(f"thug-{n + 1}" for n in range(count)), dice=dice, **settings)
    assert f"{kind}-grenade" not in table.characters["kara"].gear
    return table


def test_fragmentation_is_halved_by_reaction_speed():
    table = lob("fragmentation", [25, *[5] * 8, 45, 46], count=2)
    assert [table["thug-1"].health, table["thug-2"].health] == [25, 5]


def test_a_miss_lands_elsewhere_and_a_timer_waits():
    assert "5 m off" in lob("fragmentation", [26, 3]).reports[-1].players.text
    table = lob("fragmentation", [25], thug(stats=BIG), count=2, timer=2)
    table.act("thug-2", "move", way="away")
    table.rounds()
    assert table["thug-1"].health == 500
    table.rounds()
    assert table["thug-1"].health < 500 == table["thug-2"].health


def test_an_incendiary_burns_for_three_more_turns():
    table, left = lob("incendiary", [25, *[5] * 4, 99], thug(stats=BIG)), []
    for _ in range(6):
        table.rounds()
        left.append(table["thug-1"].health)
    assert 480 == left[0] > left[1] > left[2] > left[3] == left[5]


def test_burns_above_half_stamina_incapacitate():
    assert not lob("incendiary", [25, 5, 5, 6, 6, 99])["thug-1"].out
    assert lob("incendiary", [25, 5, 6, 6, 6, 99])["thug-1"].out


def test_gas_smoke_and_tanglers():
    assert lob("doze", [25, 46, 30])["thug-1"].out
    assert not lob("doze", [25], thug(["gas-mask"]))["thug-1"].out
    assert not lob("doze", [25], thug(kind="robot"))["thug-1"].out
    poisoned = lob("poison", [25, 99], thug(stats={"STA": 90}))
    poisoned.rounds(12)
    assert poisoned["thug-1"].health == 40
    smoked = lob("smoke", [25, 46, 4])
    smoked.rounds()
    assert smoked.chance(*SHOT) == 15 and smoked.effects("thug-1")["Choking"] == 3
    assert lob("tangler", [25, 46]).view().winner == "Party"
    strong = lob("tangler", [25, 46], thug(stats={"STA": 101}))
    assert "tangled" in strong.preview("thug-1", "unarmed", "kara").refusal
    strong.rounds()
    assert not strong.effects("thug-1")


def test_a_grenade_rifle_spends_a_bullet_and_a_grenade():
    table = duel(gunner(["grenade-rifle", "grenade-bullet", "doze-grenade"]), distance=25)
    table.act("kara", "grenade-rifle", "thug-1", dice=[15, 46, 30])
    assert table["thug-1"].out and table.characters["kara"].gear == {"grenade-rifle": 1}
