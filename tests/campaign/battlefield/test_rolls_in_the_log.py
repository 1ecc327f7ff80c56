"""An attack's line in the log has its die and its outcome."""

import pytest

from farstar.campaign.core.state import REFEREE
from tests.campaign.battlefield.field import Field
from tests.campaign.players import ANN, RIK

HALL = "#####\n#R1T#\n#####"


def dice(field, seat):
    return [
        (one.roll, one.success)
        for one in field.events[-1].told
        if one.reaches(seat) and one.success is not None
    ]


def test_a_miss_is_shown_to_all_with_its_roll():
    field = Field(HALL)
    field.act(RIK, field.gun, "thug-1", faces="100", settings={"shots": 1})
    assert dice(field, ANN) == dice(field, REFEREE) == [(100, False)]


@pytest.mark.parametrize(("system", "faces", "roll"), [("frontier", "99", 99), ("frontier-bx", "1", 1)])
def test_players_learn_that_a_foe_missed_but_not_what_it_rolled(system, faces, roll):
    field = Field(HALL, system)
    field.act("thug-1", "knife", RIK, faces=faces)
    assert (dice(field, ANN), dice(field, REFEREE)) == ([(None, False)], [(roll, False)])
    assert [line.foes_roll for line in field.log(ANN)[-1].lines if line.success is not None] == [True]


@pytest.mark.parametrize(
    ("faces", "words"), [("1", "Rolled 1, which always misses"), ("2", "Rolled 2, which hits AC 17")]
)
def test_a_bx_player_reads_the_armour_class_that_was_hit(faces, words):
    """With no bonus a first-level character needs 19 against AC 0."""
    field = Field(HALL, "frontier-bx")
    field.act(RIK, "unarmed", "thug-1", faces=faces)
    assert any(words in line.detail for line in field.log(ANN)[-1].lines)
