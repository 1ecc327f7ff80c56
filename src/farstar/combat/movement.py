"""Movement along the line: one move a round, of any length up to a run."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from farstar.combat.fighter import Fighter
from farstar.combat.model.fight import SNARED, Effect
from farstar.combat.offers import Manoeuvre, Offer, Picked, Plan, Setting
from farstar.combat.scene import Scene
from farstar.errors import RuleError
from farstar.rules.checks import Check

# The usual reach in melee.
REACH = 2


@dataclass(frozen=True)
class Mover:
    """One fighter's movement in a scene. `pace` is how far it runs in a round.

    A manoeuvre that needs to be next to someone plans with `approach`, and then runs `step`.
    """

    scene: Scene
    actor: Fighter
    pace: int

    @property
    def hindered(self) -> str:
        """For a system to override: why it can neither move nor attack, as when held. Or else nothing."""
        return ""

    @property
    def rooted(self) -> str:
        """Why it cannot move now, or else nothing."""
        name = self.actor.name
        if self.actor.turn.moved:
            return f"{name} cannot move again this {self.scene.rules.round_name}."
        if self.actor.effect(SNARED):
            return f"{name} is trapped."
        return self.hindered or ("" if self.pace else f"{name} cannot move.")

    @property
    def enemies(self) -> list[Fighter]:
        """Those whom it moves toward or away from, nearest first: the ones seen and standing."""
        others = (one for one in self.scene.targets(self.actor) if one.side != self.actor.side)
        return [one for one in others if not one.state.hidden and not self.scene.out(one)]

    @property
    def engaged(self) -> list[Fighter]:
        """The standing enemies within reach."""
        return [one for one in self.enemies if self.actor.distance(one) <= REACH and not self.scene.out(one)]

    @property
    def forward(self) -> int:
        """1 or -1: the way to the nearest enemy."""
        if ahead := next((one.state.position - self.actor.state.position for one in self.enemies), 0):
            return 1 if ahead > 0 else -1
        return -1 if self.actor.foe else 1

    def approach(self, target: Fighter, reach: int = REACH) -> int:
        """The signed step that brings the target within reach, which is 0 outside a fight.

        It moves nobody. Raises RuleError if the target is too far.
        """
        actor, rules = self.actor, self.scene.rules
        if not self.scene.running or (gap := actor.distance(target) - reach) <= 0:
            return 0
        away = f"{target.name} is {actor.distance(target)} {rules.distance_unit} away"
        if self.rooted:
            raise RuleError(f"{away}, and {self.rooted}")
        if gap > self.pace:
            runs = f"{self.pace} {rules.distance_unit} a {rules.round_name}"
            raise RuleError(f"{away}: out of reach, since {actor.name} runs {runs}.")
        return gap if target.state.position > actor.state.position else -gap

    def closing(self, step: int) -> tuple[str, ...]:
        """The notes for a plan that takes this step first."""
        return (f"Closes {abs(step)} {self.scene.rules.distance_unit} first",) if step else ()

    def step(self, distance: int) -> None:
        """Moves by a signed distance, and reports it. A step of 0 does nothing."""
        if distance:
            actor, verb = self.actor, self.set_off(abs(distance))
            actor.set(position=actor.state.position + distance)
            actor.set_turn(moved=True)
            self.scene.say(f"{actor.name} {verb} {abs(distance)} {self.scene.rules.distance_unit}.", actor)

    def set_off(self, distance: int) -> str:
        """Ends what moving so far ends, which by default is cover. Returns the verb for the report."""
        self.actor.set(cover=self.scene.rules.no_cover)
        return "moves"

    def offers(self) -> Iterator[Offer]:
        """Its ways to move: by default a free move of up to its pace."""
        yield self.move(self.pace)

    def move(self, most: int, distance: Setting | None = None) -> Offer:
        """A free move of up to `most`, toward the nearest enemy or away. `distance` replaces the usual field."""
        label, most = f"Distance ({self.scene.rules.distance_unit})", max(most, 1)
        length = distance or Setting.amount("distance", label, most, most)
        way = Setting.choice("way", "Direction", {"closer": "Toward the enemy", "away": "Away"}, common=True)

        def plan(picked: Picked) -> Plan:
            far = picked.number(length.id)
            if picked.text("way") == "away":
                return self.plan_move(-far * self.forward)
            if nearest := next(iter(self.enemies), None):
                far = min(far, self.actor.distance(nearest) - REACH)
                if far <= 0:
                    raise RuleError(f"{self.actor.name} is already within reach of {nearest.name}.")
            return self.plan_move(far * self.forward)

        manoeuvre = Manoeuvre("move", "Move", "move", settings=(way, length), barred=self.rooted, free=True)
        return Offer(manoeuvre, plan)

    def plan_move(self, step: int) -> Plan:
        """The plan of a `move` by this signed step. Override it to add such things as a parting blow."""
        return Plan(lambda: self.step(step))

    def escapes(self, check_of: Callable[[str], Check]) -> Iterator[Offer]:
        """The way out of a snare, if it is in one. `check_of` gives the check of an ability."""
        scene, actor = self.scene, self.actor
        if not (trap := actor.effect(SNARED)):
            return
        check = check_of(trap.escape_with)

        def run() -> None:
            if scene.check(actor, check, f"{actor.name} gets out.", f"{actor.name} is still trapped."):
                actor.relieve(SNARED)

        yield Offer.simple(Manoeuvre("escape", "Get out", "attack"), run, check)

    def defend(self, name: str, kind: str, verb: str, note: str) -> Offer:
        """Spending the action on an effect of this `name` and `kind`, which lasts until its next turn."""
        actor = self.actor

        def run() -> None:
            actor.affect(Effect(name=name, kind=kind, rounds=1, until=actor.id))
            self.scene.say(f"{actor.name} {verb}.", actor)

        return Offer.simple(Manoeuvre("defend", "Defend", "attack", note=note, barred=self.hindered), run)
