"""What every system's bestiary promises."""

from functools import cache
from random import Random

import pytest

from farstar.combat import combat_rules, orders
from farstar.combat.opponents.bestiary import STRENGTHS, Bestiary
from farstar.dice import SeededRoller
from farstar.errors import RuleError
from farstar.rules.creation.drafts import quick_character
from farstar.rules.sheet.reading import articles_of
from farstar.systems import get_system
from tests.combat.table import Table

SYSTEMS = ("frontier", "frontier-bx", "d30")
ROLES = {"guard", "thug", "pirate", "soldier", "leader", "scientist", "technician", "medic", "civilian"}


@pytest.fixture(params=SYSTEMS)
def rules(request):
    return combat_rules(get_system(request.param))


@cache
def kara(system):
    return quick_character(system, SeededRoller(1), seed=1, given={"name": "Kara"})


def health(rules, foe):
    return rules.fresh(foe).health.pool.current


def fights(rules, foe):
    """Each attack of its stat block is on offer in the tracker, and is rolled there."""
    dice, table = SeededRoller(2), Table(kara(rules.system))
    table.do(orders.AddFoes(opponent=foe, distance=2))
    table.do(orders.Start(), dice)
    start, party = table.fight, dict(table.characters)
    key = next(one.id for one in start.combatants if one.group)
    offered = {one.name: one for one in table.manoeuvres(key).values() if one.group == "attack"}
    block = rules.bestiary.stat_block(foe)
    assert block.attacks
    for attack in block.attacks:
        table.fight, table.characters = start, dict(party)
        assert not offered[attack.name].barred, foe.name
        assert table.act(key, offered[attack.name].id, "kara", dice=dice, extra=True).reports


def test_every_known_opponent_fights(rules):
    known = rules.bestiary.known()
    assert {foe.kind for foe in known} == {"npc", "robot", "creature"}
    assert len({foe.id for foe in known}) == len(known)
    for foe in known:
        assert rules.bestiary.named(foe.name.upper()) == foe
        fights(rules, foe)


def test_known_opponents_are_in_the_reference(rules):
    listed = [one.name for one in articles_of(rules.system) if one.kind == "opponent"]
    assert listed == [foe.name for foe in rules.bestiary.known()]


def test_every_role_fights_at_every_strength(rules):
    bestiary, chooser = rules.bestiary, Random(1)
    assert {role.id for role in bestiary.roles} >= ROLES
    for role in bestiary.roles:
        for strength in STRENGTHS:
            foe = bestiary.npc(role.id, strength, chooser, chooser.choice(bestiary.races).id)
            assert len(rules.bestiary.stat_block(foe).attacks) > 1, "more than bare hands"
            fights(rules, foe)


def test_stronger_npcs_last_longer(rules):
    for race in rules.bestiary.races:
        points = [health(rules, rules.bestiary.npc("soldier", n, Random(1), race.id)) for n in STRENGTHS]
        assert points == sorted(set(points))


def test_generated_creatures_fight(rules):
    creatures = [rules.bestiary.creature(Random(seed)) for seed in range(40)]
    assert len({foe.name for foe in creatures}) > 35
    for foe in creatures:
        fights(rules, foe)


def test_a_creature_is_what_was_asked_for(rules):
    bestiary = rules.bestiary
    for size in bestiary.sizes:
        for diet in bestiary.diets:
            for strength in (None, 1, 6):
                foe = bestiary.creature(Random(1), size.name, diet.name, strength)
                assert foe.about.startswith(f"A {size.id} {diet.id} ")
    totals = [
        sum(health(rules, bestiary.creature(Random(seed), strength=n)) for seed in range(20))
        for n in STRENGTHS
    ]
    assert totals == sorted(set(totals))


def test_a_seed_repeats(rules):
    assert rules.bestiary.creature(Random(5)) == rules.bestiary.creature(Random(5))
    assert rules.bestiary.npc("pirate", 3, Random(5)) == rules.bestiary.npc("pirate", 3, Random(5))


def test_robots_keep_to_their_levels(rules):
    for kind in rules.bestiary.robot_kinds:
        low, high = kind.levels
        assert {rules.bestiary.robot(kind.name, level).kind for level in (low, high)} == {"robot"}
        for level in (low - 1, high + 1):
            with pytest.raises(RuleError, match=f"cannot be of level {level}"):
                rules.bestiary.robot(kind.id, level)


@pytest.mark.parametrize(
    ("ask", "why"),
    [
        (lambda b: b.npc("gaurd", 1, Random()), "Did you mean Guard"),
        (lambda b: b.npc("guard", 0, Random()), "from 1 to 6"),
        (lambda b: b.npc("guard", 1, Random(), "elf"), "no race called"),
        (lambda b: b.creature(Random(), strength=7), "from 1 to 6"),
        (lambda b: b.creature(Random(), size="huge"), "no size called"),
        (lambda b: b.named("grue"), "no opponent called"),
    ],
)
def test_refusals(rules, ask, why):
    with pytest.raises(RuleError, match=why):
        ask(rules.bestiary)


def test_the_base_bestiary_is_empty_but_can_lay_out_a_foe():
    rules = combat_rules(get_system("frontier"))
    plain, shark = Bestiary(rules, rules.attacks), rules.fresh(rules.bestiary.named("sand shark"))
    assert not plain.known()
    assert plain.lines(shark)["Stamina"] == 80
    assert [attack.damage for attack in plain.stat_block(shark.foe).attacks] == ["2d10"]
    with pytest.raises(RuleError, match="no creature generator"):
        plain.creature(Random())
