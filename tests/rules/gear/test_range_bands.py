"""Range bands in words, wherever a weapon is shown."""

import pytest

from farstar import characters
from farstar.rules.gear.range_bands import reach_text
from farstar.rules.sheet.reading import articles_of
from farstar.systems import get_system


def test_a_band_that_a_weapon_lacks_is_left_out_and_bands_need_no_names():
    assert reach_text((None, 5, 75), ("near", "middle", "far"), "m") == "middle to 5 m, far to 75 m"
    assert reach_text((20, 60), (), "yd") == "to 20 yd, to 60 yd"
    assert reach_text((), ("near",), "m") == ""


@pytest.mark.parametrize(
    ("system", "short", "extreme"), [("frontier", "-10", "-80"), ("frontier-bx", "+1", "-2")]
)
def test_the_sheet_puts_each_distance_under_its_band_and_modifier(system, short, extreme):
    vex = characters.enter(system, "Vex", {}, gear={"gyrojet rifle": 1, "sword": 1})
    ranges = next(one for one in characters.sheet(vex).sections if one.id == "ranges")
    (rifle,) = (dict(zip(ranges.columns, row.texts, strict=True)) for row in ranges.rows)
    assert (rifle[f"Short ({short})"], rifle[f"Extreme ({extreme})"]) == ("5 m", "300 m")


def test_the_reference_names_the_bands():
    sonic = next(one for one in articles_of(get_system("frontier")) if one.name == "Sonic disruptor")
    facts = {fact.label: fact.text for fact in sonic.facts}
    assert facts["Ranges"] == "point blank to 2 m, short to 10 m, medium to 20 m, long to 40 m"
    assert facts["Damage"] == "6d10, 4d10, 2d10 or 1d10 by range"
