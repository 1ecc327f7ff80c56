"""Remembering work done on large immutable objects, which are too slow to hash."""

from collections.abc import Callable
from typing import Generic, TypeVar

from farstar.rules.sized_cache import SizedCache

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


def cached_by_identity(
    megabytes: int, weigh: Callable[..., int]
) -> Callable[[Callable[[A], R]], Callable[[A], R]]:
    """As `cached_by_size`, for a function of one argument and calls with the very same object."""

    def decorate(function: Callable[[A], R]) -> Callable[[A], R]:
        cache: SizedCache[R] = SizedCache(megabytes)
        return lambda thing: cache.get(
            IdentityKey(thing), lambda: function(thing), lambda result: weigh(result, thing)
        )

    return decorate
