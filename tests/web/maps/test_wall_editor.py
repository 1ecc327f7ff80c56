"""The wall editor's address, at the table and in the workshop."""

from datetime import UTC, datetime
from io import BytesIO

import pytest
from PIL import Image

from farstar.web.storage import backups
from tests.web.campaign_files import exported, imported, opened, parts_of
from tests.web.maps import dialog
from tests.web.maps.dialog import YARD, draw, editor, press, upload
from tests.web.maps.drawing import cells, squares
from tests.web.server import Seat, Server
from tests.web.workshop.tabs import Tab

ROOM, DOOR = ("room", 1, 1, 5, 4), ("door", 5, 2, 5, 3)


@pytest.fixture
def address(referee):
    referee.quick()
    upload(referee)
    return editor(referee)


def test_a_preview_stores_nothing_and_a_save_is_one_entry_however_often_it_is_sent(referee, ann, address):
    before = referee.lines()
    lines = draw(referee.client, address, ROOM, DOOR, preview="").json()["lines"]
    assert ["door", [[5, 2], [5, 3]]] in lines and referee.lines() == before
    for _ in range(2):
        assert draw(referee.client, address, ROOM, DOOR, at="2,2", seeing="sight").headers["Farstar-Done"]
    assert [line for line in referee.lines() if line not in before] == ["drew on Yard"]
    assert cells(ann.get("/map"), "explored") == squares(1, 1, 5, 4)
    assert sum("pictures/" in name for name in parts_of(exported(referee))) == 1


def test_two_tabs_add_up_unless_one_has_changed_the_grid(referee, address):
    began = {"columns": 12, "seen_columns": 12}
    draw(referee.client, address, ROOM, grid=began).raise_for_status()
    draw(referee.client, address, DOOR, grid=began).raise_for_status()
    draw(referee.client, address, grid=began | {"columns": 24}).raise_for_status()
    assert "your drawing is kept" in draw(referee.client, address, ("wall", 0, 0, 1, 1), grid=began).text
    assert [door["id"] for door in referee.get("/map")["doors"]] == ["10,5"]


def test_the_editor_keeps_to_its_map_when_another_comes_into_use(referee, address):
    press(referee, dialog.opened(referee), "Open ground")
    assert "only on a picture" in referee.client.get(f"{referee.url}/maps/walls").text
    draw(referee.client, address, ROOM, DOOR).raise_for_status()
    assert not referee.get("/map")["doors"]
    press(referee, dialog.opened(referee), "Use Yard")
    assert len(referee.get("/map")["doors"]) == 1


@pytest.mark.parametrize(
    ("stroke", "fields"),
    [
        (("wall", 0, 0, 99, 0), {}),
        (("moat", 0, 0, 1, 0), {}),
        (("wall", 0, 0, float("nan"), 0), {}),
        (ROOM, {"grid": {"columns": 0}}),
        (ROOM, {"at": "40,40"}),
        (ROOM, {"seeing": "double"}),
        (ROOM, {"tracing": "{"}),
    ],
)
def test_a_bad_drawing_changes_nothing(referee, address, stroke, fields):
    assert draw(referee.client, address, DOOR, stroke, **fields).status_code == 422
    assert not referee.get("/map")["doors"]


def test_players_get_neither_the_editor_nor_its_picture(referee, ann, address):
    assert Image.open(BytesIO(referee.client.get(f"{address}&picture").content)).size == (240, 160)
    replies = [ann.client.get(address + more) for more in ("", "&picture")]
    replies += [draw(ann.client, address, ROOM, **more) for more in ({}, {"preview": ""})]
    assert {reply.status_code for reply in replies} == {403}


def test_the_workshop_opens_the_same_editor_and_undoes_a_save_whole(server, ann):
    client = server.client(host=True)
    made = client.post("/adventures/generate", data={"system": "frontier", "seed": 3, "length": "short"})
    tab = Tab(client, f"{made.url.path}?step=maps")
    tab.press("Import map", files={"file": ("Yard.png", YARD)}, columns="12")
    address = next(one["href"] for one in tab.page.all("a") if one.text == "Draw walls and doors")
    key = address.partition("part=")[2]
    assert "Walls of Yard" in client.get(address).text
    assert (
        ann.client.get(f"{address}&picture").status_code == draw(ann.client, address, ROOM).status_code == 403
    )
    for _ in range(2):
        draw(client, address, ROOM, DOOR, grid={"columns": 24, "seen_columns": 12}).raise_for_status()
    chart = tab.stored().maps[key]
    assert (chart.width, [door.ends for door in chart.doors]) == (24, [((5, 2), (5, 3))])
    chart = tab.reload().press("Undo drawing on Yard").stored().maps[key]
    assert (chart.width, chart.doors, chart.walls) == (12, (), ())


def played_on_two_maps(referee):
    referee.client.headers["HX-Request"] = "true"
    referee.quick()
    press(referee, dialog.opened(referee), "New ship")
    upload(referee)
    draw(referee.client, editor(referee), ROOM, DOOR, grid={"columns": 10}, at="2,2", seeing="sight")
    referee.do("door", door="5,2.5", state="open")
    del referee.client.headers["HX-Request"]
    return held(referee)


def held(referee):
    charts = opened(exported(referee))[0].maps
    assert [(one.name, one.kind) for one in charts.values()] == [("Ship", "interior"), ("Yard", "picture")]
    assert [(one["id"], one["state"]) for one in referee.get("/map")["doors"]] == [("5,2.5", "open")]
    return charts, referee.get("/map")


def test_the_tables_own_maps_survive_export_and_import(referee):
    before = played_on_two_maps(referee)
    copy = imported(referee, exported(referee), twice="both")
    assert copy.campaign != referee.campaign and held(copy) == before
    for entry in sorted(entry["number"] for entry in copy.get("/log"))[:-3:-1]:
        copy.do("undo", event=entry)
    assert (copy.get("/map")["width"], copy.get("/map")["doors"]) == (12, [])


@pytest.mark.slow
def test_the_tables_own_maps_survive_backup_and_restore(tmp_path):
    with Server(tmp_path) as server:
        referee = server.campaign()
        before = played_on_two_maps(referee)
    backups.daily(tmp_path, datetime(2999, 1, 1, tzinfo=UTC))
    (tmp_path / "farstar.sqlite3").write_bytes(b"")
    with Server(tmp_path, "--restore") as server:
        assert held(Seat(server, server.client(host=True), referee.campaign, "referee")) == before
