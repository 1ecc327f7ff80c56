"""A companion holds goods as anyone does, in a fight and out of one."""

import pytest

from farstar.campaign.core.state import REFEREE, NotAllowed
from farstar.campaign.goods.views import goods_view
from farstar.campaign.state_check import fault
from tests.campaign.goods.crew import Crew
from tests.campaign.goods.ledger import totals
from tests.campaign.players import ANN, BOB, RIK, TESS

BEX = {"id": "bex", "system": "frontier", "name": "Bex", "gear": {"knife": 1}}


@pytest.fixture
def crew():
    crew = Crew(rik={"laser-pistol": 1, "powerclip": 1})
    crew.bex = f"m{crew.do(REFEREE, 'recruit', opponent=BEX, seat=BOB)}"
    return crew


@pytest.mark.parametrize("orders", [None, (), ("start", "end")], ids=["no fight", "brewing", "over"])
def test_it_keeps_a_gun_with_what_is_left_in_it(crew, orders):
    crew.use(RIK, "fired:laser-pistol", 7)
    if orders is not None:
        crew.foes({})
        for order in orders:
            crew.order(order)
    crew.give(ANN, RIK, crew.bex, "laser-pistol")
    if orders is not None:
        crew.moved(REFEREE, "clear-fight")
    assert (1, "Powerclip", "13 of 20 SEU left") in crew.has(crew.bex)
    crew.give(BOB, crew.bex, TESS, "laser-pistol")
    assert crew.has(crew.bex) == [(1, "Knife", "")] and not fault(crew.campaign)


def test_only_its_player_takes_from_it_until_it_is_dead(crew):
    assert not goods_view(crew.campaign, ANN).companions
    with pytest.raises(NotAllowed):
        crew.give(ANN, crew.bex, RIK, "knife")
    crew.foes({})
    crew.fell(crew.bex)
    assert not goods_view(crew.campaign, ANN).fallen
    with pytest.raises(NotAllowed):
        crew.give(ANN, RIK, crew.bex, "powerclip")
    crew.give(ANN, crew.bex, RIK, "knife")
    assert crew.gear(RIK)["knife"] == 1


def test_a_gift_to_it_is_undone_whole(crew):
    before = totals(crew.campaign)
    crew.moved(ANN, "undo", event=crew.give(ANN, RIK, crew.bex, credits=30))
    assert totals(crew.campaign) == before and crew.campaign.characters[RIK].count("credits") == 100
