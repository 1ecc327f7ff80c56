"""Star Frontiers' movement: walking and running, the free attack on leaving melee, dodging and defending."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from farstar import plugin as fs
from farstar.combat.attacks import pipeline
from farstar.combat.model.fight import SURPRISED
from farstar.systems.frontier.combat import chances, hits, stances, wrestling
from farstar.systems.frontier.combat.attacks import FrontierAttacks


@dataclass(frozen=True)
class FrontierMover(fs.Mover):
    walk: int
    attacks: FrontierAttacks

    @property
    def hindered(self) -> str:
        return stances.hindered(self.actor)

    @property
    def enemies(self) -> list[fs.Fighter]:
        """The fallen count too, once none is standing."""
        return [
            one
            for one in self.scene.targets(self.actor)
            if one.side != self.actor.side and not one.state.hidden
        ]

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
        scene, actor, stuck = self.scene, self.actor, self.hindered

        def dodge() -> None:
            stances.take_briefly(scene, actor, "dodging")
            scene.say(f"{actor.name} dodges.", actor)

        def defend() -> None:
            actor.affect(fs.Effect(name="Defending", kind=stances.DEFENDING, rounds=1, until=actor.id))
            scene.say(f"{actor.name} defends.", actor)

        yield from wrestling.offers(self.attacks, self)
        label = f"Metres (over {self.walk} is running)"
        yield self.move(self.pace, fs.Setting.amount("metres", label, max(self.walk, 1), max(self.pace, 1)))
        late = f"{actor.name} has already acted this round." if actor.state.acted else ""
        dodging = fs.Manoeuvre(
            "dodge", "Dodge", "move", note="-20 to shoot and be shot", barred=stuck or late, free=True
        )
        yield fs.Offer.simple(dodging, dodge)
        defending = fs.Manoeuvre("defend", "Defend", "attack", note="-15 to be hit in melee", barred=stuck)
        yield fs.Offer.simple(defending, defend)

    def plan_move(self, step: int) -> fs.Plan:
        enemy = next(
            (one for one in self.engaged if not stances.hindered(one) and not one.effect(SURPRISED)), None
        )

        def run() -> None:
            if enemy:
                self._free_attack(enemy)
            if self.scene.able(self.actor):
                self.step(step)

        notes = ("Running",) if abs(step) > self.walk else ()
        return fs.Plan(run, notes=(*notes, f"{enemy.name} gets a free attack") if enemy else notes)

    def _free_attack(self, enemy: fs.Fighter) -> None:
        """It costs the enemy no action, and its dice are not the mover's to throw."""
        scene, rules, before, picked = self.scene, self.attacks, enemy.state, fs.Picked([self.actor], {})
        if strike := next(
            (one for one in rules.strikes(enemy) if one.melee and rules.uses_left(enemy, one) != 0), None
        ):
            to_hit = fs.ToHit(*chances.to_hit(rules.gear, enemy, strike, [self.actor], picked))
            scene.say(f"{enemy.name} gets a free attack.", enemy, self.actor)
            with scene.as_upkeep():
                pipeline.make(rules, fs.Attack(fs.Mover(scene, enemy, 0), strike, picked), to_hit)
            enemy.set(turn=before.turn, ready_in_round=before.ready_in_round)
