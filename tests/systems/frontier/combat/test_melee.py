"""Melee, the order of sides, and robots and creatures."""

from contextlib import suppress
from random import Random

import pytest

from farstar.combat import orders
from farstar.combat.model.opponent import Affliction, NaturalAttack, Trait
from farstar.dice import SeededRoller
from farstar.errors import RuleError
from farstar.rules.character.audit import audit
from farstar.systems import get_system
from tests.combat.table import Table, duel, hero, thug

SWING = ("kara", "sword", "thug-1")
PUNCH = ("kara", "unarmed", "thug-1")


def beast(*attacks, traits=(), **stats):
    return thug(kind="creature", stats={"attack": 50, **stats}, attacks=attacks, traits=traits)


def test_melee_modifiers():
    table = duel(hero(gear=["sword"], skills={"melee": 2}, STR=61))
    assert table.chance(*SWING) == 31 + 20 + 10
    assert table.chance(*SWING, behind=True) == 81
    table.act("thug-1", "defend")
    assert table.chance(*SWING) == 46
    assert duel(hero(gear=["sword", "parabattery-1"])).chance(*SWING) == 23 + 10 - 10
    assert duel(hero(gear=["sword"]), thug(["parabattery-1"])).chance(*SWING) == 23 + 10 + 10


def test_stunned_and_behind_do_not_stack():
    table = duel(hero(gear=["sword"]), count=2)
    table.act(*SWING, dice=[1, 1, 1, 1, 50], extra=True)
    assert table.chance(*SWING) == table.chance(*SWING, behind=True) == 53


def test_punching_score_adds_only_to_unpowered_weapons_and_only_hits_use_power():
    table = duel(hero(gear=["sword", "sonic-sword", "powerclip"], STR=61), thug(stats={"STA": 99}))
    assert table.preview(*SWING).damage == "3d10+4"
    table.act("kara", "sonic-sword", "thug-1", dice=[90], extra=True)
    table.act("kara", "sonic-sword", "thug-1", dice=[11, *[2] * 5])
    assert (table["thug-1"].health, table["kara"].notes) == (89, ("Sonic sword: 18 SEU loaded",))


def test_book_example_of_a_martial_artists_knockouts():
    table = duel(hero(skills={"martial-arts": 4}, DEX=40, STR=40))
    assert (table.chance(*PUNCH), table.preview(*PUNCH).damage) == (60, "6")
    start, knockouts = table.fight, []
    for face in range(1, 101):
        table.fight = start
        table.upkeep = dice = SeededRoller(face)
        faces = iter([[face]])
        dice.faces = lambda count, sides, faces=faces: next(faces, [sides])
        table.act(*PUNCH, shots=1, dice=dice)
        knockouts += [face] * table["thug-1"].out
    assert knockouts == [1, 2, 3, 4, 5, 6, 10, 20, 30, 40, 50, 60]


def test_nerve_combat_does_not_work_on_sathar():
    table = duel(hero(skills={"martial-arts": 4}), thug(choices={"race": "sathar"}))
    table.act(*PUNCH, shots=1, dice=[3])
    assert not table["thug-1"].out


@pytest.mark.parametrize(("dexterity", "blows"), [(45, 2), (51, 3)])
def test_a_dralasite_strikes_once_for_each_pair_of_limbs(dexterity, blows):
    duel(hero(race="dralasite", DEX=dexterity)).act(*PUNCH, dice=[99] * blows)


def test_melee_closes_the_distance_if_a_run_will_do():
    assert "runs 30 m" in duel(hero(gear=["sword"]), distance=33).preview(*SWING).refusal
    table = duel(hero(gear=["sword"]), distance=32)
    table.act(*SWING, dice=[99])
    assert (table["kara"].position, table["kara"].stance) == (30, "running")
    table.rounds(2)
    assert table["kara"].stance == "walking"


def test_leaving_melee_gives_a_free_attack():
    table = duel(hero())
    told = [report.players.text for report in table.act("kara", "move", way="away").reports if report.players]
    assert told[0] == "Thug gets a free attack." and table["kara"].position == -10
    assert not table.preview("thug-1", "defend").refusal


def test_wrestling_holds_squeezes_and_throws():
    table = duel(hero(skills={"martial-arts": 1}))
    table.act("thug-1", "wrestle", "kara", dice=[23])
    assert "held" in table.preview(*PUNCH).refusal
    table.act("kara", "escape", dice=[34])
    table.act("thug-1", "squeeze")
    table.act("kara", "escape", dice=[33])
    assert (table["kara"].health, table["thug-1"].health, table["thug-1"].stance) == (42, 42, "prone")
    table.act("kara", "wrestle", "thug-1", dice=[10])
    table.do(orders.Damage(who=("kara",), points=50))
    assert not table.effects("thug-1")


@pytest.mark.parametrize(("face", "chance"), [(5, 45), (6, 25)])
def test_battle_rage_is_tried_once(face, chance):
    table = duel(hero(race="yazirian"))
    table.act("kara", "rage", dice=[face])
    assert table.chance(*PUNCH) == chance
    assert "once" in table.preview("kara", "rage").refusal


def opening(dice, foe, *party):
    table = Table(*party)
    table.do(orders.AddFoes(opponent=foe, distance=2))
    table.do(orders.Start(), dice)
    return table


def test_a_side_rolls_with_its_quickest_and_ties_go_to_reaction_speed():
    party = hero(RS=30), hero("Bo", RS=51)
    assert opening([4, 4], thug(), *party).view().turn == "kara"
    assert opening([4, 5], thug(), *party).view().turn == "kara"
    assert opening([4, 6], thug(), *party).view().turn == "thug-1"


