"""Keeping campaigns. A command is acknowledged only once its event is on disk."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from functools import lru_cache, reduce
from hashlib import sha256
from itertools import starmap
from threading import RLock

from django.db import OperationalError, transaction
from django.db.models import Q, QuerySet
from pydantic import ValidationError

from farstar.campaign.core.commands import Bring, Command
from farstar.campaign.core.events import EVERYONE, PLAYERS, Announcement, Event, Put, Shelf, after
from farstar.campaign.core.state import REFEREE, Campaign, Settings
from farstar.campaign.deciding import decide
from farstar.campaign.state_check import try_event, try_party, try_undo
from farstar.errors import FarstarError, FileError, RuleError
from farstar.formats.native.portraits import check_portrait
from farstar.web.models import Snapshot, StoredEvent, Table
from farstar.web.server import notify
from farstar.web.server.real_dice import typed_or_random

SNAPSHOT_EVERY = 100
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


@contextmanager
def writing() -> Iterator[None]:
    try:
        with _WRITER, transaction.atomic():
            yield
    except OperationalError as error:
        raise NotSaved(
            f"That could not be saved on the referee's computer: {error}. Nothing has changed."
        ) from None


def new_code() -> str:
    return secrets.token_urlsafe(12)


@lru_cache(maxsize=256)
def _held(key: str) -> list[Campaign]:
    """A box for the latest state known. It is empty if the table is damaged."""
    table = Table.objects.get(id=key)
    for start in starts(table):
        with suppress(FarstarError):
            campaign = reduce(after, events_after(table, start.events), start)
            try_party(campaign)
            return [campaign]
    return []


def current(table: Table) -> Campaign:
    if not (box := _held(table.id)):
        whose = "Your" if table.solo else "The referee's"
        raise Damaged(f"{name_of(table)} is damaged. {whose} home page offers it up to its last good entry.")
    known = box[0]
    campaign = reduce(after, events_after(table, known.events), known)
    _hold(table, campaign)
    return campaign


def _hold(table: Table, campaign: Campaign) -> None:
    """Waits for the commit, so that memory never knows of an event that the disk refused."""
    box = _held(table.id)
    transaction.on_commit(lambda: box.__setitem__(0, campaign))


def starts(table: Table) -> Iterator[Campaign]:
    """Where a replay can start from, as far as they can be read: the snapshot, and then the founding."""
    if snapshot := _snapshot(table):
        yield snapshot
    with suppress(Damaged):
        yield Campaign(settings=founded(table))


def _snapshot(table: Table) -> Campaign | None:
    row = Snapshot.objects.filter(table=table).first()
    with suppress(ValidationError):
        return Campaign.model_validate_json(row.campaign) if row else None
    return None


def founded(table: Table) -> Settings:
    """If its own record is damaged, the first change of settings holds them too, or else the snapshot."""
    with suppress(ValidationError):
        return Settings.model_validate_json(table.founded)
    if first := next(puts(table, "settings"), None):
        return Settings.model_validate(first.before)
    if snapshot := _snapshot(table):
        return snapshot.settings
    raise Damaged("Its name and its game cannot be read.")


def name_of(table: Table) -> str:
    """Even of a damaged table. The home of one character goes by that character's name."""
    for campaign in _held(table.id):
        return next((one.name for one in campaign.party.values() if table.solo), campaign.settings.name)
    if changes := list(puts(table, "settings")):
        return Settings.model_validate(changes[-1].after).name
    with suppress(Damaged):
        return founded(table).name
    return "A character" if table.solo else "A campaign"


@lru_cache(maxsize=512)
def _parsed(event: str) -> Event:
    return Event.model_validate_json(event)


def read(number: int, text: str) -> Event:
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
    """Oldest first. Raises Damaged on reaching one that cannot be read."""
    rows = StoredEvent.objects.filter(table=table, number__gt=number).order_by("number")
    return starmap(read, rows.values_list("number", "event"))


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
    """The changes to one shelf that can be read, oldest first."""
    for event in mentioning(table, f'"shelf":"{shelf}"', first):
        yield from (patch for patch in event.patches if isinstance(patch, Put) and patch.shelf == shelf)


def perform(
    table: Table,
    seat: str,
    command: Command,
    faces: str | None = None,
    once: str = "",
    also: Callable[[Event], object] = lambda event: None,
) -> Event:
    """Gives a command. A repeat with the same `once` gets the first event back. `also` joins the transaction."""
    if portrait := getattr(command.character if isinstance(command, Bring) else command, "portrait", None):
        check_portrait(portrait)
    key = sha256(f"{seat} {once} {faces} {command.model_dump_json()}".encode()).hexdigest() if once else None
    with writing():
        if key and (row := StoredEvent.objects.filter(table=table, once=key).first()):
            return read(row.number, row.event)
        campaign = before = current(table)
        with typed_or_random(faces) as roller:
            event = decide(
                campaign, seat, command, roller, datetime.now(UTC), lambda number: recall(table, number)
            )
        row = _row(table, event, key)
        # An event that could not be read back would shut the campaign for good, so it is read first.
        campaign = after(campaign, _parsed(row.event))
        if event.undoes and event.patches:
            try_undo(before, campaign)
        row.save()
        # A long campaign's snapshot is large, so it is written less often.
        if event.number % (SNAPSHOT_EVERY * (1 if event.number < 5000 else 10)) == 0:
            Snapshot(table=table, campaign=campaign.model_dump_json()).save()
        also(event)
        _hold(table, campaign)
        transaction.on_commit(lambda: notify.ring(table.id))
    return event


def found(table: Table, campaign: Campaign, events: Sequence[Event] = ()) -> Table:
    """Stores a new table whole. `campaign` is what its events come to."""
    with writing():
        if existing := Table.objects.filter(id=table.id).first():
            return existing
        table.save(force_insert=True)
        StoredEvent.objects.bulk_create((_row(table, event) for event in events), batch_size=500)
        Snapshot(table=table, campaign=campaign.model_dump_json()).save()
    return table


def set_deleted(table: Table, deleted: bool) -> None:
    with writing():
        Table.objects.filter(id=table.id).update(deleted=deleted)
        transaction.on_commit(lambda: notify.ring(table.id))


def _row(table: Table, event: Event, once: str | None = None) -> StoredEvent:
    audience = "".join(f"|{to}|" for to in {told.to for told in event.told})
    return StoredEvent(
        table=table, number=event.number, audience=audience, once=once, event=event.model_dump_json()
    )
