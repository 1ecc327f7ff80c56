"""Penalties, footnotes and prices, which all look like rolls."""

import pytest

from farstar.errors import FileError
from farstar.formats.exchange.tables import parse_table, read_pasted, read_tables

WEATHER = "d4 Weather\n1 Storm\n2 Rain\n3 Fog\n4 Sun\n"


def rows(text):
    table = parse_table(text)
    return [(*span, row.text) for span, row in zip(table.spans, table.rows, strict=True)]


@pytest.mark.parametrize("header", ["d4 Effect\n", ""])
@pytest.mark.parametrize(
    "texts",
    [
        ["-1 to hit", "-2 to hit", "Blind", "Deaf"],
        ["Blind", "Deaf", "Lame", "-2 to all rolls"],
        ["-10 to hit", "Blind", "Deaf", "-10 to all rolls"],
        ["-2 to hit", "-3 to hit", "-4 to hit", "-5 to hit"],
        ["Blind", "Deaf", "And more", "And less"],
    ],
)
def test_a_result_may_look_like_the_rest_of_a_roll(header, texts):
    typed = header + "\n".join(f"{n} {text}" for n, text in enumerate(texts, 1))
    assert rows(typed) == [(n, n, text) for n, text in enumerate(texts, 1)]


@pytest.mark.parametrize("header", ["d6 Event\n", ""])
def test_a_range_with_a_stray_space_is_a_range_if_the_count_needs_it(header):
    assert rows(header + "1 -2 Dust\n3 -6 Rain") == [(1, 2, "Dust"), (3, 6, "Rain")]


def test_a_range_may_be_followed_by_a_penalty():
    assert rows("d4 Effect\n1-2 -1 to hit\n3-4 -2 to hit") == [(1, 2, "-1 to hit"), (3, 4, "-2 to hit")]


@pytest.mark.parametrize(
    "notes",
    [
        "(1) Halves speed.\n[2] No travel.",
        "\n(1) Halves speed\n(2) No travel",
        "1 Storms last 2 days.\n2 Rain lasts an hour.",
    ],
)
def test_numbered_footnotes_are_left_out(notes):
    read = read_pasted(WEATHER + notes)
    (table,) = read.content.tables
    assert [row.text for row in table.rows] == ["Storm", "Rain", "Fog", "Sun"]
    assert [line.partition(": ")[2] for line in read.left_out] == notes.strip().split("\n")


def test_a_second_count_with_no_title_is_remarked_on():
    read = read_pasted(WEATHER + "\n1. Halves speed.\n2. No travel.")
    assert len(read.content.tables) == 2
    assert "Line 7: the count starts again" in read.assumed[0]


def test_a_row_given_twice_is_still_an_overlap():
    with pytest.raises(FileError, match="overlap"):
        read_pasted(WEATHER + "1 Hail\n2 Snow")


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Item,Cost\nRope,5\nTorch,1\nLamp,5\nTent,20", ["Rope, 5", "Torch, 1", "Lamp, 5", "Tent, 20"]),
        ("| Item | Cost |\n|---|---|\n| Rope | 5 |\n| Torch | 1 |", ["Rope, 5", "Torch, 1"]),
        ("Name,HP\nRat,1\nWolf,2\nBear,3", ["Rat, 1", "Wolf, 2", "Bear, 3"]),
        ("Name,HP\nRat,1\nWolf,2d6\nBear,3", ["Rat, 1", "Wolf, 2d6", "Bear, 3"]),
        ("Cost,Item\n5,Rope\n1,Torch\n5,Lamp", ["5, Rope", "1, Torch", "5, Lamp"]),
    ],
)
def test_numbers_under_another_heading_are_part_of_the_row(text, wanted):
    assert rows(text) == [(n, n, words) for n, words in enumerate(wanted, 1)]
    assert "part of the row" in read_pasted(text).assumed[0]


@pytest.mark.parametrize(
    "text",
    [
        '```json\n{\n "name": "Loot",\n "results": []\n}\n```',
        '// exported\n{\n "name": "Loot",\n "results": []\n}',
        "format:\xa0farstar-tables\nversion: 1\ntables:\n  - name: Loot\n",
    ],
)
def test_a_spoiled_file_is_not_read_as_a_list_of_its_lines(text):
    with pytest.raises(FileError, match="line 1"):
        read_tables(text.encode(), "loot.txt")
