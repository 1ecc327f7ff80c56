"""Waking the pages that listen to a table."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event

from farstar.campaign.core.state import REFEREE

MOST_AT_A_SEAT = 10
MOST_AT_A_TABLE = 200
# By table, each listener with its seat.
_listeners: dict[str, dict[tuple[asyncio.AbstractEventLoop, asyncio.Event], str]] = {}
closing = Event()


@contextmanager
def listening(table: str, seat: str) -> Iterator[asyncio.Event]:
    listener = asyncio.get_running_loop(), asyncio.Event()
    _listeners.setdefault(table, {})[listener] = seat
    try:
        yield listener[1]
    finally:
        del _listeners[table][listener]
        if not _listeners[table]:
            del _listeners[table]


def refusal(table: str, seat: str) -> str:
    """Why this seat may open no more streams, if so. The players together can never shut the referee out."""
    seats = tuple(_listeners.get(table, {}).values())
    if seat != REFEREE and seats.count(seat) >= MOST_AT_A_SEAT:
        return f"At most {MOST_AT_A_SEAT} pages can follow one seat. Close some."
    if (seats.count(REFEREE) if seat == REFEREE else len(seats)) >= MOST_AT_A_TABLE:
        return f"At most {MOST_AT_A_TABLE} pages can follow one table."
    return ""


def ring(table: str) -> None:
    """Safe to call from any thread."""
    listeners = tuple(_listeners.get(table, ()))
    for loop in {loop for loop, _ in listeners}:
        loop.call_soon_threadsafe(_wake, [rung for own, rung in listeners if own is loop])


def _wake(listeners: list[asyncio.Event]) -> None:
    """All in one turn of the loop, so that their messages are worked out together."""
    for rung in listeners:
        rung.set()


def close() -> None:
    """Ends every stream, so that the server can stop at once."""
    closing.set()
    for table in tuple(_listeners):
        ring(table)
