"""Range, sight and cover come from the map, and the referee can overrule them."""

import pytest

from farstar.campaign.core.state import REFEREE, NotAllowed
from farstar.errors import RuleError
from tests.campaign.battlefield.field import Field, picture
from tests.campaign.players import ANN, RIK, TESS

SYSTEMS = ["frontier", "frontier-bx", "d30"]
# Tess sees the thug, so that the party knows of it. Rik does not.
BULKHEAD = """
    R..#..1
    ...#...
    ...#...
    ...#..T
"""


def lane(between, system="frontier"):
    """Rik and a thug 10 m apart, with these four squares between them."""
    return Field(f"T...... ....... R{between}1. .......", system)


@pytest.mark.parametrize("system", SYSTEMS)
def test_nobody_shoots_through_a_bulkhead(system):
    field = Field(BULKHEAD, system)
    assert field.shot().refusal == "Rik cannot see Thug."
    with pytest.raises(RuleError, match="cannot see"):
        field.act(RIK, field.gun, "thug-1", by=ANN)
    assert not field.preview(TESS, field.gun, "thug-1").refusal


@pytest.mark.parametrize(
    ("between", "chance", "words"),
    [
        ("....", 0.15, "no cover"),
        ("...x", 0.05, "hard cover from furniture"),
        ("...c", 0.05, "hard cover from furniture"),
        ("...t", 0.05, "soft cover from furniture"),
        ("...b", 0.05, "soft cover from furniture"),
        ("x...", 0.15, "no cover"),
    ],
)
def test_cover_is_what_stands_next_to_the_target(between, chance, words):
    """25% less 10 for short range, and less 10 or 20 for cover. A roll up to 05 always hits."""
    expected = lane(between).shot(by=ANN)
    assert (expected.chance, expected.notes[0]) == (chance, f"10 m, {words}")
    assert expected.target.number == {"no": 15, "soft": 5, "hard": -5}[words.split()[0]]


@pytest.mark.parametrize(("sign", "points"), [("t", 2), ("x", 4)])
def test_cover_in_bx_is_two_or_four_on_the_die(sign, points):
    bare, covered = lane("....", "frontier-bx").shot(), lane(f"...{sign}", "frontier-bx").shot()
    assert covered.target.number - bare.target.number == points


@pytest.mark.parametrize(("sign", "points"), [(".", 0), ("t", 3), ("x", 6)])
def test_cover_in_d30_adds_to_the_dodge_and_distance_is_in_yards(sign, points):
    field = lane(f"...{sign}", "d30")
    assert field.shot().notes[0].startswith("11 yd")
    # The attacker's bonus may as well be lower as the dodge higher.
    bare = lane("....", "d30").shot(settings={"modifier": -points})
    assert field.shot().chance == pytest.approx(bare.chance)


def test_a_friend_in_the_way_is_soft_cover_until_she_falls():
    field = Field("R.T..1")
    assert field.shot().notes[0] == "10 m, soft cover from someone in the way"
    field.order(do="damage", who=[TESS], points=50)
    assert field.shot().notes[0] == "10 m, no cover"


def test_a_hidden_foe_gives_no_cover_that_would_betray_it():
    field = lane("....")
    field.order(do="add", opponent=field.campaign.fight.opponents["group-1"], hidden=True, at=(3, 2))
    assert field.shot(by=ANN) == lane("....").shot(by=ANN)


def test_the_log_shows_what_the_map_said_and_the_shot_as_a_cue():
    field = lane("...x")
    line = field.heard(ANN, field.act(RIK, field.gun, "thug-1", by=ANN, faces="90", settings={"shots": 1}))[0]
    assert line.detail.splitlines()[0] == "10 m, hard cover from furniture"
    assert "20 hard cover" in line.detail
    assert (line.cue.kind, line.cue.start, line.cue.end) == ("miss", (0, 2), (5, 2))


