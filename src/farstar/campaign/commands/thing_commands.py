"""Commands for things and vehicles. A job on a thing is an `act` in a `fight` command, with its key."""

from typing import Any, Literal

from pydantic import Field, field_validator

from farstar.adventure.model import PlacedThing
from farstar.campaign.commands.authority import Open, Reserved
from farstar.combat.machines.vehicles.roads import GroundId
from farstar.combat.model.chase import MAX_RIDES
from farstar.combat.model.fight import MAX_COMBATANTS
from farstar.combat.model.things import Attitude
from farstar.rules.limits import Amount, Line, Number
from farstar.rules.records import Model

Change = Literal[
    "show", "hide", "open", "shut", "switch-on", "switch-off", "set-off", "break", "mend", "retry", "remove"
]


class SetOutThing(Reserved, PlacedThing):
    """Adds a thing `at` a square of the map in use, or else in the present setting.

    With the `id` of one that was added before, it takes that one's place. One that is `owned` is the party's.
    """

    do: Literal["thing"] = "thing"
    id: Line = ""
    owned: bool = False

    @field_validator("files", "programs", mode="before")
    @classmethod
    def _without_empty_rows(cls, rows: Any) -> Any:
        """A form sends its spare rows too."""
        if not isinstance(rows, list):
            return rows
        return [
            row
            for row in rows
            if not isinstance(row, dict) or any(map(row.get, ("name", "text", "controls")))
        ]


class ChangeThing(Reserved):
    """The referee's hand. `set-off` raises an alarm, wakes a robot or fires a charge, and `retry` forgets all tries."""

    do: Literal["change-thing"] = "change-thing"
    thing: Line
    change: Change | None = None
    attitude: Attitude | None = None


class TakeAlong(Open):
    """A robot that serves the party becomes a companion, or a vehicle that it has started becomes its own."""

    do: Literal["take-along"] = "take-along"
    thing: Line


class GiveUp(Open):
    """The party leaves one of its own things behind, or returns one that it rents. Its cargo goes to the locker."""

    do: Literal["give-up"] = "give-up"
    thing: Line


class Payment(Open):
    """`payer` is a character, `purse` or, for the referee alone, `nobody`. A `price` that is given must be right."""

    payer: Line = "purse"
    price: Amount | None = None


class GetVehicle(Payment):
    """Buys one of the catalogue's vehicles, or rents it."""

    do: Literal["get-vehicle"] = "get-vehicle"
    model: Line
    name: Line = ""
    rent: bool = False


class BuyBuild(Payment):
    """Buys what a `builder` makes of these `settings`. A robot becomes a companion, without weapons."""

    do: Literal["buy-build"] = "buy-build"
    builder: Line
    settings: dict[Line, bool | Number | Line] = Field(default={}, max_length=200)


class Recharge(Payment):
    do: Literal["recharge"] = "recharge"
    thing: Line


class Crew(Model):
    """`vehicle` is a thing's key, a model or, with a `speed` in km an hour, any name."""

    vehicle: Line = ""
    speed: int = Field(default=0, ge=0, le=5000)
    driver: Line = ""
    riders: tuple[Line, ...] = Field(default=(), max_length=MAX_COMBATANTS)


class StartChase(Reserved):
    """Puts the party's `crews` and its foes on a road, `gap` metres apart, and starts the fight.

    The foes are those of an `event`, or else `count` of a ready-made `opponent` with any who are in the fight.
    They are shared among `foe_vehicles`, or as many more as it takes to seat them.
    """

    do: Literal["chase"] = "chase"
    crews: tuple[Crew, ...] = Field(max_length=MAX_RIDES)
    foes_ride: Line = ""
    foes_speed: int = Field(default=0, ge=0, le=5000)
    foe_vehicles: int = Field(default=1, ge=1, le=MAX_RIDES)
    event: Line = ""
    opponent: Line = ""
    count: int = Field(default=2, ge=1, le=MAX_COMBATANTS)
    ahead: Literal["party", "foes"] = "party"
    gap: int = Field(default=100, ge=0, le=10_000)
    ground: GroundId = "streets"


ThingCommand = SetOutThing | ChangeThing | TakeAlong | GiveUp | GetVehicle | BuyBuild | Recharge | StartChase
