"""Moving by the shortest open path, within one's speed and turn."""

import pytest

from farstar.campaign import map_views
from farstar.campaign.core.state import REFEREE, NotAllowed
from farstar.errors import RuleError
from tests.campaign.battlefield.field import Field, thug
from tests.campaign.players import ANN, BOB, RIK, TESS

LONG = "R" + "." * 24 + " T" + "." * 23 + "1"


@pytest.mark.parametrize(
    ("column", "line", "stance"),
    [(5, "moves 10", "walking"), (6, "runs 12", "running"), (15, "runs 30", "running")],
)
def test_the_distance_sets_the_stance(column, line, stance):
    """A Human walks 10 m in a turn, and runs 30."""
    field = Field(LONG)
    field.walk(RIK, (column, 0))
    assert (field.at(RIK), field.said(BOB), field.seen()[RIK].stance) == (
        (column, 0),
        [f"Rik {line} m."],
        stance,
    )


def test_a_move_may_come_in_parts_that_add_up_to_no_more_than_a_run():
    field = Field(LONG)
    with pytest.raises(RuleError, match="That is 32 m on foot, and Rik can go 30 m"):
        field.walk(RIK, (16, 0))
    field.walk(RIK, (4, 0))
    field.walk(RIK, (8, 0))
    assert field.seen()[RIK].stance == "running"
    with pytest.raises(RuleError, match="can go 14 m"):
        field.walk(RIK, (16, 0))
    field.walk(RIK, (15, 0))
    with pytest.raises(RuleError, match="cannot move again"):
        field.walk(RIK, (16, 0))


def test_the_way_round_a_wall_is_what_counts():
    field = Field("R#.1 .#.. ...T")
    field.walk(RIK, (2, 0))
    assert field.said() == ["Rik runs 12 m."]


def test_friends_can_be_passed_and_enemies_cannot_and_nobody_is_stood_on():
    field = Field("RT..1.")
    for at, why in (((1, 0), "Someone is standing there"), ((4, 0), "Someone"), ((5, 0), "no way there")):
        with pytest.raises(RuleError, match=why):
            field.walk(RIK, at)
    field.walk(RIK, (2, 0))
    field.order(do="damage", who=["thug-1"], points=200)
    field.walk(RIK, (5, 0))


def test_players_move_only_on_their_turn_and_not_when_down():
    field = Field(LONG, "d30")
    with pytest.raises(NotAllowed, match="not your turn"):
        field.walk(TESS, (1, 1))
    field.order(do="damage", who=[RIK], points=1000)
    with pytest.raises(NotAllowed):
        field.walk(RIK, (1, 0))
    field.order(do="end")
    with pytest.raises(NotAllowed, match="Rik is out of the fight"):
        field.walk(RIK, (1, 0))
    field.walk(TESS, (20, 1))


def test_leaving_reach_draws_a_free_attack_which_the_player_cannot_undo():
    field = Field("T..... ...R1. ......")
    field.walk(RIK, (4, 0))
    assert field.said() == ["Rik moves 3 m."]
    field.undo(by=ANN)
    assert field.at(RIK) == (3, 1)
    assert map_views.prospects(field.campaign, ANN, RIK, (1, 1)).move.notes == ("Thug gets a free attack",)
    field.walk(RIK, (1, 1))
    assert field.said()[0] == "Thug gets a free attack."
    with pytest.raises(NotAllowed):
        field.undo(by=ANN)


def test_undoing_a_move_gives_back_the_square_the_stance_and_the_distance():
    field = Field(LONG)
    before = field.campaign
    field.walk(RIK, (12, 0))
    field.undo(by=ANN)
    assert (field.campaign.fight, field.campaign.tokens) == (before.fight, before.tokens)


def test_a_blow_closes_the_distance_along_a_path():
    field = Field("R.#.. ..#.1 T....")
    field.put(TESS, (4, 2))
    field.act(RIK, "club", "thug-1", by=ANN, faces="99")
    assert field.at(RIK) in ((3, 2), (3, 1))
    assert field.said()[0] == "Rik moves 9 m."


def test_one_in_melee_must_move_off_before_closing_on_another():
    field = Field("1R....2 T......")
    assert "in melee with Thug 1" in field.preview(RIK, "club", "thug-2").refusal


