"""The party's own vehicles and machines. Figures are from the rulebook's tables."""

import pytest

from farstar.campaign.core.state import REFEREE, NotAllowed
from farstar.campaign.goods.views import goods_view
from farstar.combat import combat_rules
from farstar.errors import RuleError
from farstar.systems import get_system
from tests.campaign.players import ANN, BOB, RIK, TESS
from tests.campaign.things.bench import Bench

# Price, fee, day; top and cruising km an hour, seats, cargo; parabattery; top, acceleration, deceleration, turn.
VEHICLES = {
    "Ground cycle": (2000, 25, 25, 120, 60, 2, 20, 1, 200, 100, 40, 100),
    "Ground car": (5000, 50, 50, 100, 60, 6, 150, 2, 175, 60, 40, 80),
    "Ground transport": (15000, 75, 100, 75, 60, 3, 10000, 3, 125, 40, 30, 50),
    "Hovercycle": (2000, 25, 25, 100, 80, 2, 20, 1, 175, 100, 40, 90),
    "Hover car": (8000, 50, 75, 150, 60, 6, 100, 2, 250, 80, 40, 70),
    "Hover transport": (20000, 75, 150, 150, 90, 4, 10000, 3, 250, 60, 30, 40),
    "Explorer": (20000, 75, 200, 90, 50, 6, 2000, 3, 150, 60, 40, 100),
    "Glijet": (3000, 75, 50, 100, 30, 1, 15, 0, 175, 100, 100, 175),
    "Jetcopter": (40000, 100, 80, 350, 50, 4, 500, 4, 600, 100, 100, 175),
    "Aircar": (50000, 100, 100, 900, 400, 4, 1000, 4, 1500, 100, 100, 175),
}
MACHINES = combat_rules(get_system("frontier")).machines


def test_the_ten_vehicles():
    def row(one):
        loads = (
            one.cost,
            *one.rent,
            one.top_kph,
            one.cruise_kph,
            one.seats,
            one.cargo_kg,
            int(one.battery[-1:] or 0),
        )
        return *loads, one.top_speed, one.acceleration, one.deceleration, one.turn_speed

    assert {one.name: row(one) for one in MACHINES.vehicles.values()} == VEHICLES


def got(table, model="skimmer", **fields):
    return f"own:{table.do(ANN, 'get-vehicle', model=model, payer=RIK, **fields)}"


def test_one_is_bought_with_ones_own_money_at_the_price_shown():
    table = Bench()
    with pytest.raises(RuleError, match="The price is now 8,000"):
        got(table, price=7000)
    with pytest.raises(RuleError, match=r"costs 8,000 Cr\. The purse has 0"):
        table.do(ANN, "get-vehicle", model="skimmer")
    for payer in (TESS, "nobody"):
        with pytest.raises(NotAllowed):
            table.do(ANN, "get-vehicle", model="skimmer", payer=payer)
    key = got(table, name="Betsy", price=8000)
    assert (table.count(RIK, "credits"), table.seen(BOB)[key].name) == (52_000, "Betsy")


@pytest.mark.parametrize("waits", [[61], [19, 1, 41], [1] * 61])
def test_rent_is_the_fee_and_each_day_as_it_begins(waits):
    table = Bench()
    key = got(table, rent=True)
    for hours in waits:
        table.do(REFEREE, "time", hours=hours)
    table.do(BOB, "give-up", thing=key)
    table.do(REFEREE, "time", days=3)
    assert table.count(RIK, "credits") == 60_000 - 50 - 4 * 75


def abroad(sign, model, metres=10_000, width=2):
    table = Bench()
    key = got(table, model)
    chart = {"kind": "wilderness", "name": "Plain", "metres": metres, "cells": "." + sign * (width - 1)}
    table.run(chart=chart | {"keys": [{"label": "1", "name": "Hall", "at": [0, 0]}]})
    return table, key


# Clear, broken, rugged, bog, water, highway and hazard.
@pytest.mark.parametrize(
    ("model", "cruise", "shares"),
    [
        ("ground-car", 60, (0.8, 0.6, 0.2, 0.4, 0.4, 1.2, 0)),
        ("hover-car", 60, (1.2, 0.6, 0, 0.8, 0.9, 1.4, 0.8)),
        ("explorer", 50, (1, 0.8, 0.4, 0.6, 0.2, 1.2, 0)),
        ("aircar", 400, (1, 0.9, 0.5, 1, 1, 1, 0.4)),
    ],
)
def test_it_travels_at_its_own_speed_for_each_terrain(model, cruise, shares):
    for sign, share in zip(".hMb~=!", shares, strict=True):
        table, key = abroad(sign, model)
        if share:
            table.do(REFEREE, "travel", at=[1, 0], vehicles=[key])
            assert table.campaign.seconds == round(10 / (cruise * share) * 3600)
        else:
            with pytest.raises(RuleError, match="no way there for that vehicle"):
                table.do(REFEREE, "travel", at=[1, 0], vehicles=[key])


