import pytest


@pytest.fixture
def referee(server):
    """Its requests say that a page's script sent them, so that a refusal comes as plain words."""
    seat = server.campaign()
    seat.client.headers["HX-Request"] = "true"
    return seat
