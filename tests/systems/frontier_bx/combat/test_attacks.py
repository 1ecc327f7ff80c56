from functools import partial

import pytest

from farstar.combat import orders
from farstar.combat.model.opponent import Affliction, NaturalAttack, Trait
from farstar.errors import RuleError
from tests.combat import table as tables
from tests.combat.bouts import bout, foe_in
from tests.combat.table import Table

hero = partial(tables.hero, system="frontier-bx", hit_points=20)
foe = partial(foe_in, "frontier-bx")
STURDY = {"hit_points": 30}
LASER, PISTOL = ("laser-pistol", "powerclip"), {"automatic-pistol": 1, "pistol-bulletclip": 2}


def test_each_rolls_initiative_with_dex_and_the_higher_dex_wins_a_tie():
    table = Table(hero(DEX=3), hero("Zed", DEX=18))
    table.do(orders.AddFoes(opponent=foe(), count=2))
    table.do(orders.Start(), [6, 1, 3])
    order = [(one.id, one.initiative) for one in table.view().combatants]
    assert order == [("zed", 4), ("thug-1", 3), ("thug-2", 3), ("kara", 3)]


def test_a_side_is_surprised_on_1_or_2_and_loses_a_round_unless_both_are():
    table = Table(hero())
    table.do(orders.AddFoes(opponent=foe(), distance=2))
    table.do(orders.Surprise(side="Foes"), [3])
    assert not table.effects("thug-1")
    table.do(orders.Surprise(side="Foes"), [2])
    table.do(orders.Surprise(side="Party"), [1])
    assert not table.effects("thug-1") and not table.effects("kara")
    table.do(orders.Surprise(side="Foes"), [2])
    table.do(orders.Start(), [1, 6])
    assert table.view().turn == "kara"
    assert "surprised" in table.preview("thug-1", "unarmed", "kara").refusal


def test_strength_counts_in_melee_and_dexterity_only_to_hit_at_range():
    kara = hero(gear={"sword": 1, **PISTOL}, skills={"melee": 2}, STR=16, DEX=13)
    table = bout(kara, foe(stats={"AC": 5, **STURDY}))
    sword, gun = (table.preview("kara", key, "thug-1") for key in ("sword", "automatic-pistol"))
    assert (sword.target.number, sword.chance, sword.damage) == (19 - 2 - 2 - 5, 0.55, "1d8+2")
    assert (gun.target.number, gun.damage) == (19 - 1 - 1 - 5, "1d4")
    table.act("kara", "sword", "thug-1", dice=[9], extra=True)
    table.act("kara", "sword", "thug-1", dice=[10, 4])
    assert table["thug-1"].health == 24


def test_a_hit_does_at_least_1():
    table = bout(hero(STR=3), foe(stats=STURDY))
    table.act("kara", "unarmed", "thug-1", dice=[20, 1])
    assert table["thug-1"].health == 29


@pytest.mark.parametrize(("modifier", "chance"), [(20, 0.95), (-20, 0.05)])
def test_the_roll_needed_is_held_between_2_and_20(modifier, chance):
    assert bout(hero(), foe()).preview("kara", "unarmed", "thug-1", modifier=modifier).chance == chance


@pytest.mark.parametrize(
    ("distance", "needed"), [(5, 9), (20, 9), (21, 10), (50, 10), (51, 11), (100, 11), (101, 12), (200, 12)]
)
def test_range_bands(distance, needed):
    assert bout(hero(gear=LASER), foe(), distance).chance("kara", "laser-pistol", "thug-1") == needed


def test_cover_range_and_reach_can_forbid_an_attack():
    table = bout(hero(gear=LASER), foe(), 201)
    assert "out of range" in table.preview("kara", "laser-pistol", "thug-1").refusal
    assert "out of reach" in table.preview("kara", "unarmed", "thug-1").refusal
    table.do(orders.Place(who=("thug-1",), distance=30, cover="hard"))
    assert table.chance("kara", "laser-pistol", "thug-1") == 14
    table.do(orders.Place(who=("thug-1",), cover="full"))
    assert "full cover" in table.preview("kara", "laser-pistol", "thug-1").refusal


