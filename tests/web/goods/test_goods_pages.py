"""The Goods page and its API, from each seat."""

from concurrent.futures import ThreadPoolExecutor

import pytest

MARKUP = "<b>Idol</b>"


def fallen_pirate(referee, system, gear):
    referee.do("new-fight")
    pirate = {"id": "pirate", "system": system, "name": "Pirate", "gear": gear}
    referee.do("fight", order={"do": "add", "opponent": pirate})
    referee.do("fight", order={"do": "damage", "who": ["pirate-1"], "points": 500})


@pytest.mark.parametrize("system", ["frontier", "frontier-bx", "d30"])
def test_of_four_who_grab_at_once_one_gets_it(server, system):
    referee = server.campaign(system)
    players = [referee.invite(name) for name in ("Ann", "Bob", "Cy", "Di")]
    fallen_pirate(referee, system, {"sword": 1})
    with ThreadPoolExecutor(4) as pool:
        replies = list(
            pool.map(lambda one: one.send("give", source="pirate-1", to="locker", item="sword"), players)
        )
    assert sorted(reply.status_code for reply in replies) == [200, 422, 422, 422]
    assert sum("got there first" in reply.text for reply in replies) == 3
    goods = players[0].get("/goods")
    assert [(lot["name"], lot["count"]) for lot in goods["locker"]["lots"]] == [("Sword", 1)]
    assert goods["fallen"][0]["lots"] == []


def test_each_seat_gets_only_its_own_pages(server):
    referee = server.campaign()
    ann, bob = referee.invite("Ann"), referee.invite("Bob")
    anns, bobs = ann.quick(), bob.quick()
    bob.do("change", character=bobs, action={"do": "gain", "item": "Xyzzy", "own": {"name": "Xyzzy"}})
    referee.do("find", own={"name": MARKUP, "about": MARKUP})
    page = ann.client.get(f"{ann.url}/goods", params={"for": bobs}).raise_for_status().text
    panel = page.partition('id="goods"')[2].partition('id="log"')[0]
    assert "Xyzzy" not in panel
    assert MARKUP not in page
    assert f'value="{anns}"' in panel
    for query in (f"give?source={bobs}&item=own-xyzzy", f"everything?source={bobs}", "find", "split?pay"):
        assert ann.client.get(f"{ann.url}/goods/ask/{query}").status_code == 403
        assert referee.client.get(f"{ann.url}/goods/ask/{query}").status_code == 200
        assert referee.client.get(f"{ann.url}-as-{ann.seat}/goods/ask/{query}").status_code == 403
    assert ann.client.get(f"{ann.url}/goods/ask/give?source=locker&item=rope").status_code == 404


def test_an_item_of_a_removed_pack_breaks_no_page(server):
    referee = server.campaign()
    rock = {"id": "moon-rock", "name": "Moon rock", "category": "Gear", "cost": 5}
    referee.do("packs", attach=[{"name": "Rocks", "system": "frontier", "add": {"gear": [rock]}}])
    referee.do("find", item="moon-rock")
    referee.do("packs", remove=["Rocks"])
    for path in ("goods", "goods/ask/give?source=locker&item=moon-rock"):
        assert (
            "rules that are not in use" in referee.client.get(f"{referee.url}/{path}").raise_for_status().text
        )
