"""Plain movement along the line: one move a round, of any length up to a run."""

from collections.abc import Callable
from dataclasses import dataclass

from farstar.combat.attacks import naturals
from farstar.combat.offers import Manoeuvre, Offer, Picked, Plan, choice, number
from farstar.combat.scene import Fighter, Scene
from farstar.errors import RuleError
from farstar.rules.checks import Check

MOVED = "moved"
REACH = 2


@dataclass(frozen=True)
class Mover:
    """`pace` is how far the actor runs in a round. Moving ends the kinds of effect in `leaves`."""

    scene: Scene
    actor: Fighter
    pace: int
    leaves: tuple[str, ...] = ()

    @property
    def unit(self) -> str:
        return self.scene.rules.distance_unit

    @property
    def rooted(self) -> str:
        if self.actor.used(MOVED):
            return f"{self.actor.name} cannot move again this round."
        if self.actor.effect(naturals.SNARED):
            return f"{self.actor.name} is trapped."
        return "" if self.pace else f"{self.actor.name} cannot move."

    @property
    def enemies(self) -> list[Fighter]:
        """Those seen and standing, nearest first."""
        others = (one for one in self.scene.targets(self.actor) if one.side != self.actor.side)
        return [one for one in others if not one.state.hidden and not self.scene.out(one)]

    @property
    def engaged(self) -> bool:
        return any(self.actor.distance(one) <= REACH for one in self.enemies)

    @property
    def forward(self) -> int:
        """1 or -1: the way to the nearest enemy."""
        ahead = next((one.state.position - self.actor.state.position for one in self.enemies), 0)
        return (1 if ahead > 0 else -1) if ahead else -1 if self.actor.foe else 1

    def approach(self, target: Fighter, reach: int = REACH) -> int:
        """The signed step that brings the target within reach. It is refused if that is too far."""
        actor = self.actor
        if not self.scene.running or (gap := actor.distance(target) - reach) <= 0:
            return 0
        away = f"{target.name} is {actor.distance(target)} {self.unit} away"
        if self.rooted:
            raise RuleError(f"{away}, and {self.rooted}")
        if gap > self.pace:
            raise RuleError(f"{away}: out of reach, since {actor.name} runs {self.pace} {self.unit} a round.")
        return gap if target.state.position > actor.state.position else -gap

    def closing(self, step: int) -> tuple[str, ...]:
        """The note for a plan that moves first."""
        return (f"Closes {abs(step)} {self.unit} first",) * bool(step)

    def step(self, distance: int) -> None:
        """Moving leaves cover."""
        if distance:
            actor = self.actor
            actor.set(position=actor.state.position + distance, cover=self.scene.rules.covers[0].id)
            actor.use(MOVED)
            actor.relieve(*self.leaves)
            self.scene.say(f"{actor.name} moves {abs(distance)} {self.unit}.", actor)

    def move(self, most: int) -> Offer:
        def plan(picked: Picked) -> Plan:
            distance, closer = picked.number("distance"), picked.text("way") == "closer"
            if closer and (nearest := self.enemies[:1]):
                distance = min(distance, self.actor.distance(nearest[0]) - REACH)
                if distance <= 0:
                    raise RuleError(f"{self.actor.name} is already within reach of {nearest[0].name}.")
            return Plan(lambda: self.step(distance * self.forward * (1 if closer else -1)))

        settings = (
            choice("way", "Direction", {"closer": "Toward the enemy", "away": "Away"}, common=True),
            number("distance", f"Distance ({self.unit})", max(most, 1), 1, max(most, 1), common=True),
        )
        return Offer(
            Manoeuvre("move", "Move", "move", settings=settings, barred=self.rooted, free=True), plan
        )

    def escapes(self, check_of: Callable[[str], Check]) -> list[Offer]:
        """The way out of a snare, if the actor is in one. `check_of` gives the check of a score."""
        scene, actor = self.scene, self.actor
        if not (trap := actor.effect(naturals.SNARED)):
            return []
        check = check_of(trap.detail)

        def run() -> None:
            if scene.check(actor, check, f"{actor.name} gets out.", f"{actor.name} is still trapped."):
                actor.relieve(naturals.SNARED)

        return [Offer(Manoeuvre("escape", "Get out", "attack"), lambda _: Plan(run, check, check.target))]
