"""Waking the pages that listen to a table."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event

_listeners: dict[str, set[tuple[asyncio.AbstractEventLoop, asyncio.Event]]] = {}
closing = Event()


@contextmanager
def listening(table: str) -> Iterator[asyncio.Event]:
    listener = asyncio.get_running_loop(), asyncio.Event()
    _listeners.setdefault(table, set()).add(listener)
    try:
        yield listener[1]
    finally:
        _listeners[table].discard(listener)
        if not _listeners[table]:
            del _listeners[table]


def count(table: str) -> int:
    return len(_listeners.get(table, ()))


def ring(table: str) -> None:
    """Safe to call from any thread."""
    for loop, rung in tuple(_listeners.get(table, ())):
        loop.call_soon_threadsafe(rung.set)


def close() -> None:
    """Ends every stream, so that the server can stop at once."""
    closing.set()
    for table in tuple(_listeners):
        ring(table)
