import pytest

from tests.campaign.players import Table


@pytest.fixture
def table():
    return Table()
