import pytest

from farstar.campaign.core.state import REFEREE, NotAllowed
from farstar.campaign.table.party import AlreadyHere
from farstar.errors import RuleError
from farstar.rules.character import actions
from farstar.rules.character.acting import act
from farstar.systems import get_system
from tests.campaign.fight.test_fighting import THUG, gunner
from tests.campaign.players import ANN, BOB, RIK, Table, from_paper


def after(character, *done):
    for action in done:
        character = act(get_system("frontier"), character, action)
    return character


def told(table, number):
    return {line.text: line.detail for line in table.heard(REFEREE, number)}


def test_updating_takes_no_more_room_however_often_it_is_done(table):
    for _ in range(201):
        table.do(ANN, "bring", character=table.campaign.party[RIK], twice="update")
    assert len(table.campaign.characters) == 2


def test_one_player_cannot_fill_the_campaign(table):
    rik = table.campaign.characters[RIK]
    for _ in range(24):
        key = f"c{table.do(ANN, 'bring', character=rik, twice='both')}"
        table.do(ANN, "retire", character=key)
    with pytest.raises(RuleError, match="at most 25 characters"):
        table.do(ANN, "bring", character=rik, twice="both")
    table.do(BOB, "bring", character=from_paper("Max", 50))


def test_an_update_in_a_fight_gives_no_second_action():
    table = Table(party=(gunner("Rik"), gunner("Tess")))
    table.do(REFEREE, "new-fight")
    table.do(REFEREE, "fight", order={"do": "add", "opponent": THUG})
    table.do(REFEREE, "fight", faces="10 1", order={"do": "start"})
    table.do(ANN, "fight", order={"do": "end-turn", "who": RIK})
    table.do(ANN, "bring", character=table.campaign.characters[RIK], twice="update")
    (key,) = table.campaign.played_by(ANN)
    with pytest.raises(RuleError, match="already in the fight"):
        table.do(ANN, "fight", order={"do": "join", "who": [key]})
    with pytest.raises(NotAllowed, match="not your turn"):
        table.do(ANN, "fight", order={"do": "act", "actor": key, "manoeuvre": "laser-pistol"})


def test_the_referee_is_told_what_a_newcomer_was_given_elsewhere(table):
    gifts = actions.Award(amount=500), actions.Pay(credits=9000), actions.Gain(item="laser rifle")
    rich = after(
        from_paper("Max", 50), *gifts, actions.Pay(credits=-5), actions.Award(amount=7), actions.Undo()
    )
    number = table.do(ANN, "bring", character=rich)
    lines = told(table, number)
    assert "500" in lines["brings awards from elsewhere"] and "7" not in lines["brings awards from elsewhere"]
    assert lines["brings pay and finds from elsewhere"] == "Received 9000 Cr\nGained Laser rifle"
    assert "Entered from paper" in lines["has numbers taken on trust"]
    assert [line.text for line in table.heard(BOB, number)] == ["joined the party"]


def test_an_update_from_an_older_file_warns_first_and_tells_the_referee_what_it_shed(table):
    older = after(table.campaign.characters[RIK], actions.Pay(credits=1))
    table.change(REFEREE, RIK, "wound", points=9)
    with pytest.raises(AlreadyHere, match="older: it lacks 1 change made here, ending with “Took 9 damage"):
        table.do(ANN, "bring", character=older)
    lines = told(table, table.do(ANN, "bring", character=older, twice="update"))
    assert lines["has lost changes made here"].startswith("Took 9 damage")
    assert lines["was changed elsewhere"] == "Received 1 Cr"


@pytest.mark.parametrize("by_undo", [False, True])
def test_nobody_is_let_back_in_beside_a_namesake(table, by_undo):
    revoked = table.do(REFEREE, "revoke", seat=ANN)
    table.do(REFEREE, "seat", name="ann")
    with pytest.raises(RuleError, match="Another Ann has joined since"):
        if by_undo:
            table.do(REFEREE, "undo", event=revoked)
        else:
            table.do(REFEREE, "revoke", seat=ANN, back=True)


@pytest.mark.parametrize("name", [" ", "N" * 81])
def test_a_blank_or_overlong_name_is_refused_at_the_door(table, name):
    with pytest.raises(RuleError, match=r"(?i)name"):
        table.do(ANN, "bring", character=from_paper("Max", 50).model_copy(update={"name": name}))


@pytest.mark.parametrize("name", ["\u200b", "Ann\u200b"])
def test_invisible_letters_make_no_new_name(table, name):
    with pytest.raises(RuleError, match="name"):
        table.do(REFEREE, "seat", name=name)
