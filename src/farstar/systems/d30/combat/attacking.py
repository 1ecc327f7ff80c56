"""Attacks as manoeuvres, and the few other things to do in a round."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from farstar.combat.attacks import naturals
from farstar.combat.model.fight import Effect
from farstar.combat.movement import Mover
from farstar.combat.offers import Manoeuvre, Offer, Picked, Plan, Setting, number, options
from farstar.combat.scene import Fighter, Scene
from farstar.dice import roll
from farstar.errors import RuleError
from farstar.rules.values import Term, Value, total
from farstar.systems.d30.book import Book
from farstar.systems.d30.characters import supplies
from farstar.systems.d30.characters.item_kinds import gear_of
from farstar.systems.d30.combat import chances, hits
from farstar.systems.d30.combat.strikes import MOST_POINTS, Strike, psionic_points, strikes, uses_left
from farstar.systems.d30.opponents import stats


def feet(scene: Scene, actor: Fighter) -> Mover:
    return Mover(scene, actor, stats.pace(actor))


def offers(book: Book, scene: Scene, actor: Fighter) -> Iterator[Offer]:
    targets = options(scene.targets(actor))
    for strike in strikes(book, actor):
        left = psionic_points(actor) if strike.points else uses_left(book, actor, strike)
        manoeuvre = Manoeuvre(
            strike.id,
            strike.name,
            "attack",
            targets,
            1,
            tuple(_settings(actor, strike)),
            note="" if left is None else f"{left} left",
            barred=_barred(book, scene, actor, strike),
            free=bool(strike.natural and strike.natural.extra),
            continues=bool(actor.used(strike.id)),
        )
        yield Offer(manoeuvre, partial(_plan, book, scene, actor, strike))


def tactics(scene: Scene, actor: Fighter) -> Iterator[Offer]:
    def guard() -> None:
        actor.affect(Effect(name="On guard", kind=chances.GUARDING, rounds=1, until=actor.id))
        scene.say(f"{actor.name} stays on guard.", actor)

    legs = feet(scene, actor)
    yield from legs.escapes(partial(chances.attribute_check, actor))
    yield legs.move(legs.pace)
    note = f"{chances.GUARD_BONUS:+} to parry and dodge"
    yield Offer(Manoeuvre("defend", "Defend", "attack", note=note), lambda _: Plan(guard))


def _settings(actor: Fighter, strike: Strike) -> Iterator[Setting]:
    if strike.points:
        most = max(min(MOST_POINTS, psionic_points(actor)), 1)
        yield number("points", "Psionic points", strike.points, 1, most, common=True)
    if strike.rate > 1:
        left = max(strike.rate - actor.used(strike.id), 1)
        yield number("shots", "Attacks", left, 1, left, common=True)
    yield number("modifier", "Off the save (%)" if strike.mind else "Other modifier", 0, -100, 100)


def _barred(book: Book, scene: Scene, actor: Fighter, strike: Strike) -> str:
    if strike.natural:
        return naturals.barred(scene, actor, strike.id, strike.natural)
    if uses_left(book, actor, strike) != 0:
        return ""
    if strike.points:
        return f"{actor.name} has no psionic points left."
    ammo = gear_of(book, actor.body)[strike.ammo]
    return f"The {strike.name.lower()} is empty: {actor.name} has no {ammo.name.lower()}."


@dataclass(frozen=True)
class Blow:
    """An attack as set and aimed."""

    book: Book
    scene: Scene
    actor: Fighter
    strike: Strike
    target: Fighter
    modifier: int

    @property
    def bonus(self) -> Value:
        return chances.attack_bonus(self.actor, self.strike, [Term(self.modifier, "modifier")])

    @property
    def sure(self) -> bool:
        """Whether the target can neither parry, dodge nor roll."""
        held = self.strike.melee and naturals.holds(self.actor, self.target)
        return not self.strike.mind and (held or self.scene.helpless(self.target))

    @property
    def chance(self) -> float:
        if self.strike.mind:
            return round(1 - chances.save(self.target, "mind_save").modified(-self.modifier).chance, 12)
        defence = chances.defence(self.book, self.target, self.strike).number
        return 1.0 if self.sure else sum(chances.blow_chances(self.bonus.number, defence, 0))

    def make(self) -> None:
        book, scene, actor, strike, target = self.book, self.scene, self.actor, self.strike, self.target
        actor.body.add("psi", strike.points)
        if strike.ammo:
            supplies.fire(book, actor.body, strike.ammo)
        if strike.natural:
            naturals.spend(scene, actor, strike.id, strike.natural)
        halved = False
        if strike.mind:
            scene.say(f"{actor.name} attacks {target.name}'s mind.", actor, target)
            if hits.saves(scene, target, "mind_save", -self.modifier):
                return
        elif self.sure:
            scene.say(f"{actor.name} hits {target.name} ({strike.name.lower()}).", actor, target)
        elif (attack := self._contest()) is None:
            return
        elif strike.damage and not stats.immune(target, *strike.tags):
            halved = self._rolls_with(attack)
        hits.land(book, scene, actor, strike, target, halved)

    def _throw(self, bonus: Value) -> Value:
        face = roll("1d30", self.scene.roller).total
        return total(bonus.key, bonus.name, [Term(face, "on 1d30"), *bonus.terms])

    def _contest(self) -> int | None:
        """The attack's total, if it hits. A tie goes to the defender."""
        actor, target = self.actor, self.target
        attack, defence = (
            self._throw(self.bonus),
            self._throw(chances.defence(self.book, target, self.strike)),
        )
        hit, lines = attack.number > defence.number, {actor: attack, target: defence}
        self.scene.say(
            f"{actor.name} {'hits' if hit else 'misses'} {target.name} ({self.strike.name.lower()}).",
            actor,
            target,
            working=[f"{one.name}: {one.working}" for one in lines.values()],
            shown=[f"{one.name}: {one.working}" for who, one in lines.items() if not who.foe],
        )
        return attack.number if hit else None

    def _rolls_with(self, attack: int) -> bool:
        result, name = self._throw(chances.roll_bonus(self.book, self.target)), self.target.name
        passed, line = result.number >= attack, f"Roll: {result.working}"
        self.scene.say(
            f"{name} rolls with the blow, for half damage." if passed else f"{name} takes the full blow.",
            self.target,
            working=[f"{line}, against {attack}"],
            shown=[line] * (not self.target.foe),
        )
        return passed