def test_in_a_dead_heat_damage_lands_together():
    table = opening([5, 5], thug(["sword"], {"STA": 20}), hero(gear=["sword"], STA=20))
    table.act("thug-1", "sword", "kara", dice=[11, 9, 9, 9])
    assert table.chance(*SWING) == 33 and not table.view().decided
    table.act(*SWING, dice=[11, 9, 9, 9])
    assert table.view().decided and table.view().winner == ""


def test_those_who_fail_intuition_go_last_and_can_only_move():
    table = Table(hero(), hero("Bo"))
    table.do(orders.AddFoes(opponent=thug()))
    table.do(orders.Surprise(side="party"), [46, 45])
    table.do(orders.Start(), [10, 1])
    assert [one.id for one in table.view().combatants] == ["bo", "thug-1", "kara"]
    assert {key for key, one in table.manoeuvres("kara").items() if not one.barred} == {"move", "dodge"}


def test_reaction_and_morale():
    table = duel(hero(PER=60), count=2)
    assert "well received" in table.do(orders.Reaction(who="kara"), [60]).reports[0].players.text
    table.do(orders.Morale(), [45])
    assert not table.view().decided
    table.do(orders.Morale(), [46])
    assert table.view().winner == "Party"


def test_book_example_of_a_level_4_robot():
    table = opening([1, 1], thug(["laser-pistol", "powerclip"], {"level": 4}, kind="robot"), hero())
    assert (table["thug-1"].initiative, table["thug-1"].health) == (1 + 7, 100)
    assert table.chance("thug-1", "laser-pistol", "kara") == table.chance("thug-1", "unarmed", "kara") == 70
    assert table.preview("thug-1", "unarmed", "kara").damage == "2d10"
    table.do(orders.Damage(who=("thug-1",), points=100))
    assert table["thug-1"].condition == "wrecked"


def test_creatures_ignore_or_halve_some_attacks():
    traits = [
        Trait(effect="immune", against=["needle"]),
        Trait(effect="halves", against=["laser", "projectile"]),
    ]
    gear = ["needler-pistol", "pistol-needleclip", "laser-pistol", "powerclip", "knife"]
    table = duel(hero(gear=gear), beast(traits=traits, STA=180))
    table.act("kara", "needler-pistol", "thug-1", shots=1, dice=[11, 9, 9], extra=True)
    table.act("kara", "laser-pistol", "thug-1", shots=1, seu=1, dice=[11, 9], extra=True)
    table.act("kara", "knife", "thug-1", dice=[11, 7])
    assert table["thug-1"].health == 180 - 0 - 4 - 10


def test_a_poisoned_dart_comes_as_well_as_a_bite():
    venom = Affliction(kind="poison", strength=10, duration=3)
    dart = NaturalAttack(name="Dart", to_hit=60, ranges=(10, 20), affliction=venom, extra=True, shots=1)
    table = duel(hero(), beast(NaturalAttack(name="Bite", damage="1d10", every=3), dart))
    table.act("thug-1", "natural:bite", "kara", dice=[51])
    table.act("thug-1", "natural:dart", "kara", dice=[60, 46])
    table.rounds(2)
    assert "round 4" in table.preview("thug-1", "natural:bite", "kara").refusal
    assert "used up" in table.preview("thug-1", "natural:dart", "kara").refusal
    table.rounds(3)
    assert table["kara"].health == 15 and not table.preview("thug-1", "natural:bite", "kara").refusal


def test_merged_beams_a_funnel_and_a_drain():
    beam = NaturalAttack(name="Beam", damage="3d10", kind="laser", ranges=(50,), rate=6, merges=True)
    maw = NaturalAttack(name="Maw", damage="1", snares="RS", later_damage="7", later_rounds="2")
    table = duel(hero(), beast(beam, maw))
    assert table.preview("thug-1", "natural:beam", "kara", merge=True).damage == "18d10"
    table.act("thug-1", "natural:maw", "kara", dice=[50])
    table.rounds()
    table.act("thug-1", "natural:maw", "kara")
    table.act("kara", "escape", dice=[45])
    assert table["kara"].health == 45 - 1 - 1 - 7 and not table.effects("kara")


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_offered_plays_as_previewed_and_leaves_characters_legal(seed):
    chooser, system = Random(seed), get_system("frontier")
    fighting = [key for key, item in system.items.items() if item.category != "Gear" and item.kg < 5]

    def kit():
        return {**dict.fromkeys(chooser.sample(fighting, 14), 2), "beltpack": 1, "medkit": 1}

    party = [
        hero(name, kit(), {"medical": 3}, race, STR=100) for name, race in (("A", "yazirian"), ("B", "vrusk"))
    ]
    table = duel(party[0], thug(kit(), {"STA": 120, "STR": 100}), distance=8, count=2, friends=party[1:])
    dice, played = SeededRoller(seed), 0
    for step in range(90):
        if step == 70:
            table.do(orders.End())
        actor = table.view().turn or chooser.choice(["", "a", "b"])
        if open_now := [one for one in table.manoeuvres(actor).values() if not one.barred]:
            one = chooser.choice(open_now)
            targets = [target.id for target in chooser.sample(one.targets, min(one.most, 1))]
            settings = {s.id: True for s in one.settings if s.kind == "switch" and chooser.random() < 0.2}
            if refusal := table.preview(actor, one.id, *targets, **settings).refusal:
                with pytest.raises(RuleError) as caught:
                    table.act(actor, one.id, *targets, dice=dice, **settings)
                assert str(caught.value) == refusal
            else:
                played += bool(table.act(actor, one.id, *targets, dice=dice, **settings))
                continue
        with suppress(RuleError):
            table.do(orders.EndTurn())
    assert played > 20
    for character in table.characters.values():
        assert [finding for finding in audit(system, character) if finding.level == "error"] == []
