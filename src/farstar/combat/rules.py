"""What a system provides so that its fights can be tracked."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from farstar.combat.attacks import pipeline
from farstar.combat.attacks.rules import AttackRules
from farstar.combat.fighter import Fighter
from farstar.combat.fighter_rules import FighterRules
from farstar.combat.machines.rules import MachineRules
from farstar.combat.machines.vehicles import riding
from farstar.combat.model.fight import LINGERING, SNARED, WORKING, Effect
from farstar.combat.model.layout import Area
from farstar.combat.movement import Mover
from farstar.combat.offers import Offer
from farstar.combat.opponents.bestiary import Bestiary
from farstar.combat.profiles import Profile, Recovery
from farstar.combat.scene import Scene
from farstar.dice import roll
from farstar.errors import RuleError
from farstar.rules import timers
from farstar.rules.checks import Check
from farstar.rules.provisions import Provisions
from farstar.rules.reference.articles import Article
from farstar.rules.sized_cache import cached_by_size
from farstar.rules.system import Fights, RuleSystem
from farstar.rules.timers import Span
from farstar.rules.values import Value


@dataclass(frozen=True)
class Speed:
    """An initiative roll: `dice` plus `modifier`. Of equal totals, the higher `tiebreak` goes first."""

    dice: str
    modifier: Value
    tiebreak: int = 0


class CombatRules(FighterRules, Fights):
    """A system's fights. Return one from `RuleSystem.combat`.

    It needs `attacks`, `speed` and `pace`, and `stats` for its opponents. The rest has defaults. A method that
    takes a scene changes it in place, and may raise RuleError at any point: a refused order loses nothing.
    """

    attacks: AttackRules[Any]
    bestiary_class: type[Bestiary[Any]] = Bestiary
    machines_class: type[MachineRules] = MachineRules
    # One initiative roll for each side, whose members then act in any order. Otherwise one for each character
    # and each group of foes.
    by_side: bool = False
    initiative_each_round: bool = True
    # Whether enemies who tie even on the tiebreak both act, whichever falls.
    dead_heats: bool = False
    # Whether the surprised get a turn, for moving only.
    surprised_move: bool = False
    usual_distance: int = 20
    # The kinds of effect that end when their source falls or leaves, and those that end with the fight.
    held_effects: tuple[str, ...] = (SNARED, LINGERING)
    fight_effects: tuple[str, ...] = ()
    # The score that picks a side's leader, who tests its morale. With none, there is no morale roll.
    leadership: str = ""
    # With none, a table cannot count food and water.
    provisions: Provisions | None = None

    @abstractmethod
    def speed(self, fighters: Sequence[Fighter]) -> Speed:
        """The initiative roll that these share: a side, a group of like foes, or one character."""

    @abstractmethod
    def pace(self, fighter: Fighter) -> int:
        """How far it runs in a round."""

    @cached_property
    def bestiary(self) -> Bestiary[Any]:
        """Its ready-made opponents, and the makers of new ones. It is made when first needed."""
        return self.bestiary_class(self, self.attacks)

    @cached_property
    def machines(self) -> MachineRules:
        """Its rules for things and vehicles. They too are made when first needed."""
        return self.machines_class(self, self.attacks, self.bestiary, self.ability_check)

    def articles(self) -> list[Article]:
        return self.bestiary.articles()

    def mover(self, scene: Scene, actor: Fighter) -> Mover:
        """How the actor moves. Override it to return a subclass, if moving has rules of its own."""
        return Mover(scene, actor, self.pace(actor))

    def offers(self, scene: Scene, actor: Fighter) -> Iterator[Offer]:
        """Its manoeuvres, the usual ones first: by default its attacks, a way out of any snare, and a move.

        The tracker sees to whether it is able, and has an action left.
        """
        mover = self.mover(scene, actor)
        if actor.state.aboard in scene.rides:
            yield from riding.offers(self.machines, mover)
        yield from pipeline.offers(self.attacks, mover)
        yield from mover.escapes(partial(self.ability_check, actor))
        yield from mover.offers()

    def ability_check(self, fighter: Fighter, ability: str) -> Check:
        """The check of an ability, by its id. By default, the one on the sheet."""
        if found := next((one for one in self.system.checks(fighter.body) if one.id == ability), None):
            return found
        raise RuleError(f"{self.system.name} has no check of {ability}.")

    def hazards(self, scene: Scene) -> Iterable[Offer]:
        """The referee's own manoeuvres, such as a fall or the passing of time."""
        return ()

    def profile(self, fighter: Fighter) -> Profile:
        """Its attacks, defences and supplies as plain numbers. Without this, there is no forecast."""
        raise RuleError(f"{self.system.name} has no forecast for its fights.")

    def recovery(self, fighter: Fighter) -> Recovery:
        """Without this, the forecast of an adventure has nobody heal."""
        return Recovery()

    def alertness(self, fighter: Fighter) -> Check:
        """The check that it must pass not to be surprised. By default the referee just says who is."""
        raise RuleError(f"{self.system.name} has no roll for surprise. Just say who is surprised.")

    def charm(self, speaker: Fighter, modifier: int) -> Check:
        """The check that it must pass to be well received. A positive `modifier` helps."""
        raise RuleError(f"{self.system.name} has no reaction roll.")

    def steadiness(self, leader: Fighter, modifier: int) -> Check:
        """The check by which a leader keeps a side in the fight. By default, of its `leadership`."""
        return self.ability_check(leader, self.leadership).modified(modifier)

    def surprised(self, scene: Scene, side: Sequence[Fighter]) -> list[Fighter]:
        """Rolls for a side, and returns those who are caught out. By default each rolls its `alertness`."""

        def alert(one: Fighter) -> bool:
            texts = f"{one.name} senses something.", f"{one.name} notices nothing."
            return scene.check(one, self.alertness(one), *texts)

        return [one for one in side if not scene.out(one) and not alert(one)]

    def reaction(self, scene: Scene, speaker: Fighter, modifier: int) -> None:
        """Rolls and reports how the other side takes to the speaker. By default, by its `charm`."""
        texts = f"{speaker.name} is well received.", f"{speaker.name} is badly received."
        scene.check(speaker, self.charm(speaker, modifier), *texts)

    def morale(self, scene: Scene, side: Sequence[Fighter], modifier: int) -> list[Fighter]:
        """Rolls for those of a side who still stand, and returns those who give up.

        By default all but robots stand or fall by their leader's `steadiness`.
        """
        if not self.leadership:
            raise RuleError(f"{self.system.name} has no morale roll.")
        if not (living := [one for one in side if one.kind != "robot"]):
            raise RuleError("Robots do not test morale.")
        leader = max(living, key=lambda one: (not one.state.unknown, one.body.score(self.leadership)))
        texts = f"{leader.name} keeps the side in the fight.", f"{leader.name} cannot hold the side together."
        return [] if scene.check(leader, self.steadiness(leader, modifier), *texts) else living

    def start_turn(self, scene: Scene, fighter: Fighter) -> None:
        """Called for everyone as their place in the order comes up, the fallen too."""

    def end_round(self, scene: Scene, fighter: Fighter) -> None:
        """Called for everyone, the fallen too. By default it lets a round of time pass for them."""
        self.pass_time(scene, fighter, Span(self.system.round_seconds))

    def pass_time(self, scene: Scene, fighter: Fighter, span: Span) -> None:
        """What time does to a body, in a fight or out of one: the place for bleeding, poison and rest.

        Several short spans must do just what one long one does. `Timer` and `Span.steps` see to that.
        """

    def walking_share(self, fighter: Fighter) -> float:
        """What injuries leave of its overland speed, from 1 down to 0 for one who must be carried."""
        return 1

    def tick(self, scene: Scene, fighter: Fighter, effect: Effect) -> None:
        """Called as a timed effect counts down. `effect.rounds` is what is left, so 0 the last time.

        By default it deals the later damage of a natural attack.
        """
        if effect.kind == LINGERING and effect.harms and not fighter.health.beyond_help:
            scene.hurt(fighter, max(roll(effect.damage, scene.roller).total, self.attacks.least_damage))

    def expire(self, scene: Scene, area: Area) -> None:
        """Called as something on the map runs out of rounds, such as a grenade's timer."""

    def settle(self, scene: Scene) -> None:
        """Called after each order, to end what no longer holds: `held_effects` and `fight_effects`."""
        for one in scene.fighters:
            timers.settle(one.body)
            for effect in one.state.effects:
                if effect.kind in self.held_effects:
                    source = scene.find(effect.source)
                    if not source or scene.out(source) or not scene.running:
                        one.relieve(effect.kind)
                        scene.say(f"{one.name}: {effect.name} ends.", one)
                elif effect.kind in (*self.fight_effects, WORKING) and not scene.running:
                    one.relieve(effect.kind)

    def states(self, fighter: Fighter) -> list[str]:
        """Lasting states and supplies, with numbers. By default, `RuleSystem.states` of its body."""
        return self.system.states(fighter.body)


def has_fights(system: RuleSystem) -> bool:
    return _rules_of(system) is not None


def combat_rules(system: RuleSystem) -> CombatRules:
    """The same object each time. Raises RuleError for a system that has no fights."""
    if rules := _rules_of(system):
        return rules
    raise RuleError(f"{system.name} has no rules for fights.")


@cached_by_size(32, lambda rules, system: system.bytes_held)
def _rules_of(system: RuleSystem) -> CombatRules | None:
    rules = system.combat()
    return rules if isinstance(rules, CombatRules) else None
