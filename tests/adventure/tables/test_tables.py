import pytest
from pydantic import ValidationError

from farstar.adventure.tables import RandomTable, TableSet, draw
from farstar.dice import SeededRoller, TypedRoller
from farstar.errors import DiceError


def ranged(*rolls, **fields):
    return RandomTable(name="T", rows=[{"roll": roll, "text": roll} for roll in rolls], **fields)


@pytest.mark.parametrize(("face", "row"), [("1", "01-20"), ("20", "01-20"), ("21", "21-00"), ("00", "21-00")])
def test_both_edges_of_each_row(face, row):
    assert draw(ranged("01-20", "21-00"), TypedRoller(face)).text == row


def test_weights_share_one_die():
    table = RandomTable(name="T", rows=[{"text": "a", "weight": 3}, "b"])
    assert [draw(table, TypedRoller([face])).text for face in (1, 3, 4)] == ["a", "a", "b"]


@pytest.mark.parametrize(
    ("rolls", "dice"), [(("1-3", "4-6"), "1d6"), (("2-6", "7-12"), "2d6"), (("0-4", "5-9"), "1d10-1")]
)
def test_rows_imply_their_dice(rolls, dice):
    assert ranged(*rolls).formula == dice


@pytest.mark.parametrize(
    ("rolls", "fault"),
    [
        (("1-20", "31-00"), "gap at 21-30"),
        (("1-50", "45-00"), "overlap at 45-50"),
        (("1-40", "41-90"), "gap at 91-100"),
    ],
)
def test_gaps_and_overlaps_are_named(rolls, fault):
    with pytest.raises(ValidationError, match=fault):
        ranged(*rolls)


@pytest.mark.parametrize("seed", range(10))
def test_two_once_only_rows_give_two_results_and_are_then_exhausted(seed):
    table, roller = ranged("1-99", "00", once=True), SeededRoller(seed)
    first = draw(table, roller)
    second = draw(table, roller, first.used)
    third = draw(table, roller, second.used)
    assert {(one.text, one.roll == 100) for one in (first, second)} == {("1-99", False), ("00", True)}
    assert (third.exhausted, third.text, third.roll) == (True, "exhausted", None)


def test_rows_roll_dice_and_other_tables_from_left_to_right():
    loot = RandomTable(name="Loot", once=True, rows=["gold", "lead"])
    table = RandomTable(name="T", rows=["[[2d6*10]] Cr, [[loot]] and [[Loot]]; 1d10 damage"])
    assert draw(table, TypedRoller("1 3 4 2 2 1"), others=[loot]).text == "70 Cr, lead and gold; 1d10 damage"


def test_a_row_that_rolls_again_is_passed_over_at_the_depth_limit():
    table = RandomTable(name="T", rows=["+[[T]]", "end"])
    assert draw(table, TypedRoller("1 1 1 1 1 1 2")).text == "+++++end"


@pytest.mark.parametrize(("text", "limit"), [("[[T]]", "more than 5"), ("[[d6]]" * 101, "more than 100")])
def test_endless_draws_are_refused(text, limit):
    with pytest.raises(DiceError, match=limit):
        draw(RandomTable(name="T", rows=[text]), SeededRoller(1))


def test_a_link_to_no_table_is_text():
    table = TableSet(tables=[RandomTable(name="T", rows=["See [[a link]]"])]).named()
    assert draw(table, SeededRoller(1)).text == "See a link"
