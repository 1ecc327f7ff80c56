"""Star Frontiers' movement: walking and running, the free attack on leaving melee, dodging and defending."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from farstar import plugin as fs
from farstar.combat.attacks import pipeline
from farstar.combat.model.fight import SURPRISED
from farstar.systems.frontier.combat import hits, stances, wrestling
from farstar.systems.frontier.combat.attacks import FrontierAttacks


@dataclass(frozen=True)
class FrontierMover(fs.Mover):
    walk: int
    attacks: FrontierAttacks

    melee_binds = True

    @property
    def stroll(self) -> int:
        return self.walk

    @property
    def hindered(self) -> str:
        return stances.hindered(self.actor)

    @property
    def enemies(self) -> list[fs.Fighter]:
        """The fallen count too, once none is standing."""
        return self.opposed

    def set_off(self, distance: int) -> str:
        """Moving leaves cover, smoke and live grenades behind."""
        actor, running = self.actor, distance > self.walk
        if actor.state.stance not in ("dodging", "vehicle", "speeding"):
            stances.take_briefly(self.scene, actor, "running" if running else "walking")
        actor.set(cover=actor.body.choices.get("cover", "none"))
        actor.relieve(stances.SMOKE, hits.FUSE)
        stances.let_go(self.scene, actor)
        return "runs" if running else "moves"

    def escapes(self, check_of: Callable[[str], fs.Check]) -> Iterator[fs.Offer]:
        """Someone who is held must break the hold first."""
        if not self.actor.effect(stances.HELD):
            yield from super().escapes(check_of)

    def offers(self) -> Iterator[fs.Offer]:
        actor = self.actor

        def dodge() -> None:
            stances.take_briefly(self.scene, actor, "dodging")
            self.scene.say(f"{actor.name} dodges.", actor)

        yield from wrestling.offers(self.attacks, self)
        label = f"Metres (over {self.walk} is running)"
        yield self.move(fs.Setting.amount("metres", label, max(self.walk, 1), max(self.pace, 1)))
        note = "-20 to shoot and be shot"
        barred = self.hindered or (f"{actor.name} has already acted this round." if actor.state.acted else "")
        yield fs.Offer.simple(
            fs.Manoeuvre("dodge", "Dodge", "move", note=note, barred=barred, free=True), dodge
        )
        yield self.defend("Defending", stances.DEFENDING, "defends", "-15 to be hit in melee")

    def plan_move(self, step: fs.Movement) -> fs.Plan:
        ready = (
            one for one in self.left_behind(step) if not stances.hindered(one) and not one.effect(SURPRISED)
        )
        enemy = next(ready, None)

        def run() -> None:
            if enemy:
                pipeline.free_attack(self.attacks, fs.Mover(self.scene, enemy, pace=0), self.actor)
            if self.scene.able(self.actor):
                self.step(step)

        notes = ("Running",) if self.total(step) > self.walk else ()
        return fs.Plan(run, notes=(*notes, f"{enemy.name} gets a free attack") if enemy else notes)
