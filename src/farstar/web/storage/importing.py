"""Bringing a whole campaign in, from a file or out of a damaged one, while the other tables play on.

It is staged apart, then copied in small batches under an owner that no visitor is, and last handed to its
real owner in one transaction. What a failure or a crash leaves behind is therefore never seen, and is cleared.
"""

import json
import shutil
import sqlite3
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from threading import Lock
from time import monotonic, sleep
from typing import IO, Any

from django.core.files.uploadedfile import TemporaryUploadedFile, UploadedFile
from django.db import connection
from django.utils import timezone

from farstar.campaign.core.events import after
from farstar.campaign.core.state import Campaign
from farstar.campaign.table.party import AlreadyHere
from farstar.errors import FileError
from farstar.formats.native.campaigns import open_campaign
from farstar.web.models import HistoryPage, Snapshot, StoredEvent, Table
from farstar.web.server.access import Visitor, successor
from farstar.web.storage import copies, founding, pictures, progress, salvage, seating, staging, store
from farstar.web.storage.progress import Progress

# The owner of a table that is still being copied in.
ARRIVING = "arriving"
SCRATCH = "importing"
# A file that unpacks to less is checked in less time than another process takes to start.
SMALL_FILE_BYTES = 512 * 1024
ROWS_CLEARED_AT_ONCE = 500
_COPY_A_BATCH = (
    "INSERT INTO web_logged (table_id, number, audience, checksum, event) "
    "SELECT %(table)s, number, audience, checksum, event FROM staged.events WHERE batch = %(batch)s",
    "INSERT INTO web_historypage (table_id, name, entries) "
    "SELECT %(table)s, name, entries FROM staged.pages WHERE batch = %(batch)s",
    "INSERT INTO web_storedpicture (digest, data) SELECT digest, data FROM staged.pictures WHERE batch = %(batch)s "
    "ON CONFLICT (digest) DO UPDATE SET data = excluded.data WHERE data != excluded.data",
    "INSERT INTO web_pictureholder (holder, picture_id) "
    "SELECT %(holder)s, digest FROM staged.pictures WHERE batch = %(batch)s",
)
# One at a time, which bounds the memory, and lets a repeated request find what the first one made.
_TURN = Lock()


def import_campaign(
    visitor: Visitor, upload: "UploadedFile[bytes]", twice: founding.Twice, once: str
) -> Table:
    """Checks a campaign's file and stores it.

    Args:
        visitor: The referee.
        upload: The file, of any version.
        twice: What to do if the campaign is here already.
        once: Makes a repeated request act once, and is the key under which its progress is reported.

    Returns:
        The new table. An update makes a new one too, and puts the old in the bin.

    Raises:
        AlreadyHere: With the question to ask, if the campaign is here and `twice` is None.
        FileError: If the file is refused or cannot be saved. Nothing has changed.
    """
    key = visitor.new_id(once)
    progress.report(once, Progress())
    with _scratch() as path:
        if made := Table.objects.filter(id=key).first():
            return made
        _stage(upload, path, lambda share: progress.report(once, Progress("checking", share)))
        staged = staging.summary_of(path)
        table = founding.campaign_table(key, staged.origin, staged.founded)

        def twin() -> copies.Copy | None:
            found = copies.in_play(visitor, table)
            if found and not twice:
                raise AlreadyHere(copies.campaign_question(found, staged, path))
            return found

        twin()
        with _copied_in(table, path, staged, lambda share: progress.report(once, Progress("saving", share))):
            # Asked again, since one may have come out of the bin meanwhile.
            if (replaced := twin()) and twice == "update":
                seating.hand_over(replaced.table, table)
    return table


def recover(visitor: Visitor, damaged: Table) -> Table:
    """A new copy up to the last good event takes its place, and the damaged one waits in the bin as it is."""
    founded = store.founded(damaged)
    table = Table(
        id=visitor.new_id(""),
        origin=damaged.origin,
        owner=damaged.owner,
        solo=damaged.solo,
        founded=founded.model_dump_json(),
    )
    with _scratch() as path:
        damaged.refresh_from_db()
        if damaged.deleted:  # By a second press, or in another tab.
            return successor(visitor, damaged.id) or damaged
        with closing(staging.Stage(path)) as stage:
            campaign = Campaign(settings=founded)
            for event in salvage.mended(damaged, salvage.last_good(damaged)):
                campaign = stage.add(event, after(campaign, event))
            stage.finish(damaged.origin, founded, campaign)
        with _copied_in(table, path, staging.summary_of(path), lambda share: None):
            seating.hand_over(damaged, table, everyone=True)
    return table


