"""Grenades land on a square, bounce, and catch whoever is there."""

import pytest

from farstar.campaign.core.state import REFEREE
from tests.campaign.battlefield.field import FRAG, SMOKE, Field, picture
from tests.campaign.players import ANN, RIK, TESS

EIGHT_FIVES = "5 " * 8
OPEN = "." * 31


def hurt(field):
    return {key for key, one in field.seen().items() if one.health < one.full_health}


def landing(field):
    return next(
        line.cue.end for line in field.heard(REFEREE, field.campaign.events) if line.cue and line.cue.metres
    )


def yard(*rows, system="frontier"):
    return Field(
        " ".join([*[OPEN] * 10, *(row.ljust(31, ".") for row in rows), *[OPEN] * 10]), system, metres=5
    )


def test_a_blast_catches_friends_too_but_nobody_further_than_three_metres():
    field = Field("R....T. .....12 ....... .....3.")
    expected = field.preview(RIK, FRAG, at=(5, 1), by=ANN)
    assert set(expected.caught) == {TESS, "thug-1", "thug-2"}
    assert set(expected.area) == {(x, y) for x in (4, 5, 6) for y in (0, 1, 2)}
    field.act(RIK, FRAG, at=(5, 1), by=ANN, faces=f"1 {EIGHT_FIVES} 99 99 99")
    assert hurt(field) == {TESS, "thug-1", "thug-2"}
    assert field.seen()["thug-1"].health == 60


def test_targets_aim_it_at_the_first_ones_square_and_foes_far_apart_are_not_both_caught():
    field = Field("T....1 ...... ...... ...... R..... ...... ...... ...... .....2")
    field.act(RIK, FRAG, "thug-1", "thug-2", by=ANN, faces=f"1 {EIGHT_FIVES} 99")
    assert hurt(field) == {"thug-1"}


def test_only_range_counts_against_a_square():
    field = Field("T...... R...x1.")
    assert field.preview(RIK, FRAG, "thug-1").target.number == 25 - 10


def test_a_wall_shields_from_a_blast_and_a_window_does_not():
    line = [((6, 0), (6, 6))]
    drawing = ".......T R.....1."
    assert Field(drawing, chart=picture(walls=line)).preview(RIK, FRAG, at=(5, 1)).caught == ()
    assert Field(drawing, chart=picture(windows=line)).preview(RIK, FRAG, at=(5, 1)).caught == ("thug-1",)


@pytest.mark.parametrize(
    ("face", "square"),
    list(
        enumerate([(3, 10), (3, 11), (2, 11), (1, 11), (1, 10), (1, 9), (2, 9), (3, 9), (1, 10), (1, 10)], 1)
    ),
)
def test_a_miss_bounces_the_way_of_a_d10(face, square):
    """At short range it goes 5 m, which here is one square."""
    field = yard("R" + "." * 25 + "T1")
    field.act(RIK, FRAG, at=(2, 10), faces=f"99 {face}")
    assert landing(field) == square


@pytest.mark.parametrize(("column", "off"), [(1, 1), (2, 1), (3, 2), (4, 3), (5, 3), (6, 4), (10, 4)])
@pytest.mark.parametrize(("system", "miss"), [("frontier", 99), ("frontier-bx", 1)])
def test_it_bounces_further_at_longer_range(system, miss, column, off):
    """The bands end at 5, 10, 15, 25 and 50 m, and a square is 5 m."""
    field = yard("R" + "." * 25 + "T1", system=system)
    field.act(RIK, FRAG, at=(column, 10), faces=f"{miss} 1")
    assert landing(field) == (column + off, 10)


def test_a_miss_in_a_crowded_cabin_stops_at_the_wall_and_still_does_harm():
    field = Field("####### #T...1# #R...2# #######")
    field.act(RIK, FRAG, at=(4, 2), by=ANN, faces=f"99 1 {EIGHT_FIVES} 99 99")
    assert landing(field) == (5, 2)
    assert "It bounces long, until a wall stops it." in field.said(ANN)
    assert hurt(field) == {"thug-1", "thug-2"}


def test_a_square_out_of_sight_is_refused_alike_whatever_is_on_it():
    field = Field("RT1#.#")
    refusals = {field.preview(RIK, FRAG, at=at, by=ANN).refusal for at in ((4, 0), (5, 0), (99, 0))}
    assert refusals == {"Rik cannot see that square."}


def test_one_caught_out_of_sight_costs_the_player_no_dice_and_tells_nothing():
    drawing = "T2#### R..... ####.# ####1#"
    field = Field(drawing, metres=2)
    field.put("thug-1", (4, 2))
    field.order(do="place", who=["thug-1"], sight="unseen")
    assert field.preview(RIK, FRAG, at=(4, 1), by=ANN).caught == ()
    field.act(RIK, FRAG, at=(4, 1), by=ANN, faces="1")
    assert field.said(ANN) == [
        "Rik hits the mark (fragmentation grenade).",
        "The fragmentation grenade goes off.",
    ]
    assert hurt(field) == {"thug-1"}


def pass_round(field):
    last = field.campaign.fight.round
    while field.campaign.fight.round == last:
        field.order(do="end-turn")


@pytest.mark.parametrize(("system", "hit", "rounds"), [("frontier", 1, 100), ("frontier-bx", 20, 60)])
def test_smoke_gives_cover_while_it_lasts(system, hit, rounds):
    field = Field("R" + "." * 15 + "1 T" + "." * 16, system)
    field.act(RIK, SMOKE, at=(5, 0), by=ANN, faces=str(hit))
    pass_round(field)
    assert field.shot().notes[0] == "32 m, soft cover from smoke"
    (cloud,) = field.campaign.fight.areas
    assert (cloud.metres, cloud.rounds) == (6, rounds - 1)
    for _ in range(rounds - 2):
        pass_round(field)
    assert field.campaign.fight.areas[0].metres == 15
    pass_round(field)
    assert field.shot().notes[0] == "32 m, no cover"
    assert field.map().areas == ()


def test_a_timed_grenade_lies_on_its_square_and_catches_whoever_is_there_by_then():
    field = Field("T.......... R....1....2")
    field.act(RIK, FRAG, "thug-1", by=ANN, faces="1", settings={"timer": 1})
    assert [(area.kind, area.at) for area in field.map().areas] == [("fuse", (5, 1))]
    field.act("thug-1", "move", at=(8, 0))
    field.act("thug-2", "move", at=(6, 1))
    pass_round(field)
    assert hurt(field) == {"thug-2"}
    assert field.campaign.fight.areas == ()
