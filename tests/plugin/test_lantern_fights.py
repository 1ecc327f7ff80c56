"""The manual's fight, worked by hand: Grit 7 hits on 21 of 2d6's 36 throws, and Flame is twice Grit."""

import pytest

from farstar import plugin as fs
from farstar.combat import combat_rules, orders
from farstar.errors import RuleError
from farstar.rules.creation.drafts import entered_character
from tests.combat.table import Table
from tests.plugin.lantern import Lantern, LanternFights

SYSTEM = Lantern()


def fight(distance=2, rules=None, foe=None):
    rules = rules or combat_rules(SYSTEM)
    table = Table(entered_character(SYSTEM, fs.Enter(name="Ash", values={"GRT": "7"})), rules=rules)
    table.do(orders.AddFoes(opponent=foe or rules.bestiary.named("wight"), distance=distance))
    table.do(orders.Start(), [6, 1])
    return table


def test_a_fight_from_the_first_blow_to_the_last():
    table = fight(distance=10)
    preview = table.preview("ash", "staff", "wight-1", referee=False)
    assert (preview.chance, preview.dice, preview.notes) == (
        pytest.approx(21 / 36),
        "1d6",
        ("Closes 8 m first",),
    )
    table.act("ash", "staff", "wight-1", dice=[3, 4, 6])
    assert (table["wight-1"].health, table["wight-1"].condition, table["wight-1"].distance) == (
        4,
        "wounded",
        0,
    )
    # Two claws at Grit 5: a hit for 3, and a miss.
    table.act("wight-1", "natural:claws", "ash", dice=[2, 3, 3, 3, 3])
    assert table.characters["ash"].count("wounds") == 3
    table.act("ash", "staff", "wight-1", dice=[1, 1, 4])
    assert (table["wight-1"].condition, table.view().winner) == ("down", "Party")


@pytest.mark.parametrize(("distance", "needs"), [(10, 7), (11, 5), (30, 5)])
def test_the_flare_is_harder_at_long_range(distance, needs):
    assert fight(distance).chance("ash", "flare", "wight-1") == needs


def test_what_is_out_of_reach_is_refused():
    assert "out of range at 31 m: it reaches 30 m" in fight(31).preview("ash", "flare", "wight-1").refusal
    assert not fight(14).preview("ash", "staff", "wight-1").refusal
    assert "runs 12 m a round" in fight(15).preview("ash", "staff", "wight-1").refusal


def test_a_trait_halves_the_flare():
    table = fight()
    table.act("ash", "flare", "wight-1", dice=[1, 1, 4])
    assert table["wight-1"].health == 8


def test_a_snare_holds_until_its_check_is_made():
    table = fight()
    table.do(orders.EndTurn())
    table.act("wight-1", "natural:coil", "ash", dice=[1, 1])
    assert table.manoeuvres("ash")["move"].barred == "Ash is trapped."
    assert table.preview("wight-1", "natural:claws", "ash").chance == 1
    table.act("ash", "escape", dice=[3, 3])
    assert table.effects("ash") == {}


def test_a_manoeuvre_of_its_own():
    table = fight()
    assert table.manoeuvres("ash")["rekindle"].barred == "Ash is burning bright."
    table.do(orders.Damage(who=("ash",), points=5))
    table.act("ash", "rekindle")
    assert table["ash"].health == 11


@pytest.mark.parametrize("order", [orders.Morale(), orders.Reaction(who="ash")])
def test_a_roll_that_it_lacks_is_refused_plainly(order):
    with pytest.raises(RuleError, match=r"Lantern has no \w+ roll"):
        fight().do(order)


class Structure(fs.Health):
    """A cart's 30 points, which have nothing to do with wounds or Grit."""

    def __init__(self, counters):
        self.counters = counters

    @property
    def pool(self):
        dents = self.counters.count("dents")
        condition = "wrecked" if dents >= 30 else "dented" if dents else ""
        return fs.Pool(
            "dents", "Structure", fs.Value("structure", "Structure", 30), dents, condition, dents >= 30
        )

    def lose(self, points):
        self.counters.add("dents", points)

    def regain(self, points):
        self.counters.add("dents", -points)


class WithCarts(LanternFights):
    opponent_kinds = (fs.Named(id="vehicle", name="Vehicle"),)

    def health(self, body, foe):
        return Structure(body) if foe else super().health(body, foe)


def test_a_vehicle_meets_the_same_interface_as_a_body():
    cart = fs.Opponent(id="cart", system="lantern", name="Cart", kind="vehicle")
    table = fight(rules=WithCarts(SYSTEM), foe=cart)
    table.act("ash", "staff", "cart-1", dice=[1, 1, 6])
    table.do(orders.Heal(who=("cart-1",), points=2))
    assert (table["cart-1"].health, table["cart-1"].condition) == (26, "dented")
    assert next(one.counters for one in table.fight.combatants if one.group) == {"dents": 4}
    table.do(orders.Damage(who=("cart-1",), points=26))
    assert table.view().winner == "Party"
    with pytest.raises(RuleError, match="beyond healing"):
        table.do(orders.Heal(who=("cart-1",), points=2))
