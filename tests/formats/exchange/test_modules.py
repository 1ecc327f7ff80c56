"""Reading a pasted module. Each opponent's chances are read back from the game's own rules."""

import re
import textwrap
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from farstar.adventure.model import Adventure
from farstar.adventure.review import review
from farstar.combat import combat_rules
from farstar.combat.opponents.printed import damage_of
from farstar.errors import FileError
from farstar.formats.exchange.modules import MOST_LETTERS, read_module, with_module
from farstar.formats.native.adventures import ADVENTURE
from farstar.systems import all_systems, get_system
from tests.support import farstar

SAMPLES = Path(__file__).parents[2] / "samples" / "modules"
HERON, FROM_A_PDF = ((SAMPLES / name).read_text() for name in ("patient-heron.txt", "patient-heron-pdf.txt"))
FRONTIER = get_system("frontier")
CREATURE = "MV Fast; IM/RS 6/60; STA 180; ATT 50; DM 3d10"
PERSON = "RW 45; M 45; PS 3; IM 5; RS 50; STA 50"
OLD_SCHOOL = "AC 7; HD 2; hp 9; #AT 1; D 1-6; ML 8"


def built(text, system=FRONTIER, look="ship"):
    blank = Adventure(id="a", system=system.id, title="Pasted", goal="Win.")
    return with_module(blank, read_module(system, text), look, Random(1))


def only_foe(words, system="frontier"):
    module = read_module(get_system(system), f"1. Hold\n{words}\n\n2. Stern\nEmpty.")
    ((name, count),) = module.rooms[0].foes.items()
    foe = module.opponents[name]
    combat_rules(get_system(system)).verify(foe)
    return foe, count


@pytest.mark.parametrize(
    "text", [HERON, FROM_A_PDF, HERON.replace("\n", "\r\n")], ids=["notes", "PDF", "CRLF"]
)
def test_twenty_rooms_with_their_passages_foes_loot_tables_and_stairs(text):
    module = read_module(FRONTIER, text)
    rooms = {room.key: room for room in module.rooms}
    assert list(rooms) == [str(n) for n in range(1, 21)]
    assert [(one.name, len(one.rooms)) for one in module.sections] == [("Upper Deck", 10), ("Lower Deck", 10)]
    assert rooms["1"].aloud == [
        "The outer door hangs from one hinge, and salt has drifted knee-deep across the floor. Fresh bootprints "
        "lead inward."
    ]
    assert (rooms["4"].name, rooms["4"].aloud) == ("Galley", [])
    assert {key: sum(room.foes.values()) for key, room in rooms.items() if room.foes} == {
        "2": 3, "7": 2, "8": 1, "12": 8, "13": 1, "19": 1,
    }  # fmt: skip
    assert rooms["7"].foes.keys() == rooms["2"].foes.keys()
    assert (rooms["2"].credits, rooms["8"].credits, sum(rooms["6"].loot.values())) == (60, 1200, 3)
    assert (rooms["10"].stairs, rooms["19"].lift) == (["11"], ["9"])
    assert [(table.formula, len(table.rows)) for table in module.tables] == [("1d6", 4), ("1d100", 4)]
    assert "Drain the coolant" in rooms["6"].everything


def test_what_is_built_is_ready_to_play_and_survives_its_file():
    adventure = built(HERON)
    assert review(FRONTIER, adventure) == []
    assert [len(chart.keys) for chart in adventure.maps.values()] == [10, 10]
    assert ADVENTURE.loads(ADVENTURE.dumps(adventure)) == adventure


@pytest.mark.parametrize("width", [28, 45, 72])
def test_lines_may_be_broken_anywhere(width):
    broken = "\n".join(textwrap.fill(line, width, break_on_hyphens=False) for line in HERON.splitlines())
    clean, read = read_module(FRONTIER, HERON), read_module(FRONTIER, broken)
    assert [(room.key, room.name, room.foes) for room in read.rooms] == [
        (room.key, room.name, room.foes) for room in clean.rooms
    ]
    assert read.opponents == clean.opponents


def test_a_creatures_line():
    foe, count = only_foe(f"Two salt eels ({CREATURE}) lie here.")
    assert (foe.name, count, foe.choices["move"]) == ("Salt eel", 2, "fast")
    assert (foe.stats, foe.attacks[0].damage) == ({"STA": 180, "RS": 60, "attack": 50}, "3d10")


