"""Each attack in a forecast's profile has exactly the chance and damage that the tracker previews.

The tracker is put into each situation by real orders, and knows nothing of profiles.
"""

from collections import Counter
from itertools import product
from random import Random

import pytest

from farstar.combat import Opponent, combat_rules, orders
from farstar.combat.profiles import BOOSTED, SITUATIONS, TARGET_MOVED, WOUNDED
from farstar.combat.scene import Scene
from farstar.dice import SeededRoller, odds
from farstar.systems import get_system
from tests.combat.table import Table, hero

SYSTEMS = ("frontier", "frontier-bx", "d30")
PEOPLE = {
    "frontier": {"race": "yazirian", "STA": 60, "DEX": 65, "STR": 100, "skills": {"beam": 2, "melee": 1}},
    "frontier-bx": {"race": "yazirian", "hit_points": 20, "DEX": 16, "STR": 13, "skills": {"beam": 2}},
    "d30": {"LSP": 40, "PD": 24, "STR": 20, "PSI": 16},
}


def weapons(system_id):
    items = get_system(system_id).items.values()
    return [item.id for item in items if "damage" in type(item).model_fields and is_weapon(item)]


def is_weapon(item):
    return "skill" in type(item).model_fields or ("ranged" in type(item).model_fields and item.damage)


def armed(system_id, weapon):
    ammo = get_system(system_id).items[weapon].ammo
    loads = dict.fromkeys(filter(None, [ammo] if isinstance(ammo, str) else ammo[:1]), 2)
    return hero(system=system_id, gear={weapon: 1} | loads, **PEOPLE[system_id])


def dummy(system_id, cover):
    return Opponent(id="dummy", system=system_id, name="Dummy", choices={"cover": cover})


def started(character, foe):
    table = Table(character)
    table.do(orders.AddFoes(opponent=foe, distance=50))
    table.do(orders.Start(), SeededRoller(1))
    return table


def fighter(table, key):
    return Scene(table.rules, table.fight, table.characters, SeededRoller(0)).get(key)


def enact(table, actor, target, situation):
    """False if the actor cannot be in this situation."""
    profile, offered = table.rules.profile(fighter(table, actor)), table.manoeuvres(actor)
    if situation & WOUNDED:
        # Half of full health, rounded up, is where Star Frontiers' penalty starts.
        table.do(orders.Damage(who=(actor,), points=(profile.health + 1) // 2 if profile.health > 1 else 1))
    if situation & BOOSTED:
        if "rage" not in offered:
            return False
        table.act(actor, "rage", dice=[1], extra=True)
    if situation & TARGET_MOVED:
        distance = table.manoeuvres(target)["move"].settings[1]
        table.act(target, "move", extra=True, way="away", **{distance.id: distance.high})
    return not table[actor].out


def compare(start, actor, target):
    """Returns how many previews it has compared."""
    opening, compared = start(), 0
    attacks, standing = opening.rules.profile(fighter(opening, actor)).attacks, fighter(opening, target)
    for situation in SITUATIONS:
        table = start()
        if not enact(table, actor, target, situation):
            continue
        for attack, edge in [(one, edge) for one in attacks for edge in one.edges]:
            table.do(orders.Place(who=(target,), distance=table[actor].position + edge))
            preview, blow = (
                table.preview(actor, attack.id, target, **attack.settings),
                attack.blow(standing, edge),
            )
            where = (attack.id, attack.settings, edge, situation)
            assert not preview.refusal, where
            assert blow.hit[situation] == pytest.approx(preview.chance, abs=1e-12), where
            if not situation:
                expected = damage(table, attack, standing, preview)
                assert dict(blow.damage) == pytest.approx(expected, abs=1e-12), where
            compared += 1
    return compared


def mixed(chances, change, chance):
    found = Counter()
    for amount, share in chances.items():
        found[change(amount)] += share * chance
        found[amount] += share * (1 - chance)
    return {amount: share for amount, share in found.items() if share > 0}


def damage(table, attack, target, preview):
    """The odds of the preview's dice, after what each game's rules then do to a roll of damage."""
    system, rolled = table.rules.system, dict(odds(preview.dice or "0").outcomes)
    if not preview.dice:
        return rolled
    checks = {check.id: check for check in system.checks(target.body)}
    weapon = system.items.get(attack.id)
    if system.id == "frontier":
        # A check of Reaction Speed halves a grenade that can be dived from.
        dives = checks[weapon.avoid_with].chance if weapon and weapon.avoid_halves else 0
        return mixed(mixed(rolled, lambda n: max(n, 0), 1), lambda n: n // 2, dives)
    if system.id == "frontier-bx":
        saves = checks["save-breath"].chance if weapon and weapon.grenade else 0
        return mixed(mixed(rolled, lambda n: n // 2, saves), lambda n: max(n, 1), 1)
    if attack.id == "mind-attack" or (attack.natural and attack.natural.kind == "mind"):
        return rolled
    return after_d30_defences(rolled, preview, attack, target, system)


def after_d30_defences(rolled, preview, attack, target, system):
    """Counts out all 27,000 throws of attack, defence and roll. A failed shock save is worth every point."""
    values = {value.key: value.number for section in system.sections(target.body) for value in section.values}
    defence = max(values["parry"], values["dodge"]) if attack.melee else values["dodge"]
    defence += 0 if attack.melee else {"none": 0, "soft": 3, "hard": 6}[target.state.cover]
    halved = [
        roll + values["roll"] >= blow + preview.target.number
        for blow, guard, roll in product(range(1, 31), repeat=3)
        if blow + preview.target.number > guard + defence
    ]
    taken = mixed(mixed(rolled, lambda n: n // 2, sum(halved) / len(halved)), lambda n: max(n, 1), 1)
    full, shocked = target.health.pool.maximum.number, 1 - values["shock_save"] / 100
    return mixed(taken, lambda n: max(n, full) if 2 * n >= full else n, shocked)


@pytest.mark.parametrize(
    "cover",
    ["none", pytest.param("soft", marks=pytest.mark.slow), pytest.param("hard", marks=pytest.mark.slow)],
)
@pytest.mark.parametrize("system_id", SYSTEMS)
def test_every_listed_weapon(system_id, cover):
    listed = weapons(system_id)
    assert len(listed) > 10
    for weapon in listed if cover != "none" else Random(1).sample(listed, 6):
        character = armed(system_id, weapon)
        assert compare(lambda one=character: started(one, dummy(system_id, cover)), "kara", "dummy-1")


@pytest.mark.slow
@pytest.mark.parametrize("system_id", SYSTEMS)
def test_every_known_opponent_attacking(system_id):
    victim = hero(system=system_id, **PEOPLE[system_id])
    compared = 0
    for foe in combat_rules(get_system(system_id)).bestiary.known():
        actor = next(one.id for one in started(victim, foe).fight.combatants if one.group)
        compared += compare(lambda one=foe: started(victim, one), actor, "kara")
    assert compared > 200
