"""B/X movement: the fighting withdrawal, and fleeing."""

from collections.abc import Iterator

from farstar import plugin as fs
from farstar.systems.frontier_bx.combat import chances


class BXMover(fs.Mover):
    melee_binds = True

    @property
    def stride(self) -> int:
        return self.pace // 2 if self.engaged else self.pace

    def set_off(self, distance: int) -> str:
        self.actor.relieve(chances.SMOKE)
        return super().set_off(distance)

    def offers(self) -> Iterator[fs.Offer]:
        """Out of melee, one withdraws at half speed, or flees."""
        yield self.move()
        if self.engaged:
            manoeuvre = fs.Manoeuvre("flee", "Flee", "move", note="+2 to be hit in melee", barred=self.rooted)
            yield fs.Offer.simple(manoeuvre, self._flee)

    def _flee(self) -> None:
        self.actor.affect(fs.Effect(name="Fleeing", kind=chances.FLEEING, rounds=1, until=self.actor.id))
        self.step(self.away(self.pace))
