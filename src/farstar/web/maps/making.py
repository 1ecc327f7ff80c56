"""The map that a form asks for."""

from random import Random

from django.http import HttpRequest, QueryDict

from farstar.adventure import maps
from farstar.adventure.maps import AnyMap
from farstar.adventure.maps.generating import MOST_NAMES
from farstar.errors import RuleError
from farstar.formats.exchange.common import Converted
from farstar.formats.exchange.maps import read_map
from farstar.web.server import forms
from farstar.web.server.access import Missing
from farstar.web.storage import library

FIELD_SIZE = 40, 30
USUAL_ROOMS = 6
# The generator furnishes a room by its name. The first is the way in, and the last is the hardest to reach.
_ROOMS = {
    "outpost": ("Gate", "Stores", "Barracks", "Mess", "Generator", "Garage", "Infirmary", "Command post"),
    "building": ("Lobby", "Office", "Lounge", "Stores", "Workshop", "Canteen", "Archive", "Vault"),
    "fort": ("Yard", "Guardroom", "Barracks", "Stores", "Mess", "Armory", "Cells", "Keep"),
    "ship": ("Airlock", "Cargo hold", "Cabins", "Galley", "Engine room", "Sick bay", "Armory", "Bridge"),
    "laboratory": ("Lobby", "Office", "Specimens", "Stores", "Workshop", "Canteen", "Cryo lab", "Core"),
    "cave": ("Mouth", "Gallery", "Pool", "Den", "Grotto", "Shaft", "Hollow", "Lair"),
}


def asked_for(form: QueryDict) -> AnyMap:
    """Its `make` names the button: `ground`, `cover`, a look such as `ship`, or `library:ADVENTURE:MAP`.

    The same form always makes the same map, so that a second press adds no second one.
    """
    (way, _, which), rng = form.get("make", "").partition(":"), Random(form.get("seed", ""))
    if way == "library":
        adventure, _, key = which.partition(":")
        if not (chart := library.adventure(adventure).maps.get(key)):
            raise Missing("That adventure no longer has that map.")
        return chart
    name, metres = form.get("name", "").strip(), _number(form, "metres", "size of a square", 2)
    if way in ("ground", "cover"):
        width, height = (
            _number(form, key, key, usual) for key, usual in zip(("width", "height"), FIELD_SIZE, strict=True)
        )
        return maps.open_ground(rng, width, height, name, metres, cover=way == "cover")
    if way not in _ROOMS:
        raise RuleError("Choose a map.")
    rooms = _room_names(way, _number(form, "rooms", "number of rooms", USUAL_ROOMS))
    return maps.generate_interior(way, rng, rooms, name, metres)


def uploaded(request: HttpRequest) -> Converted[AnyMap]:
    """The form's `file`. A picture is `columns` squares across."""
    columns = request.POST.get("columns")
    return read_map(*forms.upload(request), forms.whole(columns, "number of squares") if columns else None)


def _number(form: QueryDict, field: str, name: str, usual: int) -> int:
    return forms.whole(text, name) if (text := form.get(field, "").strip()) else usual


def _room_names(look: str, count: int) -> list[str]:
    if not 1 <= count <= MOST_NAMES:
        raise RuleError(f"A generated map has 1 to {MOST_NAMES} rooms, not {count}.")
    first, *middle, last = _ROOMS[look]
    between = [f"{name} {lap}" if lap > 1 else name for lap in range(1, MOST_NAMES) for name in middle]
    return [first, *between[: max(0, count - 2)], last][:count]
