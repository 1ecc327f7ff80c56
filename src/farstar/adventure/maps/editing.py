"""Changes to a map. Each returns a new map and leaves the old one as it was."""

from collections.abc import Iterable, Mapping
from typing import TypeVar, cast

from pydantic import ValidationError

from farstar.adventure.maps import pictures
from farstar.adventure.maps.grid import check_cell, check_size, key_of
from farstar.adventure.maps.model import (
    DOORS,
    SQUARES,
    TERRAINS,
    WALL,
    AnyMap,
    Cell,
    DoorKind,
    Interior,
    PictureMap,
    Wilderness,
)
from farstar.errors import RuleError
from farstar.rules.limits import first_problem

Chart = TypeVar("Chart", bound=AnyMap)
Lettered = TypeVar("Lettered", bound=Interior | Wilderness)


def lettering(signs: Mapping[Cell, str], width: int, height: int, blank: str) -> str:
    """The `cells` of a map."""
    return "\n".join("".join(signs.get((x, y), blank) for x in range(width)) for y in range(height))


def brushes(chart: Interior | Wilderness) -> dict[str, str]:
    """What can be painted on this map: each name with its character."""
    if isinstance(chart, Interior):
        return {name: sign for sign, name in SQUARES.items()}
    return {terrain.name: sign for sign, terrain in TERRAINS.items()}


def paint(chart: Lettered, cells: Iterable[Cell], brush: str) -> Lettered:
    """`brush` is one of the `brushes`, by name or character."""
    known = brushes(chart)
    sign = known.get(brush, brush)
    if sign not in known.values():
        raise RuleError(f"This map has no {brush[:40]!r}. Paint with one of: {', '.join(known)}.")
    signs = chart.signs()
    for cell in cells:
        check_cell(chart, cell)
        signs[cell] = sign
    return changed(chart, cells=lettering(signs, chart.width, chart.height, sign))


def set_door(chart: Interior, cell: Cell, kind: DoorKind | None) -> Interior:
    """Puts a door on a cell, or changes the one there. `None` walls it up."""
    if kind is not None and kind not in DOORS:
        raise RuleError(f"A door is one of: {', '.join(DOORS)}.")
    return paint(chart, [cell], DOORS[kind] if kind else WALL)


def set_key(chart: Chart, cell: Cell, name: str, label: str | None = None, note: str | None = None) -> Chart:
    """Adds a key, under the first free number unless given a label; or moves and renames that label's key."""
    check_cell(chart, cell)
    keys: dict[str, object] = {key.label: key for key in chart.keys}
    label = label or next(str(n) for n in range(1, len(keys) + 2) if str(n) not in keys)
    if note is None:
        note = next((key.note for key in chart.keys if key.label == label), "")
    keys[label] = {"label": label, "name": name, "at": cell, "note": note}
    return changed(chart, keys=list(keys.values()))


def remove_key(chart: Chart, key: str) -> Chart:
    """The map without the key that has this label or name."""
    gone = key_of(chart, key)
    return changed(chart, keys=[one for one in chart.keys if one != gone])


def resize(chart: Chart, width: int, height: int) -> Chart:
    """Adds or cuts cells at the right and bottom. On a picture, lays a finer or coarser grid instead."""
    check_size(width, height)
    if not isinstance(chart, PictureMap):
        assert isinstance(chart, Interior | Wilderness)
        blank = "." if isinstance(chart, Wilderness) else WALL if chart.look == "cave" else "-"
        return changed(chart, cells=lettering(chart.signs(), width, height, blank))
    image, rows = chart.image, float(height)
    picture = pictures.picture_of(chart)
    # Where the rows asked for are those that keep the squares square, the last may be only partly filled.
    if pictures.whole_squares(square := pictures.squares_down(picture, width)) == height != square:
        image, rows = pictures.filled_out(picture, width, square), square
    across, down = width / chart.width, rows / chart.height
    keys = [
        {**dict(k), "at": (int((k.at[0] + 0.5) * across), int((k.at[1] + 0.5) * down))} for k in chart.keys
    ]
    doors = [{"kind": d.kind, "ends": [(x * across, y * down) for x, y in d.ends]} for d in chart.doors]
    walls = [[(x * across, y * down) for x, y in wall] for wall in chart.walls]
    windows = [[(x * across, y * down) for x, y in ends] for ends in chart.windows]
    return changed(
        chart, width=width, height=height, keys=keys, doors=doors, walls=walls, windows=windows, image=image
    )


def changed(chart: Chart, **fields: object) -> Chart:
    """The map with these fields, checked afresh."""
    try:
        return cast(Chart, type(chart).model_validate({**vars(chart), **fields}))
    except ValidationError as error:
        raise RuleError(f"The map cannot be changed so: {first_problem(error)}.") from None
