"""Universal VTT maps (.dd2vtt, .df2vtt, .uvtt): a picture, with its walls and doors measured in squares."""

import base64
import json
import math
from collections.abc import Iterable, Sequence
from io import BytesIO

from PIL import Image
from pydantic import Field

from farstar.adventure.maps import AnyMap, Interior, PictureMap, Wilderness, picture_map, player_svg
from farstar.adventure.maps.clipping import clipped
from farstar.adventure.maps.drawing.outlines import corners
from farstar.adventure.maps.drawing.svg import MARGIN, SQUARE
from farstar.adventure.maps.grid import all_cells, walkable
from farstar.adventure.maps.model import DOORS, WALL, Point, Portal
from farstar.adventure.maps.pictures import picture_of
from farstar.errors import FileError
from farstar.formats.exchange.common import Converted, ForeignModel, counted_remarks, validated
from farstar.formats.native.files import MEGABYTE
from farstar.formats.native.maps import MOST_PNG_SIDE, png

MOST_BYTES = 40 * MEGABYTE
# Foundry refuses a scene with fewer to a square.
LEAST_PIXELS = 20


class _Point(ForeignModel):
    x: float
    y: float


class _Resolution(ForeignModel):
    map_origin: _Point = Field(default_factory=lambda: _Point(x=0, y=0))
    map_size: _Point


class _Portal(ForeignModel):
    bounds: tuple[_Point, _Point]
    closed: bool = True


class _Map(ForeignModel):
    resolution: _Resolution
    line_of_sight: list[list[_Point]] = []
    objects_line_of_sight: list[object] | None = None
    portals: list[_Portal] = []
    lights: list[object] | None = None
    image: str


def from_uvtt(fields: object, name: str, source: str) -> Converted[PictureMap]:
    found = validated(_Map, fields, f"{source} is not a Universal VTT map")
    origin, size = found.resolution.map_origin, found.resolution.map_size
    try:
        image = base64.b64decode(found.image.rpartition(",")[2])
    except ValueError:
        raise FileError(f"The picture in {source} is damaged.") from None
    chart = picture_map(image, name, size.x, size.y)

    def moved(points: Iterable[_Point]) -> list[Point]:
        return [(round(point.x - origin.x, 3), round(point.y - origin.y, 3)) for point in points]

    # An export of part of a map keeps the walls and doors of the whole.
    lines = [moved(wall) for wall in found.line_of_sight if len(wall) > 1]
    walls = [clipped(line, size.x, size.y) for line in lines]
    portals = [
        (portal.closed, ends)
        for portal in found.portals
        for ends in clipped(moved(portal.bounds), size.x, size.y)
    ]
    geometry = {
        "walls": [stretch for wall in walls for stretch in wall],
        "doors": [{"ends": ends} for closed, ends in portals if closed],
        # `closed` says whether it blocks sight, and not whether it stands open.
        "windows": [ends for closed, ends in portals if not closed],
    }
    chart = validated(PictureMap, vars(chart) | geometry, f"{source} cannot be a map")
    left_out = counted_remarks(
        (len(found.lights or ()), "Lights"),
        (len(found.objects_line_of_sight or ()), "Outlines of furniture and pillars"),
        (
            sum(wall != [line] for line, wall in zip(lines, walls, strict=True)),
            "Walls outside the picture, which are clipped to its edge",
        ),
        (len(found.portals) - len(portals), "Doors and windows outside the picture"),
    )
    return Converted(chart, left_out)


def write_uvtt(chart: AnyMap, theme: str = "print") -> Converted[bytes]:
    """The picture has no keys and no secret doors, since the players will see it."""
    if isinstance(chart, Wilderness):
        raise FileError("Universal VTT has only square grids. Export a wilderness as .png instead.")
    windows: Sequence[Sequence[Point]] = ()
    if isinstance(chart, Interior):
        walls, doors = _geometry(chart)
        pixels = min(2 * SQUARE, MOST_PNG_SIDE // max(chart.width, chart.height))
        picture = _drawn(chart, theme, pixels)
    else:
        walls = [stretch for wall in chart.walls for stretch in clipped(wall, chart.width, chart.height)]
        doors, windows, picture = list(chart.doors), chart.windows, picture_of(chart)
        pixels = max(LEAST_PIXELS, min(picture.width // chart.width, picture.height // chart.height))
        picture = picture.resize((chart.width * pixels, chart.height * pixels))
    # A portal that is not closed is a window, which nobody can walk through, so a doorway is just a gap.
    portals = [_portal(door.ends, closed=True) for door in doors if door.kind != "open"]
    portals += [_portal(ends, closed=False) for ends in windows]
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
        "portals": portals,
        "lights": [],
        "environment": {"baked_lighting": True, "ambient_light": "ffffffff"},
        "image": base64.b64encode(stream.getvalue()).decode(),
    }
    left_out = counted_remarks(
        (len(chart.keys), "Keys and their notes"),
        (sum(door.kind == "locked" for door in doors), "Locks"),
        (
            sum(door.kind == "secret" for door in doors),
            "The secrecy of doors, to be set again in the other tool",
        ),
    )
    return Converted(json.dumps(document).encode(), left_out)


def _drawn(chart: Interior, theme: str, pixels: int) -> Image.Image:
    """With this many pixels to a square, and no margin."""
    svg = player_svg(chart, all_cells(chart), theme, legend=False)
    drawn = Image.open(BytesIO(png(svg, pixels / SQUARE, most=MOST_PNG_SIDE + 2 * SQUARE)))
    edge = round(MARGIN * pixels / SQUARE)
    return drawn.crop((edge, edge, edge + chart.width * pixels, edge + chart.height * pixels))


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


def _portal(ends: Sequence[Point], closed: bool) -> dict[str, object]:
    (x1, y1), (x2, y2) = ends
    return {
        "position": _point(((x1 + x2) / 2, (y1 + y2) / 2)),
        "bounds": [_point(end) for end in ends],
        "rotation": math.atan2(y2 - y1, x2 - x1),
        "closed": closed,
        "freestanding": False,
    }
