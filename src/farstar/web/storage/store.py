"""Keeping campaigns. A command is acknowledged only once its event is on disk."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial, reduce
from hashlib import sha256
from threading import RLock

from django.db import OperationalError, transaction
from django.db.models import Q, QuerySet
from pydantic import ValidationError

from farstar.adventure.maps import PictureMap
from farstar.adventure.picture_files import check_illustration
from farstar.campaign.commands import Command
from farstar.campaign.commands.journal_commands import WriteEntry
from farstar.campaign.commands.table_commands import Bring, SetPortrait
from farstar.campaign.core import snapshots
from farstar.campaign.core.events import (
    EVERYONE,
    MOST_EVENT_BYTES,
    PLAYERS,
    Announcement,
    Event,
    after,
    replay,
)
from farstar.campaign.core.patches import Put
from farstar.campaign.core.shelves import Shelf, shelved_from
from farstar.campaign.core.state import REFEREE, Campaign, Settings
from farstar.campaign.deciding import decide
from farstar.campaign.state_check import try_event, try_party, try_undo
from farstar.errors import FarstarError, FileError, RuleError
from farstar.formats.native.files import MEGABYTE
from farstar.formats.native.portraits import check_portrait
from farstar.rules.character.history import bytes_held
from farstar.rules.character.model import Entry
from farstar.rules.sized_cache import PARSED, SizedCache, cached_by_size
from farstar.web.models import HistoryPage, Snapshot, StoredEvent, Table
from farstar.web.server import notify
from farstar.web.server.real_dice import typed_or_random
from farstar.web.storage import pictures
from farstar.web.storage.staging import checksum

PAGE = 50
# SQLite makes a second writer sleep and retry. Queueing here is quicker.
_WRITER = RLock()


class NotSaved(FileError):
    """The disk would not take a write, and nothing has changed."""


class Damaged(FileError):
    """Something stored cannot be read or makes no sense. `discard` is the address that puts it in the bin."""

    def __init__(self, message: str, discard: str = "") -> None:
        super().__init__(message)
        self.discard = discard


def not_saved(cause: object) -> NotSaved:
    return NotSaved(f"That could not be saved on the referee's computer: {cause}. Nothing has changed.")


@contextmanager
def writing() -> Iterator[None]:
    """One transaction, which every table waits for, so do slow work before it. Blocks may be nested."""
    try:
        with _WRITER, transaction.atomic():
            yield
    except OperationalError as error:
        raise not_saved(error) from None


def new_code() -> str:
    return secrets.token_urlsafe(12)


@dataclass(frozen=True)
class _Known:
    """The latest state read of a table, or None if it is damaged. Its JSON is about `letters` long."""

    campaign: Campaign | None
    letters: int = 0

    def bytes_held(self) -> int:
        if not (campaign := self.campaign):
            return 0
        maps = campaign.charts.values()
        drawn = [*campaign.portraits.values(), *(one.image for one in maps if isinstance(one, PictureMap))]
        drawn += (entry.picture for entry in campaign.journal.values())
        drawn += (showing.picture for showing in campaign.showing.values())
        drawn += campaign.adventure.pictures.values() if campaign.adventure else ()
        histories = sum(bytes_held(character.history) for character in campaign.characters.values())
        return PARSED * self.letters + sum(map(len, drawn)) + histories


_KNOWN: SizedCache[_Known] = SizedCache(64)


def _known(table: Table) -> _Known:
    return _KNOWN.get(table.id, lambda: _first_read(table), _Known.bytes_held)


def _first_read(table: Table) -> _Known:
    for start, letters in _starts(table):
        with suppress(FarstarError):
            campaign = reduce(after, events_after(table, start.events), start)
            try_party(campaign)
            # An early snapshot says little of the size, but then the campaign is quick to measure.
            if not start.events and campaign.events:
                letters = len(snapshots.take(campaign, _page_reader(table)).text)
            return _Known(campaign, letters)
    return _Known(None)


def current(table: Table) -> Campaign:
    """The campaign as it stands, from memory and any events since. Raises Damaged if it cannot be read.

    It is the whole state, secrets included: show a player only the views made from it.
    """
    known = _known(table)
    if not known.campaign:
        whose = "Your" if table.solo else "The referee's"
        raise Damaged(f"{name_of(table)} is damaged. {whose} home page offers it up to its last good entry.")
    campaign = reduce(after, events_after(table, known.campaign.events), known.campaign)
    if campaign is not known.campaign:
        _remember(table, replace(known, campaign=campaign))
    return campaign


def _remember(table: Table, known: _Known) -> None:
    """Waits for the commit, so that memory never knows of an event that the disk refused."""
    transaction.on_commit(lambda: _KNOWN.put(table.id, known, known.bytes_held()))


def starts(table: Table) -> Iterator[Campaign]:
    """Where a replay can start from, as far as they can be read: the snapshot, and then the founding."""
    return (start for start, _ in _starts(table))


def _starts(table: Table) -> Iterator[tuple[Campaign, int]]:
    if snapshot := _snapshot(table):
        yield snapshot
    with suppress(Damaged):
        yield Campaign(settings=founded(table)), 0


def _snapshot(table: Table) -> tuple[Campaign, int] | None:
    """With the length of its text."""
    if row := Snapshot.objects.filter(table=table).first():
        with suppress(ValueError):
            return snapshots.restore(row.campaign, _page_reader(table), pictures.fetch), len(row.campaign)
    return None


def _save_snapshot(table: Table, campaign: Campaign) -> _Known:
    taken = snapshots.take(campaign, _page_reader(table))
    _save_pages(table, taken.pages)
    Snapshot(table=table, campaign=taken.text).save()
    return _Known(taken.campaign, len(taken.text))


def _save_pages(table: Table, pages: dict[str, bytes]) -> None:
    rows = [HistoryPage(table=table, name=name, entries=page) for name, page in pages.items()]
    HistoryPage.objects.bulk_create(
        rows, update_conflicts=True, unique_fields=("table", "name"), update_fields=("entries",)
    )


def _page_reader(table: Table) -> snapshots.ReadPage:
    return partial(_page, table.id)


@cached_by_size(32, lambda entries, table, name: bytes_held(entries))
def _page(key: str, name: str) -> tuple[Entry, ...]:
    """A page of a character's history. If it is damaged, all the table's pages are made again from its events."""
    page = HistoryPage.objects.filter(table=key, name=name).values_list("entries", flat=True).first()
    with suppress(ValueError):
        if isinstance(page, bytes):
            return snapshots.entries_of(page)
    table = Table.objects.get(id=key)
    with suppress(RuleError, Damaged):
        pages = snapshots.take(replay(founded(table), events_after(table, 0)), _page_reader(table)).pages
        if name in pages:
            with writing():
                _save_pages(table, pages)
            return snapshots.entries_of(pages[name])
    raise Damaged("Some of that character's history is damaged, and cannot be read.")


def founded(table: Table) -> Settings:
    """If its own record is damaged, the first change of settings holds them too, or else the snapshot."""
    with suppress(ValidationError):
        return Settings.model_validate_json(table.founded)
    if first := next(puts(table, "settings"), None):
        return Settings.model_validate(first.before)
    if snapshot := _snapshot(table):
        return snapshot[0].settings
    raise Damaged("Its name and its game cannot be read.")


def name_of(table: Table) -> str:
    """Even of a damaged table. The home of one character goes by that character's name."""
    if campaign := _known(table).campaign:
        return next((one.name for one in campaign.party.values() if table.solo), campaign.settings.name)
    if changes := list(puts(table, "settings")):
        return Settings.model_validate(changes[-1].after).name
    with suppress(Damaged):
        return founded(table).name
    return "A character" if table.solo else "A campaign"


