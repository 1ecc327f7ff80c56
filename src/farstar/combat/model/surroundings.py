"""The things that a fight can borrow from whoever keeps them."""

from dataclasses import dataclass

from farstar.combat.model.layout import Spot
from farstar.combat.model.things import UNTOUCHED, Thing, ThingState
from farstar.space import Ground

# The keys of things that nobody wrote.
HERE, FOE = "here", "foe:"


@dataclass(frozen=True)
class Lent:
    """A thing as it stands. `known` is whether the players have found it, and `at` is its square on the map in use."""

    thing: Thing
    state: ThingState = UNTOUCHED
    known: bool = True
    at: Spot | None = None


class Surroundings:
    """Lend one to a fight with `Fight.among`. This one holds nothing."""

    @property
    def seconds(self) -> int:
        """The time on the campaign's clock."""
        return 0

    def find(self, key: str) -> Lent | None:
        return None

    @property
    def ground(self) -> Ground | None:
        """That of the map in use. A fight has it too, but jobs are also done where there is no fight."""
        return None

    def stands(self, who: str) -> Spot | None:
        """The square of this combatant, on that ground."""
        return None

    def hidden_near(self, who: str) -> list[str]:
        """The keys of the things that this combatant could find by searching from where it stands."""
        return []

    def new_key(self) -> str:
        """One for a thing that an order makes, such as a charge."""
        return "new"


NOTHING_ABOUT = Surroundings()
