"""What players may do and read."""

import pytest

from farstar.combat import orders
from farstar.combat.model.opponent import Trait
from farstar.dice import SeededRoller
from farstar.errors import RuleError
from tests.combat.bouts import foe_in
from tests.combat.table import Table, duel, hero, thug

LURKER = thug(["knife"], {"RS": 100}, name="Lurker")


def players_read(table):
    told = [report.players for report in table.reports if report.players]
    return told, table.view(False, ["kara"]), table.manoeuvres("kara", referee=False)


@pytest.mark.parametrize(
    ("foe", "side", "dice"), [(LURKER, "Foes", []), (thug(), "Foes", []), (LURKER, "Third", [5])]
)
def test_a_fight_reads_the_same_with_a_hidden_foe_as_without(foe, side, dice):
    seen = []
    for hidden in (False, True):
        table = Table(hero())
        if hidden:
            table.do(orders.AddFoes(opponent=foe, hidden=True, count=2, side=side))
        table.do(orders.AddFoes(opponent=thug(), count=2))
        table.do(orders.Start(by_hand=True), [5, *dice * hidden, 4])
        seen.append([players_read(table)])
        table.do(orders.EndTurn())
        seen[-1].append(players_read(table))
        table.do(orders.Damage(who=("thug-1", "thug-2"), points=99))
        seen[-1].append(players_read(table))
    assert seen[0] == seen[1]
    assert table.view(False).winner == "Party" and not table.view().decided


def test_a_hidden_attacker_is_not_named_until_revealed():
    table = duel(hero())
    table.do(orders.AddFoes(opponent=LURKER, hidden=True, distance=1))
    table.do(orders.AddEffect(who=("kara",), name="Uneasy", until="lurker-hidden-1"))
    table.act("lurker-hidden-1", "knife", "kara", dice=[13, 4])
    assert table["kara"].health == 45 - 4 - 3
    everything = repr(players_read(table)) + table.characters["kara"].model_dump_json()
    assert "lurker" not in everything.lower() and "knife" not in everything.lower()
    for target in ("lurker-hidden-1", "nobody"):
        assert "no such combatant" in table.forbidden(table.order("kara", "unarmed", target), "kara")
        assert "no such combatant" in table.preview("kara", "unarmed", target, referee=False).refusal
    table.do(orders.Reveal(who=("lurker-hidden-1",)))
    assert "Lurker" in [one.name for one in table.view(False).combatants]
    assert table["kara"].effects[0].until == "Lurker"


def test_players_get_a_foes_condition_and_never_its_numbers():
    foe = thug(
        ["sword", "military-skeinsuit"], {"STA": 777, "DEX": 166}, traits=[Trait(effect="evades", amount=17)]
    )
    table = duel(hero(gear=["sword"], STR=100), foe)
    shown = table.preview("kara", "sword", "thug-1", referee=False)
    assert shown.chance == 0.43 and not shown.target.terms
    table.act("kara", "sword", "thug-1", dice=[1, 9, 9, 9, 58])
    table.do(orders.EndEffect(who="thug-1", name="Unconscious"))
    table.act("thug-1", "sword", "kara", dice=[99], extra=True)
    told, seen, _ = players_read(table)
    referee = repr([report.referee for report in table.reports])
    for number in ("777", "761", "166", "93", "17", "58", "34"):
        assert number in referee and number not in repr((told, seen))
    assert seen.combatants[1].condition == "wounded"
    with pytest.raises(RuleError, match="for the referee"):
        table.manoeuvres("thug-1", referee=False)


def test_a_secret_effect_is_the_referees_alone():
    table = duel(hero())
    table.do(orders.AddEffect(who=("kara",), name="Hypnotised", secret=True, modifier=-5))
    shown = table.preview("kara", "unarmed", "thug-1", referee=False)
    assert "hypno" not in repr((players_read(table), shown)).lower()
    assert "Hypnotised" in table.effects("kara")


def test_players_act_for_their_own_and_on_their_sides_turn():
    table = duel(hero(), friends=[hero("Bo")])
    punch = table.order("bo", "unarmed", "thug-1")
    assert not table.forbidden(punch, "bo")
    for order in (
        punch,
        table.order("kara", "unarmed", "thug-1", extra=True),
        table.order("", "fall", "bo"),
        orders.EndTurn(who="bo"),
        orders.Damage(who=("thug-1",), points=5),
        orders.Place(who=("kara",), distance=5),
        orders.Join(who=("bo",)),
        orders.End(),
    ):
        assert "referee" in table.forbidden(order, "kara")
    table.do(orders.EndTurn(who="bo"))
    assert table.forbidden(punch, "bo") == "It is not your turn."
    assert not table.forbidden(orders.Place(who=("kara",), cover="hard"), "kara")


@pytest.mark.parametrize("system", ["frontier", "frontier-bx", "d30"])
def test_a_secret_effect_counts_but_is_never_named_to_players(system):
    table = Table(hero(system=system))
    table.do(orders.AddFoes(opponent=foe_in(system), distance=2))
    table.do(orders.Start(), [6, 1])
    before = table.preview("kara", "unarmed", "thug-1", referee=False).chance
    table.do(orders.AddEffect(who=("kara",), name="Cursed", modifier=-2, secret=True))
    preview = table.preview("kara", "unarmed", "thug-1", referee=False)
    table.act("kara", "unarmed", "thug-1", dice=SeededRoller(1))
    assert preview.chance < before
    assert "cursed" not in f"{preview} {[report.players for report in table.reports]}".lower()
