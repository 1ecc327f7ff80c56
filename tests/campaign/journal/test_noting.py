"""What enters the journal by itself."""

import pytest

from farstar.campaign.core.context import calendar_of
from farstar.campaign.core.events import replay
from farstar.campaign.core.state import NOW, REFEREE
from farstar.campaign.journal_views import showing_view
from farstar.errors import RuleError
from tests.campaign.fight.test_fighting import THUG
from tests.campaign.journal.journals import called, names, seen, write
from tests.campaign.players import ANN, RIK
from tests.campaign.story.test_adventuring import ADVENTURE, BASE, running
from tests.web.frozen_play import noise

PICTURE = noise(8, 1)
VEX = {"id": "vex", "name": "Vex", "look": "Tall.", "motive": "Xyzzy", "picture": PICTURE}


def test_places_clues_and_people_enter_once_with_their_date_picture_and_secrets():
    table = running(cast=[VEX])
    table.do(REFEREE, "time", hours=21)
    for _ in range(2):
        table.do(REFEREE, "go", setting="hall")
        table.do(REFEREE, "tell", part="note")
        table.do(REFEREE, "tell", part="vex")
    entries = [called(table, ANN, name) for name in names(table, ANN)]
    assert [(one.name, one.kind, one.text, one.date, bool(one.picture)) for one in entries] == [
        ("A note", "note", "Go north.", "Year 1, Day 2", False),
        ("Camp", "place", "Tents.", "Year 1, Day 1", False),
        ("Hall", "place", "Dust.", "Year 1, Day 2", False),
        ("Vex", "person", "Tall.", "Year 1, Day 2", True),
    ]
    assert "xyzzy" not in str(entries).lower()
    assert called(table, REFEREE, "Vex").secret == "**Motive:** Xyzzy"
    assert replay(table.founded, table.events) == table.campaign


def test_undo_takes_an_entry_out_and_redo_brings_it_back():
    table = running(cast=[VEX])
    undone = table.do(REFEREE, "undo", event=table.do(REFEREE, "tell", part="vex"))
    assert names(table, REFEREE) == ["Camp"]
    table.do(REFEREE, "undo", event=undone)
    assert called(table, REFEREE, "Vex").secret == "**Motive:** Xyzzy"


def test_what_was_written_renamed_or_removed_stays_so():
    table = running(cast=[VEX])
    write(table, ANN, name="vex", text="Owes us.")
    table.do(REFEREE, "tell", part="vex")
    assert called(table, ANN, "vex").text == "Owes us.\n\nTall."
    write(table, entry=called(table, ANN, "vex").key, name="Max", text="Short.", secret="")
    table.do(REFEREE, "remove-entry", entry=called(table, ANN, "Camp").key)
    table.do(REFEREE, "tell", part="vex")
    for setting in ("hall", "camp"):
        table.do(REFEREE, "go", setting=setting)
    assert names(table, REFEREE) == ["Hall", "Max"]
    assert (called(table, REFEREE, "Max").text, called(table, REFEREE, "Max").secret) == ("Short.", "")


def test_meeting_someone_does_not_reveal_the_referees_secret_entry():
    table = running(cast=[VEX])
    write(table, name="Vex", text="Xyzzy", hidden=True)
    table.do(REFEREE, "tell", part="vex")
    assert called(table, ANN, "Vex").text == "Tall."


def test_another_adventure_adds_to_a_person_but_has_clues_of_its_own():
    table = running(cast=[VEX])
    sequel = {
        "id": "b",
        "cast": [VEX | {"look": "Scarred."}],
        "clues": [{"id": "note", "name": "A note", "text": "Go south."}],
    }
    for adventure in (None, ADVENTURE | sequel):
        if adventure:
            table.do(REFEREE, "run", adventure=adventure)
        for part in ("vex", "note"):
            table.do(REFEREE, "tell", part=part)
    assert names(table, ANN) == ["A note", "A note", "Camp", "Vex"]
    assert called(table, ANN, "Vex").text == "Tall.\n\nScarred."


def test_an_edit_of_the_adventure_reaches_what_nobody_has_written_over():
    table = running(cast=[VEX | {"picture": ""}])
    table.do(REFEREE, "tell", part="vex")
    write(table, ANN, entry=called(table, ANN, "Vex").key, text="Ours.")
    table.do(REFEREE, "run", adventure=ADVENTURE | {"cast": [VEX | {"look": "Tall!", "motive": "Greed"}]})
    entry = called(table, REFEREE, "Vex")
    assert (entry.text, entry.secret, bool(entry.picture)) == ("Ours.", "**Motive:** Greed", True)


