"""Foundry's roll tables, held to the schema and dice modifiers of its v12 source."""

import json
import re
from itertools import product
from pathlib import Path

import pytest

from farstar.adventure.tables import RandomTable, draw
from farstar.dice import TypedRoller, odds
from farstar.formats.exchange.tables import load_tables, read_tables, write_table

MISREAD = Path(__file__).parents[3] / "samples" / "misread"


def imported(text):
    read = read_tables(json.dumps({"name": "T", "results": [{"range": [1, 1], "text": text}]}).encode())
    return read.content.named().rows[0].text, read.left_out


def exported(table):
    made = write_table(table, "json")
    return json.loads(made.content), made.left_out


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("1d6x", "1d6!"),
        ("5d10x10", "5d10!10"),
        ("1d10x&gt;=9", "1d10!>=9"),
        ("1d20r1", "1d20ro1"),
        ("1d20r", "1d20ro1"),
        ("1d20rr&lt;3", "1d20r<3"),
        ("4d6r1kh3", "4d6ro1kh3"),
        ("4d6d", "4d6dl"),
        ("/r 2d6[fire] * 10 # loot", "2d6 * 10"),
        ("/gmr d66", "1d66"),
        ("4dF+1", "(4d3-8)+1"),
        ("floor(1d6/2)", "(1d6/2)"),
    ],
)
def test_inline_dice_are_read_as_foundry_rolls_them(theirs, ours):
    assert imported(f"[[{theirs}]]") == (f"[[{ours}]]", ())


@pytest.mark.parametrize(
    "theirs",
    ["1d6xo", "1d6x2=6", "4d6xkh3", "4d6kh3r1", "5d10cs>7", "2d6min2", "1d6/2", "1d6+@mod", "1d6x10"],
)
def test_what_farstar_would_roll_differently_stays_text(theirs):
    assert imported(f"[[{theirs}]]") == (
        theirs,
        ("Inline rolls that Farstar cannot make, kept as text (1).",),
    )


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("d6!", "1d6x"),
        ("d10!>8", "1d10x&gt;=9"),
        ("3d6x10", "3d6*10"),
        ("d6r1", "1d6rr1"),
        ("d6ro<3", "1d6r&lt;=2"),
        ("4d6d1", "4d6kh3"),
        ("5d6dl1dh1", "5d6dl1dh1"),
        ("d%", "1d100"),
        ("d66", "1d6*10+1d6"),
        ("2×d66", "2*(1d6*10+1d6)"),
        ("2d6/2+1", "floor(2d6/2)+1"),
        ("/r 1d10[fire]", "1d10[fire]"),
    ],
)
def test_inline_dice_are_written_as_foundry_rolls_them_and_come_back_with_their_odds(ours, theirs):
    document, left_out = exported(RandomTable(name="T", rows=[f"[[{ours}]]"]))
    assert (document["results"][0]["text"], left_out) == (f"[[{theirs}]]", ())
    back = imported(f"[[{theirs}]]")[0][2:-2]
    assert dict(odds(back).outcomes) == pytest.approx(dict(odds(ours).outcomes))


def test_what_foundry_would_roll_differently_is_written_as_text():
    document, left_out = exported(RandomTable(name="T", rows=["[[2d6!kh1]]"]))
    assert document["results"][0]["text"] == "2d6!kh1"
    assert "roll differently" in left_out[0]


@pytest.mark.parametrize(
    ("markup", "words"),
    [
        ("[[/save dex 12]]", "DC 12 Dexterity saving throw"),
        ("[[/check ability=str dc=10]]{a heave}", "a heave"),
        ("[[/skill perception]]", "Perception check"),
        ("[[/damage 2d6 + 1 fire average]]", "[[2d6 + 1]] fire damage"),
        ("[[/damage formula=1d4 type=healing]]", "[[1d4]] healing"),
        ("[[/heal 2d4]]", "[[2d4]] healing"),
        ("[[/item Healing Kit]]", "Healing Kit"),
        ("&amp;Reference[prone apply=false]", "prone"),
        ("@Check[type:reflex|dc:20]", "DC 20 Reflex check"),
        ("@Compendium[world.gear.Rope]", "Rope"),
        ("@Actor[Old Orla]", "Old Orla"),
        ("@UUID[RollTable.aB3dE5gH7jK9mN1p]{Loot}", "[[Loot|Roll on Loot]]"),
    ],
)
def test_enrichers_become_the_words_on_their_buttons(markup, words):
    assert imported(markup)[0] == words


