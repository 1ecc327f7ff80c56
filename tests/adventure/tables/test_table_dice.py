"""Tables whose dice skip numbers, and what rows hold in brackets."""

from collections import Counter
from itertools import product

import pytest

from farstar.adventure.tables import RandomTable, draw, on_paper, relinked
from farstar.dice import TypedRoller


def ranged(*rolls, **fields):
    return RandomTable(name="T", rows=[{"roll": roll, "text": roll} for roll in rolls], **fields)


@pytest.mark.parametrize("dice", ["d66", "D66", "", "1d6*10+1d6"])
def test_every_throw_of_a_d66_finds_its_row(dice):
    table = ranged("11-16", "21-43", "44-66", dice=dice)
    drawn = Counter(draw(table, TypedRoller(faces)).text for faces in product(range(1, 7), repeat=2))
    assert drawn == {"11-16": 6, "21-43": 15, "44-66": 15}


def test_thirty_six_plain_rows_fill_a_d66():
    table = RandomTable(name="T", dice="d66", rows=list(range(1, 37)))
    assert [draw(table, TypedRoller(faces)).text for faces in ("11", "16", "21", "66")] == [
        "1",
        "6",
        "7",
        "36",
    ]


@pytest.mark.parametrize(
    "table", [ranged("1-7", "8-66", dice="d66"), RandomTable(name="T", dice="d66", rows=list(range(1, 67)))]
)
def test_a_stored_d66_table_from_1_to_66_stays_flat(table):
    assert (table.formula, draw(table, TypedRoller("7")).roll) == ("1d66", 7)


def test_the_last_unused_row_of_a_d66_gets_a_number_that_it_can_show():
    table = ranged("11-54", "55-62", "63-66", dice="d66", once=True)
    drawn = draw(table, TypedRoller([1, 1] * 20 + [3]), ["T#1", "T#3"])
    assert (drawn.text, drawn.roll) == ("55-62", 61)


def test_rows_take_dice_as_chat_does():
    table = RandomTable(name="T", rows=["[[/r 2d6]], [[1d10[fire]]], [[d66]] and [[d100<=45]]"])
    assert draw(table, TypedRoller("1 3 4 9 25 50")).text == "7, 9, 25 and 50, failure (needed 45 or less)"


def test_a_link_has_words_for_when_its_table_is_missing():
    table, loot = RandomTable(name="T", rows=["[[Loot|some loot]]"]), RandomTable(name="Loot", rows=["gold"])
    assert draw(table, TypedRoller("1")).text == "some loot"
    assert draw(table, TypedRoller("1 1"), others=[loot]).text == "gold"


def test_a_table_with_a_bar_in_its_name_is_still_found():
    table, other = RandomTable(name="T", rows=["[[A|B]]"]), RandomTable(name="A|B", rows=["found"])
    assert draw(table, TypedRoller("1 1"), others=[other]).text == "found"


def test_a_link_to_no_table_does_not_count_as_going_deeper():
    table = RandomTable(name="T", rows=["+[[T]]", "[[the end]]"])
    assert draw(table, TypedRoller("1 1 1 1 1 2")).text == "+++++the end"


def test_rows_on_paper_and_after_a_rename():
    text = "[[2d6]] of [[loot|some loot]] from [[Orla]]"
    assert on_paper(text, ["Loot"]) == "2d6 of (roll on Loot) from Orla"
    assert relinked(text, "Loot", "Swag") == "[[2d6]] of [[Swag]] from [[Orla]]"
    assert relinked(text, "Loot", "") == "[[2d6]] of some loot from [[Orla]]"
