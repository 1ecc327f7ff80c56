"""Keeping campaigns. A command is acknowledged only once its event is on disk."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import lru_cache
from hashlib import sha256
from threading import RLock

from django.db import OperationalError, transaction
from django.db.models import Q

from farstar.campaign.commands import Bring, Command
from farstar.campaign.deciding import decide
from farstar.campaign.events import EVERYONE, PLAYERS, Event, after
from farstar.campaign.state import REFEREE, Campaign, Settings
from farstar.errors import FileError
from farstar.formats.portraits import check_portrait
from farstar.web import bell
from farstar.web.models import Logged, Snapshot, Table
from farstar.web.real_dice import typed_or_random

SNAPSHOT_EVERY = 100
PAGE = 50
# SQLite makes a second writer sleep and retry. Queueing here is quicker.
_WRITER = RLock()


class NotSaved(FileError):
    """The disk would not take a write, and nothing has changed."""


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
def _held(table: str) -> list[Campaign]:
    """A box for the latest state known."""
    if snapshot := Snapshot.objects.filter(table=table).first():
        return [Campaign.model_validate_json(snapshot.campaign)]
    return [Campaign(settings=Settings.model_validate_json(Table.objects.get(id=table).founded))]


def current(table: Table) -> Campaign:
    box = _held(table.id)
    campaign = box[0]
    newer = Logged.objects.filter(table=table, number__gt=campaign.events).order_by("number")
    for event in newer.values_list("event", flat=True):
        campaign = after(campaign, _parsed(event))
    _hold(table, campaign)
    return campaign


def _hold(table: Table, campaign: Campaign) -> None:
    """Waits for the commit, so that memory never knows of an event that the disk refused."""
    box = _held(table.id)
    transaction.on_commit(lambda: box.__setitem__(0, campaign))


@lru_cache(maxsize=512)
def _parsed(event: str) -> Event:
    return Event.model_validate_json(event)


def recall(table: Table, number: int) -> Event | None:
    row = Logged.objects.filter(table=table, number=number).first()
    return _parsed(row.event) if row else None


def told_to(
    table: Table, seat: str, since: int = 0, until: int | None = None, oldest: bool = False
) -> list[Event]:
    """A page of the events after `since` and up to `until` that this seat hears of, newest first unless `oldest`."""
    rows = Logged.objects.filter(table=table, number__gt=since).exclude(audience="")
    if until is not None:
        rows = rows.filter(number__lte=until)
    if seat != REFEREE:
        rows = rows.filter(
            Q.create([("audience__contains", f"|{to}|") for to in (EVERYONE, PLAYERS, seat)], Q.OR)
        )
    page = rows.order_by("number" if oldest else "-number")[:PAGE]
    return [_parsed(event) for event in page.values_list("event", flat=True)]


def mentioning(table: Table, text: str, first: int) -> Iterator[Event]:
    """The events from number `first` on whose JSON holds `text`, oldest first."""
    rows = Logged.objects.filter(table=table, number__gte=first, event__contains=text).order_by("number")
    return map(Event.model_validate_json, rows.values_list("event", flat=True))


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
        if key and (row := Logged.objects.filter(table=table, once=key).first()):
            return _parsed(row.event)
        campaign = current(table)
        with typed_or_random(faces) as roller:
            event = decide(
                campaign, seat, command, roller, datetime.now(UTC), lambda number: recall(table, number)
            )
        row = _row(table, event, key)
        # An event that could not be read back would shut the campaign for good, so it is read first.
        campaign = after(campaign, _parsed(row.event))
        row.save()
        # A long campaign's snapshot is large, so it is written less often.
        if event.number % (SNAPSHOT_EVERY * (1 if event.number < 5000 else 10)) == 0:
            Snapshot(table=table, campaign=campaign.model_dump_json()).save()
        also(event)
        _hold(table, campaign)
        transaction.on_commit(lambda: bell.ring(table.id))
    return event


def found(table: Table, campaign: Campaign, events: Sequence[Event] = ()) -> Table:
    """Stores a new table whole. `campaign` is what its events come to."""
    with writing():
        if existing := Table.objects.filter(id=table.id).first():
            return existing
        table.save(force_insert=True)
        Logged.objects.bulk_create((_row(table, event) for event in events), batch_size=500)
        Snapshot(table=table, campaign=campaign.model_dump_json()).save()
    return table


def set_deleted(table: Table, deleted: bool) -> None:
    with writing():
        Table.objects.filter(id=table.id).update(deleted=deleted)
        transaction.on_commit(lambda: bell.ring(table.id))


def _row(table: Table, event: Event, once: str | None = None) -> Logged:
    audience = "".join(f"|{to}|" for to in {told.to for told in event.told})
    return Logged(
        table=table, number=event.number, audience=audience, once=once, event=event.model_dump_json()
    )
