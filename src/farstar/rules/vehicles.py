"""The shapes of vehicles' rule data, in any system. Speeds are in metres a turn, unless they say km an hour."""

from typing import Annotated, Literal

from pydantic import Field

from farstar.rules.records import Record, Weight, Whole

Speed = Annotated[int, Field(ge=0, le=10_000)]
Jam = Literal["", "straight", "left", "right"]
MishapTable = Literal["control", "ground", "air"]
KPH_A_SPEED = 0.6


class VehicleKind(Record):
    """A model of vehicle.

    Attributes:
        rent: The fee, and the price of each day.
        battery: The item that powers it, if one does. A full one lasts for `range_km`.
        refuel: What a full tank costs, for one with no battery.
        turn_speed: The fastest that it takes a bend with no roll.
        going: The id of its row of speeds across each class of terrain.
        enclosed: Whether it covers those aboard.
        frailty: Added to a roll for damage to it, and to each die of a crash in it.
    """

    cost: Whole = 0
    rent: tuple[Whole, Whole] = (0, 0)
    top_kph: Speed
    cruise_kph: int = Field(ge=1, le=10_000)
    seats: int = Field(ge=1, le=60)
    cargo_kg: Whole = 0
    cargo_m3: Weight = 0
    battery: str = ""
    range_km: int = Field(default=1000, ge=1, le=1_000_000)
    refuel: Whole = 0
    top_speed: Speed
    acceleration: Speed
    deceleration: int = Field(ge=1, le=10_000)
    turn_speed: Speed
    pivots: bool = False
    skids: bool = False
    flies: bool = False
    going: str = ""
    enclosed: bool = True
    frailty: int = Field(default=0, ge=-10, le=10)


class Mishap(Record):
    """A row of the table for losing `control`, or for damage to a vehicle on the `ground` or in the `air`.

    It holds from the total `least` up to the next row's.

    Attributes:
        slows: The speed that is lost at once.
        slides: The metres that it goes out of control.
        spins: Whether it slides half its speed and stops, facing either way.
        rolls: Whether it tumbles half its speed, and crashes.
        turn_speed: Lost until it is repaired, as are `acceleration` and `top_speed`.
        fades: The speed that it loses each turn, until it is repaired.
        lands_within: The turns in which it must come down.
        drops: Whether the pilot must pass a check, or drop d100 metres.
        falls_in: The turns after which it crashes, out of control.
    """

    table: MishapTable
    least: Whole
    slows: Speed = 0
    slides: Speed = 0
    spins: bool = False
    rolls: bool = False
    burns: bool = False
    turn_speed: Speed = 0
    acceleration: Speed = 0
    top_speed: Speed = 0
    jams: Jam = ""
    fades: Speed = 0
    lands_within: Whole = 0
    drops: bool = False
    falls_in: Whole = 0
