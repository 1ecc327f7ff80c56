"""Rooms that are pasted into an adventure which is there already, and drawn afterwards."""

import pytest

from tests.web.workshop.tabs import Tab, choice, shelved

ROOMS = "1. Porch\nRead aloud: Dust.\n\n2. Hall\nMice."


@pytest.mark.parametrize("system", ["frontier", "frontier-bx", "d30"])
def test_rooms_are_pasted_into_a_setting_given_a_map_and_undone(server, system):
    home = shelved(server.client(host=True), system=system, settings=[{"id": "inn", "name": "Inn"}])
    page = Tab(home.client, f"/adventures/paste?into={home.home.rpartition('/')[2]}")
    read = page.send(page.button("Preview the rooms"), text=ROOMS, setting="inn")
    assert home.stored().rooms == ()
    page.send(page.button("Preview the rooms"), text=ROOMS, setting="inn", choice=choice(read, "Add them"))
    assert [(one.setting, one.key, one.name, one.read_aloud, one.notes) for one in home.stored().rooms] == [
        ("inn", "1", "Porch", "Dust.", ""),
        ("inn", "2", "Hall", "", "Mice."),
    ]

    drawn = home.at("part=inn").press("Draw a map of them", look="cave").stored()
    chart = drawn.maps[drawn.settings[0].map]
    assert (chart.look, [(key.label, key.name) for key in chart.keys]) == (
        "cave",
        [("1", "Porch"), ("2", "Hall")],
    )
    undone = home.reload().press("Undo").press("Undo").stored()
    assert (undone.rooms, undone.maps) == ((), {})
