import pytest

from farstar.dice import RangeTable, parse_range
from farstar.errors import DiceError


@pytest.mark.parametrize(
    ("text", "ends"),
    [
        ("81-00", (81, 100)),
        ("00", (100, 100)),
        ("7", (7, 7)),
        ("0", (0, 0)),
        (" 01 – 05 ", (1, 5)),
        ("3\u20148", (3, 8)),
        ("−3--1", (-3, -1)),
    ],
)
def test_ranges(text, ends):
    assert parse_range(text) == ends


@pytest.mark.parametrize("text", ["", "a", "1-", "1-2-3", "9-3", "00-05", "1.5"])
def test_broken_ranges(text):
    with pytest.raises(DiceError, match="range"):
        parse_range(text)


def test_both_edges_of_each_row():
    table = RangeTable([("81-00", "c"), (1, "a"), ("02-80", "b")], die=100)
    assert table.rows == ((1, 1, "a"), (2, 80, "b"), (81, 100, "c"))
    assert [table.lookup(n) for n in (1, 2, 80, 81, 100)] == list("abbcc")
    assert [table.nearest(n) for n in (-5, 50, 140)] == list("abc")
    for n in (0, 101):
        with pytest.raises(DiceError, match="off the table"):
            table.lookup(n)


def test_with_no_die_the_rows_set_the_ends():
    table = RangeTable([("3-8", -1), ("9-18", 0)])
    assert (table.low, table.high) == (3, 18)


@pytest.mark.parametrize(
    ("spans", "options", "cause"),
    [
        (["1-2", "5-6"], {"die": 6}, "gap at 3-4"),
        (["1-2", "4-6"], {}, "gap at 3"),
        (["2-5"], {"die": 6}, "gap at 1; a gap at 6"),
        (["1-4", "4-6"], {"die": 6}, "overlap at 4"),
        (["1-6", "2-3"], {"die": 6}, r"once: an overlap at 2-3\.$"),
        (["1-7"], {"die": 6}, "1-7 goes outside"),
        (["3-17"], {"bounds": (3, 18)}, "gap at 18"),
        ([], {"die": 6}, "at least one row"),
        (["1-6"], {"die": 6, "bounds": (1, 6)}, "not both"),
    ],
)
def test_a_table_covers_its_die_exactly_once(spans, options, cause):
    with pytest.raises(DiceError, match=cause):
        RangeTable([(span, None) for span in spans], **options)
