"""Movement, of any length up to a run: one move a round along the line, or by squares across a map."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar

from farstar.combat.fighter import REACH, Fighter
from farstar.combat.model.fight import CONCEALED, SNARED, Effect
from farstar.combat.offers import Manoeuvre, Offer, Picked, Plan, Setting
from farstar.combat.scene import Scene
from farstar.combat.ways import SLACK, Path, Ways
from farstar.errors import RuleError
from farstar.rules.checks import Check
from farstar.space import Square

MOVE = "move"


@dataclass(frozen=True)
class Step:
    """A move that is planned: its `distance`, and either the signed way `along` the line or a `path` of squares.

    One that goes nowhere is false.
    """

    distance: int = 0
    along: int = 0
    path: Path = ()

    def __bool__(self) -> bool:
        return bool(self.along or self.path)


STAY = Step()


@dataclass(frozen=True)
class Mover:
    """One fighter's movement in a scene. `pace` is how far it runs in a round.

    A manoeuvre that needs to be next to someone plans with `approach`, and then runs `step`.
    """

    scene: Scene
    actor: Fighter
    pace: int

    # Whether leaving melee has a price. If so, on a map it takes a move of its own, and is never an `approach`.
    melee_binds: ClassVar[bool] = False

    @property
    def hindered(self) -> str:
        """For a system to override: why it can neither move nor attack, as when held. Or else nothing."""
        return ""

    @property
    def stride(self) -> int:
        """For a system to override: how far a plain move may go. By default, its whole pace."""
        return self.pace

    @property
    def stroll(self) -> int:
        """For a system to override: how far it goes before that counts as running. By default it never does."""
        return self.pace

    @property
    def rooted(self) -> str:
        """Why it cannot move now, or else nothing."""
        name, turn = self.actor.name, self.actor.turn
        has_more = (
            turn.covered and self.scene.field and self.metres_left() + SLACK >= self.scene.field.ground.metres
        )
        if turn.moved and not has_more:
            return f"{name} cannot move again this {self.scene.rules.round_name}."
        if self.actor.effect(SNARED):
            return f"{name} is trapped."
        if self.actor.state.aboard:
            return f"{name} is aboard a vehicle."
        return self.hindered or ("" if self.pace else f"{name} cannot move.")

    @property
    def enemies(self) -> list[Fighter]:
        """Those whom it moves toward or away from, likeliest first: the ones known and standing."""
        return [one for one in self.opposed if not self.scene.out(one)]

    @property
    def opposed(self) -> list[Fighter]:
        """Everyone whom it `opposes`, likeliest first."""
        return list(filter(self.opposes, self.scene.targets(self.actor)))

    def opposes(self, other: Fighter) -> bool:
        """Whether the other is of another side, and known to it. A character knows those whom the players see."""
        return other.side != self.actor.side and not (
            other.state.hidden if self.actor.stranger else other.unseen
        )

    @property
    def engaged(self) -> list[Fighter]:
        """The standing enemies within reach."""
        near = (one for one in self.scene.fighters if one.side != self.actor.side and self.actor.reaches(one))
        standing = (one for one in near if not (one.state.hidden or self.scene.out(one)))
        return sorted(standing, key=self.actor.distance)

    def left_behind(self, step: Step) -> list[Fighter]:
        """The `engaged` whose reach this step leaves. On the line, any step leaves them all."""
        if not step.path:
            return self.engaged
        within = self.scene.map.within
        return [
            one for one in self.engaged if one.at and not all(within(at, one.at, REACH) for at in step.path)
        ]

    @property
    def forward(self) -> int:
        """On the line, 1 or -1: the way to the nearest enemy."""
        if ahead := next((one.state.position - self.actor.state.position for one in self.enemies), 0):
            return 1 if ahead > 0 else -1
        return -1 if self.actor.stranger else 1

    # Across a map.

    def metres_left(self, pace: int | None = None) -> float:
        """How much further it may go, at this pace or else at its `stride`."""
        field, turn = self.scene.map, self.actor.turn
        pace = self.stride if pace is None else pace
        most = field.metres(pace if turn.slowed_to is None else min(pace, turn.slowed_to))
        # However slow it is, and however large the squares, it can cross one.
        return max(most, field.ground.metres) - turn.covered

    def ways_at(self, pace: int | None = None) -> Ways:
        """Its routes across the map, at this pace or else at its `stride`. Raises RuleError on the line."""
        field = self.scene.map
        if not self.actor.at:
            raise RuleError(f"{self.actor.name} is not on the map.")
        return Ways(self.scene, field, self.actor, self.actor.at, self.metres_left(pace))

    @cached_property
    def ways(self) -> Ways:
        """Its routes at its `stride`, from where it stood when this was first asked."""
        return self.ways_at()

    def along(self, path: Path) -> Step:
        """The step that follows a path across the map."""
        return Step(self.scene.map.whole(self.ways.length(path)), path=path)

    # Planning. None of this moves anyone, and all of it raises RuleError for a step that cannot be taken.

    def approach(self, target: Fighter, reach: int = REACH) -> Step:
        """The step that brings the target within reach. Outside a fight none is needed."""
        actor, rules = self.actor, self.scene.rules
        if not self.scene.running or actor.reaches(target, reach):
            return STAY
        away = f"{target.name} is {actor.distance(target)} {rules.distance_unit} away"
        if self.rooted:
            raise RuleError(f"{away}, and {self.rooted}")
        if actor.at and target.at:
            return self._approach_on_map(target.at, reach, away)
        if (gap := actor.distance(target) - reach) > self.pace:
            runs = f"{self.pace} {rules.distance_unit} a {rules.round_name}"
            raise RuleError(f"{away}: out of reach, since {actor.name} runs {runs}.")
        return Step(gap, gap if target.state.position > actor.state.position else -gap)

    def _approach_on_map(self, target: Square, reach: int, away: str) -> Step:
        if not (step := self.along(self.ways.beside(target, reach))):
            raise RuleError(
                f"{away}: there is no way there within the {self._left} left to {self.actor.name}."
            )
        if self.melee_binds and (others := self.left_behind(step)):
            raise RuleError(f"{self.actor.name} is in melee with {others[0].name}. Move away first.")
        return step

    @property
    def _left(self) -> str:
        return f"{math.floor(self.scene.map.units(self.ways.metres + SLACK))} {self.scene.map.unit}"

    def to(self, square: Square) -> Step:
        """The step to a square of the map."""
        ways, name = self.ways, self.actor.name
        if square == ways.start:
            raise RuleError(f"{name} is there already.")
        if square in ways.taken:
            raise RuleError("Someone is standing there.")
        if not (step := self.along(ways.to([square]))):
            raise RuleError(f"{name} has no way there.")
        if ways.length(step.path) > ways.metres + SLACK:
            far = math.ceil(self.scene.map.units(ways.length(step.path)) - SLACK)
            raise RuleError(f"That is {far} {self.scene.map.unit} on foot, and {name} can go {self._left}.")
        return step

    def closer(self, distance: int) -> Step:
        """The step of up to this distance toward the nearest enemy."""
        actor, enemies = self.actor, self.enemies
        if enemies and actor.reaches(enemies[0]):
            raise RuleError(f"{actor.name} is already within reach of {enemies[0].name}.")
        if not actor.at:
            far = min(distance, actor.distance(enemies[0]) - REACH) if enemies else distance
            return Step(far, far * self.forward)
        path = self.ways.toward(self._enemy_squares())
        if not (step := self.along(self.ways.cut(path, self._metres(distance, self.ways)))):
            raise RuleError(f"{actor.name} has no way toward the enemy. Pick a square.")
        return step

    def away(self, distance: int) -> Step:
        """The step of up to this distance away from the enemy."""
        if not self.actor.at:
            return Step(distance, -distance * self.forward)
        ways = self.ways_at(max(distance, self.stride))
        if not (step := self.along(ways.away(self._enemy_squares(), self._metres(distance, ways)))):
            raise RuleError(f"{self.actor.name} has no way to get further off.")
        return step

    def _enemy_squares(self) -> list[Square]:
        standing = [one for one in self.enemies if not self.scene.out(one)] or self.enemies
        if not (squares := [one.at for one in standing if one.at]):
            raise RuleError(f"{self.actor.name} has no enemy in sight. Pick a square.")
        return squares

    def _metres(self, distance: int, ways: Ways) -> float:
        """A distance that is asked for, as whole squares can give it: at least one, and no more than is left."""
        field = self.scene.map
        return min(max(field.metres(distance), field.ground.metres * math.sqrt(2)), ways.metres)

    def closing(self, step: Step) -> tuple[str, ...]:
        """The notes for a plan that takes this step first."""
        return (f"Closes {step.distance} {self.scene.rules.distance_unit} first",) if step else ()

    def total(self, step: Step) -> int:
        """How far it will have moved in this round, after this step. A part of a unit counts as a whole one."""
        if not step.path:
            return step.distance
        return math.ceil(self.scene.map.units(self.actor.turn.covered + self.ways.length(step.path) - SLACK))

    # Moving.

    def step(self, step: Step) -> None:
        """Moves, and reports it. Raises RuleError if something unseen bars the very first square."""
        if step and self.actor.state.effects:
            self.actor.relieve(CONCEALED)
        if step.path:
            self._cross(step.path)
        elif step:
            actor, verb = self.actor, self.set_off(step.distance)
            actor.set(position=actor.state.position + step.along)
            actor.set_turn(moved=True)
            self.scene.say(f"{actor.name} {verb} {step.distance} {self.scene.rules.distance_unit}.", actor)

    def close(self, step: Step) -> None:
        """Takes the step of an `approach`. Raises RuleError if something unseen keeps it from arriving."""
        self.step(step)
        if step.path and self.actor.at != step.path[-1]:
            raise RuleError(f"Something is in {self.actor.name}'s way.")
        # The blow that follows is no secret from whoever now sees it.
        self.scene.meet()

    def _cross(self, planned: Path) -> None:
        scene, actor, field = self.scene, self.actor, self.scene.map
        if not (step := self.along(self.ways.as_it_proves(planned))):
            raise RuleError(f"Something is in {actor.name}'s way.")
        slowed_to = self.stride if self.stride < self.pace else actor.turn.slowed_to
        was_unseen, verb = actor.unseen, self.set_off(self.total(step))
        covered = round(actor.turn.covered + self.ways.length(step.path), 2)
        actor.set(cover_ruled=False)
        actor.set_turn(moved=True, covered=covered, slowed_to=slowed_to)
        actor.stand(step.path[-1])
        field.walked[actor.id] = (*field.walked.get(actor.id, ()), *step.path)
        far, halted = (
            f"{step.distance} {field.unit}",
            "" if step.path == planned else ", and is stopped short",
        )
        # How far a foe went, to or from a place out of sight, would tell the players where that is.
        if was_unseen == actor.unseen or actor.state.unknown:
            scene.say(f"{actor.name} {verb} {far}{halted}.", actor)
        else:
            scene.say(f"{actor.name} {verb} {'into' if was_unseen else 'out of'} sight.", secret=f"({far})")

    def set_off(self, distance: int) -> str:
        """Ends what moving so far in a round ends, which by default is cover. Returns the verb for the report."""
        self.actor.set(cover=self.scene.rules.no_cover)
        return "moves"

    def offers(self) -> Iterator[Offer]:
        """Its ways to move: by default a free move of up to its `stride`."""
        yield self.move()

    def move(self, distance: Setting | None = None) -> Offer:
        """A free move: to a square, toward the nearest enemy or away. `distance` replaces the usual field."""
        label, most = f"Distance ({self.scene.rules.distance_unit})", max(self.stride, 1)
        length = distance or Setting.amount("distance", label, most, most)
        way = Setting.choice("way", "Direction", {"closer": "Toward the enemy", "away": "Away"}, common=True)

        def plan(picked: Picked) -> Plan:
            heading = self.away if picked.text("way") == "away" else self.closer
            step = self.to(picked.at) if picked.at else heading(picked.number(length.id))
            return replace(self.plan_move(step), path=step.path)

        settings, square = (way, length), bool(self.actor.at)
        return Offer(
            Manoeuvre(MOVE, "Move", "move", settings=settings, barred=self.rooted, free=True, square=square),
            plan,
        )

    def plan_move(self, step: Step) -> Plan:
        """The plan of a `move` by this step. Override it to add such things as a parting blow."""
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
