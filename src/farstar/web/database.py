"""Bringing the database up to date, with a backup first."""

import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from farstar.errors import FileError


def prepare(folder: Path) -> Path | None:
    """Returns the backup, if one was needed. The migrations applied are the database's format version."""
    try:
        executor = MigrationExecutor(connection)
        applied, known = executor.loader.applied_migrations, executor.loader.graph
        if any(migration not in known.nodes for migration in applied):
            raise FileError(f"The data in {folder} comes from a newer Farstar. Update Farstar to open it.")
        if not executor.migration_plan(known.leaf_nodes()):
            return None
        backup = _back_up(folder) if applied else None
        executor.migrate(known.leaf_nodes())
    except (DatabaseError, sqlite3.Error, OSError) as error:
        raise FileError(f"Cannot open the data in {folder}: {error}.") from None
    return backup


def _back_up(folder: Path) -> Path:
    path = folder / "backups" / f"farstar-{datetime.now():%Y-%m-%d-%H%M%S}.sqlite3"
    path.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(path)) as copy:
        connection.connection.backup(copy)
    return path
