"""A campaign as it stood after some event, in a form whose size does not grow with its past.

A snapshot names its pictures, and the full pages of each character's history. Those are stored once, beside it.
"""

import zlib
from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json

from farstar.campaign.core.pictures import Fetch, filled_in, in_state, set_aside
from farstar.campaign.core.state import Campaign
from farstar.campaign.core.stored_form import lean
from farstar.rules.character.history import causes_of
from farstar.rules.character.model import Character, Entry
from farstar.rules.character.paged_history import ENTRIES_A_PAGE, PagedHistory
from farstar.rules.records import Model

# In events. Often, since the first opening after a restart replays all that follow the snapshot.
SNAPSHOT_EVERY = 10
# About how many letters of a journal take as long to write as the rest of a snapshot does.
_SMALL_JOURNAL = 100_000
ReadPage = Callable[[str], tuple[Entry, ...]]


class _Past(Model):
    """What stands for the pages of one history. A cause is a part, a key, and what each label added."""

    pages: tuple[str, ...]
    causes: tuple[tuple[str, str, dict[str, int]], ...]


_PASTS = TypeAdapter(dict[str, _Past])
_PAGE = TypeAdapter(tuple[Entry, ...])


@dataclass(frozen=True)
class Taken:
    """`pages` holds the new pages by name. `campaign` counts on them, so store them before using it."""

    text: str
    pages: dict[str, bytes]
    campaign: Campaign


def due(campaign: Campaign) -> bool:
    """Whether to take one now. A large journal makes them rarer, so that their cost per event stays the same."""
    if campaign.events % SNAPSHOT_EVERY:
        return False
    # A picture is only hashed, which is far quicker than writing as much text.
    letters = sum(200 + len(one.text) + len(one.picture) // 20 for one in campaign.journal.values())
    letters += sum(map(len, campaign.notes.values()))
    # Doubling keeps each longer interval a multiple of the shorter, so a growing journal skips none.
    doublings = min((letters // _SMALL_JOURNAL).bit_length(), 5)
    return campaign.events % (SNAPSHOT_EVERY << doublings) == 0


def take(campaign: Campaign, read: ReadPage) -> Taken:
    """A snapshot, and an equal campaign that leaves the full pages of its histories to `read`.

    A character is replaced only when it has filled a page, since every screen is redrawn for a new object.
    """
    pages: dict[str, bytes] = {}
    paged, short, pasts = {}, {}, {}
    for key, character in campaign.characters.items():
        short[key] = character
        if len(character.history) < ENTRIES_A_PAGE:
            continue
        history = _in_pages(character, read, pages)
        if not isinstance(character.history, PagedHistory) or history.pages != character.history.pages:
            paged[key] = character.model_copy(update={"history": history})
        short[key] = character.model_copy(update={"history": history.latest})
        causes = [(*place, sums) for place, sums in history.causes.items()]
        pasts[key] = {"pages": history.pages, "causes": causes}
    state = lean(campaign.model_copy(update={"characters": short}))
    state = in_state(state, lambda shelf, data: set_aside(shelf, data, {}))
    text = to_json(state | {"pasts": pasts}).decode()
    if paged:
        campaign = campaign.model_copy(update={"characters": campaign.characters | paged})
    return Taken(text, pages, campaign)


def _in_pages(character: Character, read: ReadPage, pages: dict[str, bytes]) -> PagedHistory:
    history = character.history
    if isinstance(history, PagedHistory) and history.summed == len(history):
        return history
    names, latest = (history.pages, history.latest) if isinstance(history, PagedHistory) else ((), history)
    full = len(latest) - len(latest) % ENTRIES_A_PAGE
    for start in range(0, full, ENTRIES_A_PAGE):
        text = to_json([lean(entry) for entry in latest[start : start + ENTRIES_A_PAGE]])
        names += (sha256(text).hexdigest()[:20],)
        pages[names[-1]] = zlib.compress(text)
    return PagedHistory(names, latest[full:], read, len(history), causes_of(history))


def restore(text: str, read: ReadPage, fetch: Fetch) -> Campaign:
    """The reverse of `take`. It also reads older snapshots, which are whole. Raises ValueError if it cannot."""
    state = from_json(text)
    if not isinstance(state, dict):
        raise ValueError("not a snapshot")
    pasts = _PASTS.validate_python(state.pop("pasts", {}))
    campaign = Campaign.model_validate(in_state(state, lambda shelf, data: filled_in(shelf, data, fetch)))
    if pasts.keys() - campaign.characters.keys():
        raise ValueError("a history has no character")
    for key, past in pasts.items():
        character = campaign.characters[key]
        count = len(past.pages) * ENTRIES_A_PAGE + len(character.history)
        causes = {(part, name): sums for part, name, sums in past.causes}
        character.history = PagedHistory(past.pages, tuple(character.history), read, count, causes)
    return campaign


def entries_of(page: bytes) -> tuple[Entry, ...]:
    """Raises ValueError if the page is damaged."""
    try:
        return _PAGE.validate_json(zlib.decompress(page))
    except zlib.error as error:
        raise ValueError(str(error)) from None