def test_a_battery_lasts_1000_km_and_a_recharge_never_costs_more_than_a_new_one():
    table, key = abroad("=", "hover-car", 250_000, 7)
    assert "no power left" in table.said(table.do(REFEREE, "travel", at=[6, 0], vehicles=[key]))
    assert table.campaign.tokens["party on depot"].at == (4, 0)
    with pytest.raises(RuleError, match="too little power"):
        table.do(REFEREE, "travel", at=[6, 0], vehicles=[key])
    table.do(ANN, "recharge", thing=key, payer=RIK, price=1200)
    table.do(REFEREE, "travel", at=[5, 0], vehicles=[key])
    assert table.seen()[key].facts["Range"] == "750 of 1,000 km left"
    table.do(ANN, "recharge", thing=key, payer=RIK, price=300)


def test_everyone_needs_a_seat():
    table, key = abroad(".", "glijet")
    with pytest.raises(RuleError, match="1 seat, for a party of 2"):
        table.do(REFEREE, "travel", at=[1, 0], vehicles=[key])
    table.do(REFEREE, "travel", at=[1, 0], vehicles=[key, got(table, "glijet")])


def test_its_hold_takes_goods_up_to_its_cargo_and_they_outlast_it():
    table = Bench()
    key = got(table, "hovercycle")
    table.do(ANN, "give", source=RIK, to=key, item="techkit")
    with pytest.raises(RuleError, match="takes a load of 20 kg, and that would make it 22"):
        table.do(ANN, "give", source=RIK, to=key, item="robcomkit")
    assert [lot.item for lot in goods_view(table.campaign, BOB).vehicles[0].lots] == ["techkit"]
    table.do(ANN, "give-up", thing=key)
    assert table.campaign.locker["techkit"].count == 1


def test_a_found_vehicle_is_started_taken_and_kept_after_the_adventure():
    table = Bench().run({"id": "van", "kind": "vehicle", "model": "ground-transport"})
    with pytest.raises(RuleError, match="must be started first"):
        table.do(ANN, "take-along", thing="van")
    table.work("van", "operate-machinery", "70")
    table.do(ANN, "take-along", thing="van")
    table.do(REFEREE, "conclude")
    table.do(REFEREE, "run")
    assert [(one.name, one.owned) for one in table.seen().values()] == [("Van", True)]


@pytest.mark.parametrize("system", ["frontier", "frontier-bx"])
def test_what_is_built_is_bought_and_owned(system):
    table = Bench(system)
    table.do(ANN, "buy-build", builder="robot", settings={"model": "combat", "level": 4}, payer=RIK)
    table.do(ANN, "buy-build", builder="computer", settings={"program-analysis": 2}, payer=RIK)
    with pytest.raises(RuleError, match="level 2 to 4"):
        table.do(ANN, "buy-build", builder="robot", settings={"model": "combat", "level": 5}, payer=RIK)
    assert table.count(RIK, "credits") == 60_000 - 5000 - 2000
    assert sorted((one.kind, one.owned) for one in table.seen().values()) == [
        ("computer", True),
        ("robot", True),
    ]
    assert [one.opponent.gear for one in table.campaign.companions.values()] == [{}]


def test_d30_weighs_its_cargo_in_pounds_against_a_load_in_kilograms():
    table = Bench("d30")
    key, pounds = table.add("vehicle", speed=50, seats=1, owned=True), get_system("d30").items["sword"].lb
    fits = int(100 / 0.45359237 / pounds)
    table.do(REFEREE, "find", item="sword", count=fits + 1)
    table.do(REFEREE, "give", source="locker", to=key, item="sword", count=fits)
    with pytest.raises(RuleError, match="takes a load of 100 kg"):
        table.do(REFEREE, "give", source="locker", to=key, item="sword")


def test_d30_has_no_catalogue_but_travels_in_what_the_game_lord_names():
    table = Bench("d30")
    with pytest.raises(RuleError, match="lists no vehicles"):
        table.do(ANN, "get-vehicle", model="car")
    key = table.add("vehicle", name="Steam coach", speed=50, owned=True)
    table.run(
        chart={
            "kind": "wilderness",
            "name": "Moor",
            "metres": 30_000,
            "cells": "..",
            "keys": [{"label": "1", "name": "Hall", "at": [0, 0]}],
        }
    )
    table.do(REFEREE, "travel", at=[1, 0], vehicles=[key])
    assert table.campaign.seconds == 3600


def test_rent_that_is_owed_is_paid_before_a_player_can_return_it():
    table = Bench()
    table.do(REFEREE, "find", credits=125)
    key = f"own:{table.do(ANN, 'get-vehicle', model='hover-car', rent=True)}"
    table.do(REFEREE, "time", days=2)
    with pytest.raises(RuleError, match="until its 150 Cr of rent can be paid"):
        table.do(ANN, "give-up", thing=key)
    table.do(REFEREE, "find", credits=200)
    table.do(ANN, "give-up", thing=key)
    assert goods_view(table.campaign, ANN).locker.credits == 50