def clear_unfinished() -> None:
    """Removes what is left of any import that did not finish. None may be running."""
    for key in Table.objects.filter(owner=ARRIVING).values_list("id", flat=True):
        for rows in StoredEvent.objects.filter(table=key), HistoryPage.objects.filter(table=key):
            while rows.exists():
                with _taking_turns():
                    rows.filter(
                        id__in=list(rows.values_list("id", flat=True)[:ROWS_CLEARED_AT_ONCE])
                    ).delete()
        with store.writing():
            pictures.let_go([pictures.of_table(key)])
            Table.objects.filter(id=key).delete()
        store.forget(key)
    shutil.rmtree(_scratch_folder(), ignore_errors=True)


def _scratch_folder() -> Path:
    """Beside the database, since the system's own temporary folder may be held in memory."""
    return Path(connection.settings_dict["NAME"]).with_name(SCRATCH)


@contextmanager
def _scratch() -> Iterator[Path]:
    """The path for a staged campaign, once it is this import's turn."""
    with _TURN:
        clear_unfinished()
        try:
            _scratch_folder().mkdir(exist_ok=True)
            with TemporaryDirectory(dir=_scratch_folder(), ignore_cleanup_errors=True) as folder:
                yield Path(folder, "staged.sqlite3")
        except (OSError, sqlite3.OperationalError) as error:
            raise store.not_saved(error) from None
        finally:
            # On a full disk even this may fail. Then the next import or start does it.
            with suppress(store.NotSaved):
                clear_unfinished()


def _stage(upload: "UploadedFile[bytes]", path: Path, report: Callable[[float], None]) -> None:
    source = (upload.name or "The file")[:100]
    if (upload.size or 0) <= SMALL_FILE_BYTES and (
        file := open_campaign(upload, source)
    ).size <= SMALL_FILE_BYTES:
        staging.stage_file(file, path, report)
        return
    with ExitStack() as stack:
        if isinstance(upload, TemporaryUploadedFile):
            on_disk: IO[bytes] = upload
        else:
            on_disk = stack.enter_context(TemporaryFile(dir=path.parent))
            on_disk.writelines(upload.chunks())
        on_disk.flush()
        _stage_apart(on_disk, source, path, report)


def _stage_apart(file: IO[bytes], source: str, path: Path, report: Callable[[float], None]) -> None:
    command = [sys.executable, "-P", "-m", staging.__name__, str(path), json.dumps(source)]
    news: dict[str, Any] = {}
    with subprocess.Popen(command, stdin=file, stdout=subprocess.PIPE) as process:
        for line in process.stdout or ():
            # A rule system from elsewhere may print as it loads.
            with suppress(ValueError, TypeError):
                news |= json.loads(line)
                report(news.get("share", 0))
    if "unsaved" in news:
        raise store.not_saved(news["unsaved"])
    if "staged" not in news:
        raise FileError(news.get("refused", f"Reading {source} was stopped part way. Nothing has changed."))


@contextmanager
def _copied_in(
    table: Table, path: Path, staged: staging.Summary, report: Callable[[float], None]
) -> Iterator[None]:
    """Stores the staged campaign as `table`. The block is part of the transaction that makes it appear."""
    owner, invitation, table.owner, table.invitation = table.owner, table.invitation, ARRIVING, ""
    with store.writing():
        table.save(force_insert=True)
    holder = pictures.of_table(table.id)
    with connection.cursor() as cursor:
        cursor.execute("ATTACH %s AS staged", [str(path)])
        try:
            for batch in range(staged.batches):
                with _taking_turns():
                    for statement in _COPY_A_BATCH:
                        cursor.execute(statement, {"table": table.id, "holder": holder, "batch": batch})
                report((batch + 1) / staged.batches)
        finally:
            cursor.execute("DETACH staged")
    with store.writing():
        table.owner, table.invitation, table.created = owner, invitation, timezone.now()
        table.save()
        Snapshot(table=table, campaign=staged.snapshot).save()
        yield


@contextmanager
def _taking_turns() -> Iterator[None]:
    """One write, and then as long again for everyone else's."""
    start = monotonic()
    with store.writing():
        yield
    sleep(min(monotonic() - start, 0.05))
