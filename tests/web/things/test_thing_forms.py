"""The forms of things that the sweeps of the table and the workshop do not reach."""

import re

import pytest

from farstar.formats.native.adventures import ADVENTURE
from farstar.formats.native.bundled import bundled
from tests.web.support import upload
from tests.web.workshop.tabs import Tab
from tests.web.workshop.test_every_form import filled


@pytest.mark.parametrize("use", ["keep", "fight", "place"])
def test_each_use_of_a_built_robot(referee, use):
    form = {"use": use, "settings.name": "Rexford", "settings.model": "combat", "settings.level": 4}
    reply = referee.client.post(f"/build/robot/use?table={referee.campaign}", data=form).raise_for_status()
    assert "Rexford" in reply.text
    assert len([one for one in referee.get("/fight")["combatants"] if one["foe"]]) == (use == "fight")


@pytest.mark.parametrize("part", ["dust", "front-door", "plate", "tally", "safe", "tick", "skimmer"])
def test_each_field_of_a_thing_in_the_workshop_is_read_back(server, part):
    client, file = server.client(host=True), ADVENTURE.dumps(bundled("the-quiet-ledger")[0])
    tab = Tab(client, f"{upload(client, '/adventures/import', file, twice='both').url.path}?part={part}")
    fields = [one["data-field"] for one in tab.page.all(having="data-field")]
    names = {re.sub(r"\d+", "", name): name for name in fields}.values()
    typed = {name: ["3, 3"] if name == "at" else filled(tab.box(name))[name] for name in names}
    for name, values in typed.items():
        assert tab.type(name, *values).status_code == 200, name
        assert set(tab.reload().shows(name)) == set(values) - {""}, name
    assert {"name", "look", "setting"} <= typed.keys()
