"""What a system says about its attacks."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Generic

from farstar.combat.attacks import blasts, hits
from farstar.combat.attacks.strike import Attack, AttackRoll, S, ToHit
from farstar.combat.fighter import Fighter
from farstar.combat.model.layout import Cue
from farstar.combat.model.opponent import NaturalAttack, harm_text
from farstar.combat.offers import Picked, Setting
from farstar.combat.profiles import Supply
from farstar.combat.scene import rolled
from farstar.errors import RuleError
from farstar.rules.names import slug
from farstar.rules.values import Value
from farstar.space import Square


class AttackRules(ABC, Generic[S]):
    """A system's attacks. It must give `weapons`, `natural` and `to_hit`; the other methods have defaults.

    Farstar offers each strike, closes the distance, checks the range, counts uses and repeats the roll. It asks
    these methods in about the order in which they are written. Those before `begin` also serve previews, so they
    must neither roll nor change anything.
    """

    # What a roll of damage comes to at the least.
    least_damage: int = 1

    @abstractmethod
    def weapons(self, fighter: Fighter) -> Iterable[S]:
        """Its strikes other than a foe's natural attacks, the best first."""

    @abstractmethod
    def natural(self, fighter: Fighter, key: str, attack: NaturalAttack) -> S:
        """The strike of one of a foe's own attacks: `Strike.of(key, attack, terms)`, with its number to hit."""

    def strikes(self, fighter: Fighter) -> list[S]:
        """Its natural attacks, then its weapons."""
        own: dict[str, NaturalAttack] = {}
        for place, attack in enumerate(fighter.foe.attacks if fighter.foe else (), 1):
            key = f"natural:{slug(attack.name)}"
            own[f"{key}-{place}" if key in own else key] = attack
        return [*(self.natural(fighter, key, attack) for key, attack in own.items()), *self.weapons(fighter)]

    # What is offered.

    def uses_left(self, fighter: Fighter, strike: S) -> int | None:
        """How often it can be made without reloading, or None for no limit. By default only natural ones run out."""
        if strike.natural and strike.natural.shots:
            return strike.natural.shots - fighter.state.shots_fired.get(strike.id, 0)
        return None

    def supply_note(self, fighter: Fighter, strike: S) -> str:
        """A few words for its button, such as `3 left`."""
        left = self.uses_left(fighter, strike)
        return "" if left is None else f"{left} left"

    def shortage(self, fighter: Fighter, strike: S) -> str:
        """The refusal of a strike that has no uses left."""
        return f"{fighter.name} has used up the {strike.name.lower()}."

    def barred(self, fighter: Fighter, strike: S) -> str:
        """Why it cannot be made at all, or else nothing. By default, having run out."""
        return self.shortage(fighter, strike) if self.uses_left(fighter, strike) == 0 else ""

    def follows(self, fighter: Fighter, strike: S) -> bool:
        """Whether it would carry on the action that the fighter has begun, as a second shot does."""
        return bool(fighter.made(strike.id) and (strike.natural or strike.rate > 1))

    def keeps_turn_open(self, attack: Attack[S], strike: S) -> bool:
        """Whether the turn waits after `attack`, so that `strike` can be made too."""
        actor = attack.actor
        if not (strike.extra or self.follows(actor, strike)) or strike.recovering(attack.scene, actor):
            return False
        return actor.made(strike.id) < strike.rate and self.uses_left(actor, strike) != 0

    def weapon_settings(self, fighter: Fighter, strike: S) -> Iterable[Setting]:
        """The settings that change the strike itself, such as a dial. `adjusted` applies them."""
        return ()

    def repeats_name(self, strike: S) -> str:
        """The label of the setting for how many times it is made, which a strike with a `rate` has."""
        return "Attacks"

    def situation_settings(self, fighter: Fighter, strike: S) -> Iterable[Setting]:
        """The settings that `to_hit` reads. By default a `modifier`, which is `Attack.modifier`."""
        return (Setting.number("modifier", "Other modifier", 0, -20, 20),)

    # What is planned.

    def adjusted(self, fighter: Fighter, strike: S, picked: Picked) -> S:
        """The strike as its `weapon_settings` are picked."""
        return strike

    def check_target(self, attack: Attack[S], target: Fighter) -> None:
        """Raises RuleError if a ranged attack cannot be aimed at this target: one out of sight, or of range."""
        if not attack.actor.sees(target):
            raise RuleError(
                f"{attack.actor.name} cannot see {'that square' if target.is_mark else target.name}."
            )
        ride = attack.scene.rides.get(target.state.aboard)
        if ride and ride.enclosed and not ride.opened and attack.strike.kind == "needle":
            raise RuleError(f"Needles cannot reach {target.name} until a window of {ride.name} is opened.")
        distance, unit = attack.actor.distance(target), attack.scene.rules.distance_unit
        if attack.strike.band(distance) is None:
            reach = f": it reaches {attack.strike.furthest} {unit}" if self.tells_range(attack.strike) else ""
            name = "That square" if target.is_mark else target.name
            raise RuleError(f"{name} is out of range at {distance} {unit}{reach}.")

    def tells_range(self, strike: S) -> bool:
        """Whether the refusal of a target that is out of range says how far the strike reaches."""
        return True

    def aimed(self, attack: Attack[S]) -> Attack[S]:
        """The attack once its targets are known to be fair, as when damage falls off with range."""
        return attack

    @abstractmethod
    def to_hit(self, attack: Attack[S]) -> ToHit:
        """The roll to hit, with every modifier for the attacker, the target and the settings."""

    def notes(self, attack: Attack[S], to_hit: ToHit) -> list[str]:
        """What a preview says of it, to players too. By default, any step that it takes and how many rolls."""
        return [*attack.mover.closing(attack.step), *self.repeats_note(attack)]

    def repeats_note(self, attack: Attack[S]) -> list[str]:
        """The note for an attack that is rolled several times, or none."""
        name = self.repeats_name(attack.strike).lower()
        return [f"{attack.rolls} {name}, each rolled"] if attack.rolls > 1 else []

    def damage_text(self, attack: Attack[S]) -> str:
        """What a preview says that a hit does."""
        return harm_text(attack.strike.damage, attack.strike.stuns) or "no damage"

    # What is done.

    def begin(self, attack: Attack[S]) -> None:
        """Called once, after the attacker has moved and before the first roll."""

    def roll(self, attack: Attack[S], to_hit: ToHit) -> AttackRoll:
        """Rolls to hit, and reports it. By default, the check."""
        if to_hit.sure or not to_hit.check:
            self.report(attack, hit=True)
            return AttackRoll(hit=True)
        result, shown = to_hit.check.roll(attack.scene.roller), []
        if to_hit.shown and not attack.actor.stranger:
            shown.append(self.roll_for_players(result.roll, to_hit.shown, to_hit.caveat))
        self.report(attack, result.success, [rolled(result)], shown, result.roll)
        return AttackRoll(result.success, result.roll)

    def roll_for_players(self, roll: int, needed: Value, caveat: str) -> str:
        """How players read their own roll. `needed` leaves out the foe's numbers, and `caveat` says so."""
        return f"Rolled {roll} against {needed.working}{caveat}"

    def named_targets(self, attack: Attack[S]) -> list[Fighter]:
        """Whom the report of the roll names. By default, only the one aimed at."""
        return [attack.target]

    def report(
        self,
        attack: Attack[S],
        hit: bool,
        working: Iterable[str] = (),
        shown: Iterable[str] = (),
        roll: int | None = None,
    ) -> None:
        """Says who hits or misses whom. The referee reads `working` under it, and players read `shown`."""
        actor, targets = attack.actor, self.named_targets(attack)
        seen = [one for one in targets if not one.unseen] or targets
        names = ", ".join(one.name for one in seen)
        text = f"{actor.name} {'hits' if hit else 'misses'} {names} ({attack.strike.name.lower()})."
        # Of several targets, an unseen one might be the cause of a term.
        shown = [*attack.sightline, *shown] if seen == targets else []
        cue = Cue(kind="hit" if hit else "miss", start=actor.at, end=seen[0].at) if seen[0].at else None
        working = [*attack.sightline, *working]
        attack.scene.say(text, actor, *seen, working=working, shown=shown, cue=cue, roll=roll, success=hit)

    def spend(self, attack: Attack[S], roll: AttackRoll) -> None:
        """Takes the ammunition of one roll. Farstar itself counts the uses of natural attacks."""

    def land(self, attack: Attack[S], roll: AttackRoll) -> None:
        """Does what a hit does.

        By default that is its damage, after the target's immunities and thick hide, and then a natural attack's
        snare or later damage. Stuns and afflictions need a system's own rolls to resist them.
        """
        scene, strike = attack.scene, attack.strike
        damage = hits.roll_damage(scene, strike.damage, attack.actor, attack.target)
        for target in attack.targets:
            if target.immune(*strike.tags):
                scene.say(f"{target.name} is unaffected.", target)
                continue
            if strike.damage:
                scene.hurt(target, hits.damage_taken(target, strike, damage, least=self.least_damage))
            if not target.health.down:
                hits.latch(scene, attack.actor, target, strike)

    def miss(self, attack: Attack[S]) -> None:
        """Does what a miss does, such as hit a bystander. By default, nothing."""

    def come_down(self, attack: Attack[S], at: Square) -> None:
        """A blast comes down on this square, hit or miss. By default it will `land` on all whom it catches."""

        def harm(caught: list[Fighter]) -> None:
            self.land(replace(attack, picked=replace(attack.picked, targets=caught)), AttackRoll(hit=True))

        blasts.go_off(attack.scene, self.blast_name(attack.strike), at, attack.strike.blast, harm)

    def blast_name(self, strike: S) -> str:
        """What goes off, which for a launcher is not the weapon itself."""
        return strike.name

    # What the forecast is told.

    def forecast_settings(self, strike: S) -> Iterable[Mapping[str, int]]:
        """Each way that the forecast may set the strike, the preferred one first."""
        return ({},)

    def forecast_supply(self, fighter: Fighter, strike: S, stores: dict[str, int]) -> Supply | None:
        """What it draws on in a forecast, which is added to `stores`. By default, its `uses_left`."""
        left = self.uses_left(fighter, strike)
        label = f"{strike.name.lower().removesuffix('s')}s"
        return None if left is None else Supply.counted(label, left, stores)
