import pytest

from tests.web.server import Server


@pytest.fixture
def own_server(tmp_path):
    """For a test that looks into the database, and so shares it with no other."""
    with Server(tmp_path) as server:
        yield server
