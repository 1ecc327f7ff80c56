"""Taking pictures out of stored data, so that each is kept once, and putting them back.

In memory, in the API and in the files of adventures, maps and characters, a picture is base64 text. In stored
data it is `sha256:` and the hash of its bytes. That can be mistaken for nothing else, since it is looked for
only where a picture belongs: a portrait, the `image` of a map, and the `picture` of a part of an adventure
or of a thing on one of the `_PICTURED` shelves.
"""

from base64 import b64decode, b64encode
from collections.abc import Callable
from hashlib import sha256
from typing import Annotated, Any

from pydantic import JsonValue, StringConstraints

from farstar.adventure.model import PICTURED_GROUPS
from farstar.rules.sized_cache import cached_by_size

MARK = "sha256:"
Digest = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{64}$")]
# Base64 text, by digest.
Pictures = dict[str, str]
Fetch = Callable[[str], str]
_PICTURED = ("journal", "showing")


def set_aside(shelf: str, data: JsonValue, pictures: Pictures) -> JsonValue:
    """`data`, which is one thing from this shelf of a campaign, without its pictures. They join `pictures`."""

    def named(picture: str) -> str:
        if not (digest := digest_of_picture(picture)):
            return picture
        pictures[digest] = picture
        return MARK + digest

    return _swapped(shelf, data, named)


def filled_in(shelf: str, data: JsonValue, fetch: Fetch) -> JsonValue:
    """The reverse of `set_aside`. `fetch` gives the picture that has a digest."""
    return _swapped(shelf, data, lambda text: fetch(text[len(MARK) :]) if text.startswith(MARK) else text)


def set_aside_in_event(event: Any, pictures: Pictures) -> None:
    """Changes the JSON data of an event from before pictures were kept apart. It may be of any shape."""
    found: Pictures = {}
    patches = event.get("patches") if isinstance(event, dict) else None
    for patch in patches if isinstance(patches, list) else ():
        for side in {"before", "after"} & patch.keys() if isinstance(patch, dict) else ():
            patch[side] = set_aside(patch.get("shelf", ""), patch[side], found)
    if found:
        event["pictures"] = sorted(found)
    pictures |= found


def in_state(state: dict[str, Any], change: Callable[[str, JsonValue], JsonValue]) -> dict[str, Any]:
    """The JSON data of a whole campaign, with `change` made to each thing that may hold a picture."""
    return state | {
        shelf: {key: change(shelf, data) for key, data in state[shelf].items()}
        for shelf in ("portraits", "adventures", "maps", *_PICTURED)
        if isinstance(state.get(shelf), dict)
    }


def _swapped(shelf: str, data: JsonValue, swap: Callable[[str], str]) -> JsonValue:
    if shelf == "portraits" and isinstance(data, str):
        return swap(data)
    if shelf == "adventures" and isinstance(data, dict):
        return data | _swapped_in_adventure(data, swap)
    if shelf == "maps":
        return _swapped_field(data, "image", swap)
    return _swapped_field(data, "picture", swap) if shelf in _PICTURED else data


def _swapped_in_adventure(data: dict[str, JsonValue], swap: Callable[[str], str]) -> dict[str, JsonValue]:
    swapped: dict[str, JsonValue] = {}
    if isinstance(maps := data.get("maps"), dict):
        swapped["maps"] = {key: _swapped_field(chart, "image", swap) for key, chart in maps.items()}
    for group in PICTURED_GROUPS:
        if isinstance(parts := data.get(group), list):
            swapped[group] = [_swapped_field(part, "picture", swap) for part in parts]
    return swapped


def _swapped_field(data: JsonValue, field: str, swap: Callable[[str], str]) -> JsonValue:
    if isinstance(data, dict) and isinstance(picture := data.get(field), str) and picture:
        return data | {field: swap(picture)}
    return data


@cached_by_size(16, lambda digest, picture: len(picture))
def digest_of_picture(picture: str) -> str:
    """Empty for text that its bytes would not give back exactly, which has to stay where it is."""
    try:
        data = b64decode(picture)
    except ValueError:
        return ""
    return sha256(data).hexdigest() if data and b64encode(data).decode() == picture else ""


def stamp_of(picture: str) -> str:
    """A word for its address that changes with the picture, so that a browser may keep it. Empty for none."""
    return (digest_of_picture(picture)[:12] or str(len(picture))) if picture else ""
