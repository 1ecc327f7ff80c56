import pytest

from tests.web.support import together


@pytest.mark.parametrize(
    ("system", "choose"), [("frontier", {"race": "human"}), ("frontier-bx", {}), ("d30", {})]
)
def test_no_two_share_a_first_name_even_when_made_at_once(server, system, choose):
    referee = server.campaign(system)
    together(*[lambda: referee.quick(**choose)] * 20)
    assert len({one["name"].split()[0] for one in referee.get()["party"]}) == 20


def test_a_request_repeated_after_others_have_joined_makes_one_character(referee, ann):
    def press():
        reply = ann.client.post(f"/characters/quick?table={ann.campaign}", headers={"Idempotency-Key": "tap"})
        return reply.raise_for_status().url.path

    first = press()
    referee.quick(name=referee.get()["party"][0]["name"])
    assert press() == first
    assert len(referee.get()["party"]) == 2
