"""Gear whose figures public sources confirm, and the machete."""

import pytest

from farstar import characters
from farstar.rules.packs.model import Pack
from farstar.rules.sheet.reading import articles_of
from farstar.systems import get_system
from tests.combat.bouts import bout, foe_in
from tests.combat.table import duel, hero, thug

ITEMS = get_system("frontier").items


def under(system="frontier", **verbs):
    return get_system(system, [Pack(name="Ours", system="frontier", **verbs)])


@pytest.mark.parametrize(
    ("item", "field", "figure"),
    [
        ("fragmentation-grenade", "damage", "8d10"),
        ("fragmentation-grenade", "avoid_halves", True),
        ("automatic-rifle", "ranges", (10, 40, 100, 150, 300)),
        ("machine-gun", "ranges", (None, 70, 200, 500, 1000)),
        ("sonic-stunner", "stun", "always"),
        ("sonic-screen", "stops", ("sonic",)),
    ],
)
def test_a_confirmed_figure_is_the_books_and_the_price_is_still_unchecked(item, field, figure):
    record = ITEMS[item]
    assert (getattr(record, field), record.mark(field), record.mark("cost")) == (figure, "book", "unverified")


@pytest.mark.parametrize("system", ["frontier", "frontier-bx"])
@pytest.mark.parametrize(
    ("item", "words"),
    [("tornadium", "half damage to structures"), ("parawing", "under 10 m"), ("holo-disc", "1d10 months")],
)
def test_a_limit_is_described(system, item, words):
    assert words in get_system(system).items[item].about


def test_a_machete_fights_as_a_sword():
    table = duel(hero(gear=["machete"], STR=50, DEX=50), thug(stats={"STA": 60}))
    assert table.chance("kara", "machete", "thug-1") == 25 + 10
    table.act("kara", "machete", "thug-1", dice=[33, 4, 5, 6])
    assert table["thug-1"].health == 60 - (4 + 5 + 6 + 3)


def test_a_machete_fights_as_a_sword_in_bx():
    table = bout(hero(gear=["machete"], system="frontier-bx", STR=10), foe_in("frontier-bx"))
    assert table.preview("kara", "machete", "thug-1").damage == "1d8"


def test_it_keeps_its_own_price_and_the_swords_doubts():
    page = next(one for one in articles_of(get_system("frontier")) if one.id == "machete")
    facts = {fact.label: (fact.text, fact.mark) for fact in page.facts}
    assert (facts["Kind"][0], facts["Damage"]) == ("Gear", ("3d10", "unverified"))
    machete = under(change={"weapons": [{"id": "sword", "damage": "4d10", "cost": 99}]}).items["machete"]
    assert (machete.damage, machete.mark("damage")) == ("4d10", "house")
    assert (machete.cost, machete.mark("cost")) == (30, "unverified")


@pytest.mark.parametrize("system", ["frontier", "frontier-bx"])
def test_a_pack_that_lists_the_machete_as_gear_still_works(system):
    cheap = under(system, change={"gear": [{"id": "machete", "cost": 5, "anti_shock": False}]})
    assert (cheap.items["machete"].cost, cheap.items["machete"].damage) == (5, "3d10")
    tool = {"id": "machete", "name": "Machete", "category": "Gear", "cost": 5}
    packs = under(system, replace={"gear": [tool]}).packs
    holder = characters.enter(system, "Rik", {"race": "human"}, gear={"machete": 1}, packs=packs)
    assert "machete" not in [check.id for check in get_system(system, packs).checks(holder)]