@pytest.mark.parametrize(
    ("read_aloud", "hidden", "met"),
    [("A click.", False, ["Vex"]), ("A thug!", False, ["Thug", "Vex"]), ("A thug!", True, ["Vex"])],
)
def test_a_told_event_brings_its_cast_but_not_foes_in_wait(read_aloud, hidden, met):
    event = {"id": "e", "name": "E", "read_aloud": read_aloud, "cast": ["vex", "thug"]}
    table = running(
        cast=[VEX, *ADVENTURE["cast"]], events=[event | {"foes": [{"who": "thug", "hidden": hidden}]}]
    )
    table.do(REFEREE, "tell", part="e")
    assert names(table, ANN) == ["Camp", *met]


def test_a_foe_enters_when_revealed_and_only_by_its_name_in_the_fight():
    event = {"id": "e", "name": "E", "foes": [{"who": "vex", "hidden": True}]}
    table = running(cast=[VEX | {"statistics": THUG}], events=[event])
    table.do(REFEREE, "stage", event="e")
    assert names(table, REFEREE) == ["Camp"]
    (foe,) = (one.id for one in table.campaign.fight.combatants if one.group)
    table.do(REFEREE, "fight", order={"do": "reveal", "who": [foe]})
    table.do(REFEREE, "clear-fight")
    assert names(table, ANN) == ["Camp", "Thug"]
    assert "Vex" not in str(called(table, ANN, "Thug")) and "Vex" in called(table, REFEREE, "Thug").secret


def test_a_players_move_that_sights_a_foe_notes_it_and_can_still_be_undone():
    cells = "#######\n#.....#\n#####.#\n#.....#\n#######"
    table = running(start="hall", maps={"base": BASE | {"cells": cells, "keys": BASE["keys"][:1]}})
    table.do(REFEREE, "new-fight")
    table.do(REFEREE, "fight", order={"do": "add", "opponent": THUG, "at": (1, 3)})
    assert names(table, REFEREE) == ["Hall"]
    move = table.do(ANN, "token", token=RIK, at=(5, 3))
    assert names(table, ANN) == ["Hall", "Thug"]
    write(table, entry=called(table, ANN, "Thug").key, text="Ugly.")
    table.do(ANN, "undo", event=move)
    assert called(table, ANN, "Thug").text == "Ugly."


def test_a_campaign_from_before_the_journal_has_one_and_keeps_it():
    table = running()
    table.do(REFEREE, "tell", part="note")
    table.campaign = table.campaign.model_copy(update={"journal": {}, "notes": {}})
    assert names(table, ANN) == ["A note", "Camp"]
    write(table, ANN, entry=called(table, ANN, "Camp").key, text="Wet tents.")
    table.do(REFEREE, "run")
    camp = called(table, REFEREE, "Camp")
    assert names(table, ANN) == ["A note", "Camp"]
    assert (camp.text, camp.secret, camp.date) == ("Wet tents.", "**Purpose:** Xyzzy", "")


def test_a_picture_on_show_is_named_only_if_the_players_know_the_name():
    table = running(cast=[VEX])
    key = write(table, name="Xyzzy", hidden=True, picture=noise(8, 2))
    for whose in ({"part": "vex"}, {"entry": key}):
        number = table.do(REFEREE, "show", **whose)
        assert (showing_view(table.campaign).caption, table.heard(ANN, number)[0].text) == (
            "",
            "showed a picture",
        )
    table.do(REFEREE, "tell", part="vex")
    table.do(REFEREE, "show", part="vex")
    assert (showing_view(table.campaign).caption, table.campaign.showing[NOW].picture) == ("Vex", PICTURE)
    table.do(REFEREE, "take-down")
    assert showing_view(table.campaign) is None and key not in seen(table, ANN).entries
    for do, fields in (
        ("take-down", {}),
        ("show", {}),
        ("show", {"part": "camp"}),
        ("show", {"character": RIK}),
    ):
        with pytest.raises(RuleError, match="picture"):
            table.do(REFEREE, do, **fields)


def test_a_world_enters_on_the_day_that_the_party_reaches_it(table):
    table.do(REFEREE, "locate", world="Gran Quivera")
    table.do(REFEREE, "book", to="Triad", ticket="journey", payer="other")
    arrival = calendar_of(table.campaign).date(table.campaign.seconds)
    table.do(REFEREE, "locate", world="Gran Quivera")
    assert names(table, ANN) == ["Gran Quivera", "Triad"]
    assert called(table, ANN, "Gran Quivera").date == "Year 1, Day 1" != arrival
    assert called(table, ANN, "Triad").date == arrival and "Cassidine" in called(table, ANN, "Triad").text


def test_pausing_and_resuming_notes_nothing_again():
    table = running()
    table.do(REFEREE, "tell", part="note")
    table.do(REFEREE, "remove-entry", entry=called(table, ANN, "Camp").key)
    table.do(REFEREE, "run", adventure={"id": "b", "system": "frontier", "title": "Side job"})
    journal = table.campaign.journal
    table.do(REFEREE, "resume", adventure="a")
    assert table.campaign.journal is journal and names(table, ANN) == ["A note"]
