"""The three kinds of map. A cell is (column, row), counted from 0 at the top left."""

from functools import lru_cache
from typing import Annotated, ClassVar, Literal, NamedTuple, Self

from pydantic import Field, StringConstraints, field_validator, model_validator

from farstar.rules.limits import Line, Name, Text
from farstar.rules.records import Model

MOST_SIDE = 200
MOST_KEYS = 200
MOST_WALL_POINTS = 20_000
MOST_OPENINGS = 1000
MOST_IMAGE_LETTERS = 8_000_000

Cell = tuple[int, int]
Coordinate = Annotated[float, Field(ge=-1000, le=1000, allow_inf_nan=False)]
Point = tuple[Coordinate, Coordinate]
Side = Annotated[int, Field(ge=1, le=MOST_SIDE)]
KmAnHour = Annotated[int, Field(ge=1, le=2000)]
Look = Literal["outpost", "ship", "laboratory", "cave"]
DoorKind = Literal["open", "door", "locked", "secret"]
TerrainClass = Literal["clear", "broken", "rugged", "bog", "water", "highway", "hazard"]

WALL, FLOOR, CORRIDOR, GROUND, VOID, STAIRS = "#", ".", ",", "_", "-", ">"
DOORS: dict[DoorKind, str] = {"open": "/", "door": "+", "locked": "L", "secret": "S"}
SQUARES = {
    WALL: "wall",
    FLOOR: "floor",
    CORRIDOR: "corridor",
    GROUND: "open ground",
    VOID: "nothing",
    "/": "doorway",
    "+": "door",
    "L": "locked door",
    "S": "secret door",
    "~": "water",
    "^": "rubble",
    STAIRS: "stairs",
    "b": "bunk",
    "c": "console",
    "e": "machine",
    "o": "pillar",
    "t": "table",
    "v": "tank",
    "x": "crates",
}


class Terrain(NamedTuple):
    """`kind` is the book's class of terrain, which sets the speed of travel."""

    name: str
    kind: TerrainClass


TERRAINS = {
    ".": Terrain("plains", "clear"),
    "f": Terrain("forest", "broken"),
    "h": Terrain("hills", "broken"),
    "d": Terrain("dunes", "broken"),
    "s": Terrain("snow", "broken"),
    "M": Terrain("mountains", "rugged"),
    "J": Terrain("jungle", "rugged"),
    "C": Terrain("canyons", "rugged"),
    "b": Terrain("swamp", "bog"),
    "~": Terrain("water", "water"),
    "=": Terrain("highway", "highway"),
    "!": Terrain("lava", "hazard"),
}


class Key(Model):
    """A room or site. `label` is what the map shows; `note` is for the referee alone."""

    label: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9]{1,3}$")]
    name: Name
    at: Cell
    note: Text = ""

    @field_validator("label", mode="before")
    @classmethod
    def _short(cls, label: object) -> object:
        label = str(label) if type(label) is int else label
        if isinstance(label, str) and not (label.isascii() and label.isalnum() and len(label) <= 3):
            raise ValueError("a label is one to three letters or digits")
        return label


Keys = Annotated[tuple[Key, ...], Field(max_length=MOST_KEYS)]
Cells = Annotated[str, StringConstraints(max_length=2 * MOST_SIDE * MOST_SIDE)]


@lru_cache(maxsize=64)
def _rows(cells: str) -> tuple[str, ...]:
    return tuple(cells.split())


def _tidy(cells: str, signs: str) -> str:
    rows = _rows(cells)
    if not rows or max(len(rows), len(rows[0])) > MOST_SIDE:
        raise ValueError(f"a map is 1 to {MOST_SIDE} cells each way")
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise ValueError(f"row {number} has {len(row)} cells, but the first has {len(rows[0])}")
        if strange := set(row) - set(signs):
            raise ValueError(f"row {number} holds {min(strange)!r}, which is not one of {' '.join(signs)}")
    return "\n".join(rows) + "\n"


def _check_keys(keys: tuple[Key, ...], width: int, height: int) -> None:
    labels = set()
    for key in keys:
        if not (0 <= key.at[0] < width and 0 <= key.at[1] < height):
            raise ValueError(f"key {key.label} is off the map, which is {width} by {height}")
        if key.label in labels:
            raise ValueError(f"two keys are labelled {key.label}")
        labels.add(key.label)


