"""Saving what can be saved of a damaged table. Nothing here changes what is stored."""

from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from functools import reduce
from typing import get_args

from pydantic import ValidationError

from farstar.campaign.core.events import Event, after
from farstar.campaign.core.patches import Arrived, Changed, Edit, Patch, Put, Updated, patched
from farstar.campaign.core.pictures import Pictures, digest_of_picture
from farstar.campaign.core.shelves import Shelf, keys_on, on_shelf, stored_form
from farstar.campaign.core.state import REFEREE, Campaign, Seat
from farstar.campaign.state_check import fault
from farstar.errors import FarstarError, RuleError
from farstar.web.models import SeatHolder, StoredEvent, Table
from farstar.web.storage import pictures, store
from farstar.web.storage.staging import checksum

ROWS_AT_ONCE = 200


def last_good(table: Table) -> Campaign:
    """The campaign as it last stood whole. Raises Damaged, with the cause, if it never did."""
    cause = "Its name and its game cannot be read."
    for start in store.starts(table):
        events, campaign = [], start
        with suppress(FarstarError):
            for event in store.events_after(table, start.events):
                campaign = after(campaign, event)
                events.append(event)
        if not (cause := fault(campaign)):
            return campaign
        # Damage can also leave an event that is read without trouble, but makes no sense to the rules.
        if not fault(campaign := _before_the_fault(start, events)):
            return campaign
    raise store.Damaged(cause)


def _before_the_fault(start: Campaign, events: list[Event]) -> Campaign:
    def faulty(place: int) -> bool:
        return bool(fault(reduce(after, events[: place + 1], start)))

    return reduce(after, events[: bisect_left(range(len(events)), True, key=faulty)], start)


def seats(table: Table) -> dict[str, Seat]:
    """Everyone at the table, those who joined after any damage included."""
    with suppress(store.Damaged):
        return store.current(table).seats
    start = next(store.starts(table), None)
    known = dict(start.seats) if start else {}
    for put in store.puts(table, "seats", start.events + 1 if start else 1):
        if put.after:
            known[put.key] = Seat.model_validate(put.after)
    # The damaged event may be the very one that held a player's name.
    for key in SeatHolder.objects.filter(table=table).exclude(seat__in=known).values_list("seat", flat=True):
        known[key] = Seat(name=f"Player {len(known) + 1}")
    return known


def texts(table: Table, campaign: Campaign) -> Iterator[str]:
    """The text of events that come to `campaign`: the stored ones, or `mended` unless all are known to be whole."""
    if all(stated == checksum(text) for _, text, stated in _rows(table, campaign.events)):
        return (text for _, text, _ in _rows(table, campaign.events))
    return (event.text for event in mended(table, campaign))


def _rows(table: Table, last: int) -> Iterator[tuple[int, str, int | None]]:
    """The number, text and checksum of each event up to `last`. One that is missing has no text."""
    for first in range(1, last + 1, ROWS_AT_ONCE):
        numbers = range(first, min(first + ROWS_AT_ONCE, last + 1))
        rows = StoredEvent.objects.filter(table=table, number__range=(numbers[0], numbers[-1]))
        found = {row[0]: row for row in rows.values_list("number", "event", "checksum")}
        yield from (found.get(number, (number, "", None)) for number in numbers)


def mended(table: Table, campaign: Campaign) -> Iterator[Event]:
    """Events that come to `campaign`, with their pictures. They are the stored ones, unless some are damaged.

    Then each of those has a stand-in, and one more event makes the changes that were lost with them.
    """
    replayed = Campaign(settings=store.founded(table))
    for number, text, _ in _rows(table, campaign.events):
        try:
            event = store.read(number, text).with_pictures(pictures.fetch)
            event, replayed = _fitted(event, replayed, campaign)
        except (store.Damaged, RuleError):
            event = store.stand_in(table, number)
            replayed = after(replayed, event)
        yield _naming_what_it_has(event)
    needed: Pictures = {}
    if patches := tuple(_differences(replayed, campaign, needed)):
        yield Event(
            number=campaign.events + 1,
            at=datetime.now(UTC),
            seat=REFEREE,
            told=(),
            patches=patches,
            pictures=tuple(sorted(needed)),
            attached=needed,
        )


def _fitted(event: Event, replayed: Campaign, final: Campaign) -> tuple[Event, Campaign]:
    """The event as it can follow a loss, and the campaign after it. The last event puts the rest right."""
    with suppress(RuleError):
        return event, after(replayed, event)
    # A character whose arrival was lost must arrive before it can change.
    changed = {patch.character for patch in event.patches if isinstance(patch, Changed)}
    absent = (changed - replayed.characters.keys()) & final.characters.keys()
    arrivals = [Arrived(key=key, character=final.characters[key]) for key in sorted(absent)]
    patches = (*arrivals, *(_without_misfit(patch, replayed, event) for patch in event.patches))
    event = event.model_copy(update={"patches": patches})
    return event, after(replayed, event)


def _without_misfit(patch: Patch, replayed: Campaign, event: Event) -> Patch:
    """A difference from a lost state cannot be made. It keeps its steps back, so it can still be undone."""
    if isinstance(patch, Edit | Updated):
        try:
            patched(replayed, patch, event.attached)
        except (RuleError, ValidationError):
            return patch.model_copy(update={"delta": patch.delta.model_copy(update={"forward": ()})})
    return patch


def _naming_what_it_has(event: Event) -> Event:
    """A lost picture was attached as its grey stand-in, which has another hash."""
    text, attached = "", Pictures()
    for digest, picture in event.attached.items():
        actual = digest_of_picture(picture)
        attached[actual] = picture
        if actual != digest:
            text = (text or event.text).replace(digest, actual)
    return Event.model_validate_json(text).with_pictures(attached.__getitem__) if text else event


def _differences(old: Campaign, new: Campaign, needed: Pictures) -> Iterator[Patch]:
    for key, character in new.characters.items():
        if old.characters.get(key) != character:
            yield Arrived(key=key, character=character)
    for shelf in get_args(Shelf):
        for key in dict.fromkeys([*keys_on(old, shelf), *keys_on(new, shelf)]):
            was, now = on_shelf(old, shelf, key), on_shelf(new, shelf, key)
            if was != now:
                before, left = stored_form(shelf, was, needed), stored_form(shelf, now, needed)
                yield Put(shelf=shelf, key=key, before=before, after=left)
