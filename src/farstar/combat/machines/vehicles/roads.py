"""The kinds of ground that a chase runs over, and laying out a road across one. All of this is Farstar's own."""

from dataclasses import dataclass
from typing import Literal

from farstar.combat.model.chase import MAX_FEATURES, Feature, Road
from farstar.dice import Roller, roll

# A road is so many turns long for the fastest vehicle on it.
TURNS = 12
# However slow they are, it has room for a few bends.
SHORTEST = 3
GroundId = Literal["streets", "highway", "open", "broken", "canyon", "marsh", "water"]


@dataclass(frozen=True)
class Country:
    """`terrain` is its class. Something comes about every `spacing` metres.

    Of ten such things, so many are `bends` and `corners`. The rest are obstacles.
    """

    name: str
    terrain: str
    spacing: int
    bends: int
    corners: int
    obstacles: tuple[str, ...]


GROUNDS: dict[GroundId, Country] = {
    "streets": Country("City streets", "highway", 260, 4, 3, ("Market stall", "Parked truck", "Road works")),
    "highway": Country("Highway", "highway", 480, 7, 0, ("Slow convoy", "Toll barrier", "Spilled load")),
    "open": Country("Open country", "clear", 420, 5, 0, ("Herd", "Ditch", "Fence line")),
    "broken": Country("Hills and dunes", "broken", 240, 6, 1, ("Boulder", "Washout", "Fallen tree")),
    "canyon": Country("Canyon", "rugged", 200, 5, 3, ("Rock fall", "Stone pillar", "Narrow ledge")),
    "marsh": Country("Marsh", "bog", 300, 5, 0, ("Reed bank", "Sunken log", "Mud hole")),
    "water": Country("Open water", "water", 520, 4, 0, ("Reef", "Barge", "Buoy line")),
}


def lay_out(ground: Country, start: int, fastest: int, roller: Roller) -> Road:
    """A road that begins at `start`. Its first stretch is clear, so that nobody sets off into a bend."""
    end, features = start + max(TURNS * fastest, SHORTEST * ground.spacing), list[Feature]()
    spacing = max(ground.spacing, (end - start) // MAX_FEATURES * 2)
    at = start + spacing // 2

    def pick(count: int) -> int:
        return roll(f"1d{count}", roller).total - 1

    while (at := at + 10 * (spacing // 20 + pick(spacing // 10))) < end:
        face, side = pick(10), ("left", "right")[pick(2)]
        if face < ground.bends + ground.corners:
            kind, name = ("bend", f"{side} bend") if face < ground.bends else ("corner", f"sharp {side}")
            features.append(
                Feature.model_validate({"kind": kind, "name": name.capitalize(), "at": at, "side": side})
            )
        else:
            features.append(
                Feature(kind="obstacle", name=ground.obstacles[pick(len(ground.obstacles))], at=at)
            )
    return Road(name=ground.name, terrain=ground.terrain, end=end, features=tuple(features[:MAX_FEATURES]))
