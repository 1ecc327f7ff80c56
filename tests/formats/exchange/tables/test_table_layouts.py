"""Tables in the layouts of books, blogs, wikis, notes and spreadsheets."""

import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from farstar.errors import FileError
from farstar.formats.exchange.tables import load_tables, parse_table, read_pasted, read_tables

HERE = Path(__file__).parent
CASES = re.findall(
    r"^=== (.*)\n((?s:.*?))^--- gives\n((?:.+\n)+)",
    (HERE / "table_layouts.txt").read_text(encoding="utf-8").replace("\\t", "\t"),
    re.MULTILINE,
)
SIX_EVENTS = " / ".join(f"{n}1-{n}6 Event {letter}" for n, letter in enumerate("ABCDEF", 1))


def understood(read):
    lines = []
    for table in read.content.tables:
        spans = [str(low) if low == high else f"{low}-{high}" for low, high in table.spans]
        rows = " / ".join(f"{span} {row.text}" for span, row in zip(spans, table.rows, strict=True))
        lines.append(f"{table.name} ({table.formula}): {rows}")
    numbers = [found[1] for line in read.left_out if (found := re.match(r"Line (\d+): \S", line))]
    return [*lines, f"left out: {' '.join(numbers)}"] if numbers else lines


def test_the_corpus_is_read_whole():
    assert len(CASES) == (HERE / "table_layouts.txt").read_text(encoding="utf-8").count("\n=== ") > 100


@pytest.mark.parametrize(("name", "text", "right"), CASES, ids=[case[0] for case in CASES])
def test_a_real_layout_however_it_was_saved(name, text, right):
    source = name if name.endswith(".csv") else "Table"
    assert understood(read_tables(text.encode(), source)) == right.splitlines()
    windows = text.rstrip("\n").replace("\n", "\r\n").encode("utf-16")
    assert understood(read_tables(windows, source)) == right.splitlines()


@pytest.mark.parametrize(
    ("file", "right"),
    [
        ("side-by-side.md", ["Build (1d6): 1 Tall / 2 Short / 3 Wiry / 4 Thin / 5 Broad / 6 Stooped"]),
        ("two-tables.md", ["Sky (1d3): 1 Wind / 2 Dust / 3 Rain", "Ground (1d3): 1 Ice / 2 Sand / 3 Mud"]),
        (
            "list-one.txt",
            ["list-one (1d4): 1 A lost robot / 2 A dust storm / 3 1 raider on foot / 4 A hermit"],
        ),
        ("one-column.md", ["Pest (1d2): 1 flea / 2 tick", "left out: 5"]),
        ("total-row.csv", ["total-row (1d4): 1-3 Wind / 4 Hermit", "left out: 4"]),
        ("front-matter.md", ["Sky (d2): 1 Clear / 2 Dust and wind & grit", "left out: 2"]),
        ("d66.csv", [f"d66 (d66): {SIX_EVENTS}"]),
        ("foundry-d66.json", [f"Test (d66): {SIX_EVENTS}"]),
        ("obsidian-block-id.md", ["obsidian-block-id (1d2): 1 Clear / 2 Dust", "left out: 5"]),
        ("sideways.md", ["sideways (1d6): 1-3 Calm / 4-5 Wary / 6 Angry"]),
        ("negative.md", ["negative (2d6-7): -5--1 Ice / 0 Plain / 1-5 Sand"]),
        ("markdown-ones.md", ["markdown-ones (1d3): 1 Wind / 2 Dust / 3 Raiders"]),
        ("foundry-4dF.json", ["Test (4d3-8): -4--3 Dire / -2-2 Usual / 3-4 Superb"]),
        ("foundry-source.yml", ["Test (1d2): 1 Wind / 2 Dust"]),
        ("version-point.yaml", ["Sky (1d2): 1 Clear / 2 Dust"]),
    ],
)
def test_files_that_were_once_misread(file, right):
    assert understood(load_tables(HERE.parents[2] / "samples" / "misread" / file)) == right


