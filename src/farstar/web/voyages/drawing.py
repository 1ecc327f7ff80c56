"""The star map as shapes, for its template to set down as SVG."""

from dataclasses import dataclass
from math import cos, sin, tau

from farstar.rules.stars.atlas import Atlas, Route, Star, World
from farstar.rules.stars.passages import Passage
from farstar.web.voyages.layout import LINE, Box, Frame, Spot, layout_of, text_width

ORBIT = 8.5
MOST_PLANETS = 6


@dataclass(frozen=True)
class Words:
    """A line of text, by its middle and its `width`. That is set, so that no font can make it overrun."""

    text: str
    x: float
    y: float
    width: float


@dataclass(frozen=True)
class DrawnStar:
    """`place` is the id that a tap chooses, and `planets` are its worlds' places round it."""

    star: Star
    spot: Spot
    place: str
    name: list[Words]
    planets: list[tuple[float, float]]
    party: bool
    chosen: bool
    on_the_way: bool

    @property
    def classes(self) -> str:
        flags = {"party": self.party, "chosen": self.chosen, "on-the-way": self.on_the_way}
        return " ".join(["star", self.star.colour or "unknown", *(name for name in flags if flags[name])])


@dataclass(frozen=True)
class DrawnRoute:
    start: Spot
    end: Spot
    length: Words | None
    classes: str


@dataclass(frozen=True)
class Drawing:
    """`percent` is its width against its frame's. Above 100, the frame scrolls."""

    frame: str
    width: int
    height: int
    percent: int
    stars: list[DrawnStar]
    routes: list[DrawnRoute]


def drawing(
    atlas: Atlas, frame: Frame, party: World | None, chosen: Star | None, way: Passage | None
) -> Drawing:
    layout = layout_of(atlas, frame)
    spots = dict(zip(atlas.stars, layout.spots, strict=True))
    stars = []
    for star in atlas.stars.values():
        worlds, spot = atlas.worlds_of(star.id), spots[star.id]
        stars.append(
            DrawnStar(
                star,
                spot,
                place=worlds[0].id if worlds else star.id,
                name=_name(spot),
                planets=_planets(spot, min(len(worlds), MOST_PLANETS)),
                party=party in worlds,
                chosen=star == chosen,
                on_the_way=way is not None and star in way.stops,
            )
        )
    taken = {leg.route for leg in way.legs} if way else set()
    routes = [
        _route(route, spots, box, route.id in taken)
        for route, box in zip(atlas.routes.values(), layout.lengths, strict=True)
    ]
    return Drawing(
        frame.name, layout.width, layout.height, round(100 * layout.width / frame.width), stars, routes
    )


def _name(spot: Spot) -> list[Words]:
    """A shorter line slides towards the star, so that it is plain whose name it is."""
    words, label = [], spot.label
    for number, line in enumerate(spot.lines):
        width = text_width(line)
        x = min(max(spot.x, label.left + width / 2), label.right - width / 2)
        words.append(Words(line, round(x, 1), round(label.top + LINE * (number + 0.5), 1), width))
    return words


def _planets(spot: Spot, count: int) -> list[tuple[float, float]]:
    # The first angle follows from the place, only so that the systems do not all look alike.
    angles = (spot.x + spot.y + tau * number / count for number in range(count))
    return [(round(ORBIT * cos(angle), 1), round(ORBIT * sin(angle), 1)) for angle in angles]


def _route(route: Route, spots: dict[str, Spot], box: Box | None, taken: bool) -> DrawnRoute:
    length = None
    if box:
        x, y = round((box.left + box.right) / 2, 1), round((box.top + box.bottom) / 2, 1)
        length = Words(str(route.light_years), x, y, round(box.right - box.left - 2, 1))
    return DrawnRoute(spots[route.ends[0]], spots[route.ends[1]], length, "route taken" if taken else "route")
