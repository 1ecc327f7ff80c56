"""A once-only row stays used through every edit of its table, and no other row becomes so."""

import pytest
from pydantic import ValidationError

from farstar.adventure.tables import RandomTable, TableSet, draw
from farstar.dice import SeededRoller
from farstar.formats.native.tables import TABLES

NIGHT = RandomTable(name="Night", once=True, rows=["Wind", "A dust storm", "A hermit"])


def left(table, *used):
    """Every row that can still be drawn."""
    texts, roller = set(), SeededRoller(1)
    while not (drawn := draw(table, roller, used)).exhausted:
        texts.add(drawn.text)
        used = drawn.used
    return texts


def retyped(table, *rows):
    return table.with_rows_of(RandomTable(name="Typed", rows=rows))


def test_a_mark_stored_before_tables_had_ids_keeps_its_meaning():
    assert left(NIGHT, "Night#3") == {"Wind", "A dust storm"}


def test_renaming_twice_keeps_the_used_row():
    table = NIGHT.renamed("Dusk").renamed("Dark")
    assert (table.name, left(table, "Night#3")) == ("Dark", {"Wind", "A dust storm"})


@pytest.mark.parametrize(
    ("rows", "used"),
    [
        (["Rain", "Wind", "A dust storm", "A hermit"], "A hermit"),
        (["A dust storm", "A hermit"], "A hermit"),
        (["A hermit", "Wind", "A dust storm"], "A hermit"),
        (["Wind", "A dust storm", "An old hermit with a goat"], "An old hermit with a goat"),
        (["The hermit, singing", "Rain", "Wind"], "The hermit, singing"),
        (["Wind", "A dust storm", "A hermitt"], "A hermitt"),
        (["Wind", "A dust storm", "A raider"], None),
        (["Wind", "A dust storm"], None),
    ],
)
def test_the_used_row_is_followed_through_an_edit(rows, used):
    assert left(retyped(NIGHT, *rows), "Night#3") == set(rows) - {used}


def test_a_row_added_where_a_used_one_was_removed_is_unused():
    table = retyped(retyped(NIGHT, "Wind", "A dust storm"), "Wind", "A dust storm", "A hermit")
    assert left(table, "Night#3") == {"Wind", "A dust storm", "A hermit"}


def test_a_new_table_inherits_nothing_from_its_namesake():
    assert len(left(NIGHT.anew(), "Night#3", *NIGHT.anew().marks)) == 3


def test_retyping_takes_the_dice_and_keeps_the_rest():
    table = NIGHT.with_rows_of(RandomTable(name="Typed", dice="d3", rows=NIGHT.rows))
    assert table == NIGHT.model_copy(update={"dice": "d3"})


def test_identities_survive_a_file_and_a_row_added_to_it_by_hand():
    table = retyped(NIGHT, "A hermit", "Wind").renamed("Dusk")
    text = TABLES.dumps(TableSet(tables=[table])).replace(b"rows:\n", b"rows:\n      - Rain\n")
    assert left(TABLES.loads(text).named(), "Night#1") == {"Rain", "A hermit"}


def test_rows_copied_with_their_id_are_used_apart():
    table = RandomTable(name="T", once=True, rows=[{"text": text, "id": "x"} for text in "abc"])
    assert left(table, "T#x") == {"b", "c"}


def test_tables_copied_with_their_id_are_refused():
    with pytest.raises(ValidationError, match="same id"):
        TableSet(tables=[NIGHT.renamed("Dusk"), NIGHT.renamed("Dawn")])
