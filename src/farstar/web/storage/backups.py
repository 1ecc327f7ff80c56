"""The database's file: telling whether it is whole, copying it to `backups/`, and putting a copy back."""

import shutil
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from threading import Event, Thread

from farstar.errors import FileError

DATABASE = "farstar.sqlite3"
# SQLite keeps the latest changes beside the database, in files with these endings.
ENDINGS = ("", "-wal", "-shm", "-journal")
DAILY_KEPT = 7
SECONDS_BETWEEN_LOOKS = 600
HOLDS_ANYTHING = (
    "SELECT 1 FROM web_table UNION ALL SELECT 1 FROM web_unfinished UNION ALL SELECT 1 FROM web_kept"
)


def files_of(database: Path) -> list[Path]:
    beside = (database.with_name(database.name + ending) for ending in ENDINGS)
    return [path for path in beside if path.exists()]


def flaw(database: Path) -> str:
    """What is wrong with a database, if anything. Looking changes nothing in it."""
    if not database.exists():
        return "is missing"
    # SQLite would take an empty file for a new database.
    if not database.stat().st_size:
        return "is empty"
    try:
        with _reading(database) as opened:
            (verdict,) = opened.execute("PRAGMA integrity_check(1)").fetchone()
            migrated = opened.execute("SELECT 1 FROM django_migrations").fetchone()
            (page,) = opened.execute("PRAGMA page_size").fetchone()
    except (sqlite3.Error, UnicodeDecodeError) as error:
        return f"is damaged ({error})"
    # SQLite would read the lost end of the last page as zeros.
    if database.stat().st_size % page:
        return "is cut short"
    return "" if verdict == "ok" and migrated else "is damaged"


def check(folder: Path, restore: bool = False) -> None:
    """Refuses to go on with a database that is not whole, unless told to `restore` the newest good backup."""
    database = folder / DATABASE
    first_start = not files_of(database) and not _backups(folder)
    if first_start or not (wrong := flaw(database)):
        if restore:
            print("The data is whole, so no backup was restored.")
        return
    good = next((backup for backup in _backups(folder) if not flaw(backup)), None)
    if not (restore and good):
        raise FileError(
            f"Cannot open the data in {folder}: {DATABASE} {wrong}. Nothing was changed.\n"
            + _way_out(folder, good)
        )
    _restore(database, good)


def _way_out(folder: Path, good: Path | None) -> str:
    backups = f"{folder / 'backups'}/"
    if not good:
        return (
            f"There is no good backup in {backups}. If you have a copy elsewhere, put it there and start "
            "Farstar with --restore. To start afresh, rename the whole data folder."
        )
    return (
        f"The newest good backup in {backups} is {good.name}. To restore it, start Farstar again with "
        f"--restore, or move every {DATABASE}* file away and copy the backup in as {DATABASE}. "
        "To start afresh, rename the whole data folder."
    )


def _restore(database: Path, backup: Path) -> None:
    ready = database.with_name("restoring.part")
    aside = backup.with_name(f"damaged-{datetime.now(UTC):%Y-%m-%d-%H%M%S}")
    _copy(backup, ready)
    for path in files_of(database):
        aside.mkdir(exist_ok=True)
        shutil.move(path, aside)
    ready.replace(database)
    print(f"Restored {backup}")
    if aside.exists():
        print(f"The damaged data is kept in {aside}")


def before_migration(folder: Path) -> Path:
    path = folder / "backups" / f"farstar-{datetime.now(UTC):%Y-%m-%d-%H%M%S}.sqlite3"
    _copy(folder / DATABASE, path)
    return path


def daily(folder: Path, now: datetime) -> None:
    """Makes the day's backup if there is none yet. Older ones go only once it is known to be whole."""
    path = folder / "backups" / f"daily-{now:%Y-%m-%d}.sqlite3"
    if path.exists():
        return
    with _reading(folder / DATABASE) as opened:
        if not opened.execute(HOLDS_ANYTHING).fetchone():
            return
    _copy(folder / DATABASE, path)
    # The new one stays even if a wrong clock once dated others after it.
    others = sorted(set(path.parent.glob("daily-????-??-??.sqlite3")) - {path}, reverse=True)
    for old in others[DAILY_KEPT - 1 :]:
        old.unlink()


@contextmanager
def every_day(folder: Path) -> Iterator[None]:
    """Backs up now, and on each new day until the block ends."""
    stop = Event()

    def back_up() -> None:
        try:
            daily(folder, datetime.now(UTC))
        except (FileError, OSError, sqlite3.Error) as error:
            print(f"Today's backup could not be made, and the older ones are kept: {error}", file=sys.stderr)

    def watch() -> None:
        # Looking often, unlike sleeping until midnight, still works after a laptop's lid was shut.
        while not stop.wait(SECONDS_BETWEEN_LOOKS):
            back_up()

    back_up()
    Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        stop.set()


def _backups(folder: Path) -> list[Path]:
    """Newest first. The day is read from the name, since copying a folder changes its files' times."""
    found = (folder / "backups").glob("*.sqlite3")
    return sorted(found, key=lambda path: (path.stem.partition("-")[2][:10], path.stat().st_mtime))[::-1]


def _copy(database: Path, target: Path) -> None:
    """Only a whole copy gets the name. A reader holds up no writer, so the tables play on meanwhile."""
    partial = target.with_name("copying.part")
    target.parent.mkdir(exist_ok=True)
    remove(partial)
    try:
        with _reading(database) as source, closing(sqlite3.connect(partial)) as copy:
            copy.execute("PRAGMA fullfsync=ON")
            source.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")
        if wrong := flaw(partial):
            raise FileError(f"{database} {wrong}.")
        partial.replace(target)
    finally:
        remove(partial)


def remove(database: Path) -> None:
    for path in files_of(database):
        path.unlink()


def _reading(database: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{database.absolute().as_uri()}?mode=ro", uri=True))
