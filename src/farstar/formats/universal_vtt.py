"""Universal VTT maps (.dd2vtt, .df2vtt, .uvtt): a picture, with its walls and doors measured in squares."""

import base64
import json
import math
from io import BytesIO

from PIL import Image
from pydantic import Field

from farstar.adventure.maps import AnyMap, Interior, PictureMap, Wilderness, picture_map, player_svg
from farstar.adventure.maps.drawing.outlines import corners
from farstar.adventure.maps.drawing.svg import MARGIN, SQUARE
from farstar.adventure.maps.grid import all_cells, walkable
from farstar.adventure.maps.model import DOORS, WALL, Point, Portal
from farstar.adventure.maps.pictures import picture_of
from farstar.errors import FileError
from farstar.formats.files import MEGABYTE
from farstar.formats.foreign import Converted, Foreign, checked, counted
from farstar.formats.maps import MOST_PNG_SIDE, png

MOST_BYTES = 40 * MEGABYTE


class _Point(Foreign):
    x: float
    y: float


class _Resolution(Foreign):
    map_origin: _Point = Field(default_factory=lambda: _Point(x=0, y=0))
    map_size: _Point


class _Portal(Foreign):
    bounds: tuple[_Point, _Point]
    closed: bool = True


class _Map(Foreign):
    resolution: _Resolution
    line_of_sight: list[list[_Point]] = []
    objects_line_of_sight: list[object] | None = None
    portals: list[_Portal] = []
    lights: list[object] | None = None
    image: str


def from_uvtt(fields: object, name: str, source: str) -> Converted[PictureMap]:
    found = checked(_Map, fields, f"{source} is not a Universal VTT map")
    origin, size = found.resolution.map_origin, found.resolution.map_size
    try:
        image = base64.b64decode(found.image.rpartition(",")[2])
    except ValueError:
        raise FileError(f"The picture in {source} is damaged.") from None
    chart = picture_map(image, name, round(size.x), round(size.y))

    def moved(point: _Point) -> Point:
        return round(point.x - origin.x, 3), round(point.y - origin.y, 3)

    doors = [
        {"ends": [moved(end) for end in portal.bounds], "kind": "door" if portal.closed else "open"}
        for portal in found.portals
    ]
    walls = [[moved(point) for point in wall] for wall in found.line_of_sight if len(wall) > 1]
    chart = checked(PictureMap, {**vars(chart), "doors": doors, "walls": walls}, f"{source} cannot be a map")
    left_out = counted(
        (len(found.lights or ()), "Lights"),
        (len(found.objects_line_of_sight or ()), "Outlines of furniture and pillars"),
    )
    return Converted(chart, left_out)


def write_uvtt(chart: AnyMap, theme: str = "print") -> Converted[bytes]:
    """The picture has no keys and no secret doors, since the players will see it."""
    if isinstance(chart, Wilderness):
        raise FileError("Universal VTT has only square grids. Export a wilderness as .png instead.")
    pixels = min(2 * SQUARE, (MOST_PNG_SIDE - 100) // (max(chart.width, chart.height) + 1))
    if isinstance(chart, Interior):
        walls, doors = _geometry(chart)
        drawn = Image.open(
            BytesIO(png(player_svg(chart, all_cells(chart), theme, legend=False), pixels / SQUARE))
        )
        edge = round(MARGIN * pixels / SQUARE)
        picture = drawn.crop((edge, edge, edge + chart.width * pixels, edge + chart.height * pixels))
    else:
        walls, doors, picture = [list(wall) for wall in chart.walls], list(chart.doors), picture_of(chart)
        pixels = max(1, picture.width // chart.width)
        picture = picture.resize((chart.width * pixels, chart.height * pixels))
    stream = BytesIO()
    picture.save(stream, "PNG")
    document = {
        "format": 0.3,
        "resolution": {
            "map_origin": _point((0, 0)),
            "map_size": _point((chart.width, chart.height)),
            "pixels_per_grid": pixels,
        },
        "line_of_sight": [[_point(point) for point in wall] for wall in walls],
        "objects_line_of_sight": [],
        "portals": [_portal(door) for door in doors],
        "lights": [],
        "environment": {"baked_lighting": True, "ambient_light": "ffffffff"},
        "image": base64.b64encode(stream.getvalue()).decode(),
    }
    left_out = counted(
        (len(chart.keys), "Keys and their notes"),
        (sum(door.kind == "locked" for door in doors), "Locks"),
        (
            sum(door.kind == "secret" for door in doors),
            "The secrecy of doors, to be set again in the other tool",
        ),
    )
    return Converted(json.dumps(document).encode(), left_out)


def _geometry(chart: Interior) -> tuple[list[list[Point]], list[Portal]]:
    signs, kinds, doors = chart.signs(), {sign: kind for kind, sign in DOORS.items()}, []
    floor = walkable(chart)
    for (x, y), sign in signs.items():
        if sign in kinds and kinds[sign] != "open":
            across = WALL in (signs.get((x - 1, y)), signs.get((x + 1, y)))
            ends = ((x, y + 0.5), (x + 1, y + 0.5)) if across else ((x + 0.5, y), (x + 0.5, y + 1))
            doors.append(Portal(ends=ends, kind=kinds[sign]))
    return [[*loop, loop[0]] for loop in corners(floor)], doors


def _point(point: Point) -> dict[str, float]:
    return {"x": point[0], "y": point[1]}


def _portal(door: Portal) -> dict[str, object]:
    (x1, y1), (x2, y2) = door.ends
    return {
        "position": _point(((x1 + x2) / 2, (y1 + y2) / 2)),
        "bounds": [_point(end) for end in door.ends],
        "rotation": math.atan2(y2 - y1, x2 - x1),
        "closed": door.kind != "open",
        "freestanding": False,
    }
