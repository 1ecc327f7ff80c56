"""Turns that are proposed for foes, and played with one command."""

from random import Random

import pytest

from farstar.adventure import maps
from farstar.campaign import fight_views
from farstar.campaign.core.state import REFEREE, NotAllowed
from farstar.combat import combat_rules
from farstar.errors import RuleError
from farstar.systems import get_system
from tests.campaign.battlefield.field import Field, thug
from tests.campaign.players import ANN, RIK, TESS, Table, quick

GUNMAN = thug(gear={"automatic-pistol": 1, "pistol-bulletclip": 3})


def foes_turn(drawing, foe=None):
    field = Field(drawing, foe=foe)
    for key in (RIK, TESS):
        field.order(do="end-turn", who=key)
    return field


def proposed(table, *who):
    return fight_views.proposed(table.campaign, REFEREE, who)


def play(table, proposals, number=None, faces=None):
    turns = [one.turn for one in proposals]
    return table.do(
        REFEREE, "play-turns", faces=faces, round=number or table.campaign.fight.round, turns=turns
    )


def test_eight_pirates_take_one_command_and_one_undo_and_a_second_press_does_nothing():
    field = foes_turn("......1234 R......... T......... ......5678")
    before, proposals = field.campaign, proposed(field)
    assert len(proposals) == 8
    assert all("(knife)" in one.words for one in proposals[:4])
    play(field, proposals)
    assert field.campaign.fight.round == 2
    assert len({one.at for one in field.seen().values() if not one.out}) == sum(
        not one.out for one in field.seen().values()
    )
    with pytest.raises(RuleError, match="played already"):
        play(field, proposals, 1)
    field.undo()
    assert (field.campaign.fight, field.campaign.tokens) == (before.fight, before.tokens)


def test_a_gunman_steps_behind_crates_to_shoot():
    field = foes_turn("R......x.. .......... T........1", GUNMAN)
    (proposal,) = proposed(field)
    assert proposal.words.startswith("moves") and "attacks" in proposal.words
    assert field.shot(extra=True).notes[0].endswith("no cover")
    field.order(do="act", **proposal.turn.move.model_dump(exclude={"do"}))
    assert field.shot(extra=True).notes[0].endswith("hard cover from furniture")


@pytest.mark.parametrize("also", [{}, {"knife": 1}])
def test_a_gunman_comes_round_the_corner_only_as_far_as_it_must(also):
    foe = thug(gear=GUNMAN["gear"] | also)
    field = foes_turn("R........ T######.. #######.. #######.. #######.1", foe)
    (proposal,) = proposed(field, "thug-1")
    assert proposal.turn.action.manoeuvre.startswith("automatic-pistol")
    assert proposal.path[-1] in ((7, 0), (8, 0), (7, 1), (8, 1))


@pytest.mark.parametrize(("door", "comes"), [("+", True), ("L", False), ("S", False)])
def test_a_foe_opens_a_door_that_is_not_locked_or_secret(door, comes):
    """Its attack waits for a proposal of its own."""
    field = Field(f"RT..{door}..1")
    play(field, proposed(field, "thug-1"))
    assert ("A door opens." in field.said(ANN)) == comes
    assert not any("knife" in line for line in field.said())
    if comes:
        assert proposed(field, "thug-1")[0].words == "closes on Tess (knife)"
        play(field, proposed(field, "thug-1"))
    assert (field.at("thug-1") == (2, 0)) == comes


def test_one_with_no_weapon_still_runs_up_and_punches():
    field = foes_turn("RT.....1", thug(gear={"flashlight": 1}))
    assert proposed(field)[0].words == "moves 10 m, then attacks Tess (bare hands)"


def test_no_grenade_is_thrown_at_its_own_side():
    bomber = thug(gear={"fragmentation-grenade": 1})
    assert "grenade" in proposed(foes_turn("RT.....1", bomber))[0].words
    assert "grenade" not in proposed(foes_turn("R2.....1 T.......", bomber), "thug-1")[0].words


def test_one_whose_target_has_fallen_picks_another():
    field = foes_turn("R..1 .... .... T...")
    proposals = proposed(field)
    assert proposals[0].turn.action.targets == (RIK,)
    field.order(do="damage", who=[RIK], points=60)
    play(field, proposals)
    assert any("Tess (knife)" in line for line in field.said())


def test_the_rest_stand_still_once_the_fight_is_won():
    field = foes_turn("R1......2 T........")
    field.order(do="damage", who=[TESS], points=100)
    field.order(do="damage", who=[RIK], points=field.seen()[RIK].health - 1)
    play(field, proposed(field), faces="3 5")
    assert (field.at("thug-2"), field.campaign.fight.round) == ((8, 0), 1)


def test_an_empty_gun_is_reloaded():
    field = foes_turn("R" + "." * 20 + "1 T" + "." * 21, GUNMAN)
    for _ in range(2):
        field.act("thug-1", "automatic-pistol:burst", RIK, extra=True, faces="99")
    assert "Reload" in proposed(field)[0].words


def test_only_the_referee_asks_or_plays():
    field = foes_turn("RT..1")
    with pytest.raises(NotAllowed):
        fight_views.proposed(field.campaign, ANN)
    with pytest.raises(NotAllowed):
        field.do(ANN, "play-turns", round=1, turns=[{"actor": "thug-1"}])


@pytest.mark.parametrize("look", [None, "ship", "cave"])
@pytest.mark.parametrize("system", ["frontier", "frontier-bx", "d30"])
def test_proposed_turns_fight_to_a_finish_on_a_map_or_on_the_line(system, look):
    table = Table(system, (quick(system, 1), quick(system, 2)))
    if look:
        table.do(REFEREE, "lay-map", map=maps.generate_interior(look, Random(2), list("ABCDE")))
    table.do(REFEREE, "new-fight")
    foe = combat_rules(get_system(system)).bestiary.npc("thug", 2, Random(1))
    table.do(REFEREE, "fight", order={"do": "add", "opponent": foe, "count": 4})
    table.do(REFEREE, "fight", order={"do": "start"})
    for _ in range(200):
        view = fight_views.fight_view(table.campaign, REFEREE)
        if view.decided:
            break
        play(table, proposed(table) or proposed(table, view.turn))
    assert view.decided
