from functools import partial

import pytest

from farstar.combat import orders
from tests.combat import table as tables
from tests.combat.bouts import bout, foe_in
from tests.combat.table import Table

hero = partial(tables.hero, system="frontier-bx", hit_points=10)
foe = partial(foe_in, "frontier-bx")


def medic(**gear):
    return hero("Doc", gear=gear, skills={"medical": 1})


def harm(table, points):
    table.do(orders.Damage(who=("kara",), points=points))
    return table


def test_the_dying_lose_1_a_round_though_skipped_and_die_at_minus_10():
    table = harm(bout(hero(), foe(), friends=[medic()]), 10)
    assert (table["kara"].condition, table.view().turn) == ("unconscious", "doc")
    table.rounds(9)
    assert (table["kara"].health, table["kara"].condition) == (-9, "unconscious")
    table.rounds(3)
    assert (table["kara"].health, table["kara"].condition) == (-10, "dead")
    assert "beyond help" in table.preview("doc", "first-aid", "kara").refusal


@pytest.mark.parametrize(
    ("friend", "care"), [(medic(), "first-aid"), (hero("Doc", ["staydose"]), "staydose")]
)
def test_stabilising_stops_the_loss_until_the_next_wound(friend, care):
    table = harm(bout(hero(), foe(), friends=[friend]), 12)
    table.act("doc", care, "kara")
    table.rounds(3)
    assert (table["kara"].health, table["kara"].notes) == (-2, ("Stable: no longer losing hit points",))
    harm(table, 1).rounds(2)
    assert table["kara"].health == -5


def test_first_aid_heals_1d4_once_a_day_and_rest_1d3_a_day():
    table = harm(Table(hero(), medic(biocort=3), calm=True), 11)
    table.act("doc", "first-aid", "kara", dice=[3])
    assert (table["kara"].health, table["kara"].condition) == (2, "wounded")
    assert "today" in table.preview("doc", "first-aid", "kara").refusal
    table.act("", "rest", days=2, dice=[3, 1])
    table.act("doc", "first-aid", "kara", dice=[2])
    assert (table["kara"].health, table.characters["doc"].gear["biocort"]) == (8, 1)


def test_the_dying_bleed_outside_a_fight_too():
    table = harm(Table(hero(), calm=True), 10)
    table.act("", "rounds", rounds=30)
    assert table["kara"].health == -10


def test_minor_surgery_heals_two_doses_and_is_tried_once():
    table = harm(Table(hero(), medic(biocort=5, anesthetic=2, medkit=1), calm=True), 9)
    assert table.chance("doc", "minor-surgery", "kara") == 50
    table.act("doc", "minor-surgery", "kara", dice=[50, 2, 3])
    assert (table["kara"].health, table.characters["doc"].gear["biocort"]) == (6, 3)
    assert "has had that operation" in table.preview("doc", "minor-surgery", "kara").refusal


def test_antitox_halts_poison_and_a_stimdose_restores_what_it_took():
    table = Table(hero(), medic(antitox=1, stimdose=1, medkit=1), calm=True)
    table.act("", "poison", "kara", dice=[11])
    table.act("", "rounds", rounds=3)
    table.act("doc", "neutralize-toxins", "kara", dice=[40])
    table.act("", "rounds", rounds=3)
    assert table["kara"].health == 7
    table.act("doc", "stimdose", "kara", dice=[4])
    assert table["kara"].health == 10


def test_a_fatal_disease_hampers_saves_and_then_kills():
    table = Table(hero(), calm=True)
    table.act("", "disease", "kara", fatal=True, duration=2, dice=[11])
    assert "fails" in table.act("", "save", "kara", dice=[13]).reports[0].referee.text
    table.act("", "days", days=2)
    assert table["kara"].condition == "dead"


def test_a_fall_is_1d6_for_each_3_m_less_tumbling():
    table = Table(hero(skills={"martial-arts": 2}), calm=True)
    table.act("", "fall", "kara", metres=8, dice=[3, 4])
    assert table["kara"].health == 4


def test_a_robot_is_wrecked_at_0_and_does_not_bleed():
    table = bout(hero(), foe(kind="robot", stats={"hit-dice": 2}), count=2)
    table.do(orders.Damage(who=("thug-1",), points=9))
    table.rounds(2)
    assert (table["thug-1"].health, table["thug-1"].condition) == (0, "wrecked")
