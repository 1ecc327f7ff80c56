"""A character's long history is not in the snapshot, and is all there when someone asks for it."""

import shutil

import pytest

from tests.web.campaign_files import exported, imported
from tests.web.frozen_play import take_a_turn
from tests.web.server import Seat, Server
from tests.web.storage.rows import sql
from tests.web.support import change, upload, value

PAYMENTS = 79


@pytest.fixture(scope="module")
def veteran(tmp_path_factory):
    """A stopped server's folder, the campaign's id, and the character's sheet and file as they were."""
    folder = tmp_path_factory.mktemp("veteran")
    with Server(folder) as server:
        referee = server.campaign()
        referee.quick()
        for number in range(PAYMENTS):
            change(referee, "c1", "pay", credits=1, reason=f"Payment {number}.")
        return folder, referee.campaign, referee.get("/characters/c1"), file_of(referee)


def file_of(referee):
    return referee.client.get(f"{referee.url}/characters/c1/file").raise_for_status().json()


@pytest.fixture
def restart(veteran, tmp_path):
    servers = []

    def restart(*statements):
        shutil.copytree(veteran[0], tmp_path, dirs_exist_ok=True)
        for statement in statements:
            sql(tmp_path, statement)
        servers.append(Server(tmp_path))
        return Seat(servers[0], servers[0].client(host=True), veteran[1], "referee")

    yield restart
    servers[0].stop()


def test_opening_and_acting_read_none_of_it(veteran, restart):
    folder, _, sheet, _ = veteran
    assert "Payment 20." not in sql(folder, "SELECT campaign FROM web_snapshot")[0][0]
    referee = restart("DELETE FROM web_historypage", "DELETE FROM web_logged WHERE number < 25")
    assert referee.get("/characters/c1") == sheet
    for _ in range(12):
        change(referee, "c1", "pay", credits=1)
    assert value(referee, "c1", "credits") == sheet["values"]["credits"]["value"] + 12
    assert "history is damaged" in referee.client.get(f"{referee.url}/characters/c1/history").text


@pytest.mark.parametrize("damage", [(), ("UPDATE web_historypage SET entries = x'00'",)])
def test_it_is_read_undone_and_carried_elsewhere(veteran, restart, damage):
    (_, _, sheet, file), referee = veteran, restart(*damage)
    assert (
        file_of(referee) == file
        and sum("Payment" in entry["summary"] for entry in file["history"]) == PAYMENTS
    )
    assert "Payment 78." in referee.client.get(f"{referee.url}/characters/c1/history").text
    referee.do("undo", event=2)
    assert value(referee, "c1", "credits") == sheet["values"]["credits"]["value"] - 1
    copy = imported(referee, exported(referee), twice="both")
    assert (copy.get("/characters/c1"), file_of(copy)) == (referee.get("/characters/c1"), file_of(referee))


def test_an_update_from_a_file_stores_only_what_differs_and_is_undone(restart):
    referee = restart()
    older = referee.client.get(f"{referee.url}/characters/c1/file").content
    change(referee, "c1", "pay", credits=500)
    newer = file_of(referee)
    upload(
        referee.client, f"/characters/import?table={referee.campaign}", older, twice="update"
    ).raise_for_status()
    ((number, size),) = sql(referee.server.folder, "SELECT max(number), length(event) FROM web_logged")
    assert size < 2000 and len(file_of(referee)["history"]) == len(newer["history"]) - 1
    referee.do("undo", event=number)
    assert file_of(referee) == newer


def test_an_export_gets_round_a_lost_order_and_later_ones_still_undo(restart):
    referee = restart()
    referee.quick()
    referee.do("new-fight")
    lost = referee.do("fight", order={"do": "start"})["number"]
    for _ in range(10):
        take_a_turn(referee)
    before = referee.get("/fight")
    last = referee.do("fight", order={"do": "end-turn"})["number"]
    sql(referee.server.folder, "DELETE FROM web_logged WHERE number IN (?, ?)", lost - 1, lost)
    copy = imported(referee, exported(referee), twice="both")
    assert copy.get("/fight") == referee.get("/fight")
    copy.do("undo", event=last)
    assert copy.get("/fight") == before
