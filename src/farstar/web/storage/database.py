"""Creating the database, or bringing it up to date with a backup first."""

import sqlite3
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from django.db import DatabaseError, connection
from django.db.backends.signals import connection_created
from django.db.migrations.executor import MigrationExecutor
from django.dispatch import receiver

from farstar.errors import FileError
from farstar.web.storage import backups


@receiver(connection_created)
def _read_any_bytes(connection: Any, **_: object) -> None:
    """Bytes that are not text would otherwise fail every query that meets their row."""
    connection.connection.text_factory = partial(str, encoding="utf-8", errors="replace")


def prepare(folder: Path) -> Path | None:
    """Returns the backup, if one was needed. The migrations applied are the database's format version."""
    try:
        if not (folder / backups.DATABASE).exists():
            _create(folder / backups.DATABASE)
        executor = MigrationExecutor(connection)
        applied, known = executor.loader.applied_migrations, executor.loader.graph
        if any(migration not in known.nodes for migration in applied):
            raise FileError(f"The data in {folder} comes from a newer Farstar. Update Farstar to open it.")
        if not executor.migration_plan(known.leaf_nodes()):
            return None
        backup = backups.before_migration(folder)
        executor.migrate(known.leaf_nodes())
        # Gives back the room that a migration frees. On a full disk it is only used again instead.
        with suppress(DatabaseError), connection.cursor() as cursor:
            cursor.execute("VACUUM")
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    except (DatabaseError, sqlite3.Error, OSError) as error:
        raise FileError(
            f"Cannot open the data in {folder}: {error}. Its backups are in {folder / 'backups'}/."
        ) from None
    return backup


def _create(path: Path) -> None:
    """It is built under another name, so that a first start that is killed leaves no half of a database."""
    fresh = path.with_name("creating.part")
    backups.remove(fresh)
    connection.settings_dict["NAME"] = fresh
    executor = MigrationExecutor(connection)
    executor.migrate(executor.loader.graph.leaf_nodes())
    connection.close()
    connection.settings_dict["NAME"] = path
    fresh.replace(path)
