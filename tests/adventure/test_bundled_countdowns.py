"""The bundled adventure's countdowns, as they run at a table."""

from farstar.campaign.core.state import REFEREE
from farstar.formats.native.bundled import bundled
from tests.campaign.players import Table


def running():
    table = Table()
    table.do(REFEREE, "run", adventure=bundled()[0].model_copy(update={"random_events": ()}))
    return table


def test_the_sea_catches_a_party_that_dawdles_for_twelve_hours():
    table = running()
    table.do(REFEREE, "time", hours=11)
    assert table.campaign.story.sprung == ()
    table.do(REFEREE, "time", hours=1)
    assert table.campaign.story.sprung == ("overtaken",)


def test_the_charges_go_off_an_hour_after_the_crew_are_met():
    table = running()
    table.do(REFEREE, "go", setting="hold")
    table.do(REFEREE, "time", hours=2)
    table.do(REFEREE, "tell", part="crew")
    assert table.campaign.story.sprung == ()
    table.do(REFEREE, "time", hours=1)
    assert table.campaign.story.sprung == ("blast",)


def test_any_two_proofs_convict_slake():
    table = running()
    table.do(REFEREE, "tell", part="report")
    assert not table.campaign.countdowns["proof"].over
    table.do(REFEREE, "tell", part="spanner")
    assert table.campaign.countdowns["proof"].over
