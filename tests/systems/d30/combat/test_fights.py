from collections import Counter
from itertools import product

import pytest

from farstar.combat import orders
from farstar.combat.model.opponent import Affliction, NaturalAttack
from farstar.errors import RuleError
from farstar.rules.character.actions import Enter
from farstar.rules.creation.drafts import entered_character
from farstar.systems import get_system
from farstar.systems.d30.combat.chances import blow_chances
from tests.combat.bouts import bout, foe_in
from tests.combat.table import Table


def hero(name="Kara", gear=(), **scores):
    values = {key: str(value) for key, value in {"PD": 10, "LSP": 30, **scores}.items()}
    return entered_character(get_system("d30"), Enter(name=name, values=values, gear=dict.fromkeys(gear, 1)))


def foe(gear=(), stats=None, **fields):
    return foe_in("d30", gear, {"PD": 10, "LSP": 40, **(stats or {})}, **fields)


def test_initiative_is_1d30_and_pd():
    table = Table(hero(PD=20))
    table.do(orders.AddFoes(opponent=foe()))
    table.do(orders.Start(), [5, 16])
    assert [(one.id, one.initiative) for one in table.view().combatants] == [("thug-1", 26), ("kara", 25)]


@pytest.mark.parametrize("bonuses", [(0, 0, 0), (8, -3, 2), (-2, 4, -2), (40, 0, 3), (-40, 0, 0)])
def test_the_chances_match_a_count_of_every_roll(bonuses):
    attack, defence, roll = bonuses
    rolls = product(range(1, 31), repeat=3)
    hits = Counter(r + roll >= a + attack for a, d, r in rolls if a + attack > d + defence)
    assert blow_chances(*bonuses) == (hits[False] / 27_000, hits[True] / 27_000)


def test_melee_adds_str_and_meets_parry_but_a_shot_meets_dodge():
    table = bout(hero(gear=("sword", "bow", "arrows"), STR=21, PD=19), foe(stats={"PD": 19}))
    sword, bow = (table.preview("kara", key, "thug-1", referee=False) for key in ("sword", "bow"))
    # Both are 1 ahead of the defence, so a hit is any pair where the attacker's face is at least as high.
    assert (sword.target.number, sword.damage, sword.chance) == (4, "1d10+3", pytest.approx(465 / 900))
    assert (bow.target.number, bow.damage, bow.chance) == (2, "1d8", pytest.approx(465 / 900))


@pytest.mark.parametrize(("dice", "left"), [([15, 15], 40), ([15, 14, 14, 7], 31), ([15, 14, 15, 7], 36)])
def test_a_tie_misses_and_a_roll_that_matches_the_attack_halves_it(dice, left):
    table = bout(hero(gear=["sword"], STR=18), foe())
    table.act("kara", "sword", "thug-1", modifier=-1, dice=dice)
    assert table["thug-1"].health == left


def test_cover_and_defending_add_to_the_defence():
    table = bout(hero(gear=("bow", "arrows")), foe(), 20)
    table.do(orders.Place(who=("thug-1",), cover="soft"))
    table.act("thug-1", "defend")
    # 8 behind: the attacker's face must be at least 9 higher.
    assert table.preview("kara", "bow", "thug-1").chance == pytest.approx(sum(range(22)) / 900)


def test_players_do_not_read_a_foes_dice_or_bonuses():
    table = bout(hero(), foe(stats={"PD": 9}))
    reports = table.act("kara", "unarmed", "thug-1", dice=[20, 1, 1, 2]).reports
    assert [line for one in reports for line in one.players.working] == ["To hit: 20 = 20 on 1d30"]


def test_ammunition_stays_spent_and_runs_out():
    table = bout(hero(gear=("pistol", "pistol-magazine")), foe(), 50)
    table.act("kara", "pistol", "thug-1", dice=[1, 30], extra=True)
    assert table.rules.system.states(table.characters["kara"]) == ["Pistol magazine: 11 of 12 left"]
    table.do(orders.Place(who=("thug-1",), distance=51))
    assert "out of range" in table.preview("kara", "pistol", "thug-1").refusal
    table.do(orders.Place(who=("thug-1",), distance=5))
    for _ in range(11):
        table.act("kara", "pistol", "thug-1", dice=[1, 30], extra=True)
    assert "is empty" in table.preview("kara", "pistol", "thug-1").refusal
    assert table.characters["kara"].gear == {"pistol": 1}


