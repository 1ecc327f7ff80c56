"""Looking into a server's database from outside."""

import sqlite3
from contextlib import closing


def sql(folder, statement, *values):
    with closing(sqlite3.connect(folder / "farstar.sqlite3", timeout=30)) as database, database:
        return database.execute(statement, values).fetchall()


def count(folder, table):
    return sql(folder, f"SELECT count(*) FROM web_{table}")[0][0]


def bytes_used(folder):
    pages, free, size = (
        sql(folder, f"PRAGMA {name}")[0][0] for name in ("page_count", "freelist_count", "page_size")
    )
    return (pages - free) * size
