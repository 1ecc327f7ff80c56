"""Saving what can be saved of a damaged table. Nothing here changes what is stored."""

from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from functools import reduce
from typing import get_args

from farstar.campaign.core.events import Arrived, Changed, Event, Patch, Put, Shelf, after, stored
from farstar.campaign.core.state import REFEREE, Campaign, Seat
from farstar.campaign.state_check import fault
from farstar.errors import FarstarError
from farstar.web.models import SeatHolder, StoredEvent, Table
from farstar.web.storage import store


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


def record(table: Table, campaign: Campaign) -> list[str]:
    """Events that come to `campaign`, as JSON. They are the stored ones, unless some of those are damaged.

    Then each of those has a stand-in, and one more event makes the changes that were lost with them.
    """
    rows = dict(
        StoredEvent.objects.filter(table=table, number__lte=campaign.events).values_list("number", "event")
    )
    numbers = range(1, campaign.events + 1)
    with suppress(store.Damaged):
        for number in numbers:
            store.read(number, rows.get(number, ""))
        return [rows[number] for number in numbers]
    events, replayed = [], Campaign(settings=store.founded(table))
    for number in numbers:
        try:
            event = store.read(number, rows.get(number, ""))
        except store.Damaged:
            event = store.stand_in(table, number)
        # A character whose arrival was lost must arrive before it can change. The last event puts it right.
        changed = {patch.character for patch in event.patches if isinstance(patch, Changed)}
        absent = (changed - replayed.characters.keys()) & campaign.characters.keys()
        arrivals = [Arrived(key=key, character=campaign.characters[key]) for key in sorted(absent)]
        event = event.model_copy(update={"patches": (*arrivals, *event.patches)})
        replayed = after(replayed, event)
        events.append(event)
    if patches := tuple(_differences(replayed, campaign)):
        events.append(
            Event(number=campaign.events + 1, at=datetime.now(UTC), seat=REFEREE, told=(), patches=patches)
        )
    return [event.model_dump_json() for event in events]


def _differences(old: Campaign, new: Campaign) -> Iterator[Patch]:
    for key, character in new.characters.items():
        if old.characters.get(key) != character:
            yield Arrived(key=key, character=character)
    for shelf in get_args(Shelf):
        keys = [""] if shelf == "settings" else {**getattr(old, shelf), **getattr(new, shelf)}
        for key in keys:
            before, now = stored(old, shelf, key), stored(new, shelf, key)
            if before != now:
                yield Put(shelf=shelf, key=key, before=before, after=now)
