"""A thing as the rules work on it, as a `Fighter` is a combatant."""

from dataclasses import dataclass
from typing import Any

from farstar.combat.fighter import Fighter
from farstar.combat.model.layout import Spot
from farstar.combat.model.surroundings import Lent
from farstar.combat.model.things import Damage, Thing, ThingState


@dataclass(eq=False)
class Workpiece:
    """The working copy of a thing.

    Attributes:
        state: Change it with `set`.
        known: Whether the players have found it.
        at: Its square on the map in use.
        fighter: The combatant that it is, for a robot in the fight. Its state is then kept there.
        was: The state that it was lent in. None for one that this order has made.
        fuse: For a charge that this order has set, the seconds until it fires.
    """

    key: str
    thing: Thing
    state: ThingState
    known: bool = True
    at: Spot | None = None
    fighter: Fighter | None = None
    was: ThingState | None = None
    fuse: int = 0

    @classmethod
    def of(cls, key: str, lent: Lent) -> "Workpiece":
        """The working copy of a thing that has been lent."""
        return cls(key, lent.thing, lent.state, lent.known, lent.at, was=lent.state)

    @property
    def name(self) -> str:
        """What the table calls it."""
        return self.thing.name

    @property
    def damage(self) -> Damage:
        """What is wrong with it, whether by play or as it was written."""
        return self.state.damage or Damage(broken=self.thing.broken)

    @property
    def dead(self) -> str:
        """Why it does nothing, if it is `wrecked`, `broken` or `switched off`."""
        if self.damage.broken == "total" or (self.fighter and self.fighter.health.beyond_help):
            return "wrecked"
        return "broken" if self.damage.broken else "switched off" if self.state.off else ""

    def set(self, **changes: Any) -> None:
        """Replaces fields of `state`."""
        self.state = self.state.model_copy(update=changes)
        if self.fighter:
            self.fighter.set(machine=self.state)

    def set_damage(self, **changes: Any) -> None:
        """Replaces fields of `damage`."""
        self.set(damage=self.damage.model_copy(update=changes))

    def find(self) -> None:
        """The players learn of it."""
        if not self.known:
            self.known = True
            self.set(shown=True)
