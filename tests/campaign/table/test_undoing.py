import pytest

from farstar.campaign.core.state import REFEREE, NotAllowed
from farstar.errors import RuleError
from farstar.rules.character.history import history_terms
from tests.campaign.players import ANN, BOB, RIK, TESS


def test_undoing_a_purchase_returns_the_money_and_shows_in_the_log(table):
    bought = table.change(ANN, RIK, "buy", item="knife", price=30)
    table.change(ANN, RIK, "pay", credits=5)
    table.do(ANN, "undo", event=bought)
    assert (table.count(RIK, "credits"), table.campaign.characters[RIK].gear) == (105, {})
    first, _, undo = table.log(BOB)[-3:]
    assert first.undone and undo.undoes == bought and "undid" in undo.lines[0].text


def test_a_reward_is_undone_for_all_or_for_none(table):
    reward = table.do(REFEREE, "reward", experience=4, credits=50)
    spent = table.change(ANN, RIK, "improve", what="STR", times=2)
    with pytest.raises(RuleError, match="Undo the later one first"):
        table.do(REFEREE, "undo", event=reward)
    assert table.count(TESS, "xp") == 4
    table.do(REFEREE, "undo", event=spent)
    table.do(REFEREE, "undo", event=reward)
    assert [table.campaign.characters[key].counters for key in (RIK, TESS)] == [{"credits": 100}] * 2
    assert table.campaign.characters[RIK].scores["STR"] == 60


def test_a_player_cannot_undo_dice_or_what_the_referee_did(table):
    for number in (
        table.do(ANN, "check", character=RIK, what="STR"),
        table.change(REFEREE, RIK, "wound", points=9),
    ):
        with pytest.raises(NotAllowed):
            table.do(ANN, "undo", event=number)
    assert not any(entry.can_undo for entry in table.log(ANN))


def test_nothing_is_undone_twice(table):
    paid = table.change(ANN, RIK, "pay", credits=5)
    table.do(ANN, "undo", event=paid)
    for number in (paid, 999):
        with pytest.raises(NotAllowed):
            table.do(REFEREE, "undo", event=number)
    assert table.count(RIK, "credits") == 100


def test_undoing_an_answer_brings_the_button_back_unless_the_call_was_undone(table):
    called = table.do(REFEREE, "call", what="STR")
    key = table.view(ANN).calls[0].key
    table.do(REFEREE, "undo", event=table.do(ANN, "answer", call=key))
    answered = table.do(ANN, "answer", call=key)
    table.do(REFEREE, "undo", event=called)
    table.do(REFEREE, "undo", event=answered)
    assert not table.view(REFEREE).calls


def test_undoing_an_update_brings_the_old_character_back(table):
    updated = table.do(ANN, "bring", character=table.campaign.characters[RIK], twice="update")
    table.do(REFEREE, "undo", event=updated)
    assert list(table.campaign.party) == [RIK, TESS]


def test_an_overwritten_note_is_undone_latest_first(table):
    first, second = (table.do(REFEREE, "notes", text=text) for text in ("One", "Two"))
    with pytest.raises(RuleError, match="later"):
        table.do(REFEREE, "undo", event=first)
    table.do(REFEREE, "undo", event=second)
    assert table.view(REFEREE).notes == "One"


def test_a_long_career_still_explains_its_money(table):
    for _ in range(40):
        table.change(ANN, RIK, "pay", credits=3)
        bought = table.change(ANN, RIK, "buy", item="knife", price=1)
    table.do(ANN, "undo", event=bought)
    terms = history_terms(table.campaign.characters[RIK], "counters", "credits")
    assert {term.label: term.amount for term in terms} == {
        "from paper": 100,
        "pay and expenses": 120,
        "purchases": -39,
    }


def test_an_undone_blow_is_told_once_in_the_words_that_all_heard(table):
    table.do(REFEREE, "new-fight")
    thug = {"id": "thug", "system": "frontier", "name": "Thug"}
    table.do(REFEREE, "fight", order={"do": "add", "opponent": thug, "distance": 1})
    table.do(REFEREE, "fight", faces="10 1", order={"do": "start"})
    punch = {"do": "act", "actor": RIK, "manoeuvre": "unarmed", "targets": ["thug-1"]}
    undone = table.do(REFEREE, "undo", event=table.do(ANN, "fight", faces="11 11", order=punch))
    for seat in REFEREE, BOB:
        (line,) = table.heard(seat, undone)
        assert line.text.startswith("undid “Rik hits Thug")
