"""What a campaign stores of its star map."""

from farstar.rules.limits import Line, Name, Text
from farstar.rules.records import Model
from farstar.rules.stars.atlas import Colour, Coordinate, DayHours, Gravity, LightYears, Moons

MAX_OWN_WORLDS = 100
MAX_OWN_ROUTES = 200


class WorldDetails(Model):
    """What the referee says of a world. `star_name` and `colour` count only for a system of the referee's own."""

    name: Name
    about: Text = ""
    colonisers: Line = ""
    population: Line = ""
    trade: Line = ""
    gravity: Gravity | None = None
    moons: Moons | None = None
    day_hours: DayHours | None = None
    star_name: Name | None = None
    colour: Colour | None = None


class OwnWorld(WorldDetails):
    """`star` is the id of its system.

    Each world holds that system's name, colour and place too, and so outlasts the pack or world that brought it.
    """

    star: Name
    x: Coordinate = 0
    y: Coordinate = 0


class OwnRoute(Model):
    """`ends` are the ids of two systems."""

    ends: tuple[Name, Name]
    light_years: LightYears


class Whereabouts(Model):
    """`world` is the id of the one that the party is on."""

    world: Name
