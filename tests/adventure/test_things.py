"""Things in the review, the flow and the booklet."""

import pytest
from pypdf import PdfReader

from farstar.adventure.flow import flow_svg
from farstar.adventure.model import Adventure
from farstar.adventure.review import review
from farstar.formats.native.adventures import ADVENTURE
from farstar.formats.native.bundled import bundled
from farstar.formats.printing.booklet import booklet_markdown
from farstar.systems import get_system
from tests.campaign.things.bench import KITS, ROOMS, SKILLS, person
from tests.support import farstar

RIK = person("frontier", "Rik", dict.fromkeys(SKILLS, 2), KITS)
DOOR = {"id": "door", "kind": "lock", "level": 3, "at": [5, 2], "leads_to": ["goal"]}
DESK = {"id": "desk", "kind": "computer", "level": 3, "security": 2}
FILE = {"files": [{"name": "Plans", "text": "Dig here.", "leads_to": ["goal"]}]}


def job(*things, **parts):
    hall = {"id": "hall", "name": "Hall", "purpose": "To get in.", "map": "depot", "key": "1"}
    named = [{"name": one["id"].capitalize(), "setting": "hall", **one} for one in things]
    return Adventure(
        id="job",
        system="frontier",
        title="Job",
        goal="In.",
        settings=[hall],
        maps={"depot": ROOMS},
        things=named,
        **parts,
    )


def found(adventure, *party):
    return review(get_system(adventure.system), adventure, party, whole=False)


@pytest.mark.parametrize("only_way", [DOOR, DESK | FILE], ids=["lock", "computer"])
def test_a_locked_door_or_a_computer_is_a_check_on_the_route(only_way):
    (finding,) = found(job(only_way))
    assert (finding.code, finding.part) == ("single-roll", only_way["id"])


def test_two_ways_in_or_one_that_needs_no_roll_are_sound():
    assert found(job(DOOR, DESK | FILE)) == []
    assert found(job(DOOR, DESK | {"programs": [{"name": "Doors", "controls": ["door"]}]})) == []
    assert found(job({"id": "box", "kind": "container", "unlocked": True, "leads_to": ["goal"]})) == []


def test_the_partys_chance_at_each():
    chances = {one.part: one.chance for one in found(job(DOOR, DESK | FILE), RIK)}
    # Open locks is 50 + 20 - 30. Operate is 100 + 20 - 30, defeat 60 + 20 - 20, and display 80 + 20 - 30.
    assert chances == {"door": 0.4, "desk": pytest.approx(0.9 * 0.6 * 0.7)}
    without_a_kit = person("frontier", "Tess", {"technician": 6}, {})
    assert {one.code for one in found(job(DOOR, DESK | FILE), without_a_kit)} == {"nobody-can"}


def test_a_thing_that_nobody_can_work_is_a_warning_only_if_the_goal_needs_it():
    clerk = person("frontier", "Tess", {"medical": 1}, {})
    for adventure, level in ((job(DOOR), "warning"), (job(DOOR, DESK | FILE), "note")):
        assert {one.level for one in found(adventure, clerk) if one.code == "nobody-can"} == {level}


@pytest.mark.parametrize(
    ("thing", "code"),
    [
        ({"kind": "alarm", "at": [40, 2]}, "misplaced-thing"),
        ({"kind": "alarm", "setting": ""}, "misplaced-thing"),
        ({"kind": "alarm", "setting": "attic"}, "dangling-reference"),
        ({"kind": "alarm", "sets_off": ["nothing"]}, "dangling-reference"),
        ({"kind": "lock", "alarm": "desk"}, "dangling-reference"),
        ({"kind": "computer", "programs": [{"name": "Doors", "controls": ["gone"]}]}, "dangling-reference"),
        ({"kind": "computer", "files": [{"name": "A"}, {"name": "A"}]}, "broken-thing"),
        ({"kind": "robot", "model": "toaster"}, "broken-thing"),
        ({"kind": "vehicle", "model": "sleigh"}, "broken-thing"),
    ],
)
def test_a_faulty_thing_is_named(thing, code):
    assert [(one.code, one.part) for one in found(job(DOOR, DESK | FILE, {"id": "odd", **thing}))] == [
        (code, "odd")
    ]


def test_a_chase_needs_a_vehicle_that_exists():
    event = {"id": "run", "name": "Run", "setting": "hall", "chase": "streets", "foes_ride": "sleigh"}
    assert [one.code for one in found(job(DOOR, DESK | FILE, events=[event]))] == ["unknown-vehicle"]


def test_the_flow_and_the_booklet_have_them():
    adventure = job(DOOR, DESK | FILE)
    assert "Door" in flow_svg(adventure, "print")
    text = booklet_markdown(get_system("frontier"), adventure)
    assert all(words in text for words in ("M1", "M2", "Plans", "Dig here."))


def test_the_quiet_ledger_is_sound_and_needs_all_six_skills():
    adventure, party = bundled("the-quiet-ledger")
    assert [one for one in found(adventure, *party) if one.level != "note"] == []
    assert [one.code for one in found(adventure, *party) if one.part == "getaway"] == ["no-forecast"]
    assert ADVENTURE.loads(ADVENTURE.dumps(adventure)) == adventure
    assert {skill for one in party for skill in one.skills} >= {*SKILLS, "medical"}


def test_the_quiet_ledger_is_written_out_and_its_handouts_hold_no_secret(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert farstar("adventure", "new", "--bundled", "the-quiet-ledger").code == 0
    assert len(list(tmp_path.glob("*.json"))) == 4
    assert farstar("adventure", "export", "the-quiet-ledger.yaml", "-o", "booklet.pdf").code == 0
    pages = [page.extract_text() for page in PdfReader("booklet.pdf").pages]
    assert "boathouse" in "".join(pages) and "Pressure plate" not in pages[-1]
    assert any("1 square" in page and "Pressure plate" in page for page in pages)
