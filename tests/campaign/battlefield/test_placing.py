"""Everyone in a fight on a map has a token, and a fight can change its ground."""

import math

import pytest

from farstar.campaign.core.events import replay
from farstar.campaign.core.state import REFEREE
from farstar.errors import RuleError
from tests.campaign.battlefield.field import Field, soldier, thug
from tests.campaign.players import ANN, RIK, TESS, Table
from tests.campaign.story.test_adventuring import running

HALL = " ".join(["." * 30] * 5 + ["RT" + "." * 28] + ["." * 30] * 5)
OPEN_GROUND = {"kind": "interior", "name": "Yard", "cells": "\n".join(["_" * 40] * 20)}


def brewing(drawing=HALL, system="frontier"):
    field = Field(drawing, system)
    field.do(REFEREE, "new-fight")
    return field


def gap(table, key):
    tokens = table.campaign.tokens
    return min(math.dist(tokens[key].at, tokens[one].at) for one in (RIK, TESS)) * 2


@pytest.mark.parametrize(("system", "distance", "metres"), [("frontier", 20, 20), ("d30", 35, 32)])
def test_added_foes_stand_together_at_the_distance_given(system, distance, metres):
    field = brewing(system=system)
    field.order(do="add", opponent=thug(system), count=8, distance=distance)
    keys = [f"thug-{n}" for n in range(1, 9)]
    assert gap(field, "thug-1") == pytest.approx(metres, abs=0.2)
    assert all(abs(gap(field, key) - metres) <= 3 for key in keys)
    assert len({field.at(key) for key in keys}) == 8


def test_with_no_distance_they_stand_in_sight_and_with_one_beyond_the_walls():
    field = brewing("RT..+..........")
    field.order(do="add", opponent=thug())
    field.order(do="add", opponent=thug(), distance=20)
    assert (field.at("thug-1"), field.at("thug-2")) == ((3, 0), (11, 0))
    assert list(field.seen(ANN)) == [RIK, TESS, "thug-1"]


def test_a_crowd_too_large_for_the_map_still_all_get_tokens():
    field = brewing("RT..")
    field.order(do="add", opponent=thug(), count=10)
    assert {field.at(f"thug-{n}") for n in range(1, 11)} == {(2, 0), (3, 0)}


def test_placing_by_distance_moves_the_token_and_nobody_is_placed_in_a_wall():
    field = brewing("RT............#")
    field.order(do="add", opponent=thug(), distance=4)
    field.order(do="place", who=["thug-1"], distance=16)
    assert field.at("thug-1") == (9, 0)
    with pytest.raises(RuleError, match="Nobody can stand there"):
        field.put("thug-1", (14, 0))


def test_a_fight_keeps_its_distances_onto_a_map_and_off_it():
    table = Table(party=(soldier("frontier", "Rik"), soldier("frontier", "Tess")))
    table.do(REFEREE, "new-fight")
    table.do(REFEREE, "fight", order={"do": "add", "opponent": thug(), "distance": 24})
    table.do(REFEREE, "lay-map", map=OPEN_GROUND)
    assert gap(table, "thug-1") == pytest.approx(24, abs=0.2)
    table.do(REFEREE, "fight", order={"do": "place", "who": ["thug-1"], "distance": 10})
    table.do(REFEREE, "map")
    assert [one.position for one in table.campaign.fight.combatants] == [0, 0, 10]
    assert replay(table.founded, table.events) == table.campaign


def test_a_stored_fight_whose_foes_have_no_tokens_carries_on():
    table = running(start="hall")
    table.do(REFEREE, "stage", event="ambush")
    table.do(REFEREE, "fight", faces="10 1", order={"do": "start"})
    tokens = {key: one for key, one in table.campaign.tokens.items() if key != "thug-1"}
    table.campaign = table.campaign.model_copy(update={"tokens": tokens, "sites": {}})
    shown = Field.seen(table, ANN)["thug-1"].at
    assert shown in [token.at for token in Field.map(table).tokens]
    table.do(
        ANN, "fight", order={"do": "act", "actor": RIK, "manoeuvre": "laser-pistol", "targets": ["thug-1"]}
    )
    assert table.campaign.tokens["thug-1"].at == shown
    assert gap(table, "thug-1") == pytest.approx(10, abs=0.5)


def test_after_a_fight_on_the_tables_own_map_the_party_is_back_where_it_was():
    table = running(start="hall")
    table.do(ANN, "token", token=RIK, at=(9, 2))
    table.do(REFEREE, "new-fight")
    table.do(REFEREE, "lay-map", map=OPEN_GROUND)
    assert table.campaign.chart.name == "Yard"
    table.do(REFEREE, "clear-fight")
    assert (table.campaign.chart.name, table.campaign.tokens[RIK].at) == ("Base", (9, 2))


def test_the_same_map_laid_twice_is_one_map_and_a_wilderness_is_none():
    table = Table()
    for _ in range(2):
        table.do(REFEREE, "lay-map", map=OPEN_GROUND)
    assert len(table.campaign.maps) == 1
    with pytest.raises(RuleError, match="hexes"):
        table.do(REFEREE, "lay-map", map={"kind": "wilderness", "name": "Wilds", "cells": "."})