def test_armour_counts_only_against_its_own_kind_of_attack():
    armoured = foe(("military-skeinsuit", "inertia-screen", "beltpack"), {"DEX": 13})
    table = bout(hero(gear=("sword", "sonic-sword", "powerclip")), armoured)
    assert [table.chance("kara", key, "thug-1") for key in ("sword", "sonic-sword")] == [15, 11]


def test_players_read_the_chance_but_not_a_foes_armour_class():
    table = bout(hero(), foe(stats={"AC": 3}))
    seen = table.preview("kara", "unarmed", "thug-1", referee=False)
    assert (seen.chance, seen.target.number) == (0.25, 19)
    (report,) = table.act("kara", "unarmed", "thug-1", dice=[2]).reports
    assert "AC 3" in report.referee.working[0] and "AC 3" not in report.players.working[0]


def test_ammunition_stays_spent_and_an_empty_gun_is_refused():
    table = bout(hero(gear=PISTOL), foe(stats=STURDY))
    for _ in range(2):
        table.act("kara", "automatic-pistol:burst", "thug-1", dice=[9, 12], extra=True)
    assert table["thug-1"].health == 6
    assert table.characters["kara"].gear["pistol-bulletclip"] == 1
    assert table.preview("kara", "automatic-pistol", "thug-1").refusal.endswith("is empty. Reload.")
    table.act("kara", "reload:automatic-pistol")
    table.act("kara", "automatic-pistol", "thug-1", dice=[1], extra=True)
    assert table.rules.system.states(table.characters["kara"]) == ["Automatic pistol: 19 rounds loaded"]


@pytest.mark.parametrize(("seu", "dice"), [(1, "1d4"), (5, "1d12"), (6, "2d10"), (10, "4d10")])
def test_a_lasers_setting_picks_its_dice_and_its_cost(seu, dice):
    table = bout(hero(gear=LASER), foe())
    assert table.preview("kara", "laser-pistol", "thug-1", seu=seu).damage == dice
    table.act("kara", "laser-pistol", "thug-1", seu=seu, dice=[1])
    assert table.characters["kara"].count("fired:laser-pistol") == seu


def test_a_failed_save_stuns_and_the_helpless_cannot_be_missed():
    table = bout(hero(gear=("sonic-stunner", "powerclip")), foe(stats=STURDY))
    table.act("kara", "sonic-stunner", "thug-1", dice=[15, 14], extra=True)
    assert not table.effects("thug-1")
    table.act("kara", "sonic-stunner", "thug-1", dice=[15, 13, 7], extra=True)
    assert table.effects("thug-1") == {"Stunned": 7}
    assert table.preview("kara", "unarmed", "thug-1").chance == 1
    table.act("kara", "unarmed", "thug-1", dice=[2])
    assert table["thug-1"].health == 28


def test_a_grenade_ignores_armour_and_a_save_halves_it():
    table = bout(hero(gear=["fragmentation-grenade"]), foe(stats={"AC": 0, **STURDY}), 10, count=2)
    table.act("kara", "fragmentation-grenade", "thug-1", "thug-2", dice=[9, 5, 5, 5, 15, 14])
    assert (table["thug-1"].health, table["thug-2"].health) == (23, 15)
    assert "fragmentation-grenade" not in table.characters["kara"].gear


@pytest.mark.parametrize("target", [foe(["gas-mask"]), foe(kind="robot")])
def test_gas_does_nothing_to_a_mask_or_a_robot(target):
    table = bout(hero(gear=["doze-grenade"]), target, 10)
    table.act("kara", "doze-grenade", "thug-1", dice=[15])
    assert not table["thug-1"].out


def test_poison_gas_does_1_a_round_for_10_rounds():
    table = bout(hero(gear=["poison-grenade"]), foe(stats=STURDY), 10)
    table.act("kara", "poison-grenade", "thug-1", dice=[15, 11])
    table.rounds(12)
    assert table["thug-1"].health == 20


def test_an_incendiary_burns_for_three_rounds():
    table = bout(hero(gear=["incendiary-grenade"]), foe(stats=STURDY), 10)
    table.act("kara", "incendiary-grenade", "thug-1", dice=[15, 5, 1])
    table.rounds(5)
    assert sum(report.referee.text == "Thug burns." for report in table.reports) == 3
    assert 13 <= table["thug-1"].health <= 22


