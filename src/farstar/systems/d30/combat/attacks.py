"""D30 Basic's attacks: the attacker's d30 against the defender's, or a mind attack against a save."""

from collections.abc import Iterator
from dataclasses import replace

from farstar import plugin as fs
from farstar.dice import roll
from farstar.errors import RuleError
from farstar.systems.d30.book import Book, Gear
from farstar.systems.d30.characters import attacks, derived, supplies
from farstar.systems.d30.characters.item_kinds import UNLISTED_YARDS, gear_of
from farstar.systems.d30.combat import chances, hits

UNARMED = Gear(id="unarmed", name="Bare hands", category="", cost=0, lb=0, damage="1d3", provenance="default")
MIND_YARDS, MIND_DIE, USUAL_POINTS, MOST_POINTS = 30, 4, 3, 5
MIND_ATTACK = fs.Strike("mind-attack", "Mind attack", kind="mind", ranges=(MIND_YARDS,), direct=False)

Attack = fs.Attack[fs.Strike]


def psionic_points(fighter: fs.Fighter) -> int:
    return max(fighter.body.score("PSI") - fighter.body.count("psi"), 0)


def _powered(strike: fs.Strike, points: int) -> fs.Strike:
    return replace(strike, cost=points, damage=f"{points}d{MIND_DIE}")


