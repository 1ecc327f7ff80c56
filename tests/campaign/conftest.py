import pytest

from tests.campaign.table import Table


@pytest.fixture
def table():
    return Table()
