from itertools import permutations

import pytest

from farstar.combat import MAX_COMBATANTS, combat_rules, orders
from farstar.errors import DiceError, RuleError
from farstar.plugin import RuleSystem
from farstar.systems import get_system
from farstar.systems.frontier.combat.rules import FrontierCombat
from tests.combat.table import Table, duel, hero, thug
from tests.plugin.lantern import Lantern


class Singly(FrontierCombat):
    """Individual initiative, rolled once, so that the order holds from round to round."""

    by_side = dead_heats = initiative_each_round = surprised_move = False


def singly(*names, dice=None):
    system = get_system("frontier")
    table = Table(*map(hero, names), rules=Singly(system, system.book))
    if dice:
        table.do(orders.Start(), dice)
    return table


def order_of(table, **seat):
    return [one.id for one in table.view(**seat).combatants]


def test_four_initiative_dice_sent_together_are_all_kept_in_one_order():
    dice = {"a": 3, "b": 9, "c": 3, "d": 7}
    for arrival in permutations(dice):
        table = singly(*"ABCD")
        for key in arrival:
            assert not table.forbidden(orders.Initiative(who=key), key)
            table.do(orders.Initiative(who=key), [dice[key]])
        table.do(orders.Start())
        assert order_of(table) == order_of(table, referee=False, own=["c"]) == list("bdac")


def test_initiative_is_not_rolled_twice():
    table = singly("A")
    table.do(orders.Initiative(who="a"), [1])
    with pytest.raises(RuleError, match="already been rolled"):
        table.do(orders.Initiative(who="a"), [10])


def test_the_fallen_are_passed_over_and_removal_keeps_the_turn():
    table = singly(*"ABC", dice=[9, 5, 1])
    table.do(orders.Damage(who=("a",), points=45))
    table.do(orders.EndTurn(who="b"))
    assert table.view().turn == "c"
    table.do(orders.EndTurn())
    assert (table.view().round, table.view().turn) == (2, "b")
    assert table.characters["a"].count("dying") == 1
    table.do(orders.Leave(who=("b",)))
    assert (table.view().round, table.view().turn) == (2, "c")


def test_an_effect_until_a_tied_combatants_turn_outlasts_the_other():
    table = singly(*"ABC", dice=[5, 5, 9])
    table.do(orders.AddEffect(who=("c",), name="Shield", until="b"))
    table.do(orders.EndTurn())
    assert table.view().turn == "a" and "Shield" in table.effects("c")
    table.do(orders.EndTurn())
    assert table.view().turn == "b" and not table.effects("c")


def test_effects_tick_expire_and_outlive_their_anchor():
    table = singly(*"AB", dice=[9, 1])
    table.do(orders.AddEffect(who=("a",), name="Dazzled", rounds=2, modifier=-15))
    table.do(orders.AddEffect(who=("a",), name="Watching", until="b"))
    table.do(orders.AddEffect(who=("a",), name="Cursed"))
    assert table.chance("a", "unarmed", "b") == 23 - 15
    table.do(orders.Leave(who=("b",)))
    table.rounds()
    assert table.effects("a") == {"Dazzled": 1, "Cursed": None}
    table.rounds()
    table.do(orders.EndEffect(who="a", name="cursed"))
    assert not table.effects("a")


def test_a_fast_latecomer_waits_for_the_next_round_and_a_slow_one_does_not():
    table = singly(*"AB", dice=[8, 5])
    table.do(orders.EndTurn())
    table.do(orders.AddFoes(opponent=thug(name="Quick")), [10])
    table.do(orders.AddFoes(opponent=thug(name="Slow"), count=2), [1])
    assert order_of(table) == ["quick-1", "a", "b", "slow-1", "slow-2"]
    turns = [table.view().turn]
    for _ in range(3):
        table.do(orders.EndTurn())
        turns.append(table.view().turn)
    assert turns == ["b", "slow-1", "slow-2", "quick-1"]


def test_reordering_gives_nobody_a_second_turn():
    table = singly(*"ABC", dice=[9, 5, 1])
    table.do(orders.EndTurn())
    table.do(orders.Reorder(who="a"))
    table.do(orders.Reorder(who="c", before="b"))
    assert (order_of(table), table.view().turn) == (list("cba"), "c")
    table.do(orders.EndTurn())
    table.do(orders.EndTurn())
    assert (table.view().round, table.view().turn) == (2, "c")


def test_the_surprised_lose_one_round():
    table = singly("A")
    table.do(orders.AddFoes(opponent=thug()))
    table.do(orders.Surprise(side="foes", roll=False))
    table.do(orders.Start(), [1, 10])
    table.do(orders.EndTurn(who="a"))
    assert (table.view().round, table.view().turn) == (2, "thug-1")


def test_by_hand_each_round_waits_for_real_dice():
    table = Table(hero())
    table.do(orders.AddFoes(opponent=thug()))
    table.do(orders.Start(by_hand=True), [10, 1])
    table.rounds()
    assert table.view(False, ["kara"]).initiative_due == ("kara",)
    assert "initiative" in table.preview("kara", "defend").refusal
    table.do(orders.Initiative(who="kara"), [2])
    table.do(orders.Start(), [9])
    assert (table.view().round, table.view().turn) == (2, "thug-1")


def test_with_nobody_able_rounds_pass_only_when_asked():
    table = duel(hero())
    table.do(orders.AddEffect(who=("kara", "thug-1"), name="Asleep", rounds=2, out=True))
    assert (table.view().round, table.view().turn, table.view().decided, table.view().winner) == (
        1,
        "",
        True,
        "",
    )
    table.do(orders.EndTurn())
    table.do(orders.EndTurn())
    assert table.view().round == 3 and table.view().turn and not table.view().decided


def test_too_few_dice_names_the_next_one():
    table = duel(hero(gear=["sword"]))
    for dice, needed in (([], "1 more d100"), ([20], "3 more d10")):
        with pytest.raises(DiceError, match=needed):
            table.act("kara", "sword", "thug-1", dice=dice)


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        (orders.AddFoes(opponent=thug(), count=MAX_COMBATANTS), "at most 60"),
        (orders.AddFoes(opponent=thug(gear=["wand"])), "'wand'"),
        (orders.AddFoes(opponent=thug(stats={"STA": 0})), "Stamina runs from 1"),
        (orders.AddFoes(opponent=thug().model_copy(update={"system": "d30"})), "not for Star Frontiers"),
        (orders.Join(who=("kara",)), "already in"),
        (orders.Start(), "already started"),
        (orders.Surprise(side="Foes"), "before the fight"),
        (orders.Damage(who=("ghost",), points=1), "no such combatant"),
        (orders.Heal(who=("kara",), points=1), "not hurt"),
        (orders.Place(who=("kara",), stance="flying"), "no stance"),
        (orders.Act(actor="kara", manoeuvre="unarmed"), "pick a target"),
        (orders.Act(actor="kara", manoeuvre="unarmed", targets=("kara",)), "cannot be its target"),
        (orders.Act(actor="kara", manoeuvre="move", settings={"metres": "far"}), "whole number from 1 to 30"),
        (orders.Act(actor="kara", manoeuvre="move", settings={"speed": 1}), "no setting"),
    ],
)
def test_bad_orders_are_refused_with_the_cause(order, reason):
    with pytest.raises(RuleError, match=reason):
        duel(hero()).do(order)


def test_a_system_without_fights_says_so():
    class Peaceful(Lantern):
        combat = RuleSystem.combat
        name = "Tea Party"

    with pytest.raises(RuleError, match="Tea Party has no rules for fights"):
        combat_rules(Peaceful())
