"""The shelves of a campaign: its parts, other than characters, which hold things under keys."""

from functools import cache
from typing import Annotated, Any, Literal, get_type_hints

from pydantic import BeforeValidator, JsonValue, TypeAdapter

from farstar.campaign.core.pictures import Pictures, filled_in, set_aside
from farstar.campaign.core.state import Campaign
from farstar.campaign.core.stored_form import lean
from farstar.errors import RuleError
from farstar.rules.records import Model

Shelf = Literal[
    "settings",
    "packs",
    "seats",
    "owners",
    "portraits",
    "calls",
    "notes",
    "fights",
    "adventures",
    "stories",
    "pauses",
    "countdowns",
    "companions",
    "between_fights",
    "maps",
    "laid",
    "revealed",
    "found",
    "sites",
    "tokens",
    "clocks",
    "purses",
    "showing",
    "whereabouts",
    "locker",
    "journal",
    "evenings",
    "worlds",
    "routes",
    "own_things",
    "thing_states",
    "played",
]
# The type for a field of an event. Older events call the owners `places`.
StoredShelf = Annotated[Shelf, BeforeValidator(lambda name: "owners" if name == "places" else name)]
Shelved = Model | str | None


def on_shelf(campaign: Campaign, shelf: Shelf, key: str) -> Shelved:
    """The settings are one thing, whatever the key."""
    thing: Shelved = campaign.settings if shelf == "settings" else getattr(campaign, shelf).get(key)
    return thing


def keys_on(campaign: Campaign, shelf: Shelf) -> list[str]:
    return [""] if shelf == "settings" else list(getattr(campaign, shelf))


def with_shelved(campaign: Campaign, shelf: Shelf, key: str, thing: Shelved) -> Campaign:
    """The campaign with this thing on the shelf or, for None, with nothing under that key."""
    if shelf == "settings":
        return campaign.model_copy(update={shelf: thing})
    held = getattr(campaign, shelf) | {key: thing}
    if thing is None:
        del held[key]
    return campaign.model_copy(update={shelf: held})


def stored_form(shelf: Shelf, thing: Shelved, pictures: Pictures) -> JsonValue:
    """As an event records it. Its pictures join `pictures`."""
    return set_aside(shelf, lean(thing), pictures)


def shelved_from(shelf: Shelf, key: str, data: JsonValue, pictures: Pictures) -> Shelved:
    """The reverse of `stored_form`, which also reads the shapes of older releases. Raises ValidationError."""

    def fetch(digest: str) -> str:
        if digest not in pictures:
            raise RuleError("A picture is missing.")
        return pictures[digest]

    thing: Shelved = None
    if shelf == "settings":
        thing = _adapter(shelf).validate_python(data)
    elif data is not None:
        (thing,) = _adapter(shelf).validate_python({key: filled_in(shelf, data, fetch)}).values()
    return thing


@cache
def _adapter(shelf: Shelf) -> TypeAdapter[Any]:
    return TypeAdapter(get_type_hints(Campaign, include_extras=True)[shelf])
