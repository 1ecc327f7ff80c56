"""The decisions behind an adventure. The same facts always tell the same story."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, TypeVar

T = TypeVar("T")
MOST_TRIES = 30
# The material and the names of earlier adventures, the latest last.
AVOIDED, AVOIDED_NAMES = "avoid/material", "avoid/names"
UNUSED = "none"


class Facts:
    """A key is `owner/what`, where the owner is the part that a reroll would decide it afresh for.

    What is not `known` is drawn, and comes out unlike `former` if it can. `used` gathers all that were asked for.
    """

    def __init__(self, seed: int, known: Mapping[str, str], former: Mapping[str, str] | None = None) -> None:
        self.seed, self.known, self.former = seed, known, former or {}
        self.used = {key: value for key, value in known.items() if key in (AVOIDED, AVOIDED_NAMES)}
        self._recency = {key: place for place, key in enumerate(known.get(AVOIDED, "").split("|"), 1)}

    def staleness(self, material: str) -> int:
        """0 for what no earlier adventure has used, and otherwise the more the more lately."""
        return self._recency.get(material, 0)

    def made(self, key: str, make: Callable[[Random], str], fits: Callable[[str], object] = bool) -> str:
        """A known value that no longer `fits`, as after a slip in editing, is made again."""
        if key not in self.used:
            value = self.known.get(key, "")
            if not fits(value):
                # A stream to each key, so that one decision never shifts another.
                chooser = Random(f"{self.seed} {key}")
                for _ in range(MOST_TRIES):
                    if (value := make(chooser)) != self.former.get(key):
                        break
            self.used[key] = value
        return self.used[key]

    def name(self, key: str, options: Sequence[str]) -> str:
        """One of `options`, or whatever the referee has put in its place."""
        return self.made(key, lambda chooser: chooser.choice(options))

    def pick(self, key: str, options: Sequence[str]) -> str:
        return self.made(key, lambda chooser: chooser.choice(options), lambda value: value in options)

    def fresh(self, key: str, options: Sequence[str], stale: Callable[[str], Any] | None = None) -> str:
        """As `pick`, among those that are least `stale`, which by default is by their `staleness`."""
        rank = stale or self.staleness

        def make(chooser: Random) -> str:
            others = [one for one in options if one != self.former.get(key)] or options
            least = min(map(rank, others))
            return chooser.choice([one for one in others if rank(one) == least])

        return self.made(key, make, lambda value: value in options)

    def if_fresh(self, key: str, options: Sequence[str]) -> str:
        """As `fresh`, for what can be done without: empty if all have been used."""
        unused = [one for one in options if not self.staleness(one)] or [UNUSED]
        found = self.made(
            key, lambda chooser: chooser.choice(unused), lambda value: value in (*options, UNUSED)
        )
        return "" if found == UNUSED else found

    def choose(self, key: str, options: Sequence[T]) -> T:
        """As `pick`, but remembered by its place in the list."""
        return options[int(self.pick(key, [str(place) for place in range(len(options))]))]

    def chooser(self, key: str) -> Random:
        return Random(self.salt(key))

    def salt(self, key: str) -> str:
        return self.made(key, lambda chooser: str(chooser.randrange(10**6)))

    def others(self, key: str, ending: str) -> list[str]:
        """The values of the other keys that end so, for choices that must all differ."""
        every = {**self.known, **self.used}
        return [value for other, value in every.items() if other != key and other.endswith(ending)]
