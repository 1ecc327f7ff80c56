from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from farstar import characters
from farstar.adventure.leads import Need, Routes
from farstar.adventure.model import Adventure
from farstar.adventure.review import review
from farstar.errors import RuleError
from farstar.formats.native.adventures import ADVENTURE
from farstar.formats.native.bundled import bundled
from farstar.systems import get_system

SAMPLE = Path(__file__).parent.parent / "samples" / "adventure-v1.yaml"
FRONTIER = get_system("frontier")


def edited(*changes):
    text = SAMPLE.read_text(encoding="utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    return ADVENTURE.loads(text.encode())


def found(adventure, party=(), code=None):
    findings = review(get_system(adventure.system), adventure, party, whole=False)
    return [one for one in findings if code in (None, one.code)]


def checking(system, **check):
    events = [{"id": "e", "name": "E", "setting": "s", "leads_to": ["goal"], "checks": [check]}]
    places = [{"id": "s", "name": "S", "purpose": "P"}]
    return Adventure(id="a", system=system, title="A", goal="G", settings=places, events=events)


def test_a_sound_adventure_has_no_findings():
    assert found(edited()) == []


NO_FAILURE_LEAD = ("    failure_leads_to: [office]\n", "")
NO_SUCCESS_LEAD = ("    success_leads_to: [note]\n", "")
FAULTS = [
    ("error", "unreachable-goal", "goal", "nothing leads to it", [("  leads_to: [goal]\n", "")]),
    ("error", "unreachable-goal", "goal", "out of reach too", [NO_FAILURE_LEAD, NO_SUCCESS_LEAD]),
    ("error", "unreachable-setting", "gate", "“The gate” cannot be", [("start: gate", "start: office")]),
    ("warning", "unreachable-clue", "note", "can never be found", [NO_SUCCESS_LEAD]),
    (
        "warning",
        "unreachable-event",
        "showdown",
        "never happen",
        [NO_SUCCESS_LEAD, ("\n  leads_to: [office]", "\n  leads_to: [showdown]")],
    ),
    ("warning", "no-purpose", "gate", "has no purpose", [("To find a way in.", "' '")]),
    ("warning", "no-goal", "goal", "not written", [("goal: Bring back the payroll.", "goal:")]),
    ("error", "no-setting", "lock", "“The padlock” has no setting", [("  setting: gate\n", "")]),
    ("error", "dangling-reference", "", "starts in “pit”", [("start: gate", "start: pit")]),
    ("error", "dangling-reference", "lock", "is set in “pit”", [("setting: gate", "setting: pit")]),
    ("error", "dangling-reference", "lock", "leads to “pit”", [("[note]", "[note, pit]")]),
    ("error", "dangling-reference", "lock", "that is the cast member “Guard”", [("[note]", "[note, guard]")]),
    ("error", "dangling-reference", "showdown", "no such cast member", [("who: guard", "who: dog")]),
    ("error", "dangling-reference", "gate", "no such map", [("map: yard", "map: pit")]),
    ("error", "dangling-reference", "gate", "no such key", [("key: '1'", "key: '9'")]),
    ("error", "dangling-reference", "weather", "is rolled in “pit”", [("hours: 5", "settings: [pit]")]),
    ("error", "dangling-reference", "weather", "not an event", [("hours: 5", "event: note")]),
    ("warning", "single-roll", "lock", "check in “The padlock” must succeed", [NO_FAILURE_LEAD]),
    ("warning", "single-roll", "lock", "must fail", [NO_SUCCESS_LEAD]),
    ("warning", "single-roll", "weather", "must come up", [("hours: 5", "event: showdown")]),
    (
        "warning",
        "single-clue",
        "note",
        "single clue, “A note”",
        [("failure_leads_to: [office]", "failure_leads_to: [note]")],
    ),
    (
        "warning",
        "empty-clue",
        "blank",
        "says nothing",
        [("clues:\n", "clues:\n- {id: blank, name: Blank}\n")],
    ),
    ("error", "unknown-check", "lock", "Did you mean Open Locks", [("open-locks", "open-lox")]),
    ("error", "unknown-check", "lock", "Say which part of Computer", [("open-locks", "computer")]),
    ("error", "unknown-check", "lock", "Say which", [("open-locks", "repair")]),
    ("error", "unknown-check", "lock", "not rolled against a level", [("open-locks", "DEX")]),
    ("error", "unknown-check", "lock", "runs from 0 to 6", [("against: 2", "against: 7")]),
    ("error", "unusable-opponent", "guard", "'wand'", [("nightstick", "wand")]),
    (
        "error",
        "unusable-opponent",
        "showdown",
        "no statistics",
        [("who: guard", "who: dog"), ("cast:\n", "cast:\n- {id: dog, name: Dog}\n")],
    ),
    (
        "error",
        "unusable-opponent",
        "showdown",
        "120 foes",
        [("count: 2, distance: 10}", "count: 60}\n  - {who: guard, count: 60}")],
    ),
    ("error", "broken-table", "weather", "rolls on “Rains”", [("table: Winds", "table: Rains")]),
    ("warning", "broken-table", "", "Row 2 of 'Winds'", [("A salt storm", "'[[Storms]]'")]),
    ("warning", "empty-random-event", "weather", "what happens", [(", table: Winds", "")]),
    ("warning", "unconnected-map", "yard", "“The yard” is cut off", [("+...+", "+...#")]),
]


@pytest.mark.parametrize(
    ("level", "code", "part", "words", "changes"), FAULTS, ids=[row[1] for row in FAULTS]
)
def test_each_fault_is_found(level, code, part, words, changes):
    (finding,) = [one for one in found(edited(*changes), code=code) if one.part == part]
    assert finding.level == level
    assert words in finding.message


def test_an_empty_adventure_says_where_to_begin_with_errors_first():
    findings = found(Adventure(id="a", system="d30", title="A"))
    assert [one.code for one in findings] == ["no-settings", "no-goal"]


def test_a_random_event_needs_no_setting():
    roaming = ("events:\n", "events:\n- {id: dog, name: Dog}\n"), ("hours: 5", "event: dog")
    assert found(edited(*roaming)) == []


@pytest.mark.parametrize(
    ("system", "what"),
    [
        ("frontier", "battle rage"),
        ("frontier", "laser pistol"),
        ("frontier-bx", "listen"),
        ("frontier-bx", "lie detection"),
        ("d30", "luck"),
        ("d30", "Juggling"),
    ],
)
def test_a_check_that_someone_could_make_is_known(system, what):
    assert found(checking(system, what=what)) == []


def test_where_skills_are_freely_named_a_near_miss_is_only_a_warning():
    (finding,) = found(checking("d30", what="Strenght"))
    assert (finding.level, finding.code) == ("warning", "unknown-check")


def test_the_chance_that_someone_passes():
    party = [characters.enter("frontier", name, {"DEX": dex}) for name, dex in (("Al", 30), ("Bo", 50))]
    (note,) = found(checking("frontier", what="DEX", modifier=10), party)
    assert note.chance == pytest.approx(1 - 0.6 * 0.4)
    assert (note.level, note.check, note.best, note.best_chance) == ("note", 0, "Bo", 0.6)
    assert "76%" in note.message


def test_only_the_skilled_can_try():
    novice = characters.enter("frontier", "Al", skills={"medical": 1})
    expert = characters.enter("frontier", "Bo", skills={"technician": 3})
    # 50, and 30 for the skill, and 10 for the modifier, less 20 for the lock.
    assert found(edited(), [novice, expert], "check")[0].chance == pytest.approx(0.7)
    (warning,) = found(edited(), [novice], "nobody-can")
    assert (warning.level, warning.part, warning.chance) == ("warning", "lock", 0)


def test_a_fight_is_forecast_and_a_hopeless_one_is_warned_of():
    party = bundled()[1]
    (fair,) = found(edited(), party, "fight")
    assert fair.chance > 0.9 and fair.fights and fair.rounds >= 1
    assert found(edited(), party, "deadly-fight") == []
    (warning,) = found(edited(("count: 2", "count: 25")), party[:1], "deadly-fight")
    assert warning.chance < 0.05


def test_a_character_of_another_system_is_refused():
    with pytest.raises(RuleError, match="not a Star Frontiers character"):
        review(FRONTIER, edited(), [characters.quick("d30", seed=1)])


def test_the_bundled_adventure_is_ready_for_its_party():
    adventure, party = bundled()
    assert {one.level for one in found(adventure, party)} == {"note"}
    assert all(one.chance > 0.8 for one in found(adventure, party, "fight"))
    assert {event.kind for event in adventure.events} == {"obstacle", "puzzle", "boon", "excitement"}
    assert sorted(one.choices["race"] for one in party) == ["dralasite", "human", "vrusk", "yazirian"]
    for character in party:
        assert characters.audit(character) == []
        assert "encumbrance" not in characters.sheet(character).values


def test_a_chain_of_a_thousand_settings_is_followed():
    places = [
        {"id": f"s{n}", "name": "S", "leads_to": [f"s{n + 1}" if n < 999 else "goal"]} for n in range(1000)
    ]
    assert "goal" in Routes(Adventure(id="a", system="d30", title="A", settings=places)).reached


IDS = ["s0", "s1", "s2", "e0", "e1", "e2", "c0", "c1", "goal"]
LEADS = st.lists(st.sampled_from(IDS), max_size=2)
CHECKS = st.fixed_dictionaries({"what": st.just("STR"), "success_leads_to": LEADS, "failure_leads_to": LEADS})


def parts(stem, count, **more):
    fields = {"name": st.just("N"), "leads_to": LEADS, **more}
    return st.tuples(*(st.fixed_dictionaries({"id": st.just(f"{stem}{n}"), **fields}) for n in range(count)))


def played(adventure, without=None):
    """Everything that comes up by playing on until nothing new does, with one clue or outcome withheld."""
    leads = [
        (one.id, one.leads_to, None) for one in (*adventure.settings, *adventure.events, *adventure.clues)
    ]
    for event in adventure.events:
        for n, check in enumerate(event.checks):
            leads += [(event.id, check.success_leads_to, Need(event.id, "success", n))]
            leads += [(event.id, check.failure_leads_to, Need(event.id, "failure", n))]
    awaited = {target for source, targets, _ in leads for target in targets if target != source}
    events, reached = {event.id: event for event in adventure.events}, {"s0"}
    for _ in IDS:
        led = {
            t
            for source, ts, need in leads
            if source in reached and not (need and need == without)
            for t in ts
        }
        for key in led | (events.keys() - awaited):
            if Need(key) != without and (key not in events or events[key].setting in reached):
                reached.add(key)
    return reached


@settings(max_examples=200, deadline=None, derandomize=True)
@given(
    parts("s", 3), parts("e", 3, setting=st.sampled_from(IDS[:3]), checks=st.tuples(CHECKS)), parts("c", 2)
)
def test_routes_agree_with_playing_it_out(places, events, clues):
    adventure = Adventure(id="a", system="d30", title="A", settings=places, events=events, clues=clues)
    routes = Routes(adventure)
    assert routes.reached == played(adventure)
    needs = [
        Need("c0"),
        Need("c1"),
        *(Need(f"e{n}", how) for n in range(3) for how in ("success", "failure")),
    ]
    for target in routes.reached:
        assert set(routes.needs(target)) == {need for need in needs if target not in played(adventure, need)}