@pytest.mark.parametrize(("hit_dice", "held"), [(7, True), (8, False)])
def test_a_huge_creature_tears_free_of_a_tangler_in_a_round(hit_dice, held):
    table = bout(hero(gear=["tangler-grenade"]), foe(stats={"hit-dice": hit_dice}, kind="creature"), 10)
    table.act("kara", "tangler-grenade", "thug-1", dice=[15, 1])
    assert table.preview("thug-1", "unarmed", "kara").refusal
    table.rounds(1)
    assert bool(table.preview("thug-1", "unarmed", "kara").refusal) == held


def test_battle_rage_is_tried_once_and_gives_4_in_melee():
    table = bout(hero(race="yazirian"), foe())
    table.act("kara", "rage", dice=[5])
    assert table.chance("kara", "unarmed", "thug-1") == 6
    assert table.chance("kara", "unarmed", "thug-1", bright_light=True) == 9
    assert "once" in table.preview("kara", "rage").refusal


def test_fleeing_spends_the_action_and_gives_the_enemy_2():
    table = bout(hero(), foe())
    table.act("kara", "flee")
    assert table["kara"].position == -30
    assert table.chance("thug-1", "unarmed", "kara") == 8


@pytest.mark.parametrize(
    ("dice", "bonus", "needed"), [(0, 0, 20), (1, 0, 19), (2, 1, 17), (9, 0, 12), (22, 0, 5)]
)
def test_a_creature_attacks_by_its_hit_dice(dice, bonus, needed):
    table = bout(hero(DEX=18), foe(stats={"hit-dice": dice, "hit-bonus": bonus}, kind="creature"))
    assert table.chance("thug-1", "unarmed", "kara") == max(needed - 6, 2)


def test_two_claws_and_a_poisoned_bite():
    venom = Affliction(kind="poison", strength=2, duration=2)
    claws = NaturalAttack(name="Claw", damage="1d4", rate=2)
    bite = NaturalAttack(name="Bite", damage="1d6", extra=True, affliction=venom)
    table = bout(hero(), foe(kind="creature", attacks=(claws, bite)))
    table.do(orders.EndTurn())
    table.act("thug-1", "natural:claw", "kara", dice=[10, 3, 9])
    assert table.view().turn == "thug-1"
    table.act("thug-1", "natural:bite", "kara", dice=[10, 4, 11])
    table.rounds(3)
    assert table["kara"].health == 20 - 3 - 4 - 2 * 2


def test_a_snare_holds_until_its_ability_is_rolled():
    coil = NaturalAttack(name="Coil", damage="1", snares="STR")
    hide = Trait(effect="halves", against=("inertia",))
    table = bout(hero(gear=["sword"]), foe(stats=STURDY, kind="creature", attacks=(coil,), traits=(hide,)))
    table.act("thug-1", "natural:coil", "kara", dice=[10], extra=True)
    assert table.preview("thug-1", "natural:coil", "kara").chance == 1
    table.act("kara", "sword", "thug-1", dice=[10, 7], extra=True)
    table.act("kara", "escape", dice=[10])
    assert (table.effects("kara"), table["thug-1"].health) == ({}, 27)


@pytest.mark.parametrize(
    ("dice", "outcome"),
    [([1, 1], "hostile"), ([2, 2], "hostile"), ([2, 3], "unsure"), ([4, 4], "willing"), ([5, 6], "friendly")],
)
def test_reactions_add_charisma(dice, outcome):
    table = bout(hero(CHA=13), foe())
    assert outcome in table.do(orders.Reaction(who="kara"), dice).reports[0].referee.text


def test_morale_breaks_over_the_score_and_two_passes_end_the_tests():
    table = bout(hero(), foe(), count=3)
    due = table.do(orders.Damage(who=("thug-1",), points=9)).reports[-1]
    assert "morale test is due" in due.referee.text and due.players is None
    before = table.fight
    table.do(orders.Morale(), [4, 4])
    assert table.view().winner == "Party"
    table.fight = before
    for _ in range(2):
        table.do(orders.Morale(), [3, 4])
    with pytest.raises(RuleError, match="fight to the end"):
        table.do(orders.Morale())
