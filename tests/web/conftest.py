import pytest

from tests.web.server import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for every test that neither stops it nor wears out its allowance. Each makes its own campaign."""
    with Server(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture
def referee(server):
    return server.campaign()


@pytest.fixture
def ann(referee):
    return referee.invite("Ann")
