"""What macOS and Safari need of the server, as far as it shows on any system."""

import sqlite3
from contextlib import closing

import pytest

from farstar.web import settings
from tests.web.support import picture, upload


def test_the_database_asks_for_a_full_sync(tmp_path):
    """SQLite ignores a pragma that it does not know, so each is read back. 2 is FULL."""
    with closing(sqlite3.connect(tmp_path / "data")) as database:
        database.executescript(settings.DATABASES["default"]["OPTIONS"]["init_command"])
        flags = [database.execute(f"PRAGMA {name}").fetchone()[0] for name in ("fullfsync", "synchronous")]
    assert flags == [1, 2]


@pytest.mark.parametrize(
    "path",
    ["/campaigns/import", "/characters/import", "/adventures/import", "/opponents/import", "{table}/packs"],
)
def test_a_photo_picked_by_mistake_is_refused_in_words(referee, path):
    """These fields offer every file, since Safari would grey out the right ones."""
    referee.client.headers["HX-Request"] = "true"
    reply = upload(referee.client, path.format(table=referee.url), picture(kind="JPEG"))
    assert reply.status_code == 422 and "upload.json" in reply.text
