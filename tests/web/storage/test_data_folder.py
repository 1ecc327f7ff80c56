"""The data folder: one server at a time, no start on a damaged database, and the daily backups."""

import os
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from farstar.errors import FileError
from farstar.web.storage import backups
from tests.web.server import Server

SAMPLE = Path(__file__).parents[2] / "samples" / "database-v3.sql"
DAY_ONE = datetime(2026, 3, 1, tzinfo=UTC)
# Dies as the first table of a new database is made.
KILLED_START = """
import os, pathlib, sys
from django.db.migrations.executor import MigrationExecutor
from farstar.web.server.startup import set_up

MigrationExecutor.record_migration = lambda *_: os._exit(9)
set_up(pathlib.Path(sys.argv[1]))
"""


def overwrite_a_page(path):
    with path.open("r+b") as file:
        file.seek(5 * 4096)
        file.write(b"\xff" * 4096)


DAMAGES = {
    "empty": lambda path: path.write_bytes(b""),
    "half": lambda path: os.truncate(path, path.stat().st_size // 2),
    "one page": lambda path: os.truncate(path, 4096),
    "one byte": lambda path: os.truncate(path, 1),
    "a byte short": lambda path: os.truncate(path, path.stat().st_size - 1),
    "a page overwritten": overwrite_a_page,
    "missing": Path.unlink,
}


@pytest.fixture
def folder(tmp_path):
    with closing(sqlite3.connect(tmp_path / "farstar.sqlite3")) as database:
        database.executescript(SAMPLE.read_text("utf-8"))
    return tmp_path


def refusal(folder, *arguments):
    command = [sys.executable, "-m", "farstar", "serve", "--no-browser", "--port", "0", "--data", folder]
    run = subprocess.run([*command, *arguments], capture_output=True, text=True, timeout=60)
    assert run.returncode == 2 and "Traceback" not in run.stderr
    return run.stderr


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*.sqlite3")}


def names(folder):
    return sorted(path.name for path in (folder / "backups").iterdir())


def campaigns(server):
    return [one["name"] for one in server.client(host=True).get("/api/campaigns").json()]


@pytest.mark.slow
def test_a_second_server_is_refused_before_it_changes_anything_and_the_lock_dies_with_the_first(tmp_path):
    with Server(tmp_path) as first:
        assert "already running" in refusal(tmp_path, "--new-link")
        assert (tmp_path / "referee-secret").read_text() == first.secret
        first.campaign()
        first.process.kill()
    with Server(tmp_path) as second:
        assert campaigns(second) == ["The Rim"]


@pytest.mark.parametrize("damage", DAMAGES)
def test_a_damaged_database_is_refused_untouched_and_can_be_restored(folder, damage):
    backups.daily(folder, DAY_ONE)
    DAMAGES[damage](folder / "farstar.sqlite3")
    before = contents(folder)
    with pytest.raises(FileError, match=r"backups/ is daily-2026-03-01\.sqlite3.*--restore"):
        backups.check(folder)
    assert contents(folder) == before
    backups.check(folder, restore=True)
    backups.check(folder)
    set_aside = [path.read_bytes() for path in folder.glob("backups/damaged-*/farstar.sqlite3")]
    assert set_aside == ([] if damage == "missing" else [before[folder / "farstar.sqlite3"]])


@pytest.mark.slow
def test_an_emptied_database_stops_the_start_and_restoring_brings_the_campaign_back(folder):
    with Server(folder) as server:
        played = campaigns(server)
    (folder / "farstar.sqlite3").write_bytes(b"")
    said = refusal(folder, "--new-link")
    assert "is empty" in said and "backups/" in said
    assert (folder / "farstar.sqlite3").read_bytes() == b""
    with Server(folder, "--restore") as again:
        assert "Restored" in again.said and again.secret == server.secret
        assert campaigns(again) == played != []


def test_restoring_passes_over_a_damaged_backup_and_leaves_whole_data_alone(folder, capsys):
    for day in range(3):
        backups.daily(folder, DAY_ONE + timedelta(day))
    os.truncate(folder / "backups" / "daily-2026-03-03.sqlite3", 5000)
    before = contents(folder)
    backups.check(folder, restore=True)
    assert contents(folder) == before and "no backup was restored" in capsys.readouterr().out
    (folder / "farstar.sqlite3").unlink()
    backups.check(folder, restore=True)
    assert "daily-2026-03-02" in capsys.readouterr().out


def test_with_no_backup_the_message_says_so(folder):
    (folder / "farstar.sqlite3").write_bytes(b"")
    with pytest.raises(FileError, match=r"no good backup in .*backups/"):
        backups.check(folder, restore=True)


def test_a_first_start_that_was_killed_does_not_stop_the_next(tmp_path):
    assert subprocess.run([sys.executable, "-c", KILLED_START, tmp_path]).returncode == 9
    with Server(tmp_path) as server:
        assert server.campaign().do("say", text="Hello")
    assert not list(tmp_path.glob("*.part*"))


def test_seven_daily_backups_are_kept_and_those_of_migrations_stay(folder):
    migration = backups.before_migration(folder)
    for hours in range(0, 10 * 24, 12):
        backups.daily(folder, DAY_ONE + timedelta(hours=hours))
    assert names(folder) == [*(f"daily-2026-03-{day:02}.sqlite3" for day in range(4, 11)), migration.name]
    backups.daily(folder, DAY_ONE - timedelta(1))
    assert len(names(folder)) == 8 and names(folder)[0] == "daily-2026-02-28.sqlite3"


def test_a_database_damaged_while_running_pushes_no_backup_out(folder, capsys):
    for day in range(7):
        backups.daily(folder, DAY_ONE + timedelta(day))
    before = names(folder)
    overwrite_a_page(folder / "farstar.sqlite3")
    with backups.every_day(folder):
        assert names(folder) == before
    assert "backup could not be made" in capsys.readouterr().err


def test_a_running_server_backs_up_without_waiting_for_a_writer(folder, monkeypatch):
    monkeypatch.setattr(backups, "SECONDS_BETWEEN_LOOKS", 0.01)
    with closing(sqlite3.connect(folder / "farstar.sqlite3")) as writer, backups.every_day(folder):
        writer.execute("PRAGMA journal_mode=WAL")
        writer.executescript(
            "UPDATE web_kept SET name = 'Saved'; BEGIN; UPDATE web_kept SET name = 'Not yet'"
        )
        (today,) = (folder / "backups").glob("daily-*")
        today.rename(today.with_name("daily-2026-03-01.sqlite3"))
        for _ in range(3000):
            if today.exists():
                break
            time.sleep(0.01)
    with closing(sqlite3.connect(today)) as copy:
        assert copy.execute("SELECT DISTINCT name FROM web_kept").fetchall() == [("Saved",)]
