"""A roster, read back as a spreadsheet would read it."""

import csv
from io import StringIO

import pytest

from farstar import characters
from farstar.characters import actions
from tests.support import farstar


def rows(data):
    """An unquoted cell is a number."""
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(StringIO(data.decode("utf-8-sig"), newline=""), quoting=csv.QUOTE_NONNUMERIC))


def test_a_mixed_party_shares_only_the_columns_that_mean_the_same(tmp_path):
    party = [
        characters.enter("frontier", "Zoë, Łucja", {"INT": 61}, skills={"medical": 2}, gear={"rope": 2}),
        characters.enter("frontier-bx", 'Kix "Six"', {"INT": 14}),
        characters.enter("d30", "李", {"INT": 22}, skills={"Cooking": 35}),
    ]
    for place, one in enumerate(party):
        characters.save(one, tmp_path / f"{place}.json")
    assert farstar("character", "export", *sorted(tmp_path.iterdir()), "-o", tmp_path / "all.CSV").code == 0
    read = rows((tmp_path / "all.CSV").read_bytes())
    assert [(row["Name"], row["Intuition"], row["Intelligence"], row["Skills"]) for row in read] == [
        ("Zoë, Łucja", 61, "", "Medical Level 2"),
        ('Kix "Six"', "", 14, ""),
        ("李", "", 22, "Cooking 35%"),
    ]
    assert read[0]["Equipment"] == "Rope × 2"


def test_negative_numbers_stay_numbers():
    kix = characters.enter("frontier-bx", "-5", {"STR": 3, "hp": 4})
    (row,) = rows(characters.roster(characters.act(kix, actions.Wound(points=7))))
    adjustment = characters.sheet(kix).values["melee_adjustment"].name
    assert (row["Name"], row["Health"], row["Full health"], row[adjustment]) == ("'-5", -3, 4, -3)


@pytest.mark.parametrize("text", ["=1+1", "+1+1", "-1+1", "@SUM(A1)", "\uff1d1+1"])
def test_formulas_stay_text(text):
    ada = characters.enter("d30", text, {"race": text}, skills={text: 30})
    ada = characters.act(ada, actions.Gain(item=text, own=actions.OwnItem(name=text)))
    ada.details["notes"] = f"\t\n{text}"
    (row,) = rows(characters.roster(ada))
    assert (row["Name"], row["Race"], row["Equipment"], row["Skills"]) == (*[f"'{text}"] * 3, f"'{text} 30%")
    assert row["Notes"] == f"'\t\n{text}"