def test_an_order_that_gives_a_distance_moves_the_token():
    field = Field("." * 5 + "R" + "." * 9 + "1 T" + "." * 15)
    field.act(RIK, "move", by=ANN, settings={"way": "closer", "metres": 6})
    assert (field.at(RIK), field.said()) == ((8, 0), ["Rik moves 6 m."])
    field.act(RIK, "move", by=ANN, settings={"way": "away", "metres": 4})
    assert field.at(RIK) == (6, 0)
    field.act("thug-1", "move", settings={"metres": 30})
    assert field.at("thug-1") == (7, 0)


def test_a_bx_withdrawal_is_at_half_speed_however_it_is_split():
    field = Field("1R" + "." * 30 + " T" + "." * 31, "frontier-bx")
    half = max(x for x, _ in map_views.prospects(field.campaign, ANN, RIK).walk)
    field.walk(RIK, (3, 0))
    assert max(x for x, _ in map_views.prospects(field.campaign, ANN, RIK).walk) == half
    field.undo()
    field.act(RIK, "flee", by=ANN)
    assert field.at(RIK)[0] - 1 in (2 * (half - 1), 2 * (half - 1) + 1)


def test_a_bx_flight_goes_to_a_chosen_square_at_full_speed():
    """A Human runs 30 m."""
    field = Field("1R" + "." * 30 + " T" + "." * 31, "frontier-bx")
    assert "can go 15 m" in field.preview(RIK, "move", by=ANN, at=(16, 0)).refusal
    assert "can go 30 m" in field.preview(RIK, "flee", by=ANN, at=(17, 0)).refusal
    field.act(RIK, "flee", by=ANN, at=(16, 0))
    assert (field.at(RIK), field.seen()[RIK].effects[0].name) == ((16, 0), "Fleeing")


def test_a_hidden_foe_does_not_bend_a_path_but_does_stop_it():
    field = Field("T#### R.... 1####")
    before = map_views.prospects(field.campaign, ANN, RIK, (4, 1))
    field.order(do="add", opponent=thug(), hidden=True, at=(3, 1))
    assert map_views.prospects(field.campaign, ANN, RIK, (4, 1)) == before
    field.order(do="leave", who=["thug-1"])
    field.walk(RIK, (4, 1))
    assert (field.at(RIK), field.said(ANN)) == ((2, 1), ["Rik moves 4 m, and is stopped short."])


def test_prospects_show_where_one_can_walk_and_run_and_how_the_chances_would_change():
    field = Field(LONG)
    now = map_views.prospects(field.campaign, ANN, RIK)
    assert ({x for x, y in now.walk if not y}, {x for x, y in now.run if not y}) == (
        {*range(1, 6)},
        {*range(6, 16)},
    )
    there = map_views.prospects(field.campaign, ANN, RIK, (15, 0))
    assert (there.distance, there.move.path[-1], there.move.notes) == (30, (15, 0), ("Running",))
    best = [outlook.best["thug-1"] for outlook in (now, there)]
    assert [one.name for one in best] == ["Automatic rifle, burst"] * 2
    # A burst adds 20: at medium range, and then at short range on the run.
    assert [one.expected.target.number for one in best] == [25 + 20 - 20, 25 + 20 - 10 - 10]
    with pytest.raises(NotAllowed):
        map_views.prospects(field.campaign, BOB, RIK)


def test_outside_a_fight_they_walk_any_distance_but_never_through_walls():
    field = Field("R" + "." * 40 + "#. T" + "." * 40 + "#.")
    field.do(REFEREE, "uncover", at=(42, 0))
    field.walk(RIK, (40, 0))
    assert field.said(BOB) == ["Rik walks 80 m."]
    with pytest.raises(NotAllowed):
        field.walk(RIK, (42, 0))


def test_a_walk_can_be_undone_after_another_has_seen_more():
    field = Field("..RT.. .####. .####. .####.")
    walked = field.walk(RIK, (0, 0))
    field.walk(TESS, (5, 0))
    field.undo(walked, by=ANN)
    assert field.at(RIK) == (2, 0)
    assert (5, 3) in field.explored()


def test_an_undo_is_no_way_out_of_a_fight_or_back_through_a_locked_door():
    field = Field("R+. T#.")
    field.door(ANN, (1, 0), "open")
    walked = field.walk(RIK, (2, 1))
    field.door(REFEREE, (1, 0), "locked")
    with pytest.raises(NotAllowed, match="way back is shut"):
        field.undo(walked, by=ANN)
    field.door(REFEREE, (1, 0), "open")
    field.do(REFEREE, "new-fight")
    field.order(do="start")
    with pytest.raises(NotAllowed, match="fight has begun"):
        field.undo(walked, by=ANN)