def test_a_persons_line_gives_the_chances_that_it_prints():
    foe, count = only_foe(f"A pirate ({PERSON}) has a laser pistol and a sword.")
    assert (foe.name, count, foe.stats["STA"], foe.stats["RS"]) == ("Pirate", 1, 50, 50)
    # Half the score, rounded up, and 10 for each level of skill. A punch does a point for each 20 of Strength.
    assert -(-foe.stats["DEX"] // 2) + 10 * foe.skills.get("beam", 0) == 45
    assert -(-max(foe.stats["STR"], foe.stats["DEX"]) // 2) + 10 * foe.skills.get("melee", 0) == 45
    assert -(-foe.stats["STR"] // 20) == 3
    assert {"laser-pistol", "sword"} <= foe.gear.keys()


def test_a_bx_line():
    foe, count = only_foe(f"Goblins (4): {OLD_SCHOOL}.", "frontier-bx")
    assert (foe.name, count, foe.attacks[0].damage) == ("Goblin", 4, "1d6")
    assert foe.stats == {"AC": 7, "hit-dice": 2, "hit_points": 9, "morale": 8}


def test_a_d30_line():
    foe, count = only_foe("Two hounds (LSP 18; PD 12; STR 14; DM 1d6 bite) lie here.", "d30")
    assert (foe.name, count, foe.stats) == ("Hound", 2, {"LSP": 18, "PD": 12, "STR": 14})
    assert (foe.attacks[0].name, foe.attacks[0].damage) == ("Bite", "1d6")


@pytest.mark.parametrize("line", [CREATURE, PERSON])
def test_bx_converts_a_line_of_its_parent_game(line):
    assert only_foe(f"A raider ({line}).", "frontier-bx")[0].system == "frontier-bx"


@pytest.mark.parametrize(
    ("system", "line"), [("frontier", OLD_SCHOOL), ("d30", CREATURE), ("frontier", "STA 40; ATT")]
)
def test_a_line_that_the_game_cannot_use_stays_as_text(system, line):
    module = read_module(get_system(system), f"1. Hold\nA thing ({line}) waits.\n2. Stern\nEmpty.")
    assert (module.opponents, module.rooms[0].notes) == ({}, [f"A thing ({line}) waits."])


def room(words, system="frontier"):
    module = read_module(get_system(system), f"1. Hold\n{words}\n\n2. Stern\nEmpty.")
    return module, module.rooms[0]


@pytest.mark.parametrize(
    ("words", "foes"),
    [
        (f"2d10 guards ({PERSON}) with laser rifles.", {"Guard": 11}),
        (f"A hunter ({PERSON}) and his hound ({CREATURE}).", {"Hunter": 1, "Hound": 1}),
        (
            "SAND SHARK\nTYPE: Large Carnivore\nNUMBER: 1-2\nSTAMINA: 80\nATTACK: 50\nDAMAGE: 2d10",
            {"Sand shark": 2},
        ),
        ("Name RW M PS IM RS STA\nCaptain 65 60 4 6 55 70\nMate 50 45 3 5 45 50", {"Captain": 1, "Mate": 1}),
        ("| Name | RW | M | STA |\n|---|---|---|---|\n| First mate | 50 | 45 | 50 |", {"First mate": 1}),
        (f"A guard ({PERSON}). Four more pirates (same as the guard in area 1).", {"Guard": 1, "Pirate": 4}),
    ],
)
def test_names_and_numbers_as_modules_give_them(words, foes):
    assert room(words)[1].foes == foes


def test_a_robots_gun_has_its_range_and_a_newer_bx_line_its_damage():
    robot, _ = only_foe("A combat robot (IM/RS 6/60; STA 100; ATT 60; DM 4d10 laser rifle).")
    assert robot.attacks[0].ranges == (10, 40, 100, 200, 400)
    ogre, _ = only_foe("Ogre: AC 5 [14], HD 4+1 (19hp), Att 1 x club (1d10), ML 10", "frontier-bx")
    assert (ogre.stats["hit_points"], ogre.attacks[0].name, ogre.attacks[0].damage) == (19, "Club", "1d10")


def test_what_a_locker_holds_is_loot_and_arms_nobody():
    module, hold = room(
        f"A pirate ({PERSON}) has a laser pistol. A locker holds 250 Credits and 2 doze grenades."
    )
    assert (hold.credits, hold.loot) == (250, {"Doze grenade": 2})
    assert "doze-grenade" not in module.opponents["Pirate"].gear


def test_a_lone_number_is_kept_and_so_is_a_words_own_hyphen():
    _, hold = room("The well-\narmed cook has the combi-\nnation, which is\n451\nand no more.")
    assert hold.notes == ["The well-armed cook has the combination, which is 451 and no more."]


def test_the_opening_passage_is_the_briefing_and_loot_and_doors_keep_to_the_text():
    adventure = built(f"Salt\n\nRead aloud: You land.\n\n{HERON.partition('UPPER DECK')[2]}")
    assert adventure.briefing == "You land."
    assert [one.hidden for one in adventure.things] == [True] * 3
    assert not any({"L", "S"} & set(chart.cells) for chart in adventure.maps.values())


def test_rooms_that_are_added_can_be_reached():
    more = with_module(built(HERON), read_module(FRONTIER, "1. Porch\nDust.\n2-3. CELLS: Straw."), "cave")
    assert [one.name for one in more.rooms[-2:]] == ["Porch", "Cells (2-3)"]
    assert review(FRONTIER, more) == []


def test_lines_of_another_game_prompt_a_question():
    assert "Is this for another game?" in room(f"A goblin ({OLD_SCHOOL}).")[0].assumed[0]


def test_a_guess_is_owned_up_to():
    module = read_module(FRONTIER, f"1. Hold\nA pirate ({PERSON}).\n2. Stern\nEmpty.")
    assert module.assumed == ["Pirate is given no gun, so has an automatic pistol."]


@pytest.mark.parametrize(
    ("written", "dice"),
    [
        ("1-6", "1d6"),
        ("2-8", "2d4"),
        ("2-7", "1d6+1"),
        ("3-18", "3d6"),
        ("3D10", "3d10"),
        ("d6+1", "1d6+1"),
        ("4", "4"),
    ],
)
def test_damage_as_it_is_printed(written, dice):
    assert damage_of(written) == dice


@pytest.mark.parametrize(
    "heading", ["{}. {}", "{}) {}", "Room {}: {}", "## {}. {}", "**{}. {}**", "AREA {} - {}"]
)
def test_the_usual_headings(heading):
    text = "\n\n".join(f"{heading.format(n, name)}\nDust." for n, name in enumerate(["Porch", "Hall"], 1))
    assert [(room.key, room.name) for room in read_module(FRONTIER, text).rooms] == [
        ("1", "Porch"),
        ("2", "Hall"),
    ]


def test_numbers_that_begin_again_begin_a_new_part():
    module = read_module(FRONTIER, "1. Porch\nDust.\n2. Hall\nMice.\n1. Landing\nBats.\n2. Attic\nOwls.")
    assert [[room.name for room in one.rooms] for one in module.sections] == [
        ["Porch", "Hall"],
        ["Landing", "Attic"],
    ]


def test_text_with_no_rooms_or_too_much_is_refused():
    with pytest.raises(FileError, match="numbered"):
        read_module(FRONTIER, "Once upon a time.")
    with pytest.raises(FileError, match="Room 1 has more than the limit of 20,000"):
        read_module(FRONTIER, "1. Hall\n" + "dust " * 4001)
    with pytest.raises(FileError, match="limit of 100 tables"):
        read_module(FRONTIER, "1. Hall\n" + "Roll 1d2:\n1 Dust\n2 Mice\n" * 101)
    with pytest.raises(FileError, match="limit of 500,000"):
        read_module(FRONTIER, "1. Hall\n" + "x" * MOST_LETTERS)
    with pytest.raises(FileError, match="limit of 1,000 rooms"):
        built("\n".join(f"{n % 90 + 1}. Cell\nDust." for n in range(1200)), look="")


PIECES = [
    *HERON.splitlines(), CREATURE, PERSON, OLD_SCHOOL, "STA 0; ATT 999999; DM 0d0", "HD 99+99; hp 0; D 9-1",
    "RW 1; M 1; STA 1", "Treasure: 999999999999 Cr, 0 ropes",
    "99 giants (", ")", "01-00", "roll 1d0:", "1.", "#", '"', "\u00ad", "\x00", "",
]  # fmt: skip
JUMBLES = st.lists(
    st.tuples(st.sampled_from(PIECES) | st.text(max_size=12), st.sampled_from(["\n", " ", "\n\n", "-\n"])),
    max_size=30,
).map(lambda pairs: "1. Hall\n" + "".join(map("".join, pairs)))


@pytest.mark.parametrize("system", all_systems(), ids=lambda system: system.id)
@settings(max_examples=150, deadline=None, derandomize=True)
@given(JUMBLES)
def test_any_jumble_is_refused_clearly_or_makes_an_adventure_without_errors(system, text):
    with suppress(FileError):
        findings = review(system, built(text, system, look="outpost"))
        assert [one.message for one in findings if one.level == "error"] == []


@settings(max_examples=100, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(HERON.splitlines()), max_size=40))
def test_no_word_is_lost(lines):
    def words(text):
        return Counter(re.findall(r"[a-z]{4,}", text.lower()))

    text = "1. Hall\n" + "\n".join(lines)
    markers = words("read aloud contents")
    assert (words(text).keys() - words(repr(read_module(FRONTIER, text))).keys()) <= markers.keys()


def test_the_terminal_shows_what_it_read_and_saves_only_when_told(tmp_path):
    source, out = SAMPLES / "patient-heron-pdf.txt", tmp_path / "heron.yaml"
    assert "Nothing is saved yet" in farstar("adventure", "paste", source).out
    report = farstar("adventure", "paste", source, "-o", out, "--map", "ship", "--json").json
    assert len(report["rooms"]) == len(ADVENTURE.load(out).rooms) == 20
    assert (
        farstar("adventure", "rename", out, "Captain Orsolya Dray", "Red Meg", "--json").json["mentions"] >= 1
    )
    assert "Dray" not in out.read_text().replace("captain-orsolya-dray", "")
    assert farstar("adventure", "paste", source, "-o", out).code == 2


def test_a_joiner_stays_in_an_emoji_and_goes_from_a_plain_word():
    (room,) = read_module(FRONTIER, "1. Hall\nThe me\u200cchanic 👩\u200d🔧 waits.").rooms
    assert room.notes == ["The mechanic 👩\u200d🔧 waits."]
