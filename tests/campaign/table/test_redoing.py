from pathlib import Path

import pytest

from farstar.campaign.core.events import Event, after
from farstar.campaign.core.patches import Arrived, Put
from farstar.campaign.core.state import REFEREE, NotAllowed
from farstar.errors import RuleError
from farstar.rules.character.audit import audit
from farstar.rules.character.history import history_terms
from farstar.systems import get_system
from tests.campaign.players import ANN, BOB, NOON, RIK, TESS
from tests.campaign.story.test_adventuring import running
from tests.web.campaign_files import opened


def test_an_undo_can_be_undone_again_and_again(table):
    bought = table.change(ANN, RIK, "buy", item="knife", price=30)
    for _ in range(2):
        undone = table.do(ANN, "undo", event=bought)
        assert table.count(RIK, "credits") == 100
        redone = table.do(ANN, "undo", event=undone)
        rik = table.campaign.characters[RIK]
        assert (rik.count("credits"), rik.gear) == (70, {"knife": 1})
    assert table.heard(BOB, redone)[0].text == "redid “Rik: Bought Knife for 30 Cr”"
    states = {entry.number: (entry.undone, entry.can_undo) for entry in table.log(ANN)}
    assert [states[n] for n in (bought, undone, redone)] == [(False, True), (True, False), (False, False)]
    terms = history_terms(rik, "counters", "credits")
    assert {term.label: term.amount for term in terms} == {"from paper": 100, "purchases": -30}
    assert not [one for one in audit(get_system("frontier"), rik) if one.level == "error"]


def test_a_redo_gives_back_the_same_dice(table):
    table.do(REFEREE, "call", what="STR", characters=[RIK])
    rolled = table.do(ANN, "answer", faces="42", call=table.view(ANN).calls[0].key)
    table.do(REFEREE, "undo", event=table.do(REFEREE, "undo", event=rolled))
    assert not table.view(ANN).calls
    assert [(e.lines[0].roll, e.undone) for e in table.log(ANN) if e.number == rolled] == [(42, False)]


def test_a_call_that_was_undone_can_be_redone(table):
    called = table.do(REFEREE, "call", what="STR")
    table.do(REFEREE, "undo", event=table.do(REFEREE, "undo", event=called))
    assert [call.name for call in table.view(REFEREE).calls] == ["Rik", "Tess"]


def test_a_roll_cannot_be_redone_once_it_has_been_rolled_afresh(table):
    table.do(REFEREE, "call", what="STR", characters=[RIK])
    key = table.view(ANN).calls[0].key
    undone = table.do(REFEREE, "undo", event=table.do(ANN, "answer", faces="42", call=key))
    table.do(ANN, "answer", faces="99", call=key)
    with pytest.raises(RuleError, match="That call has changed since, with “Rik: Strength"):
        table.do(REFEREE, "undo", event=undone)


def test_a_player_cannot_redo_what_the_referee_undid(table):
    undone = table.do(REFEREE, "undo", event=table.change(ANN, RIK, "pay", credits=500))
    with pytest.raises(NotAllowed):
        table.do(ANN, "undo", event=undone)


def test_a_redo_cannot_spend_money_that_has_gone(table):
    undone = table.do(ANN, "undo", event=table.change(ANN, RIK, "buy", item="knife", price=80))
    table.change(ANN, RIK, "pay", credits=-50)
    with pytest.raises(RuleError, match="“Spent 50 Cr”, for Rik"):
        table.do(ANN, "undo", event=undone)


def test_a_refused_undo_names_who_spent_the_reward(table):
    reward = table.do(REFEREE, "reward", experience=4)
    table.change(BOB, TESS, "improve", what="STR")
    table.change(BOB, TESS, "pay", credits=-1)
    with pytest.raises(RuleError, match="“Improved Strength from 40 to 41 for 1 XP”, for Tess"):
        table.do(REFEREE, "undo", event=reward)


def test_using_a_map_is_an_entry_that_a_refusal_names_and_that_can_be_undone():
    table = running()
    told = table.do(REFEREE, "tell", part="note")
    used = table.do(REFEREE, "map", map="base")
    table.do(REFEREE, "undo", event=table.do(REFEREE, "tick", event="ambush"))
    with pytest.raises(RuleError, match="with “Referee: used the map Base”"):
        table.do(REFEREE, "undo", event=told)
    assert not table.heard(ANN, used)
    for number in used, told:
        table.do(REFEREE, "undo", event=number)
    assert (table.campaign.story.map, table.campaign.story.told) == ("wilds", ("camp",))


def test_a_reward_is_taken_back_from_a_character_updated_from_a_later_file(table):
    reward = table.do(REFEREE, "reward", experience=4, credits=50)
    table.do(ANN, "bring", character=table.campaign.characters[RIK], twice="update")
    table.do(REFEREE, "undo", event=reward)
    assert [one.counters for one in table.campaign.party.values()] == [{"credits": 100}] * 2


def test_a_reward_is_not_taken_from_a_file_that_never_had_it(table):
    older = table.campaign.characters[RIK]
    reward = table.do(REFEREE, "reward", credits=50)
    updated = table.do(ANN, "bring", character=older, twice="update")
    table.change(ANN, RIK, "pay", credits=7)
    with pytest.raises(RuleError, match="Rik has since been updated from a file"):
        table.do(REFEREE, "undo", event=reward)
    with pytest.raises(RuleError, match="Rik has changed since, with “Received 7 Cr”"):
        table.do(REFEREE, "undo", event=updated)
    for number in updated + 1, updated:
        table.do(REFEREE, "undo", event=number)
    assert table.count(RIK, "credits") == 150


def test_a_reward_is_not_undone_behind_an_update_as_older_campaigns_hold_it(table):
    reward = table.do(REFEREE, "reward", credits=50)
    patches = (
        Put(shelf="places", key=RIK, before={"seat": ANN}, after={"seat": ANN, "retired": True}),
        Arrived(key="c6", character=table.campaign.characters[RIK]),
        Put(shelf="places", key="c6", after={"seat": ANN}),
    )
    table.events.append(Event(number=6, at=NOON, seat=ANN, told=(), patches=patches))
    table.campaign = after(table.campaign, table.events[-1])
    with pytest.raises(RuleError, match="Rik has since been updated from a file"):
        table.do(REFEREE, "undo", event=reward)
    for number in 6, reward:
        table.do(REFEREE, "undo", event=number)
    assert {key: one.count("credits") for key, one in table.campaign.party.items()} == {RIK: 100, TESS: 100}


def test_a_frozen_campaign_with_a_redo_and_a_hand_over_opens_and_undoes(table):
    sample = Path(__file__).parents[2] / "samples" / "campaign-v1-redone.json"
    table.campaign, table.events = opened(sample.read_bytes())
    assert (table.count(RIK, "credits"), table.view(REFEREE).notes) == (105, "Rik:\nA spy")
    for number in 9, 5:
        table.do(REFEREE, "undo", event=number)
    rik = table.campaign.controlled(ANN, RIK)
    assert (rik.count("credits"), rik.details) == (100, {"notes": "A spy"})