@cached_by_size(16, lambda event, text: PARSED * len(text))
def _parsed(event: str) -> Event:
    return Event.model_validate_json(event)


def read(number: int, text: str) -> Event:
    """The event of a row, without its pictures. Raises Damaged."""
    with suppress(ValidationError, RuleError):
        try_event(event := _parsed(text))
        if event.number == number:
            return event
    raise Damaged(f"Entry {number} is damaged, and cannot be read.")


def stand_in(table: Table, number: int) -> Event:
    """Takes the place of a damaged event that the snapshot has left behind, and changes nothing."""
    told = Announcement(
        to=REFEREE, kind="table", who="", text=f"Entry {number} is damaged, and cannot be read."
    )
    return Event(number=number, at=table.created, seat=REFEREE, told=(told,))


def _legible(table: Table, rows: QuerySet[StoredEvent]) -> Iterator[Event]:
    for number, text in rows.values_list("number", "event"):
        try:
            yield read(number, text)
        except Damaged:
            yield stand_in(table, number)


def events_after(table: Table, number: int) -> Iterator[Event]:
    """Oldest first, with their pictures attached. Raises Damaged on reaching one that cannot be read."""
    rows = StoredEvent.objects.filter(table=table, number__gt=number).order_by("number")
    return (read(*row).with_pictures(pictures.fetch) for row in rows.values_list("number", "event"))


def recall(table: Table, number: int) -> Event | None:
    row = StoredEvent.objects.filter(table=table, number=number).first()
    return read(number, row.event) if row else None


def latest(table: Table) -> Event | None:
    return next(_legible(table, StoredEvent.objects.filter(table=table).order_by("-number")[:1]), None)


