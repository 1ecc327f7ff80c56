"""Commands for the star map. A world or star system is given by its id or its name."""

from typing import Literal

from pydantic import Field

from farstar.campaign.commands.authority import Reserved
from farstar.campaign.core.star_map import WorldDetails
from farstar.campaign.core.state import MAX_CHARACTERS
from farstar.rules.limits import Line, Name
from farstar.rules.stars.atlas import LightYears

Payer = Literal["passengers", "purse", "other"]
Direction = Literal["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"]


class Locate(Reserved):
    """Says which world the party is on. No time passes, and nobody pays."""

    do: Literal["locate"] = "locate"
    world: Name


class BookPassage(Reserved):
    """Pays for a voyage, and makes it. With no `passengers` named, all who are not dead need a ticket.

    `extra` tickets are for those who have no sheet in the party. `start`, `cost` and `arrival` are what the
    sender was shown: if one is given and no longer holds, the booking is refused. `regardless` sails even
    though someone will die on the way.
    """

    do: Literal["book"] = "book"
    to: Name
    ticket: Name | None = None
    payer: Payer = "passengers"
    passengers: tuple[Name, ...] = Field(default=(), max_length=MAX_CHARACTERS)
    extra: int = Field(default=0, ge=0, le=100)
    start: Name | None = None
    cost: int | None = None
    arrival: Line | None = None
    regardless: bool = False


class AddWorld(Reserved):
    """Adds a world to the system `star` or, without one, in a new system.

    A new system is drawn beside the one called `near`, in that `direction` or else where there is room.
    With both `near` and `light_years`, a route joins the two.
    """

    do: Literal["add-world"] = "add-world"
    details: WorldDetails
    star: Name | None = None
    near: Name | None = None
    direction: Direction | None = None
    light_years: LightYears | None = None


class EditWorld(Reserved):
    """Gives one of the referee's worlds these `details`. `near` moves its system, if that is the referee's too.

    With the details that the edit `began` from, what was changed elsewhere meanwhile is kept.
    """

    do: Literal["edit-world"] = "edit-world"
    world: Name
    details: WorldDetails
    began: WorldDetails | None = None
    near: Name | None = None
    direction: Direction | None = None


class RemoveWorld(Reserved):
    """The last world of a system of the referee's own takes the system and its routes with it."""

    do: Literal["remove-world"] = "remove-world"
    world: Name


class AddRoute(Reserved):
    do: Literal["add-route"] = "add-route"
    start: Name
    end: Name
    light_years: LightYears


class EditRoute(Reserved):
    """It is refused if the route no longer has the length that the edit `began` from."""

    do: Literal["edit-route"] = "edit-route"
    start: Name
    end: Name
    light_years: LightYears
    began: LightYears | None = None


class RemoveRoute(Reserved):
    do: Literal["remove-route"] = "remove-route"
    start: Name
    end: Name


VoyageCommand = Locate | BookPassage | AddWorld | EditWorld | RemoveWorld | AddRoute | EditRoute | RemoveRoute