def test_a_window_lets_a_shot_through_but_neither_a_blow_nor_a_walker():
    field = Field("T.... ..R1.", chart=picture(windows=[((3, 0), (3, 6))]))
    assert field.shot().notes[0] == "2 m, no cover"
    assert "no way there" in field.preview(RIK, "club", "thug-1").refusal
    with pytest.raises(RuleError, match="no way there"):
        field.walk(RIK, (5, 1))


@pytest.mark.parametrize("metres", [2, 5])
def test_diagonal_neighbours_are_in_reach_whatever_the_scale(metres):
    field = Field("TR. ..1", metres=metres)
    blow = field.preview(RIK, "club", "thug-1")
    # Half of DEX 50, less 5 for a club.
    assert (blow.refusal, blow.path, blow.chance) == ("", (), 0.2)


def test_the_referee_overrules_one_attack():
    field = Field(BULKHEAD)
    ruling = {"sight": True, "cover": "Soft cover", "distance": 4}
    expected = field.shot(ruling=ruling)
    assert expected.notes[0] == "4 m as ruled, in sight as ruled, soft cover as ruled"
    assert expected.target.number == 25 - 10
    field.act(RIK, field.gun, "thug-1", ruling=ruling, faces="90", settings={"shots": 1})
    assert "cannot see" in field.shot().refusal
    assert "cannot see" in lane("....").shot(ruling={"sight": False}).refusal


def test_players_overrule_nothing():
    field = lane("...x")
    assert "referee" in field.shot(by=ANN, ruling={"cover": "none"}).refusal
    with pytest.raises(NotAllowed):
        field.act(RIK, field.gun, "thug-1", by=ANN, ruling={"cover": "none"})
    for change in ({"cover": "hard"}, {"at": (1, 1)}, {"sight": "unseen"}):
        with pytest.raises(NotAllowed):
            field.order(ANN, do="place", who=[RIK], **change)
    field.order(ANN, do="place", who=[RIK], stance="prone")


def test_ruled_cover_lasts_until_it_is_given_back_or_its_bearer_moves():
    field = lane("...x")
    field.order(do="place", who=["thug-1"], cover="none")
    assert field.shot().notes[0] == "10 m, no cover as ruled"
    field.order(do="place", who=["thug-1"], cover="map")
    assert field.shot().notes[0] == "10 m, hard cover from furniture"
    field.order(do="place", who=["thug-1"], cover="hard")
    field.act("thug-1", "move", at=(6, 2))
    assert field.shot().notes[0] == "12 m, no cover"


def test_a_foe_can_be_ruled_out_of_sight_or_into_it():
    field = lane("....")
    field.order(do="place", who=["thug-1"], sight="unseen")
    assert field.seen(ANN)["thug-1"].at is None
    assert [token.id for token in field.map().tokens] == [RIK, TESS]
    assert "cannot see" in field.shot().refusal
    walled = Field(BULKHEAD)
    walled.order(do="place", who=["thug-1"], sight="seen")
    assert walled.shot(by=ANN).notes[0] == "12 m, in sight as ruled, hard cover from a wall"


def test_a_burst_sweeps_up_to_five_who_stand_together():
    field = Field("T......1 .......2 R......3 .......4 .......5 .......6 ........ .......7")
    sweep = field.preview(RIK, "automatic-rifle:sweep", "thug-3", by=ANN)
    assert set(sweep.caught) == {f"thug-{n}" for n in range(1, 6)}
    assert sweep.dice == "5d10+4d10"
    assert "No enemy stands next to" in field.preview(RIK, "automatic-rifle:sweep", "thug-7").refusal
    assert "within 10 m" in field.preview(RIK, "automatic-rifle:burst", "thug-1", "thug-7").refusal
    field.act(RIK, "automatic-rifle:sweep", "thug-3", by=ANN, faces="15 " + "5 " * 9)
    assert [field.seen(REFEREE)[f"thug-{n}"].health for n in range(1, 8)] == [91] * 5 + [100] * 2
