"""A frozen database opens with its adventure's history, which still undoes and redoes."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.web.server import Server
from tests.web.workshop.tabs import Tab

SAMPLES = Path(__file__).parents[2] / "samples"


@pytest.mark.slow
@pytest.mark.parametrize(("sample", "redone"), [("v3-workshop", []), ("v4", ["A map"])])
def test_old_changes_are_undone_and_redone(tmp_path, sample, redone):
    with closing(sqlite3.connect(tmp_path / "farstar.sqlite3")) as database:
        database.executescript((SAMPLES / f"database-{sample}.sql").read_text("utf-8"))
        (key,) = database.execute("SELECT id FROM web_kept").fetchone()

    def state():
        made = tab.stored()
        return made.goal, [check.why for check in made.events[0].checks], [clue.name for clue in made.clues]

    with Server(tmp_path) as server:
        tab = Tab(server.client(host=True), f"/adventures/{key}?part=door")
        assert state() == ("Free the keeper.", ["Pick it"], [])
        tab.press("Undo deleting A note").press("Undo removing a check").press("Undo editing the goal")
        assert state() == ("", ["Force it", "Pick it"], ["A note"])
        while "disabled" not in tab.button("Redo"):
            tab.press("Redo")
        assert state() == ("Free the keeper.", ["Pick it"], redone)
