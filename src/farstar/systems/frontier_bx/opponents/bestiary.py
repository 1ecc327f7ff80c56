"""The percentile game's cast, converted to B/X."""

from collections.abc import Iterator, Mapping, Sequence
from math import ceil
from random import Random
from typing import Any

from farstar import plugin as fs
from farstar.combat.machines.terms import MEAN_D10
from farstar.combat.model.opponent import harm_text
from farstar.combat.opponents.printed import Printed
from farstar.dice import odds
from farstar.rules.records import Provenance
from farstar.systems.frontier import Frontier
from farstar.systems.frontier.combat.rules import FrontierCombat
from farstar.systems.frontier.opponents import stats as percentile
from farstar.systems.frontier.opponents.bestiary import FrontierBestiary
from farstar.systems.frontier_bx.characters.attacks import PERCENT_A_FACE, damage_text
from farstar.systems.frontier_bx.characters.derived import UNARMOURED
from farstar.systems.frontier_bx.combat import chances
from farstar.systems.frontier_bx.combat.attacks import BXAttacks
from farstar.systems.frontier_bx.damage import damage_dice
from farstar.systems.frontier_bx.opponents import printed as printed_lines
from farstar.systems.frontier_bx.opponents import stats as foes
from farstar.systems.frontier_shared.combat.strikes import WeaponStrike
from farstar.systems.frontier_shared.machines.robot_builder import Blueprint, RobotMaker

_KINDS = ("inertia", "laser")


class Method(fs.Model):
    provenance: Provenance
    abilities: dict[str, str]
    typical: int
    stamina_a_die: int
    rs_a_point_of_ac: int
    ldr_a_point_of_morale: int
    robot_ac: dict[str, int]