@pytest.mark.parametrize(
    ("text", "guess"),
    [
        ("A robot\n1 raider\nA hermit", "Line 2: this is a list with no rolls"),
        ("2-6 a\n7-12 b", "rolled with 2d6"),
        ("a,3\nb,1\nc,1", "they are weights"),
        ("30% a\n30% b", "add up to 60%"),
        ("1 Wind\nCold\n2 Dust", "Line 2: this has no roll of its own"),
        ("1 A pit\n10 metres deep\n2 Dust", "Line 2: this has no roll of its own"),
        ("Pest\nflea\ntick", "Line 1: this is the title"),
        ("Sky\nWind\n\nGround\nIce", "Line 4: the list goes on"),
        ("1,a,1,c\n2,b,2,d", "there are 2 tables"),
        ("1 Tall 3 Thin\n2 Short 4 Broad", "more than one row"),
    ],
)
def test_a_guess_is_owned_up_to(text, guess):
    assert guess in " ".join(read_pasted(text).assumed)


def test_a_plain_table_needs_no_remark():
    read = read_pasted("Sky\nd6 Result\n1-3 Wind\n4-6 Dust")
    assert (read.left_out, read.assumed) == ((), ())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Sky\n1 Wind\n2 Dust\n4 Rain", "a gap at 3"),
        ("1 Wind\n2 Dust\n2 Hail\n3 Rain", "an overlap at 2"),
        ("d66,Event\n11-16,a\n31-66,b", "a gap at 21-26"),
        ("d66,Event\n11-16,a\n17-20,b\n21-66,c", "row 17-20 cannot be rolled"),
        ("d6\nWind\nDust", "a gap at 3-6"),
        ("1-3 4-5 6\nCalm On edge Angry", "line 2: cannot tell which words"),
        ("Roll,Result\n1,a\n2,\n3,c", "line 3: the row has a number, but no result"),
        ("d2,Result\n1,\n2,", "line 2: the row has a number, but no result"),
        ("Result,Weight\nWind,\nDust,2", "line 2: 'Wind' has no weight"),
        ("## Sky\n1. a\n2. b\n## Ground\n1. c\n3. d", "in Ground: .*a gap at 2"),
        ("<table><tr><td>1</td><td>a</td></tr></table>", "HTML"),
        ("PK\x03\x04\x00\x00", "Save a spreadsheet as CSV"),
        ("a\n" * 1001, "limit of 1,000 rows"),
        ("a\n" * 20_001, "limit of 20,000 lines"),
    ],
    ids=lambda given: given[:20],
)
def test_what_cannot_be_read_is_refused_with_its_cause(text, cause):
    with pytest.raises(FileError, match=cause):
        read_pasted(text)


def test_asking_for_one_table_does_not_drop_a_second():
    with pytest.raises(FileError, match="holds 2 tables"):
        parse_table("## Sky\n- a\n- b\n## Ground\n- c\n- d")


SHAPES = [
    *[
        "1 @",
        "2 @",
        "3 @",
        "1. @",
        "2. @",
        "3-4 @",
        "1,@",
        "2,@",
        "@,1",
        "@,@",
        ",@",
        "1\t@",
        "2\t@\t@",
        "1",
        "2",
        "",
    ],
    *[
        "@",
        "@",
        "@:",
        "# @",
        "- @",
        "  - @",
        "* @",
        "> @",
        "---",
        "```",
        "1 @  3 @",
        "2 @  4 @",
        "1 2 3",
        "@ @ @",
    ],
    *[
        "| 1 | @ |",
        "| 2 | @ |",
        "| @ |",
        "|---|",
        "|---|---|",
        "| 1 | @ | 1 | @ |",
        "| 2 | @ | 2 | @ |",
        "| @ | @ |",
    ],
    *["d2 Result", "Roll,Result", "Result,Weight", "Total,2", "| d2 | Result |", "1,2", "50% @", "@ (50%)"],
]


@settings(max_examples=400, derandomize=True)
@given(st.lists(st.sampled_from(SHAPES), max_size=8), st.sampled_from(["Word", "word"]))
def test_no_words_vanish_unreported(shapes, word):
    numbers = iter(range(100))
    text = re.sub("@", lambda _: f"{word}{next(numbers)}x", "\n".join(shapes))
    with suppress(FileError):
        read = read_pasted(text)
        shown = read.content.model_dump_json() + " ".join(read.left_out)
        missing = [
            line for line in text.split("\n") for one in re.findall(r"ord\d+x", line) if one not in shown
        ]
        # Only the names of columns may go.
        assert all(re.search("[,|\t]", line) for line in missing)
        assert len(set(missing)) <= len(read.content.tables)