def test_a_mind_attack_spends_points_and_meets_the_mind_save():
    table = bout(hero(PSI=15), foe(stats={"IE": 12}), 30)
    assert table.preview("kara", "mind-attack", "thug-1").chance == 0.48
    table.act("kara", "mind-attack", "thug-1", points=2, dice=[53, 4, 3], extra=True)
    assert table["thug-1"].health == 33
    for points in (5, 5, 3):
        table.act("kara", "mind-attack", "thug-1", points=points, dice=[52], extra=True)
    assert (table["thug-1"].health, table.characters["kara"].count("psi")) == (33, 15)
    assert "no psionic points" in table.preview("kara", "mind-attack", "thug-1").refusal
    assert "mind-attack" not in bout(hero(PSI=14), foe()).manoeuvres("kara")


@pytest.mark.parametrize(
    ("lsp", "dice", "condition"),
    [
        (30, [14], "wounded"),
        (30, [15, 49], "wounded"),
        (30, [15, 50], "in shock"),
        (100, [50], "wounded"),
        (100, [51, 50], "in shock"),
    ],
)
def test_a_blow_of_half_the_lsp_plus_pr_calls_for_a_shock_save(lsp, dice, condition):
    table = Table(hero(LSP=lsp, END=9), calm=True)
    table.do(orders.Act(manoeuvre="harm", targets=("kara",), settings={"dice": 1, "sides": 100}), dice)
    assert table["kara"].condition == condition


def test_shock_kills_in_30_minutes_unless_treated():
    table = Table(hero(), hero("Doc", ["first-aid-kit"]), calm=True)
    table.act("", "shock", "kara", "doc", dice=[100, 1])
    table.act("", "minutes", minutes=29)
    assert table["kara"].condition == "in shock"
    before = dict(table.characters)
    table.act("doc", "first-aid-kit", "kara")
    assert table["kara"].condition == "unhurt"
    table.characters = before
    table.act("", "minutes", minutes=1)
    assert table.rules.system.pools(table.characters["kara"])[0].condition == "dead"


def test_out_at_0_and_then_hit_without_a_roll():
    table = bout(hero(), foe(), count=2)
    table.do(orders.Damage(who=("kara",), points=30))
    assert "out of the fight" in table.preview("kara", "unarmed", "thug-1").refusal
    assert (table.view().winner, table.preview("thug-1", "unarmed", "kara").chance) == ("Foes", 1)


def test_a_kit_heals_once_a_day_and_rest_heals_by_end_and_level():
    table = Table(hero(gear=["medical-kit"], END=15, level=2), calm=True)
    table.do(orders.Damage(who=("kara",), points=25))
    table.act("kara", "medical-kit", "kara", dice=[2, 3])
    assert "today" in table.preview("kara", "medical-kit", "kara").refusal
    table.act("", "rest", days=2)
    assert table["kara"].health == 5 + 5 + 2 * (3 + 2)
    assert not table.preview("kara", "medical-kit", "kara").refusal


def test_a_sting_poisons_on_a_failed_shock_save():
    sting = NaturalAttack(
        name="Sting", damage="2", affliction=Affliction(kind="poison", strength=3, duration=2)
    )
    table = bout(hero(), foe(kind="creature", attacks=(sting,)))
    table.act("thug-1", "natural:sting", "kara", dice=[20, 1, 1, 54])
    table.rounds(4)
    assert table["kara"].health == 30 - 2 - 6


def test_a_robot_has_no_mind_or_morale():
    table = bout(hero(PSI=15), foe(kind="robot"))
    assert "no mind" in table.preview("kara", "mind-attack", "thug-1").refusal
    with pytest.raises(RuleError, match="Robots"):
        table.do(orders.Morale())
