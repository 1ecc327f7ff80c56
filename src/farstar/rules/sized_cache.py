"""Caches that are bounded by the memory that they hold, and not by a count of things of any size."""

from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import Generic, ParamSpec, TypeVar

from cachetools import LRUCache

P = ParamSpec("P")
R = TypeVar("R")

# About how many bytes of Python objects one letter of JSON becomes.
PARSED = 10
# The least that an entry counts for, which covers its key and its place in the cache.
LEAST_BYTES = 1000


class SizedCache(Generic[R]):
    """Drops what was used longest ago once it holds more than `megabytes`. Any thread may use it."""

    def __init__(self, megabytes: int) -> None:
        self._most = megabytes * 1024 * 1024
        self._held: LRUCache[Hashable, tuple[R, int]] = LRUCache(self._most, getsizeof=lambda held: held[1])
        self._lock = Lock()

    def get(self, key: Hashable, make: Callable[[], R], weigh: Callable[[R], int]) -> R:
        """What is held under `key`, or else what `make` returns, which is then held."""
        with self._lock:
            held = self._held.get(key)
        if held:
            return held[0]
        value = make()
        self.put(key, value, weigh(value))
        return value

    def put(self, key: Hashable, value: R, size: int) -> None:
        """`size` is in bytes. A thing larger than the whole cache is held alone, rather than made each time."""
        with self._lock:
            self._held[key] = value, min(max(size, LEAST_BYTES), self._most)

    def drop(self, key: Hashable) -> None:
        with self._lock:
            self._held.pop(key, None)


def cached_by_size(megabytes: int, weigh: Callable[..., int]) -> Callable[[Callable[P, R]], Callable[P, R]]:
    """Like `functools.lru_cache`, but bounded by size.

    Args:
        megabytes: The most that the cache holds.
        weigh: Takes the result and then the arguments, and estimates the bytes that they keep in memory.
            Count the arguments too: they are the key, so the cache keeps them alive.
    """

    def decorate(function: Callable[P, R]) -> Callable[P, R]:
        cache: SizedCache[R] = SizedCache(megabytes)

        @wraps(function)
        def cached(*args: P.args, **named: P.kwargs) -> R:
            return cache.get(
                (args, tuple(named.items())),
                lambda: function(*args, **named),
                lambda result: weigh(result, *args, **named),
            )

        return cached

    return decorate