class BXBestiary(RobotMaker):
    def __init__(self, rules: fs.CombatRules, attacks: BXAttacks) -> None:
        super().__init__(rules, attacks)
        self.book, self.method = attacks.book, Method.model_validate(fs.load_data(__package__, "conversion"))
        lender = Frontier(self.book.frontier)
        lender.packs = rules.system.packs
        lent = FrontierCombat(lender, lender.book)
        self.source = source = FrontierBestiary(lent, lent.attacks)
        self.roles, self.races = source.roles, source.races
        self.robot_kinds, self.builds = source.robot_kinds, source.builds

    def ready_made(self) -> Iterator[fs.Opponent]:
        return map(self.converted, self.source.known())

    def make_npc(self, role: str, strength: int, chooser: Random, race: str | None) -> fs.Opponent:
        return self.converted(self.source.make_npc(role, strength, chooser, race))

    def make_robot(self, kind: str, level: int) -> fs.Opponent:
        return self.converted(self.source.make_robot(kind, level))

    def built(self, blueprint: Blueprint) -> fs.Opponent:
        return self.converted(self.source.built(blueprint))

    def make_creature(self, sketch: fs.Sketch, chooser: Random) -> fs.Opponent:
        return self.converted(self.source.make_creature(sketch, chooser))

    @property
    def labels(self) -> Mapping[str, Sequence[str]]:
        return {**self.source.labels, **printed_lines.LABELS}

    def from_print(self, printed: Printed) -> fs.Opponent | None:
        """A Star Frontiers line is converted like the rest of that game's cast."""
        if own := printed_lines.opponent(self.rules.system.id, printed, self.source):
            return own
        foe = self.source.from_print(printed)
        return foe and self.converted(foe)

    def converted(self, foe: fs.Opponent) -> fs.Opponent:
        body = self.source.rules.body(foe)
        fields = foe.model_dump() | {
            "system": self.rules.system.id,
            # What the mark picks out no longer stands apart: the whole block is ours.
            "about": foe.about.partition(" ◊")[0],
            "provenance": "house" if foe.provenance == "house" else self.method.provenance,
            "choices": {key: one for key, one in foe.choices.items() if key in ("race", "cover")},
            "attacks": [self._attack(attack, body) for attack in foe.attacks],
            "traits": [_trait(trait) for trait in foe.traits],
        }
        own = {"npc": self._person, "robot": self._machine, "creature": self._beast}[foe.kind]
        return fs.Opponent.model_validate(fields | own(body))

    def _person(self, body: fs.Character) -> dict[str, Any]:
        method, stats = self.method, dict[str, int]()
        for old, new in method.abilities.items():
            stats.setdefault(new, min(max(10 + round((body.score(old) - method.typical) / 5), 3), 18))
        skills, race = self.book.frontier.skills, body.choices["race"]
        stats["hit-dice"] = max(
            (level for key, level in body.skills.items() if skills[key].attack), default=0
        )
        if body.score("STA") < self.book.frontier.races[race].typical["STA"]:
            stats["hit-bonus"] = -1
        stats["morale"] = min(2 + body.score("LDR") // method.ldr_a_point_of_morale, foes.FEARLESS - 1)
        if race in self.book.classes and not self.book.classes[race].long_weapons:
            return {"stats": stats, "gear": {k.replace("rifle", "pistol"): n for k, n in body.gear.items()}}
        return {"stats": stats}

    def _machine(self, body: fs.Character) -> dict[str, Any]:
        shape = body.choices["body"]
        stats = {
            "hit-dice": self._hit_dice(body) + body.scores["level"] - 1,
            "AC": self.method.robot_ac.get(shape, self.method.robot_ac["standard"]),
            "speed": body.scores["speed"],
        }
        damage, pairs = self.book.frontier.robot_bodies[shape].damage, max(body.scores["limbs"] // 2, 1)
        limbs = fs.NaturalAttack(name="Limbs", damage=self._damage(damage), rate=pairs)
        return {"stats": stats, "attacks": [limbs]}

    def _beast(self, body: fs.Character) -> dict[str, Any]:
        stats = {
            "hit-dice": self._hit_dice(body),
            "AC": UNARMOURED - body.score("RS") // self.method.rs_a_point_of_ac,
            "speed": percentile.MOVES[body.choices["move"]][0],
        }
        if not stats["hit-dice"]:
            stats["hit_points"] = ceil(body.score("STA") / 10)
        return {"stats": stats}

    def _hit_dice(self, body: fs.Character) -> int:
        return round(body.score("STA") / self.method.stamina_a_die)

    def _damage(self, dice: str) -> str:
        if not dice:
            return ""
        if (mean := odds(dice).mean) < MEAN_D10 - 1:
            return "1" if mean < 2 else "1d2"
        return damage_dice(self.book, f"{round(mean / MEAN_D10)}d10")

    def _attack(self, attack: fs.NaturalAttack, body: fs.Character) -> dict[str, Any]:
        """It keeps its chance to hit someone without armour."""
        fields, chance = attack.model_dump(), attack.to_hit or body.scores["attack"]
        if ill := fields["affliction"]:
            ill["strength"] = ceil(ill["strength"] / PERCENT_A_FACE)
            if ill["kind"] == "poison":
                ill["duration"] = ceil(ill["duration"] / 2)
        return fields | {
            "to_hit": 21 + UNARMOURED - chance // PERCENT_A_FACE,
            "damage": self._damage(attack.damage),
            "later_damage": self._damage(attack.later_damage),
            "snares": self.method.abilities.get(attack.snares, ""),
            "merges": False,
        }

    def lines(self, fighter: fs.Fighter) -> dict[str, object]:
        book, body, person = self.book, fighter.body, fighter.kind == "npc"
        dice, bonus = body.scores["hit-dice"], body.scores["hit-bonus"]
        blow, laser = (
            chances.armor_class(book, fighter, fs.Strike("", "", melee=True, kind=kind)) for kind in _KINDS
        )
        saves = (
            f"{save.name.split()[0].lower()} {chances.save(book, fighter, key).target.number}"
            for key, save in book.saves.items()
        )
        return {
            "Race": book.frontier.races[body.choices["race"]].name if person else "",
            "Abilities": ", ".join(f"{key} {body.score(key)}" for key in book.abilities) if person else "",
            "AC": blow if laser == blow else f"{blow}, {laser} against lasers",
            "Hit dice": f"{dice}{bonus:+}".removesuffix("+0") if dice else "Under 1",
            "Hit points": fighter.health.pool.maximum.number,
            "Saves": ", ".join(saves).capitalize(),
            "Morale": foes.morale(fighter),
            "Move": f"{foes.pace(book, fighter)} m a round",
        }

    def attack_line(self, fighter: fs.Fighter, strike: WeaponStrike) -> fs.AttackLine:
        weapon, notes = strike.weapon, f"uses {strike.cost} rounds" if strike.burst else ""
        damage = harm_text(strike.damage, bool(weapon and weapon.stun), "or")
        if weapon and (weapon.dial or weapon.damage_by_band or not damage):
            damage = damage_text(self.book, weapon)
        notes = f"{strike.blast} m blast" if strike.blast else notes
        return fs.AttackLine.of(self.rules, strike, f"{strike.number} for AC 0", damage, notes)


def _trait(trait: fs.Trait) -> fs.Trait:
    if trait.effect != "evades":
        return trait.model_copy(update={"about": trait.about.replace("an RS check", "a DEX check")})
    amount = trait.amount // PERCENT_A_FACE
    about = f"Its AC is {amount} better against {' and '.join(trait.against)} attacks."
    return trait.model_copy(update={"amount": amount, "about": about})
