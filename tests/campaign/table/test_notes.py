import pytest

from farstar.campaign.core.state import REFEREE
from farstar.campaign.table.notes import MEANWHILE, merged, with_jottings
from farstar.errors import RuleError
from farstar.formats.native.characters import CHARACTER
from farstar.rules.character.audit import audit
from farstar.systems import get_system
from tests.campaign.players import ANN, BOB, RIK


@pytest.mark.parametrize(
    ("now", "seen", "typed", "kept"),
    [
        ("A", "A", "B", "B"),
        ("A", None, "B", "B"),
        ("A\nTheirs", "A", "A\nMine", f"A\nMine\n\n{MEANWHILE}\n\nTheirs"),
        ("Theirs", "A", "A", "Theirs"),
        ("Theirs", "A", "", f"{MEANWHILE}\n\nTheirs"),
        ("", "A", "Mine", "Mine"),
        ("Same", "A", "Same", "Same"),
        ("A\nB\nZ", "A\nB\nC", "Y\nB\nC", "Y\nB\nZ"),
        ("A\nB", "A\nB\nC", "Y\nB\nC", "Y\nB"),
        ("owes\nAnn\nowes", "owes\nAnn", "owes\nAnn\nCy", f"owes\nAnn\nCy\n\n{MEANWHILE}\n\nowes"),
        ("No", "A", "Nobody", f"Nobody\n\n{MEANWHILE}\n\nNo"),
    ],
)
def test_an_edit_keeps_what_was_written_since_it_began(now, seen, typed, kept):
    assert merged(now, seen, typed) == kept


def test_several_details_are_saved_together_and_untouched_ones_are_left(table):
    table.change(REFEREE, RIK, "describe", detail="notes", text="The referee's line")
    rows = [
        {"detail": "notes", "text": "", "seen": ""},
        {"detail": "name", "text": "Rikki", "seen": "Rik"},
        {"detail": "Homeworld", "text": "Pale", "seen": ""},
        {"detail": "", "text": "", "seen": ""},
    ]
    saved = table.do(ANN, "details", character=RIK, details=rows)
    rik = table.campaign.characters[RIK]
    assert (rik.name, rik.details) == ("Rikki", {"notes": "The referee's line", "homeworld": "Pale"})
    assert [line.text for line in table.heard(BOB, saved)] == ["Renamed Rikki"]
    table.do(ANN, "undo", event=saved)
    assert table.campaign.characters[RIK].name == "Rik"


def test_a_detail_without_a_name_is_refused_rather_than_dropped(table):
    with pytest.raises(RuleError, match="what the new detail is called"):
        table.do(ANN, "details", character=RIK, details=[{"text": "Pale", "seen": ""}])


def test_stale_settings_change_only_what_was_changed_in_them(table):
    seen = {"name": "The Rim"}
    table.do(REFEREE, "configure", name="The Rim", options=["human_bonus"], seen=seen)
    table.do(REFEREE, "configure", name="The Core", seen=seen)
    table.do(REFEREE, "configure", name="The Rim", options=["automatic_checks"], seen=seen)
    assert (table.view(ANN).name, table.view(ANN).options) == (
        "The Core",
        ("automatic_checks", "human_bonus"),
    )


def test_notes_kept_back_in_a_hand_over_are_in_neither_the_sheet_nor_its_file(table):
    for text in "Xyzzy, at first", "Xyzzy is the traitor":
        table.change(ANN, RIK, "describe", detail="Notes", text=text)
    handed = table.do(REFEREE, "assign", character=RIK, seat=BOB, keep_notes=True)
    rik = table.campaign.controlled(BOB, RIK)
    assert b"Xyzzy" not in CHARACTER.dumps(rik)
    assert not [one for one in audit(get_system("frontier"), rik) if one.level == "error"]
    assert table.view(REFEREE).notes == "Rik:\nXyzzy is the traitor"
    table.do(REFEREE, "undo", event=handed)
    assert table.campaign.controlled(ANN, RIK).details["notes"] == "Xyzzy is the traitor"
    assert not table.view(REFEREE).notes


def test_a_whisper_is_marked_for_whoever_it_is_sent_to(table):
    table.do(ANN, "say", text="Psst", to="referee")
    table.do(REFEREE, "say", text="Yes?", to=ANN)
    table.do(ANN, "roll", dice="d6", secret=True)
    table.do(BOB, "say", text="Hello")
    marked = {seat: [e.lines[0].text for e in table.log(seat) if e.whisper] for seat in (REFEREE, ANN, BOB)}
    assert marked == {REFEREE: ["Psst"], ANN: ["Yes?"], BOB: []}


def test_lines_that_an_older_farstar_only_logged_go_with_the_character(table):
    for text in "Owes Bob 5 Cr", "Fears heights":
        table.do(ANN, "say", text=text)
    rik = with_jottings(table.campaign.characters[RIK], table.events)
    assert rik.details == {"jottings": "Owes Bob 5 Cr\n\nFears heights"}
