import pytest

from farstar.adventure.hours import Calendar
from farstar.rules.timers import HOUR
from farstar.systems import get_system
from tests.plugin.lantern import Lantern


@pytest.mark.parametrize("game", ["frontier", "frontier-bx"])
def test_the_frontiers_day_has_twenty_hours(game):
    calendar = Calendar.of(get_system(game))
    assert calendar.moment(20 * HOUR - 60) == "Year 1, Day 1, 19:59"
    assert calendar.moment(20 * HOUR) == "Year 1, Day 2, 00:00"
    assert (calendar.span(27 * HOUR), calendar.night) == ("1 day 7 hours", 10 * HOUR)


def test_an_added_system_has_twenty_four():
    calendar = Calendar.of(Lantern())
    assert calendar.moment(24 * HOUR - 60) == "Year 1, Day 1, 23:59"
    assert calendar.moment(24 * HOUR) == "Year 1, Day 2, 00:00"
    assert (calendar.span(27 * HOUR), calendar.night) == ("1 day 3 hours", 14 * HOUR)