def _plan(book: Book, scene: Scene, actor: Fighter, plain: Strike, picked: Picked) -> Plan:
    strike = plain.powered(picked.number("points")) if plain.points else plain
    target, legs = picked.target, feet(scene, actor)
    step = legs.approach(target, strike.reach) if strike.melee else 0
    if not strike.melee and actor.distance(target) > strike.reach:
        raise RuleError(
            f"{target.name} is out of range at {actor.distance(target)} yd: it reaches {strike.reach} yd."
        )
    if strike.mind and stats.kind(target) == "robot":
        raise RuleError(f"{target.name} has no mind to attack.")
    blow = Blow(book, scene, actor, strike, target, picked.number("modifier"))
    count = min(picked.number("shots", 1), uses_left(book, actor, strike) or strike.rate)

    def run() -> bool:
        legs.step(step)
        naturals.volley(scene, target, count, blow.make)
        return naturals.more(scene, actor)

    how = "Against parry or dodge" if strike.melee else "Against dodge"
    how = "Against a mind save" if strike.mind else "A helpless target cannot be missed" if blow.sure else how
    notes = [how, *legs.closing(step), *[f"{count} attacks, each rolled"] * (count > 1)]
    notes += [f"Uses {strike.points} psionic point{'s' * (strike.points != 1)}"] * bool(strike.points)
    stuns = "stun" * bool(strike.natural and strike.natural.stuns)
    damage = " and ".join(filter(None, (strike.damage, stuns))) or "no damage"
    return Plan(
        run, None, None if strike.mind or blow.sure else blow.bonus, blow.chance, damage, tuple(notes)
    )
