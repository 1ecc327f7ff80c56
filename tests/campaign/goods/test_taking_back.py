"""No undo, and no older file, makes or loses anything."""

import pytest

from farstar import characters
from farstar.campaign.core.state import REFEREE, NotAllowed
from farstar.characters import actions
from farstar.errors import RuleError
from tests.campaign.goods.crew import Crew
from tests.campaign.players import ANN, BOB, RIK, TESS


@pytest.fixture
def crew():
    return Crew({"powerclip": 1, "rope": 1, "sonic-knife": 1}, {"laser-pistol": 1})


def test_a_player_takes_back_a_gift_and_gives_it_again(crew):
    given = crew.give(ANN, RIK, TESS, "rope", credits=10)
    with pytest.raises(NotAllowed):
        crew.do(BOB, "undo", event=given)
    undone = crew.moved(ANN, "undo", event=given)
    assert ("rope" in crew.gear(RIK), crew.count(RIK, "credits")) == (True, 100)
    crew.moved(ANN, "undo", event=undone)
    assert ("rope" in crew.gear(TESS), crew.count(TESS, "credits")) == (True, 110)
    assert crew.breaches() == []


def test_once_the_receiver_has_moved_on_only_the_referee_can_undo(crew):
    given = crew.give(ANN, RIK, TESS, credits=10)
    crew.change(BOB, TESS, "describe", detail="notes", text="xyzzy")
    with pytest.raises(NotAllowed, match="Tess has done something since"):
        crew.do(ANN, "undo", event=given)
    crew.moved(REFEREE, "undo", event=given)


def test_a_gift_from_a_character_since_handed_over_is_not_the_old_players_to_undo(crew):
    given = crew.give(ANN, RIK, TESS, credits=10)
    crew.do(REFEREE, "assign", character=RIK, seat=BOB)
    with pytest.raises(NotAllowed):
        crew.do(ANN, "undo", event=given)


@pytest.mark.parametrize(
    "since",
    [
        lambda crew: crew.change(BOB, TESS, "pay", credits=-105),
        lambda crew: crew.use(TESS, "fired:laser-pistol", 3),
        lambda crew: crew.give(BOB, TESS, "locker", "powerclip"),
        lambda crew: crew.change(BOB, TESS, "sell", item="powerclip"),
    ],
    ids=["spent", "fired", "passed on", "sold"],
)
def test_a_gift_that_has_been_used_cannot_be_undone_until_that_is(crew, since):
    given = crew.give(ANN, RIK, TESS, "powerclip", credits=10)
    later = since(crew)
    with pytest.raises(RuleError, match="Undo the later one first"):
        crew.do(REFEREE, "undo", event=given)
    crew.do(REFEREE, "undo", event=later)
    crew.moved(REFEREE, "undo", event=given)
    assert crew.gear(RIK)["powerclip"] == 1


def test_a_gun_cannot_go_back_with_the_receivers_clip_open_in_it(crew):
    given = crew.give(BOB, TESS, RIK, "laser-pistol")
    crew.use(RIK, "fired:laser-pistol", 3)
    with pytest.raises(RuleError, match="Laser pistol has been used"):
        crew.do(REFEREE, "undo", event=given)


def test_a_purchase_is_not_refunded_for_a_part_used_clip_that_took_its_place(crew):
    bought = crew.change(BOB, TESS, "buy", item="powerclip")
    crew.use(RIK, "fired:sonic-knife", 19)
    crew.give(ANN, RIK, TESS, "powerclip")
    crew.give(BOB, TESS, RIK, "powerclip", used=0)
    with pytest.raises(RuleError, match="used or exchanged"):
        crew.do(BOB, "undo", event=bought)


def test_one_half_cannot_be_undone_redone_or_made_alone(crew):
    given = crew.give(ANN, RIK, TESS, "rope")
    half = crew.campaign.characters[TESS].history[-1].action
    for key, entry in ((RIK, None), (TESS, None), (RIK, 2)):
        with pytest.raises(RuleError, match="both sides"):
            crew.change(REFEREE, key, "undo", entry=entry)
    with pytest.raises(RuleError, match="changes both holders"):
        crew.do(REFEREE, "change", character=TESS, action=half)
    crew.moved(REFEREE, "undo", event=given)
    with pytest.raises(RuleError, match="both sides"):
        crew.change(REFEREE, TESS, "undo", entry=3)


def test_an_older_file_neither_brings_back_a_gift_nor_loses_one(crew):
    old = characters.act(crew.file(RIK), actions.Describe(detail="notes", text="Edited at home"))
    crew.give(ANN, RIK, TESS, "rope")
    crew.give(BOB, TESS, RIK, credits=30)
    for _ in range(2):
        updated = crew.moved(ANN, "bring", character=old, twice="update")
    assert ("rope" in crew.gear(RIK), crew.count(RIK, "credits")) == (False, 130)
    assert crew.campaign.characters[RIK].details["notes"] == "Edited at home"
    assert "Rope" not in str(crew.heard(REFEREE, updated))
    assert crew.breaches() == []


def test_a_file_does_not_bring_back_a_gift_that_was_undone_here(crew):
    before = crew.file(TESS)
    given = crew.give(ANN, RIK, TESS, "rope")
    with_rope = crew.file(TESS)
    crew.moved(ANN, "undo", event=given)
    for file in (with_rope, before, with_rope):
        crew.moved(BOB, "bring", character=file, twice="update")


def test_a_half_that_was_undone_in_the_file_is_made_again(crew):
    crew.give(ANN, RIK, TESS, "rope")
    crew.moved(ANN, "bring", character=characters.act(crew.file(RIK), actions.Undo()), twice="update")


def test_a_file_that_never_had_what_was_given_away_is_refused(crew):
    old = crew.file(RIK)
    crew.change(ANN, RIK, "buy", item="compass")
    crew.give(ANN, RIK, TESS, "compass")
    with pytest.raises(RuleError, match=r"Rik does not have Compass\. Use a newer file"):
        crew.do(ANN, "bring", character=old, twice="update")