class D30Attacks(fs.AttackRules[fs.Strike]):
    """A strike's `terms` are its bonus to hit, and its `cost` is in psionic points. Reloading takes no time."""

    def __init__(self, book: Book) -> None:
        self.book = book

    def weapons(self, fighter: fs.Fighter) -> Iterator[fs.Strike]:
        for key, weapon in attacks.weapons(self.book, fighter.body).items():
            yield self._armed(fighter, key, weapon)
        if derived.psionic(fighter.body).value:
            yield _powered(MIND_ATTACK, min(USUAL_POINTS, max(psionic_points(fighter), 1)))
        if fighter.bare_hands:
            yield self._armed(fighter, "unarmed", UNARMED)

    def _armed(self, fighter: fs.Fighter, key: str, weapon: Gear) -> fs.Strike:
        return fs.Strike(
            key,
            weapon.name,
            attacks.to_hit(self.book, fighter.body, key, weapon).terms,
            melee=not weapon.ranged,
            damage=str(attacks.damage(self.book, fighter.body, key, weapon).value),
            kind=weapon.kind,
            ranges=(weapon.yards or UNLISTED_YARDS,) if weapon.ranged else (),
            reach=weapon.yards or fs.REACH,
            ammo=weapon.ammo,
            direct=weapon.kind != "mind",
        )

    def natural(self, fighter: fs.Fighter, key: str, attack: fs.NaturalAttack) -> fs.Strike:
        limb = UNARMED.model_copy(update={"ranged": bool(attack.ranges)})
        usual = attacks.to_hit(self.book, fighter.body, key, limb).terms
        terms = usual if attack.to_hit is None else (fs.Term(attack.to_hit, "to hit"),)
        kind, furthest = attack.kind or "physical", tuple(sorted(attack.ranges)[-1:])
        return fs.Strike.of(key, attack, terms, kind=kind, ranges=furthest, direct=kind != "mind")

    def uses_left(self, fighter: fs.Fighter, strike: fs.Strike) -> int | None:
        if strike.cost:
            return psionic_points(fighter) // strike.cost
        if strike.ammo:
            return supplies.shots(self.book, fighter.body, strike.ammo)
        return super().uses_left(fighter, strike)

    def supply_note(self, fighter: fs.Fighter, strike: fs.Strike) -> str:
        return f"{psionic_points(fighter)} left" if strike.cost else super().supply_note(fighter, strike)

    def shortage(self, fighter: fs.Fighter, strike: fs.Strike) -> str:
        if ammo := gear_of(self.book, fighter.body).get(strike.ammo):
            return f"The {strike.name.lower()} is empty: {fighter.name} has no {ammo.name.lower()}."
        if strike.cost:
            return f"{fighter.name} has no psionic points left."
        return super().shortage(fighter, strike)

    def weapon_settings(self, fighter: fs.Fighter, strike: fs.Strike) -> Iterator[fs.Setting]:
        if strike.cost:
            most = max(min(MOST_POINTS, psionic_points(fighter)), 1)
            yield fs.Setting.amount("points", "Psionic points", strike.cost, most)

    def situation_settings(self, fighter: fs.Fighter, strike: fs.Strike) -> Iterator[fs.Setting]:
        label = "Off the save (%)" if strike.kind == "mind" else "Other modifier"
        yield fs.Setting.number("modifier", label, 0, -100, 100)

    def adjusted(self, fighter: fs.Fighter, strike: fs.Strike, picked: fs.Picked) -> fs.Strike:
        return _powered(strike, picked.number("points")) if strike.cost else strike

    def to_hit(self, attack: Attack) -> fs.ToHit:
        target = attack.target
        if attack.strike.kind == "mind":
            if target.kind == "robot":
                raise RuleError(f"{target.name} has no mind to attack.")
            save = chances.save(target, "mind_save").modified(-attack.picked.number("modifier"))
            return fs.ToHit(chance=round(1 - save.chance, 12))
        if _defenceless(attack):
            return fs.ToHit(sure=True)
        bonus = chances.attack_bonus(attack.actor, attack.strike, attack.modifier)
        defence = chances.defence(self.book, target, attack.strike, target.cover_from(attack.actor))
        return fs.ToHit(shown=bonus, chance=sum(chances.blow_chances(bonus.number, defence.number, 0)))

    def notes(self, attack: Attack, to_hit: fs.ToHit) -> list[str]:
        strike = attack.strike
        how = "Against parry or dodge" if strike.melee else "Against dodge"
        if strike.kind == "mind":
            how = "Against a mind save"
        elif to_hit.sure:
            how = "A helpless target cannot be missed"
        cost = [f"Uses {fs.quantity(strike.cost, 'psionic points')}"] if strike.cost else []
        return [how, *super().notes(attack, to_hit), *cost]

    def roll(self, attack: Attack, to_hit: fs.ToHit) -> fs.AttackRoll:
        """A tie goes to the defender."""
        scene, actor, target = attack.scene, attack.actor, attack.target
        if attack.strike.kind == "mind":
            scene.say(f"{actor.name} attacks {target.name}'s mind.", actor, target)
            saved = hits.saves(scene, target, "mind_save", -attack.picked.number("modifier"))
            return fs.AttackRoll(hit=not saved)
        # Asked again, since an earlier blow of this turn may have trapped the target.
        if _defenceless(attack):
            return super().roll(attack, fs.ToHit(sure=True))
        blow = _throw(scene, chances.attack_bonus(actor, attack.strike, attack.modifier))
        defence = _throw(
            scene, chances.defence(self.book, target, attack.strike, target.cover_from(attack.actor))
        )
        lines = {who: f"{one.name}: {one.working}" for who, one in ((actor, blow), (target, defence))}
        hit = blow.number > defence.number
        shown = [line for who, line in lines.items() if not who.stranger]
        self.report(attack, hit, lines.values(), shown, blow.number)
        return fs.AttackRoll(hit, blow.number)

    def spend(self, attack: Attack, roll: fs.AttackRoll) -> None:
        attack.actor.body.add("psi", attack.strike.cost)
        if attack.strike.ammo:
            supplies.fire(self.book, attack.actor.body, attack.strike.ammo)

    def land(self, attack: Attack, roll: fs.AttackRoll) -> None:
        scene, strike, target, halved = attack.scene, attack.strike, attack.target, False
        if roll.rolled is not None and strike.damage and not target.immune(*strike.tags):
            result = _throw(scene, chances.roll_bonus(self.book, target))
            halved, line = result.number >= roll.rolled, f"Roll: {result.working}"
            how = "rolls with the blow, for half damage" if halved else "takes the full blow"
            working, shown = [f"{line}, against {roll.rolled}"], [] if target.stranger else [line]
            scene.say(f"{target.name} {how}.", target, working=working, shown=shown)
        hits.land(scene, attack.actor, strike, target, halved)

    def forecast_settings(self, strike: fs.Strike) -> list[dict[str, int]]:
        return [{"points": points} for points in range(strike.cost, 0, -1)] or [{}]

    def forecast_supply(
        self, fighter: fs.Fighter, strike: fs.Strike, stores: dict[str, int]
    ) -> fs.profiles.Supply | None:
        if strike.cost:
            return fs.profiles.Supply.counted("psionic points", psionic_points(fighter), stores, strike.cost)
        if ammo := gear_of(self.book, fighter.body).get(strike.ammo):
            shots = supplies.shots(self.book, fighter.body, strike.ammo)
            return fs.profiles.Supply.counted(f"shots ({ammo.name.lower()})", shots, stores)
        return super().forecast_supply(fighter, strike, stores)


def _defenceless(attack: Attack) -> bool:
    """Whether the target can neither parry, dodge nor roll."""
    return attack.target_snared or attack.scene.helpless(attack.target)


def _throw(scene: fs.Scene, bonus: fs.Value) -> fs.Value:
    face = fs.Term(roll("1d30", scene.roller).total, "on 1d30")
    return fs.total(bonus.key, bonus.name, [face, *bonus.terms])
