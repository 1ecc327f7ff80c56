"""A table at one moment, as the streams that were woken together see it."""

from collections.abc import Callable, Hashable
from functools import cached_property
from typing import Any, TypeVar

from farstar.campaign.core.events import Event
from farstar.campaign.core.state import REFEREE
from farstar.web.server.access import Seated, Seating, Visitor
from farstar.web.storage import store

Made = TypeVar("Made")


class Moment:
    """The database is read once for all of them, and whatever several would be sent is made once."""

    def __init__(self, table_id: str) -> None:
        self._table_id = table_id
        self._made: dict[Hashable, Any] = {}

    @cached_property
    def _seating(self) -> Seating:
        return Seating(self._table_id)

    def seat_of(self, visitor: Visitor, watch: str) -> Seated:
        """Raises `Missing` if they have none."""
        return self._seating.seat_of(visitor, watch)

    def display(self, code: str) -> Seated:
        """Raises `Missing` if the display's link has been replaced."""
        return self._seating.display(code)

    def once(self, key: Hashable, make: Callable[[], Made]) -> Made:
        """What `make` returned to the first who asked. Whoever has the same key must be allowed to see the same."""
        if key not in self._made:
            self._made[key] = make()
        made: Made = self._made[key]
        return made

    def told_to(self, here: Seated, since: int) -> list[Event]:
        """As `store.told_to`, up to this moment."""
        latest = here.campaign.events
        if latest - since >= store.PAGE:
            return store.told_to(here.table, here.seat, since, latest)
        if latest == since:
            return []
        # The referee's page of the log is of every event that anyone is told of.
        events = self.once(("events", since), lambda: store.told_to(here.table, REFEREE, since, latest))
        return [event for event in events if any(told.reaches(here.seat) for told in event.told)]
