"""Countdowns, supplies and terrains: as they are typed, reviewed, drawn and matched between editions."""

from pathlib import Path
from xml.etree import ElementTree

import pytest

from farstar.adventure.edition_matching import same_parts
from farstar.adventure.flow import flow_svg
from farstar.adventure.leads import Lead, Routes, leads_of
from farstar.adventure.model import Countdown
from farstar.adventure.review import review
from farstar.errors import FileError
from farstar.formats.native.adventures import ADVENTURE
from farstar.systems import get_system

SAMPLE = Path(__file__).parent.parent / "samples" / "adventure-v1-countdowns.yaml"


def edited(*changes):
    text = SAMPLE.read_text(encoding="utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    return ADVENTURE.loads(text.encode())


def found(*changes):
    adventure = edited(*changes)
    return review(get_system(adventure.system), adventure)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("9:00", "09:00"),
        ("9", "09:00"),
        ("9.30", "09:30"),
        ("12:00:00", "12:00"),
        ("2:15 PM", "14:15"),
        ("12 a.m.", "00:00"),
        ("' '", ""),
    ],
)
def test_a_time_of_day_as_people_type_it(typed, meant):
    assert edited(('"09:30"', typed)).parts["dawn"].at == meant


def test_units_supplies_and_terrains_as_people_type_them():
    typed = edited(
        ("unit: days", "unit: Day"),
        ("unit: turns", "unit: ROUNDS"),
        ("supplies: desert", "supplies: Desert"),
        ("[dunes, hills]", "Dune, HILLS"),
        ("[reactor]", "reactor"),
    )
    assert typed == edited()
    assert [edited(("desert", word)).supplies for word in ("true", "yes", "off")] == [
        "counted",
        "counted",
        "uncounted",
    ]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"09:30"', "9:75", r"line 35: .*'9:75' is not a time of day"),
        ('"09:30"', "1020", r"line 35: .*'1020' is not a time of day"),
        ('"09:30"', "13 pm", "not a time of day"),
        (
            "unit: days",
            "unit: weeks",
            r"line 34: .*'weeks' is not one of turns, minutes, hours, days or times",
        ),
        ("supplies: desert", "supplies: scarce", "line 7: .*uncounted, counted or desert"),
        ("amount: 20", "amount: -1", "line 26: .*at least 0"),
    ],
)
def test_a_slip_is_refused_with_its_line(old, new, message):
    with pytest.raises(FileError, match=message):
        edited((old, new))


@pytest.mark.parametrize(
    ("fields", "length"),
    [
        ({"amount": 1}, "1 hour"),
        ({"at": "12:00"}, "until 12:00"),
        ({"amount": 2, "unit": "days", "at": "12:00"}, "2 days, then until 12:00"),
        ({"amount": 3, "unit": "times", "at": "12:00"}, "3 times"),
    ],
)
def test_its_length_in_words(fields, length):
    assert Countdown(id="c", name="C", **fields).length == length


def test_an_event_is_reached_through_its_countdown_which_needs_no_luck():
    adventure = edited(("[code, goal]}", "[code]}"), ("The deck bulges.", "Boom., leads_to: [goal]"))
    assert Lead("fuse", "blast", "countdown") in leads_of(adventure)
    assert {"fuse", "blast", "goal"} <= Routes(adventure).reached
    assert review(get_system("frontier"), adventure) == []


@pytest.mark.parametrize(
    "changes",
    [
        [],
        [("  stepped_by: [liner, reactor]\n", "")],
        [("started_by: [reactor]", "started_by: [captain]")],
        [("started_by: [reactor]", "started_by: [sinkhole]")],
        [("  amount: 2\n", "")],
        [("09:30", "19:59")],
    ],
)
def test_what_is_sound(changes):
    assert found(*changes) == []


@pytest.mark.parametrize(
    ("old", "new", "level", "code", "part", "words"),
    [
        ("  amount: 20\n", "", "error", "no-length", "fuse", "has no length"),
        ("  amount: 3\n", "", "error", "no-length", "alarms", "The counter “Alarms” does not say how many"),
        ("09:30", "20:00", "error", "no-such-time", "dawn", "from 00:00 to 19:59"),
        ("event: blast", "event: liner", "error", "dangling-reference", "fuse", "not an event"),
        ("by: [reactor]", "by: [nobody]", "error", "dangling-reference", "fuse", "is started by “nobody”"),
        ("by: [code, goal]", "by: [dawn]", "error", "dangling-reference", "fuse", "that is the countdown"),
        ("[liner, reactor]", "[goal]", "error", "dangling-reference", "alarms", "is stepped by “goal”"),
        (
            "dunes, hills",
            "dunes, desert",
            "error",
            "unknown-terrain",
            "sinkhole",
            "“desert”, but a terrain is",
        ),
        ("dunes, hills", "snow", "warning", "unmapped-terrain", "sinkhole", "no wilderness map has"),
        ("by: [reactor]", "by: [blast]", "warning", "unreachable-countdown", "fuse", "never begins"),
        ("by: [reactor]", "by: [code]", "warning", "muddled-countdown", "fuse", "both started and stopped"),
        ("unit: times", "unit: hours", "warning", "muddled-countdown", "alarms", "nothing steps it"),
        ("unit: days", "unit: times", "warning", "muddled-countdown", "dawn", "has a time of day"),
        ("  text: The doors lock.\n", "", "warning", "empty-countdown", "alarms", "what happens"),
        ("supplies: desert\n", "", "warning", "uncounted-stores", "", "not counted"),
    ],
)
def test_each_fault_is_found(old, new, level, code, part, words):
    (finding,) = [one for one in found((old, new)) if one.code == code]
    assert (finding.level, finding.part) == (level, part)
    assert words in finding.message


def test_the_flow_lists_a_countdown_where_it_begins():
    drawn = {
        element.get("data-part"): " ".join(element.itertext())
        for element in ElementTree.fromstring(flow_svg(edited())).iter()
    }
    assert drawn["fuse"] == "T1 The liner explodes 20 turns · after 2.1 · to R1"
    assert drawn["fuse"] in drawn["liner"]
    assert "after T1" in drawn["blast"]


def test_a_countdown_goes_on_through_edits_unless_it_becomes_a_counter():
    old = edited()
    new = edited(("amount: 20", "amount: 9"), ("The liner explodes", "The liner blows"), ("days", "times"))
    assert old.parts.keys() - same_parts(old, new.with_picture("code", "")) == {"dawn"}
