"""Reading a campaign's timeline from its log. It is kept in memory, and only later events are read again."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime

from django.db.models import Q, QuerySet
from django.db.models.functions import Substr

from farstar.campaign.core.events import EVERYONE, PLAYERS, Event
from farstar.campaign.core.state import Campaign
from farstar.campaign.journal.evenings import EveningView, evenings
from farstar.campaign.journal.timeline import PLAY, TIMED, Played, Timeline
from farstar.campaign.state_check import YEARS
from farstar.rules.sized_cache import SizedCache
from farstar.web.models import StoredEvent, Table
from farstar.web.storage import store

# An event's JSON begins with its number and its time. Reading no more of it keeps a long log quick.
_HEAD_LETTERS, _AT = 80, re.compile(r'"at":"([^"]+)"')
_READ: SizedCache[Timeline] = SizedCache(32)


def evenings_of(table: Table, campaign: Campaign) -> list[EveningView]:
    return evenings(campaign, _timeline(table, campaign.events), datetime.now(UTC))


def _timeline(table: Table, events: int) -> Timeline:
    # A deleted table's id may be used again.
    key = table.id, table.created
    timeline = _READ.get(key, Timeline, lambda empty: 0)
    if timeline.events < events:
        rows = StoredEvent.objects.filter(table=table, number__gt=timeline.events, number__lte=events)
        rows = rows.order_by("number")
        timeline = timeline.extended(events, _played(rows), _told_or_timed(rows))
        _READ.put(key, timeline, timeline.bytes_held)
    return timeline


def _played(rows: QuerySet[StoredEvent]) -> Iterator[Played]:
    public = Q(audience__contains=f"|{EVERYONE}|") | Q(audience__contains=f"|{PLAYERS}|")
    rows = rows.filter(public, _holding(*(f'"kind":"{kind}"' for kind in PLAY)))
    for number, head in rows.values_list("number", Substr("event", 1, _HEAD_LETTERS)):
        with suppress(ValueError):
            at = datetime.fromisoformat(found[1] if (found := _AT.search(str(head))) else "")
            if at.tzinfo and at.year in YEARS:
                yield Played(number, at)


def _told_or_timed(rows: QuerySet[StoredEvent]) -> Iterator[Event]:
    rows = rows.filter(_holding('"kind":"story"', *(f'"shelf":"{shelf}"' for shelf in TIMED)))
    for number, text in rows.values_list("number", "event").iterator():
        with suppress(store.Damaged):
            yield store.read(number, text)


def _holding(*texts: str) -> Q:
    return Q.create([("event__contains", text) for text in texts], Q.OR)
