"""Foes whom the party has yet to see: when they strike, when the map goes, and when the fight ends."""

import pytest

from farstar.campaign.core.state import REFEREE
from tests.campaign.battlefield.field import Field, picture, thug
from tests.campaign.players import ANN, RIK, TESS

TWO_ROOMS = "R..1#... ....+..2 T...#..."


def first_room_cleared(system="frontier"):
    field = Field(TWO_ROOMS, system)
    field.order(do="damage", who=["thug-1"], points=200)
    field.order(do="end")
    return field


@pytest.mark.parametrize(("striker", "target"), [("thug-1", RIK), (RIK, "thug-1")])
def test_a_charge_from_out_of_sight_is_seen_to_land(striker, target):
    field = Field("T#1 R#. .#. .#. .#. ...")
    assert "thug-1" not in field.seen(ANN)
    field.act(striker, "unarmed", target)
    lines = field.said(ANN)
    assert "Thug comes into sight." in lines
    assert any("(bare hands)" in line for line in lines)


@pytest.mark.parametrize("chart", [None, picture()], ids=["the line", "another map"])
def test_one_stays_unknown_when_its_map_goes(chart):
    field = Field(TWO_ROOMS)
    field.do(REFEREE, "lay-map", map=chart) if chart else field.do(REFEREE, "map")
    assert set(field.seen(ANN)) == {RIK, TESS, "thug-1"}
    assert "Thug 2" not in str(field.log(ANN))
    assert "Never seen on that map, and so hidden until you reveal them: Thug 2." in field.said()
    field.order(do="reveal", who=["thug-2"])
    assert field.seen(ANN)["thug-2"].name == "Thug 2"


@pytest.mark.parametrize("system", ["frontier", "frontier-bx", "d30"])
def test_coming_upon_one_after_the_fight_sets_up_another(system):
    field = first_room_cleared(system)
    field.door(ANN, (4, 1), "open")
    assert field.said(ANN)[-2:] == ["Thug 2 comes into sight.", "A fight is brewing."]
    assert field.campaign.fight.phase == "setup"
    assert (set(field.seen(ANN)), field.at("thug-2")) == ({RIK, TESS, "thug-2"}, (7, 1))
    field.undo()
    assert (field.campaign.fight.phase, set(field.seen(ANN))) == ("over", {RIK, TESS, "thug-1"})


def test_coming_upon_a_body_sets_up_nothing():
    field = first_room_cleared()
    field.order(do="damage", who=["thug-2"], points=200)
    field.door(ANN, (4, 1), "open")
    assert field.campaign.fight.phase == "over" and field.seen(ANN)["thug-2"].out


def test_the_next_fight_keeps_one_with_its_wounds_and_unseen():
    field = first_room_cleared()
    field.order(do="damage", who=["thug-2"], points=30)
    field.do(REFEREE, "new-fight")
    assert (field.seen()["thug-2"].health, field.at("thug-2")) == (70, (7, 1))
    assert "thug-1" not in field.seen() and set(field.seen(ANN)) == {RIK, TESS}


def test_clearing_the_fight_tells_only_the_referee_who_goes_with_it():
    field = first_room_cleared()
    field.do(REFEREE, "clear-fight")
    assert field.said()[-1] == "Gone with it, unseen by the players: Thug 2."
    assert field.said(ANN) == ["The fight is cleared."]


@pytest.mark.parametrize(("count", "in_sight"), [(3, True), (4, False)])
def test_foes_who_would_crowd_the_party_wait_beyond_the_door(count, in_sight):
    """Only so many squares in sight are out of the party's reach."""
    field = Field("R..#........ T..+........ ...#........")
    field.do(REFEREE, "new-fight")
    field.order(do="add", opponent=thug(), count=count, distance=20, in_sight=True)
    assert (len(field.seen(ANN)) > 2) == in_sight