def test_no_option_or_id_is_left_in_the_text():
    read = load_tables(MISREAD / "foundry-enrichers.json")
    assert [row.text for row in read.content.named().rows] == [
        "Roll [[1d2]] (any die). Make a DC 15 Constitution saving throw or take [[2d6]] fire damage.",
        "(unnamed item in Foundry)",
        "(unnamed item in Foundry)",
    ]
    assert read.left_out == ("Links to Foundry documents that are not named (2).",)


def test_a_row_with_no_text_is_owned_up_to():
    assert imported("") == ("Nothing", ('Rows with no text, which now read "Nothing" (1).',))


def test_a_nested_table_is_drawn_from_if_it_is_there():
    table = load_tables(MISREAD / "foundry-nested.json").content.named()
    assert draw(table, TypedRoller("1")).text == "Roll on Loot"
    assert draw(table, TypedRoller("1 1"), others=[RandomTable(name="Loot", rows=["gold"])]).text == "gold"


def test_a_link_to_no_table_is_exported_as_its_words():
    table, loot = (
        RandomTable(name="T", rows=["[[Orla]] has [[Loot]]"]),
        RandomTable(name="Loot", rows=["gold"]),
    )
    assert (
        json.loads(write_table(table, "json", [loot]).content)["results"][0]["text"]
        == "Orla has (roll on Loot)"
    )


def test_a_list_of_tables_keeps_its_links_by_id():
    link = {"range": [1, 1], "name": "Old name", "documentUuid": "RollTable.b"}
    tables = [
        {"_id": "a", "name": "Chest", "results": [link]},
        {"_id": "b", "name": "Loot", "results": [{"range": [1, 1], "text": 50}]},
    ]
    read = read_tables(json.dumps(tables).encode()).content
    assert draw(read.named(), TypedRoller("1 1"), others=read.tables).text == "50"


def test_four_fudge_dice_keep_their_bell_curve():
    table = load_tables(MISREAD / "foundry-4dF.json").content.named()
    for faces in product((-1, 0, 1), repeat=4):
        drawn = draw(table, TypedRoller([face + 2 for face in faces]))
        right = "Dire" if sum(faces) < -2 else "Superb" if sum(faces) > 2 else "Usual"
        assert (drawn.roll, drawn.text) == (sum(faces), right)


@pytest.mark.parametrize(
    ("fields", "formula", "ranges"),
    [
        ({"rows": [{"text": "a", "weight": 3000}, "b"]}, "1d3001", [[1, 3000], [3001, 3001]]),
        ({"dice": "D%", "rows": [{"roll": "01-00", "text": "a"}]}, "1d100", [[1, 100]]),
        (
            {"dice": "2d6-7", "rows": [{"text": "a", "weight": 5}] * 2 + ["b"]},
            "2d6-7",
            [[-5, -1], [0, 4], [5, 5]],
        ),
        ({"dice": "d66", "rows": [{"text": "a", "weight": 18}] * 2}, "1d6*10+1d6", [[11, 36], [41, 66]]),
        ({"dice": "d66", "rows": [{"roll": "1-66", "text": "a"}]}, "1d66", [[1, 66]]),
    ],
)
def test_an_export_has_only_the_fields_and_values_that_foundry_takes(fields, formula, ranges):
    document, _ = exported(RandomTable(name="T", about="a < b", **fields))
    assert set(document) <= {
        *("_id", "name", "img", "description", "results", "formula", "replacement", "displayRoll"),
        *("folder", "sort", "ownership", "flags", "_stats"),
    }
    assert (document["formula"], document["description"]) == (formula, "a &lt; b")
    assert document["replacement"] is document["displayRoll"] is True
    assert [result["range"] for result in document["results"]] == ranges
    assert len({result["_id"] for result in document["results"]}) == len(ranges)
    for result in document["results"]:
        assert set(result) <= {
            *("_id", "type", "text", "img", "documentCollection", "documentId"),
            *("weight", "range", "drawn", "flags"),
        }
        assert re.fullmatch("[a-zA-Z0-9]{16}", result["_id"])
        assert (result["type"], type(result["weight"]), result["drawn"]) == ("text", int, False)
        assert result["weight"] > 0
