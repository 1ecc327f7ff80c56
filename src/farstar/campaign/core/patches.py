"""The changes that an event can hold. Each records enough to be made again, and to be undone."""

from typing import Annotated, Literal

from pydantic import Field, JsonValue

from farstar.adventure.model import Adventure
from farstar.campaign.core.differences import Step, applied
from farstar.campaign.core.pictures import Pictures
from farstar.campaign.core.shelves import (
    Shelf,
    Shelved,
    StoredShelf,
    on_shelf,
    shelved_from,
    stored_form,
    with_shelved,
)
from farstar.campaign.core.state import Campaign
from farstar.campaign.core.stored_form import Delta, lean
from farstar.errors import RuleError
from farstar.rules.character.history import repeat
from farstar.rules.character.model import Character, Entry
from farstar.rules.limits import Amount, Line, Name
from farstar.rules.records import Model

# The others hold things that are small, or are only a picture's name, and are always recorded whole.
LARGE: tuple[Shelf, ...] = (
    "packs",
    "notes",
    "fights",
    "adventures",
    "stories",
    "countdowns",
    "companions",
    "between_fights",
    "maps",
    "revealed",
    "found",
    "journal",
    "evenings",
    "own_things",
    "thing_states",
    "played",
)


class Put(Model):
    """Sets or, without `after`, removes one thing on a shelf of the campaign.

    Both sides are whole. An older release may have written them in an older shape, so compare only what
    `shelved_from` makes of them.
    """

    do: Literal["put"] = "put"
    shelf: StoredShelf
    key: Line
    before: JsonValue = None
    after: JsonValue = None


class Edit(Model):
    """Changes a part of one thing on a shelf."""

    do: Literal["edit"] = "edit"
    shelf: StoredShelf
    key: Line
    delta: Delta


class Arrived(Model):
    """A character joins. In older events it may take the place of an earlier copy of itself, `before`."""

    do: Literal["arrived"] = "arrived"
    key: Name
    character: Character
    before: Character | None = None


class Updated(Model):
    """Another copy of a character, whose history has so many `entries`, takes its place."""

    do: Literal["updated"] = "updated"
    key: Name
    entries: Amount
    delta: Delta


class Changed(Model):
    """`entry` becomes number `number` of the character's history."""

    do: Literal["changed"] = "changed"
    character: Name
    number: int = Field(ge=1)
    entry: Entry


Patch = Annotated[Put | Edit | Arrived | Updated | Changed, Field(discriminator="do")]


def shelf_patch(shelf: Shelf, key: str, old: Shelved, new: Shelved, pictures: Pictures) -> Put | Edit:
    """The smallest record of this change. The pictures that it needs join `pictures`."""
    whole: Pictures = {}
    put = Put(
        shelf=shelf, key=key, before=stored_form(shelf, old, whole), after=stored_form(shelf, new, whole)
    )
    # An adventure that gives way to another is recorded whole, since a pause reads it from here.
    replaced = isinstance(old, Adventure) and isinstance(new, Adventure) and old.id != new.id
    if shelf in LARGE and old is not None and new is not None and not replaced:
        changed: Pictures = {}
        edit = edit_between(shelf, key, old, new, changed)
        if len(edit.model_dump_json()) < len(put.model_dump_json()):
            pictures |= changed
            return edit
    pictures |= whole
    return put


def edit_between(shelf: Shelf, key: str, old: Shelved, new: Shelved, pictures: Pictures) -> Edit:
    """The pictures that only one of the two has join `pictures`. Both must have been through their model."""
    had: Pictures = {}
    has: Pictures = {}
    before, after = stored_form(shelf, old, had), stored_form(shelf, new, has)
    both = had | has
    pictures |= {digest: both[digest] for digest in had.keys() ^ has.keys()}

    def reread(data: JsonValue) -> JsonValue:
        return stored_form(shelf, shelved_from(shelf, key, data, both), {})

    return Edit(shelf=shelf, key=key, delta=Delta.between(before, after, reread))


def character_patch(key: str, old: Character | None, new: Character) -> Arrived | Updated:
    if old is None:
        # Its history may be paged from another table, on which this one must not depend.
        return Arrived(key=key, character=new.model_copy(update={"history": tuple(new.history)}))
    delta = Delta.between(lean(old), lean(new), lambda data: lean(Character.model_validate(data)))
    return Updated(key=key, entries=len(new.history), delta=delta)


def edited(campaign: Campaign, edit: Edit, steps: tuple[Step, ...], pictures: Pictures) -> Shelved:
    """What the steps of this edit, forward or back, make of the thing that is on its shelf now."""
    at_hand = dict(pictures)
    data = stored_form(edit.shelf, on_shelf(campaign, edit.shelf, edit.key), at_hand)
    return shelved_from(edit.shelf, edit.key, applied(data, steps), at_hand)


def patched(campaign: Campaign, patch: Patch, pictures: Pictures) -> Campaign:
    """Raises RuleError or ValidationError if the patch does not fit. A delta with no steps fits anything."""
    if isinstance(patch, Edit | Updated) and not patch.delta.forward:
        return campaign
    match patch:
        case Put():
            thing = shelved_from(patch.shelf, patch.key, patch.after, pictures)
            return with_shelved(campaign, patch.shelf, patch.key, thing)
        case Edit():
            thing = edited(campaign, patch, patch.delta.forward, pictures)
            return with_shelved(campaign, patch.shelf, patch.key, thing)
        case Arrived():
            key, character = patch.key, patch.character
        case Updated():
            data = applied(lean(_character(campaign, patch.key)), patch.delta.forward)
            key, character = patch.key, Character.model_validate(data)
        case Changed():
            key, character = patch.character, _character(campaign, patch.character).working_copy()
            repeat(character, patch.entry)
            character.history += (patch.entry,)
    return campaign.model_copy(update={"characters": campaign.characters | {key: character}})


def _character(campaign: Campaign, key: str) -> Character:
    if key not in campaign.characters:
        raise RuleError("An event changes a character that is not in the campaign.")
    return campaign.characters[key]
