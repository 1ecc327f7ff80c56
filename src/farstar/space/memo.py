"""Answers that are kept with a ground, within a budget of memory."""

from collections.abc import Callable, Hashable
from threading import Lock
from typing import Any, TypeVar

Answer = TypeVar("Answer")

# An upper estimate for a key, its place in the dictionary and a small answer.
ENTRY_BYTES = 600


class Memo:
    """Forgets its oldest answers first. Threads may share it."""

    def __init__(self, most_bytes: int) -> None:
        self.most_bytes = most_bytes
        self._entries: dict[Hashable, tuple[Any, int]] = {}
        self._bytes = 0
        self._lock = Lock()

    def recall(
        self, key: Hashable, work: Callable[[], Answer], size: Callable[[Answer], int] = lambda _: 0
    ) -> Answer:
        """The answer kept under this key, or else that of `work`, whose bytes `size` estimates."""
        answer: Answer
        if entry := self._entries.get(key):
            answer = entry[0]
        else:
            answer = work()
            self._keep(key, answer, ENTRY_BYTES + size(answer))
        return answer

    def _keep(self, key: Hashable, answer: object, size: int) -> None:
        with self._lock:
            if key in self._entries or size > self.most_bytes:
                return
            self._entries[key] = (answer, size)
            self._bytes += size
            while self._bytes > self.most_bytes:
                _, freed = self._entries.pop(next(iter(self._entries)))
                self._bytes -= freed
