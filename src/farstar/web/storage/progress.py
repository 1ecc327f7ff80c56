"""How far an import or export has got, for the page that waits for it."""

from dataclasses import dataclass
from typing import Literal

from farstar.rules.sized_cache import LEAST_BYTES, SizedCache

MOST_KEY = 100


@dataclass(frozen=True)
class Progress:
    """`share` runs from 0 to 1 within each `stage`."""

    stage: Literal["waiting", "checking", "saving", "writing", "done", "stopped"] = "waiting"
    share: float = 0


_LATEST: SizedCache[Progress] = SizedCache(1)


def report(job: str, progress: Progress) -> None:
    """`job` is a key that the page made up."""
    _LATEST.put(job[:MOST_KEY], progress, LEAST_BYTES)


def latest(job: str) -> Progress:
    return _LATEST.get(job[:MOST_KEY], Progress, lambda progress: LEAST_BYTES)