class _Lettered:
    """A map whose `cells` are lines of characters."""

    SIGNS: ClassVar[str]

    @property
    def rows(self) -> tuple[str, ...]:
        return _rows(vars(self)["cells"])

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def signs(self) -> dict[Cell, str]:
        """The character of every cell."""
        return {(x, y): sign for y, row in enumerate(self.rows) for x, sign in enumerate(row)}


class Interior(_Lettered, Model):
    """A square grid, one character of `SQUARES` to a cell. Walls and doors fill a cell each."""

    SIGNS: ClassVar[str] = "".join(SQUARES)

    kind: Literal["interior"] = "interior"
    name: Name
    look: Look = "outpost"
    metres: Literal[2, 5] = 2
    cells: Cells
    keys: Keys = ()

    @field_validator("cells")
    @classmethod
    def _rectangle(cls, cells: str) -> str:
        return _tidy(cells, cls.SIGNS)

    @model_validator(mode="after")
    def _keys_fit(self) -> Self:
        _check_keys(self.keys, self.width, self.height)
        return self


class Wilderness(_Lettered, Model):
    """Flat-topped hexes, one character of `TERRAINS` to a cell. Odd columns sit half a hex lower.

    `riding` is the km an hour of the party's vehicle across this country, if it has one.
    """

    SIGNS: ClassVar[str] = "".join(TERRAINS)

    kind: Literal["wilderness"] = "wilderness"
    name: Name
    metres: Annotated[int, Field(ge=1, le=1_000_000)] = 8000
    riding: KmAnHour | None = None
    cells: Cells
    keys: Keys = ()

    @field_validator("cells")
    @classmethod
    def _rectangle(cls, cells: str) -> str:
        return _tidy(cells, cls.SIGNS)

    @model_validator(mode="after")
    def _keys_fit(self) -> Self:
        _check_keys(self.keys, self.width, self.height)
        return self


class Portal(Model):
    """A door on a picture, between two points measured in squares."""

    ends: tuple[Point, Point]
    kind: DoorKind = "door"

    @property
    def at(self) -> Cell:
        (x1, y1), (x2, y2) = self.ends
        return int((x1 + x2) // 2), int((y1 + y2) // 2)


class PictureMap(Model):
    """A JPEG or PNG in base64, under a grid of `width` by `height` squares. `walls` are lines of points."""

    kind: Literal["picture"] = "picture"
    name: Name
    metres: Annotated[float, Field(gt=0, le=1_000_000)] = 2
    width: Side
    height: Side
    keys: Keys = ()
    doors: Annotated[tuple[Portal, ...], Field(max_length=MOST_OPENINGS)] = ()
    walls: Annotated[tuple[tuple[Point, ...], ...], Field(max_length=MOST_WALL_POINTS)] = ()
    windows: Annotated[tuple[tuple[Point, Point], ...], Field(max_length=MOST_OPENINGS)] = ()
    image: Annotated[str, StringConstraints(max_length=MOST_IMAGE_LETTERS), Field(repr=False)]

    @field_validator("image")
    @classmethod
    def _jpeg_or_png(cls, image: str) -> str:
        if not image.startswith(("/9j/", "iVBORw0KGg")):
            raise ValueError("must be a JPEG or PNG picture in base64")
        return image

    @model_validator(mode="after")
    def _fits(self) -> Self:
        _check_keys(self.keys, self.width, self.height)
        if sum(map(len, self.walls)) > MOST_WALL_POINTS:
            raise ValueError(f"the walls have more than {MOST_WALL_POINTS:,} points")
        return self

    @property
    def media_type(self) -> str:
        return "image/jpeg" if self.image.startswith("/9j/") else "image/png"

    @property
    def bytes_held(self) -> int:
        """About how much memory it takes."""
        return len(self.image) + 150 * sum(map(len, self.walls)) + sum(len(key.note) for key in self.keys)


AnyMap = Interior | Wilderness | PictureMap
# The type for a field of a model.
Map = Annotated[AnyMap, Field(discriminator="kind")]


class Token(Model):
    """A marker drawn on a map. `id` comes back as the `data-token` attribute."""

    id: Line
    name: Name
    at: Cell
    side: Literal["party", "foe", "other"] = "party"
