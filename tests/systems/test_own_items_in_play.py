"""Own items in fights, in the forecast and in conversion. Their listed twins are the oracle."""

from contextlib import suppress
from random import Random

import pytest

from farstar import characters
from farstar.characters import actions
from farstar.combat import combat_rules, orders
from farstar.combat.forecast import forecast
from farstar.dice import SeededRoller
from farstar.errors import RuleError
from farstar.systems import get_system
from tests.combat.bouts import bout, foe_in
from tests.combat.table import Table, duel, hero, thug
from tests.rules.gear.test_own_items import BEAM, SYSTEMS, after, own, rows, veteran

# A listed weapon with its ammunition, and the same described from nothing.
TWINS = {
    "frontier": ("laser-pistol", "powerclip", {"damage": "1d10", "weight": 1, "figures": BEAM}),
    "frontier-bx": ("laser-pistol", "powerclip", {"damage": "1d4", "weight": 1, "figures": BEAM}),
    "d30": (
        "beam-pistol",
        "power-cell",
        {"damage": "2d10", "figures": {"yards": 100, "attack": "energy", "ammo": "power cell"}},
    ),
}
TEXTS = {
    "number": ["0", "1", "2", "20", "none"],
    "numbers": ["1/10", "5/20/50/100/200", "-/5/-/30/-", "none"],
    "dice": ["1d10", "2d6 + 1", "3", "none"],
    "dice list": ["5d10/4d10/3d10/2d10/1d10", "none"],
    "switch": ["yes", "no"],
}


def twins(system):
    listed, ammo, fields = TWINS[system]
    bare = after(veteran(system), actions.Gain(item=ammo))
    return after(bare, actions.Gain(item=listed)), after(bare, own("Twin", **fields))


def started(character, foe):
    table = Table(character)
    table.do(orders.AddFoes(opponent=foe, distance=2))
    table.do(orders.Start(), SeededRoller(3))
    return table


@SYSTEMS
def test_it_fights_and_runs_dry_like_its_listed_twin(system):
    tough = {"frontier": {"STA": 5000}}.get(system, {})
    results = []
    for character, key in zip(twins(system), (TWINS[system][0], "own-twin"), strict=True):
        table, roller = started(character, foe_in(system, stats=tough)), SeededRoller(5)
        for _ in range(12):
            for order in (
                table.order("vex", key, table.fight.combatants[-1].id),
                table.order("vex", f"reload:{key}"),
            ):
                with suppress(RuleError):
                    table.do(order, roller)
            with suppress(RuleError):
                table.do(orders.EndTurn(), roller)
        name = get_system(system).item(character, key).name.lower()
        told = [report.referee.text.replace(name, "gun") for report in table.reports]
        results.append((told, table.characters["vex"].gear.get(TWINS[system][1])))
    assert results[0] == results[1]
    assert any("(gun)" in line for line in results[0][0])
    assert system != "frontier" or "Vex reloads the gun." in results[0][0]


@SYSTEMS
def test_it_is_forecast_like_its_listed_twin(system):
    rules, foes = combat_rules(get_system(system)), [foe_in(system, ["sword"])] * 2
    listed, unlisted = (forecast(rules, [one], foes, fights=200, seed=1) for one in twins(system))
    assert (unlisted.win, unlisted.rounds) == (listed.win, listed.rounds)
    assert unlisted.win > forecast(rules, [veteran(system)], foes, fights=200, seed=1).win


def test_an_own_suit_soaks_a_hit_though_a_friend_has_a_weapon_of_its_name():
    kara = after(hero(), own("Relic", kind="suit", figures={"halves": "inertia", "wear": 30}))
    table = duel(after(hero("Rax"), own("Relic", damage="2d10")), friends=[kara])
    table.act("rax", "own-relic", "kara", dice=[11, 4, 3])
    # 4 + 3 and a Punching Score of 3, of which the suit takes half.
    assert (table.characters["kara"].count("wounds"), list(rows(table.characters["kara"], "states"))) == (
        5,
        ["Relic: 25 of 30 points left"],
    )


def test_an_own_weapon_can_be_set_to_stun():
    table = duel(after(hero(), own("Prod", damage="2d10", figures={"stun": "option", "attack": "electric"})))
    table.act("kara", "own-prod", table.fight.combatants[-1].id, stun=True, dice=[11, 99, 7])
    assert any("falls unconscious. It lasts 7 turns." in one.referee.text for one in table.reports)
    assert list(table.effects(table.fight.combatants[-1].id)) == ["Unconscious"]


def test_an_own_grenade_goes_off_on_its_timer():
    table = duel(after(hero(), own("Popper", kind="grenade", damage="9")), thug(), distance=5)
    foe = table.fight.combatants[-1].id
    table.act("kara", "own-popper", foe, timer=1, dice=[3])
    table.rounds(1)
    assert table.fight.combatants[-1].counters["wounds"] == 9


