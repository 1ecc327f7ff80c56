"""The things that belong to no adventure's text."""

from farstar.adventure.model import PlacedThing
from farstar.rules.limits import Line

MAX_THINGS = 300
# No id of an adventure's part has a colon.
OWN = "own:"


class OwnThing(PlacedThing):
    """One that was added in play, during the `adventure` of this id if it stands on its ground.

    One that is `owned` goes wherever the party does. One that is `borrowed` is there only for the present fight.
    """

    adventure: Line = ""
    owned: bool = False
    borrowed: bool = False
