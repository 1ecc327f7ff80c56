import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from farstar.adventure.tables import RandomTable, draw
from farstar.dice import SeededRoller
from farstar.errors import FarstarError, FileError
from farstar.formats.exchange.tables import parse_table, read_tables, write_table


def rows(table):
    return [(*span, row.text) for span, row in zip(table.spans, table.rows, strict=True)]


def foundry(*results, **fields):
    return read_tables(json.dumps({"name": "T", "formula": "1d6", "results": results, **fields}).encode())


@pytest.mark.parametrize(
    "text",
    [
        "01-20 Dust, then rain\n21-00 2d6 raiders",
        "Hills\n\nd100  Event\n01\u201320: Dust, then\nrain\n\n21 \u2014 00: 2d6 raiders\n",
        'Hills,\n,\nRoll,Result\n1-20,"Dust, then rain"\n,\n21-100,2d6 raiders',
        "01-20,Dust, then rain\n21-00,2d6 raiders",
        "Event;Roll\r\nDust, then rain;1 to 20\r\n2d6 raiders;21 to 100",
        "d%\tEvent\n01\u221220\tDust, then rain\n21+\t2d6 raiders",
        "## Hills\n\n| d100 | Event |\n|:--|--|\n| **01-20** | Dust, then rain |\n| 21-00 | 2d6 raiders |",
        "- 01-20 - Dust, then rain\n- 21-00 - 2d6 raiders",
        "01-20 ..... Dust, then rain\n21-00 ..... 2d6 raiders",
        "Weight;Event\n20;Dust, then rain\n80;2d6 raiders",
        "20% Dust, then rain\n80% 2d6 raiders",
    ],
)
def test_one_table_however_it_is_written(text):
    assert rows(parse_table(text)) == [(1, 20, "Dust, then rain"), (21, 100, "2d6 raiders")]


@pytest.mark.parametrize(
    ("text", "dice", "spans"),
    [
        ("1. a\n2. b\n3. c", "1d3", [(1, 1), (2, 2), (3, 3)]),
        ("# List\n- a\n- b", "1d2", [(1, 1), (2, 2)]),
        ("Event\na\nb", "1d2", [(1, 1), (2, 2)]),
        ("d2\na\nb", "d2", [(1, 1), (2, 2)]),
        ("00-49 a\n50-99 b", "1d100-1", [(0, 49), (50, 99)]),
        ("1-8 a\n9-0 b", "1d10", [(1, 8), (9, 10)]),
        ("Roll 2d6\n6 or less a\n7-12 b", "2d6", [(2, 6), (7, 12)]),
        ("a,3\nb,1\nc,1", "1d5", [(1, 3), (4, 4), (5, 5)]),
    ],
)
def test_dice_are_read_or_implied(text, dice, spans):
    table = parse_table(text)
    assert (table.formula, table.spans) == (dice, spans)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("01-20 a\n31-60 b\n55-00 c", "a gap at 21-30; an overlap at 55-60"),
        ("1-3 a\n6-4 b", "line 2: The range 6-4 runs backwards"),
        ("Roll,Event\n05-Jan,a\n6,b", "line 2: 05-Jan looks like a range"),
        ("Roll,Event\n1,a\nsix,b", "line 3: 'six b' has no roll"),
        ("\n", "no rows"),
        ("Roll,Event", "no rows"),
        ("Weight,Event\nn/a,a\n2,b", "line 2: 'n/a a' has no weight"),
    ],
)
def test_faults_are_named(text, cause):
    with pytest.raises(FileError, match=cause):
        parse_table(text)


def test_every_foundry_layout_is_read_row_by_row():
    read = foundry(
        {"type": 0, "range": [1, 1], "text": "Salt &amp; <b>ash</b>"},
        {"type": "pack", "range": [2, 2], "text": "Rat", "documentId": "r"},
        {"range": [3, 4], "name": "Mites", "description": "<p>[[/r 2d4]] at @UUID[a.b]{the well}</p>"},
        {"type": "document", "range": [4, 5], "name": "Again", "documentUuid": "RollTable.me"},
        _id="me",
    )
    mites = "Mites: [[2d4]] at the well"
    texts = ["Salt & ash", "Rat", mites, f"{mites}; [[T]]", "[[T]]", "Nothing"]
    assert rows(read.content.named()) == [(n, n, text) for n, text in enumerate(texts, 1)]
    assert sorted(line.split()[0] for line in read.left_out) == ["Gaps", "Links", "Overlaps,"]


@pytest.mark.parametrize("extension", ["json", "csv", "tsv"])
def test_exports_read_back_with_markup_and_formulas_as_text(extension):
    table = RandomTable(name="Odd", once=True, rows=[{"text": "=1+1, <b>", "weight": 5}, "[[2d6]] é"])
    data = write_table(table, extension).content
    back = read_tables(data).content.named()
    assert (back.name, rows(back)) == ("Odd", rows(table))
    assert back.once or all(row.once for row in back.rows)
    assert (b"&lt;b&gt;" if extension == "json" else b"'=1+1") in data


PIECES = [
    "1",
    "2-6",
    "00",
    "0",
    "-",
    "d6",
    "d0",
    "Roll",
    "Weight",
    "once",
    "a",
    "[[",
    "]]",
    "%",
    "+",
    *'\n\n ,;|\t"#',
]


@settings(max_examples=400)
@given(
    st.binary() | st.lists(st.sampled_from(PIECES), max_size=30).map(lambda parts: "".join(parts).encode())
)
def test_any_file_gives_a_result_or_a_clear_error(data):
    with suppress(FarstarError):
        assert draw(read_tables(data).content.named(), SeededRoller(1)).text


@given(
    st.lists(
        st.fixed_dictionaries({"range": st.tuples(st.integers(), st.integers(-3, 9)), "text": st.text()})
    ),
    st.none() | st.text("d16+-%x"),
)
def test_any_foundry_table_gives_a_result_or_a_clear_error(results, formula):
    with suppress(FarstarError):
        assert draw(foundry(*results, formula=formula).content.named(), SeededRoller(1)).text
