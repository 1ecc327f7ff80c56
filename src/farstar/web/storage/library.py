"""The referee's own opponents and adventures."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.db.models import QuerySet
from django.urls import reverse
from django.utils.encoding import force_bytes
from pydantic import BaseModel, ValidationError

from farstar.adventure.model import Adventure
from farstar.campaign.core.pictures import Pictures, filled_in
from farstar.campaign.table.party import AlreadyHere
from farstar.combat import Opponent
from farstar.errors import FileError
from farstar.formats.native.files import parse_json
from farstar.formats.native.opponents import OPPONENT
from farstar.rules.limits import first_problem
from farstar.rules.sized_cache import PARSED, SizedCache
from farstar.web.models import LibraryItem
from farstar.web.server.access import Missing
from farstar.web.storage import copies, pictures, store
from farstar.web.storage.founding import Twice
from farstar.web.storage.kept_adventure import STORED_ADVENTURE, KeptAdventure

# By key, the stored text of an adventure that is being worked on, and what it reads as.
_AT_HAND: SizedCache[tuple[str, KeptAdventure]] = SizedCache(16)
STORED = "What is stored"
# For each list of rows in an adventure, the ids by which the workshop's pages name them.
RowIds = dict[str, list[str]]


def listed(kind: str, system: str = "") -> QuerySet[LibraryItem]:
    rows = LibraryItem.objects.filter(kind=kind, deleted=False).order_by("-changed").defer("text")
    return rows.filter(system=system) if system else rows


def opponent(key: str) -> Opponent:
    row = _row("opponent", key)
    with _reading(row):
        return OPPONENT.loads(force_bytes(row.text), STORED)


def adventure(key: str) -> Adventure:
    return _read(_row("adventure", key))


def latest_adventures(most: int) -> Iterator[Adventure]:
    """One that is damaged is passed over."""
    for row in listed("adventure")[:most]:
        with suppress(store.Damaged):
            yield adventure(row.id)


class _MapHeading(BaseModel):
    kind: str
    name: str


class _MapHeadings(BaseModel):
    maps: dict[str, _MapHeading] = {}


def battle_maps(row: LibraryItem) -> dict[str, str]:
    """The names of an adventure's maps with squares, by key. It reads no more of it, and none if it is damaged."""
    with suppress(ValidationError):
        headings = _MapHeadings.model_validate_json(row.text).maps
        return {key: one.name for key, one in headings.items() if one.kind != "wilderness"}
    return {}


def _read(row: LibraryItem) -> Adventure:
    with _reading(row):
        fields = STORED_ADVENTURE.unstamped(parse_json(force_bytes(row.text), STORED), STORED)
        return Adventure.model_validate(filled_in("adventures", fields, pictures.fetch))


def for_editing(key: str) -> tuple[KeptAdventure, RowIds]:
    """It is read again only if it has been changed other than by `keep_edited`."""
    row = _row("adventure", key)

    def read() -> tuple[str, KeptAdventure]:
        return row.text, KeptAdventure.of(_read(row))

    if (held := _AT_HAND.get(key, read, _weight))[0] != row.text:
        _AT_HAND.put(key, held := read(), _weight(held))
    return held[1], json.loads(row.row_ids)


def _weight(held: tuple[str, KeptAdventure]) -> int:
    return PARSED * len(held[0]) + held[1].size


def keep_edited(key: str, kept: KeptAdventure, row_ids: RowIds) -> None:
    _store(key, kept.adventure, kept.text, kept.pictures, row_ids)
    _AT_HAND.put(key, held := (kept.text, kept), _weight(held))


def keep(key: str, thing: Opponent | Adventure) -> str:
    """Stores it under `key`, in place of what was there, and returns the key."""
    if isinstance(thing, Opponent):
        _store(key, thing, OPPONENT.dumps(thing).decode(), {}, {})
    else:
        kept = KeptAdventure.of(thing)
        _store(key, thing, kept.text, kept.pictures, {})
    return key


def _store(key: str, thing: Opponent | Adventure, text: str, held: Pictures, row_ids: RowIds) -> None:
    kind, name = ("opponent", thing.name) if isinstance(thing, Opponent) else ("adventure", thing.title)
    row = LibraryItem(id=key, kind=kind, origin=thing.id, system=thing.system, name=name, text=text)
    row.row_ids = json.dumps(row_ids)
    with store.writing():
        row.save()
        pictures.hold_only(pictures.of_item(key), held)


def take_in(key: str, thing: Opponent | Adventure, twice: Twice) -> str:
    """Keeps an imported one. If it is here already, `twice` says whether to update it or keep both."""
    kind = "opponent" if isinstance(thing, Opponent) else "adventure"
    with store.writing():
        twin = listed(kind, thing.system).filter(origin=thing.id).exclude(id=key).first()
        if twin and not twice:
            raise AlreadyHere(
                f"{twin.name} is here already, last changed {copies.ago(twin.changed)}.\n"
                f"{_difference(twin, thing)}\n{copies.UPDATE_OR_KEEP}"
            )
        if twin and twice == "update":
            LibraryItem.objects.filter(id=twin.id).update(deleted=True)
        return keep(key, thing.model_copy(update={"id": key}) if twin and twice == "both" else thing)


def _difference(twin: LibraryItem, thing: Opponent | Adventure) -> str:
    """These files hold no date, so which is the older cannot be told."""
    with suppress(store.Damaged):
        if thing == (opponent(twin.id) if isinstance(thing, Opponent) else adventure(twin.id)):
            return "The file is just the same."
    return "The file is different: updating loses any edits made here that it lacks."


@contextmanager
def _reading(row: LibraryItem) -> Iterator[None]:
    try:
        yield
    except (FileError, ValidationError) as error:
        cause = error if isinstance(error, FileError) else f"{STORED} is damaged at {first_problem(error)}."
        raise store.Damaged(
            f"{row.name} is damaged. {cause}", reverse("campaigns:discard", args=[row.id])
        ) from None


def _row(kind: str, key: str) -> LibraryItem:
    if not (row := LibraryItem.objects.filter(id=key, kind=kind, deleted=False).first()):
        raise Missing(f"There is no such {kind}. It may be in the bin.")
    return row
