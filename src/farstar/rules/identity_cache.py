"""Remembering work done on large immutable objects, which are too slow to hash."""

from collections.abc import Callable
from functools import lru_cache
from typing import Generic, TypeVar

A = TypeVar("A")
R = TypeVar("R")


class IdentityKey(Generic[A]):
    """A cache key that equals only a key for the very same object."""

    def __init__(self, thing: A) -> None:
        self.thing = thing

    def __hash__(self) -> int:
        return id(self.thing)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, IdentityKey) and self.thing is other.thing


def cached_by_identity(function: Callable[[A], R]) -> Callable[[A], R]:
    """Caches a function of one argument, for calls with the very same object."""
    cached = lru_cache(maxsize=256)(lambda held: function(held.thing))
    return lambda thing: cached(IdentityKey(thing))
