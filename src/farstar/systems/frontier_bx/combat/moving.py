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
            note, square = "+2 to be hit in melee", bool(self.actor.at)
            manoeuvre = fs.Manoeuvre("flee", "Flee", "move", note=note, barred=self.rooted, square=square)
            yield fs.Offer(manoeuvre, self._plan_flight)

    def _plan_flight(self, picked: fs.Picked) -> fs.Plan:
        actor = self.actor
        at_full_speed = fs.Mover(self.scene, actor, self.pace)
        step = at_full_speed.to(picked.at) if picked.at else self.away(self.pace)

        def run() -> None:
            actor.affect(fs.Effect(name="Fleeing", kind=chances.FLEEING, rounds=1, until=actor.id))
            self.step(step)

        return fs.Plan(run, path=step.path)
