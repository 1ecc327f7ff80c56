"""B/X attacks: a d20 against Armor Class, with the Frontier's weapons."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from farstar import plugin as fs
from farstar.errors import RuleError
from farstar.systems.frontier.characters.attacks import SheetAttack
from farstar.systems.frontier_bx.book import Book
from farstar.systems.frontier_bx.characters.attacks import PERCENT_A_FACE, UNARMED, attack_check, attacks_of
from farstar.systems.frontier_bx.characters.derived import charted
from farstar.systems.frontier_bx.combat import chances, hits
from farstar.systems.frontier_bx.damage import damage_dice, gear_book
from farstar.systems.frontier_bx.opponents import stats
from farstar.systems.frontier_shared.characters import supplies
from farstar.systems.frontier_shared.combat.kinds import gifted
from farstar.systems.frontier_shared.combat.strikes import Attack, WeaponStrike
from farstar.systems.frontier_shared.combat.weapons import WeaponAttacks
from farstar.systems.frontier_shared.gear_records import Weapon

UNSTEADY = -4


class BXAttacks(WeaponAttacks):
    """A strike's `terms` are the roll needed against AC 0, and its `kind` picks the target's AC."""

    smoke_rounds = hits.SMOKE_ROUNDS

    def __init__(self, book: Book) -> None:
        super().__init__(book.frontier)
        self.book = book

    def dice(self, listed: str | None, count: int = 1) -> str:
        return damage_dice(self.book, listed or "", count)

    def records(self, fighter: fs.Fighter) -> Mapping[str, Weapon]:
        return gear_book(self.book, fighter.body).weapons

    def weapons(self, fighter: fs.Fighter) -> Iterator[WeaponStrike]:
        """A laser comes at its lowest setting."""
        strength = charted(self.book, fighter.body, "melee_adjustment")
        for attack in attacks_of(self.book, fighter.body):
            bonus = strength.text if attack.melee and strength.number else ""
            plain = WeaponStrike(attack.id, attack.name, self._terms(fighter, attack), attack.melee)
            if weapon := attack.weapon:
                dice = self.dice(weapon.damage, weapon.dial[0] if weapon.dial else 1)
                yield from self.armed(replace(plain, damage=dice + bonus if dice else ""), weapon)
            elif fighter.bare_hands:
                level = fighter.body.skills.get("martial-arts", 0)
                yield replace(plain, damage=UNARMED + bonus, martial_arts=level)

    def natural(self, fighter: fs.Fighter, key: str, attack: fs.NaturalAttack) -> WeaponStrike:
        usual = self._terms(fighter, SheetAttack(key, attack.name, "", not attack.ranges))
        terms = usual if attack.to_hit is None else (fs.Term(attack.to_hit, "to hit AC 0"),)
        return WeaponStrike.of(key, attack, terms, kind=attack.kind or "inertia")

    def _terms(self, fighter: fs.Fighter, attack: SheetAttack) -> tuple[fs.Term, ...]:
        base, *rest = attack_check(self.book, fighter.body, attack).target.terms
        return (stats.attack_number(self.book, fighter) or base, *rest)

    def barred(self, fighter: fs.Fighter, strike: WeaponStrike) -> str:
        if not strike.melee and fighter.state.cover == "full":
            return f"{fighter.name} cannot shoot from behind full cover."
        return super().barred(fighter, strike)

    def situation_settings(self, fighter: fs.Fighter, strike: WeaponStrike) -> Iterator[fs.Setting]:
        if not strike.melee:
            yield fs.Setting.switch("unsteady", "Unsteady footing")
        if gifted(self.gear, fighter, "night-vision") and "sungoggles" not in fighter.body.carried:
            yield fs.Setting.switch("bright-light", "Bright light")
        yield from super().situation_settings(fighter, strike)

    def check_target(self, attack: Attack, target: fs.Fighter) -> None:
        super().check_target(attack, target)
        if target.cover_from(attack.actor) == "full":
            raise RuleError(f"{target.name} is behind full cover.")

    def to_hit(self, attack: Attack) -> fs.ToHit:
        if attack.target_snared or (attack.strike.melee and attack.scene.helpless(attack.target)):
            return fs.ToHit(sure=True)
        dazzle = self.gear.racial_abilities["night-vision"].dazzle // PERCENT_A_FACE
        extras = (
            fs.Term(UNSTEADY if attack.picked.on("unsteady") else 0, "unsteady footing"),
            fs.Term(dazzle if attack.picked.on("bright-light") else 0, "bright light"),
            attack.modifier,
        )
        return chances.to_hit(self.book, attack.actor, attack.strike, attack.target, *extras)

    def notes(self, attack: Attack, to_hit: fs.ToHit) -> list[str]:
        strike, notes = attack.strike, super().notes(attack, to_hit)
        if to_hit.sure:
            notes.append("A helpless target cannot be missed")
        if strike.weapon and strike.cost:
            when = " on a hit" if strike.melee else ""
            notes.append(f"Uses {supplies.amount(strike.weapon, strike.cost)}{when}")
        if to_hit.caveat:
            notes.append("The target's AC comes off the roll needed")
        if strike.weapon and strike.weapon.backblast:
            notes.append("Anyone right behind is caught in the backblast")
        return notes

    def roll_for_players(self, roll: int, needed: fs.Value, caveat: str) -> str:
        if not caveat:
            return super().roll_for_players(roll, needed, caveat)
        hits = {1: "always misses", 20: "always hits"}.get(roll, f"hits AC {needed.number - roll} or worse")
        return f"Rolled {roll}, which {hits}. Against AC 0: {needed.working}"

    def land(self, attack: Attack, roll: fs.AttackRoll) -> None:
        """One roll of damage serves everyone in a blast."""
        damage = fs.hits.roll_damage(attack.scene, attack.strike.damage, attack.actor, attack.target)
        for target in attack.targets:
            hits.land(self.book, attack, target, damage, roll.rolled)
