"""Finding a star a place on the map, so that nobody has to give coordinates."""

from collections.abc import Iterable, Mapping
from typing import get_args

import numpy as np

from farstar.campaign.commands.voyage_commands import Direction
from farstar.rules.identity_cache import cached_by_identity
from farstar.rules.stars.atlas import Atlas, Route, Star

Point = tuple[float, float]
# In light-years, for a star with no route to go by.
USUAL_DISTANCE = 7
# A longer route is drawn no longer than this, or it would shrink the rest of the map.
FARTHEST = 14
STAR_BYTES = 2000
# In degrees clockwise from north, and to either side of a direction that is asked for.
_BEARINGS = {name: 45 * eighth for eighth, name in enumerate(get_args(Direction))}
_LEEWAY = (0, -10, 10, -20, 20)
# How much room a place must gain to be worth each light-year that it lies farther from the map's middle.
_PULL = 0.2


def position(star: Star) -> Point:
    return star.x or 0, star.y or 0


def spot_beside(
    stars: Mapping[str, Star],
    routes: Iterable[Route],
    near: Star | None,
    light_years: int | None = None,
    direction: Direction | None = None,
) -> Point:
    """The place at this distance from `near`, or else from the last star, with most room from stars and routes."""
    if not stars:
        return 0, 0
    near = near or list(stars.values())[-1]
    bearings = [_BEARINGS[direction] + turn for turn in _LEEWAY] if direction else range(90, 450, 15)
    angles, distance = np.radians(bearings), min(light_years or USUAL_DISTANCE, FARTHEST)
    spots = np.array(position(near)) + distance * np.stack([np.sin(angles), np.cos(angles)], axis=1)
    taken = np.array([position(star) for star in stars.values()], dtype=float)
    joined = [route.ends for route in routes if stars.keys() >= set(route.ends)]
    lines = np.array([[position(stars[end]) for end in ends] for ends in joined]).reshape(-1, 2, 2)
    along = [lines[:, 0] + share * (lines[:, 1] - lines[:, 0]) for share in (0.25, 0.5, 0.75)]
    room = np.linalg.norm(spots[:, None] - np.concatenate([taken, *along]), axis=2).min(axis=1)
    remoteness = 0 if direction else np.linalg.norm(spots - taken.mean(axis=0), axis=1)
    x, y = spots[np.round(room - _PULL * remoteness, 3).argmax()]
    return round(float(x), 2), round(float(y), 2)


@cached_by_identity(8, lambda stars, atlas: STAR_BYTES * (len(stars) + len(atlas.worlds) + len(atlas.routes)))
def placed_stars(atlas: Atlas) -> Mapping[str, Star]:
    """Its stars, each with a position. One that has none goes beside a star that a route joins it to."""
    placed = {key: star for key, star in atlas.stars.items() if star.x is not None}
    while waiting := [key for key in atlas.stars if key not in placed]:
        joined = (
            (key, placed[other.id], route.light_years)
            for key in waiting
            for other, route in atlas.routes_of(key)
            if other.id in placed
        )
        key, near, light_years = next(joined, (waiting[0], None, None))
        x, y = spot_beside(placed, atlas.routes.values(), near, light_years)
        placed[key] = atlas.stars[key].model_copy(update={"x": x, "y": y})
    return {key: placed[key] for key in atlas.stars}