@SYSTEMS
def test_the_longest_name_can_be_rolled_and_fought_with(system):
    vex = after(twins(system)[0], own("W" * 80, like=TWINS[system][0]))
    (key,) = vex.own_items
    assert len(characters.check(vex, "w" * 80).id) <= 80
    table = started(vex, foe_in(system))
    if not table["vex"].may_act:
        table.do(orders.EndTurn(), SeededRoller(1))
    table.act("vex", key, table.fight.combatants[-1].id, dice=SeededRoller(1))
    assert any("w" * 80 in report.referee.text for report in table.reports)


def test_an_own_kit_heals_in_d30():
    lir = after(characters.enter("d30", "Lir", {"wounds": 9}), own("Herbs", figures={"heals": "1d4"}))
    assert bout(lir, foe_in("d30")).manoeuvres("lir")["own-herbs"].note == "heals 1d4"


def test_between_the_frontier_games_damage_follows_the_ruling():
    vex = after(
        veteran(),
        own("Blaster", damage="1d10", figures=BEAM),
        own("Sword +1", damage="3d10+1"),
        own("Cannon", damage="12d10", figures={"skill": "gyrojet"}),
    )
    bx = after(characters.convert(vex, "frontier-bx").character)
    assert [rows(bx, "weapons")[name][5] for name in ("Blaster", "Sword +1", "Cannon")] == [
        "1d4 to 4d10 by SEU",
        "1d8+1",
        "4d10",
    ]
    back = after(characters.convert(bx, "frontier").character)
    assert {name: cells[1:] for name, cells in rows(back, "weapons").items()} == {
        name: cells[1:] for name, cells in rows(vex, "weapons").items()
    }


@pytest.mark.parametrize(("old", "new"), [("frontier-bx", "d30"), ("d30", "frontier-bx")])
@pytest.mark.parametrize("kind", [None, "melee"])
def test_dice_cross_to_and_from_d30_as_they_are_rolled(old, new, kind):
    vex = after(veteran(old), own("Maul", kind=kind, damage="2d10"))
    assert characters.convert(vex, new).character.own_items["own-maul"].damage == "2d10"


def test_to_d30_and_back_a_beam_pistol_keeps_its_reach_and_its_power():
    vex = after(veteran(), own("Blaster", damage="1d10", about="Dented.", figures=BEAM | {"stun": "option"}))
    conversion = characters.convert(vex, "d30")
    gun = get_system("d30").item(after(conversion.character), "own-blaster")
    # 200 m is 219 yards, and the usual setting is 3 SEU.
    assert (gun.damage, gun.yards, gun.kind, gun.ammo, gun.about) == (
        "3d10",
        219,
        "energy",
        "power-cell",
        "Dented.",
    )
    assert "Of Blaster: skill; shots a turn; stuns" in conversion.dropped
    back = after(characters.convert(conversion.character, "frontier").character)
    gun = get_system("frontier").item(back, "own-blaster")
    assert (gun.skill, gun.attack, gun.ranges[-1], gun.ammo[0]) == ("beam", "laser", 200, "powerclip")


@pytest.mark.slow
@SYSTEMS
@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_accepted_can_be_played_and_converted(system, seed):
    rules, chooser, vex = get_system(system), Random(seed), veteran(system)
    for number in range(60):
        kind = chooser.choice(rules.item_kinds(rules.gear_of(vex)))
        figures = {
            figure.id: chooser.choice(
                TEXTS.get(figure.shape) or [*(one.id for one in figure.choices), "none"]
            )
            for figure in kind.figures
            if chooser.random() < (0.8 if figure.id == "damage" else 0.2)
        }
        models = [item.id for item in rules.items.values() if kind.holds(item)]
        start = chooser.choice([{"kind": kind.id}, {"like": chooser.choice(models)}])
        with suppress(RuleError):
            vex = characters.act(vex, own(f"Thing {number}", 3, weight=0, figures=figures, **start))
    assert len(vex.own_items) > 20
    for other in TWINS.keys() - {system}:
        assert len(after(characters.convert(vex, other).character).own_items) == len(vex.own_items)
    assert (
        0 <= forecast(combat_rules(rules), [vex], [foe_in(system)], fights=20, seed=1, exact=False).win <= 1
    )
    table = started(vex, foe_in(system))
    if not table["vex"].may_act:
        table.do(orders.EndTurn(), SeededRoller(1))
    fight, party, made = table.fight, dict(table.characters), 0
    for key, manoeuvre in table.manoeuvres("vex").items():
        if "own-" in key and not manoeuvre.barred and manoeuvre.group == "attack":
            table.fight, table.characters = fight, dict(party)
            if not table.preview("vex", key, fight.combatants[-1].id).refusal:
                table.act("vex", key, fight.combatants[-1].id, dice=SeededRoller(made := made + 1))
    assert made
