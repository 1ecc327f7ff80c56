"""Drawing from an adventure's tables in play."""

from farstar.campaign.core.state import REFEREE
from tests.campaign.story.test_adventuring import NIGHTS, running


def test_a_second_roll_of_nought_is_shown():
    ground = {"name": "Ground", "dice": "1d2-1", "rows": ["Ice from [[Old Orla]]", "Sand"]}
    table = running(random_events=[NIGHTS | {"table": "Ground"}], tables=[ground])
    line = table.heard(REFEREE, table.do(REFEREE, "time", faces="20 1", hours=20))[-1]
    assert (line.text, line.detail) == ("Ice from Old Orla", "Needed 20 or less. Then 0 on Ground.")


def test_a_d66_is_typed_as_it_is_read_out():
    table = running()
    line = table.heard(REFEREE, table.do(REFEREE, "roll", faces="35", dice="/r d66 # omen"))[-1]
    assert (line.roll, line.detail) == (35, "d66 [3, 5]")