def told_to(
    table: Table, seat: str, since: int = 0, until: int | None = None, oldest: bool = False
) -> list[Event]:
    """A page of the events after `since` and up to `until` that this seat hears of, newest first unless `oldest`."""
    rows = StoredEvent.objects.filter(table=table, number__gt=since).exclude(audience="")
    if until is not None:
        rows = rows.filter(number__lte=until)
    if seat != REFEREE:
        rows = rows.filter(
            Q.create([("audience__contains", f"|{to}|") for to in (EVERYONE, PLAYERS, seat)], Q.OR)
        )
    return list(_legible(table, rows.order_by("number" if oldest else "-number")[:PAGE]))


def mentioning(table: Table, text: str, first: int) -> Iterator[Event]:
    """The events from number `first` on whose JSON holds `text`, oldest first."""
    rows = StoredEvent.objects.filter(table=table, number__gte=first, event__contains=text).order_by("number")
    return _legible(table, rows)


def puts(table: Table, shelf: Shelf, first: int = 1) -> Iterator[Put]:
    """The changes that can be read to a shelf of things that are recorded whole, oldest first."""
    for event in mentioning(table, f'"shelf":"{shelf}"', first):
        for patch in event.patches:
            with suppress(ValidationError):
                if isinstance(patch, Put) and patch.shelf == shelf:
                    shelved_from(shelf, patch.key, patch.before, {})
                    shelved_from(shelf, patch.key, patch.after, {})
                    yield patch


def perform(
    table: Table,
    seat: str,
    command: Command,
    faces: str | None = None,
    once: str = "",
    also: Callable[[Event], object] = lambda event: None,
) -> Event:
    """Gives a command, stores its event and wakes the pages that follow the table.

    Args:
        table: Where.
        seat: Who gives it. The caller must have checked that this is the visitor's own seat.
        command: What they ask for.
        faces: Real dice as they were typed, or None to roll.
        once: A repeat with the same key and command does nothing, and gets the first event back.
        also: Is given the event, and joins its transaction.

    Returns:
        The event, secrets included: show a player only its `log_view`.

    Raises:
        RuleError: If the command is refused.
        NotSaved: If the disk is. Either way nothing has changed.
    """
    if portrait := _portrait_in(command):
        check_portrait(portrait)
    if isinstance(command, WriteEntry) and command.picture:
        check_illustration(command.picture)
    request = f"{seat} {once} {faces} {command.model_dump_json()}" if once else ""
    key = sha256(request.encode()).hexdigest()[:24] if request else None

    def earlier(number: int) -> Event | None:
        event = recall(table, number)
        return event.with_pictures(pictures.fetch) if event else None

    with writing():
        if key and (row := StoredEvent.objects.filter(table=table, once=key).first()):
            return read(row.number, row.event)
        before = current(table)
        with typed_or_random(faces) as roller:
            event = decide(before, seat, command, roller, datetime.now(UTC), earlier)
        row = _row(table, event, key)
        # An event that could not be read back would shut the campaign for good, so it is read first.
        campaign = after(before, _parsed(row.event).with_pictures(event.attached.__getitem__))
        if event.undoes and event.patches:
            try_undo(before, campaign)
        known = _Known(campaign, _known(table).letters + len(row.event))
        row.save()
        pictures.hold(pictures.of_table(table.id), event.attached)
        if snapshots.due(campaign):
            known = _save_snapshot(table, campaign)
        also(event)
        _remember(table, known)
        transaction.on_commit(lambda: notify.ring(table.id))
    return event


def _portrait_in(command: Command) -> str | None:
    if isinstance(command, Bring):
        return command.character.portrait
    return command.portrait if isinstance(command, SetPortrait) else None


def found(table: Table, campaign: Campaign, events: Sequence[Event] = ()) -> Table:
    """Stores a new table with its first few events, or returns the one that has its id already.

    `campaign` is what the events come to. A whole campaign's worth goes through `importing` instead.
    """
    with writing():
        if existing := Table.objects.filter(id=table.id).first():
            return existing
        table.save(force_insert=True)
        for event in events:
            _row(table, event).save()
            pictures.hold(pictures.of_table(table.id), event.attached)
        _save_snapshot(table, campaign)
    return table


def forget(key: str) -> None:
    """For a table that is gone, whose id a repeated request may use again."""
    _KNOWN.drop(key)


def set_deleted(table: Table, deleted: bool) -> None:
    with writing():
        Table.objects.filter(id=table.id).update(deleted=deleted)
        transaction.on_commit(lambda: notify.ring(table.id))


def _row(table: Table, event: Event, once: str | None = None) -> StoredEvent:
    text = event.text
    if len(text.encode()) >= MOST_EVENT_BYTES:
        raise RuleError(f"That would change more than {MOST_EVENT_BYTES // MEGABYTE} MB at once.")
    return StoredEvent(
        table=table,
        number=event.number,
        audience=event.audience,
        once=once,
        event=text,
        checksum=checksum(text),
    )
