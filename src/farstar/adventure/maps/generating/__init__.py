"""Seeded maps. The first name given is where the party arrives, and the last is the hardest to reach."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from pydantic import ValidationError

from farstar.adventure.maps.generating.blocks import building, fort
from farstar.adventure.maps.generating.buildings import laboratory, outpost, ship
from farstar.adventure.maps.generating.caves import cave
from farstar.adventure.maps.generating.fields import field
from farstar.adventure.maps.generating.floor_plan import FloorPlan
from farstar.adventure.maps.generating.hulls import hull, saucer
from farstar.adventure.maps.generating.wilderness import CLIMATES, Way, land
from farstar.adventure.maps.grid import check_size
from farstar.adventure.maps.model import Cell, Interior, Look, Wilderness
from farstar.errors import RuleError
from farstar.rules.limits import first_problem

Made = TypeVar("Made", Interior, Wilderness)

__all__ = ["CLIMATES", "LOOKS", "MOST_NAMES", "generate_interior", "generate_wilderness", "open_ground"]

MOST_NAMES = 24


class Kind(NamedTuple):
    """How a kind of interior is drawn, and the plans that it may have."""

    look: Look
    plans: tuple[Callable[[Random, Sequence[str]], FloorPlan], ...]


LOOKS = {
    "outpost": Kind("outpost", (outpost, outpost, fort)),
    "building": Kind("outpost", (building,)),
    "fort": Kind("outpost", (fort,)),
    "ship": Kind("ship", (hull, hull, saucer, ship)),
    "laboratory": Kind("laboratory", (laboratory, building)),
    "cave": Kind("cave", (cave,)),
}


def generate_interior(
    look: str, rng: Random, rooms: Sequence[str], name: str = "", metres: int = 2
) -> Interior:
    """A connected map of one of the `LOOKS`, whose keys are `rooms`, numbered from 1."""
    if look not in LOOKS:
        raise RuleError(f"An interior is one of: {', '.join(LOOKS)}.")
    _check_count(rooms)
    plan = rng.choice(LOOKS[look].plans)(rng, rooms)
    plan.mirror()
    cells, places = plan.finished()
    drawn = {"look": LOOKS[look].look, "metres": metres, "cells": cells}
    return _built(Interior, rooms, places, name=name or look.title(), **drawn)


def open_ground(
    rng: Random, width: int, height: int, name: str = "", metres: int = 2, cover: bool = False
) -> Interior:
    """A field with no walls or keys. With `cover`, crates and pillars are scattered over it."""
    check_size(width, height)
    name = name or ("Ground with cover" if cover else "Open ground")
    return _built(Interior, (), (), name=name, metres=metres, cells=field(rng, width, height, cover))


def generate_wilderness(
    rng: Random,
    sites: Sequence[str],
    name: str = "",
    metres: int = 8000,
    climate: str = "temperate",
    way: Way = "scattered",
) -> Wilderness:
    """Country whose keys are `sites`, numbered from 1, all within walking reach of one another."""
    if climate not in CLIMATES:
        raise RuleError(f"A climate is one of: {', '.join(CLIMATES)}.")
    _check_count(sites)
    cells, places = land(rng, len(sites), climate, way)
    return _built(Wilderness, sites, places, name=name or "Wilderness", metres=metres, cells=cells)


def _check_count(names: Sequence[str]) -> None:
    if not 1 <= len(names) <= MOST_NAMES:
        raise RuleError(f"A generated map has 1 to {MOST_NAMES} rooms or sites, not {len(names)}.")


def _built(model: type[Made], names: Sequence[str], places: Sequence[Cell], **fields: object) -> Made:
    keys = [{"label": n + 1, "name": name, "at": places[n]} for n, name in enumerate(names)]
    try:
        return model.model_validate({**fields, "keys": keys})
    except ValidationError as error:
        raise RuleError(f"The map cannot be made: {first_problem(error)}.") from None
