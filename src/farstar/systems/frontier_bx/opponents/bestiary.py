"""The percentile game's cast, converted to B/X."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from math import ceil
from random import Random
from typing import Any

from farstar.combat.model.opponent import NaturalAttack, Opponent, Trait
from farstar.combat.opponents.bestiary import Bestiary
from farstar.combat.opponents.stat_blocks import AttackLine, bands, facts
from farstar.combat.opponents.wildlife import Sketch
from farstar.combat.rules import CombatRules
from farstar.combat.scene import Fighter
from farstar.dice import odds
from farstar.rules.character.model import Character
from farstar.rules.records import Model, Provenance, load_data
from farstar.rules.reference.articles import Fact
from farstar.systems.frontier import Frontier
from farstar.systems.frontier.opponents import stats as percentile
from farstar.systems.frontier_bx.book import Book
from farstar.systems.frontier_bx.characters.attacks import PERCENT_A_FACE, damage_text
from farstar.systems.frontier_bx.characters.derived import UNARMOURED
from farstar.systems.frontier_bx.combat import chances
from farstar.systems.frontier_bx.combat.strikes import Strike, strikes
from farstar.systems.frontier_bx.damage import damage_dice
from farstar.systems.frontier_bx.opponents import stats as foes

MEAN_D10 = 5.5


class Method(Model):
    provenance: Provenance
    abilities: dict[str, str]
    typical: int
    stamina_a_die: int
    rs_a_point_of_ac: int
    ldr_a_point_of_morale: int
    robot_ac: dict[str, int]


class BXBestiary(Bestiary):
    def __init__(self, rules: CombatRules, book: Book) -> None:
        super().__init__(rules)
        self.book, self.method = book, Method.model_validate(load_data(__package__, "conversion"))
        lender = Frontier(book.frontier)
        lender.packs = rules.system.packs
        self.source = source = lender.combat().bestiary
        self.roles, self.races = source.roles, source.races
        self.robot_kinds, self.builds = source.robot_kinds, source.builds

    def known(self) -> Sequence[Opponent]:
        return self._known

    @cached_property
    def _known(self) -> tuple[Opponent, ...]:
        return self.house_ruled(map(self.converted, self.source.known()))

    def make_npc(self, role: str, strength: int, chooser: Random, race: str | None) -> Opponent:
        return self.converted(self.source.make_npc(role, strength, chooser, race))

    def make_robot(self, kind: str, level: int) -> Opponent:
        return self.converted(self.source.make_robot(kind, level))

    def make_creature(self, sketch: Sketch, chooser: Random) -> Opponent:
        return self.converted(self.source.make_creature(sketch, chooser))

    def converted(self, foe: Opponent) -> Opponent:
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
        return Opponent.model_validate(fields | own(body))

    def _person(self, body: Character) -> dict[str, Any]:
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

    def _machine(self, body: Character) -> dict[str, Any]:
        shape = body.choices["body"]
        stats = {
            "hit-dice": self._hit_dice(body) + body.scores["level"] - 1,
            "AC": self.method.robot_ac[shape],
            "speed": body.scores["speed"],
        }
        limbs = NaturalAttack(name="Limbs", damage=self._damage(percentile.BODIES[shape][1]))
        return {"stats": stats, "attacks": [limbs]}

    def _beast(self, body: Character) -> dict[str, Any]:
        stats = {
            "hit-dice": self._hit_dice(body),
            "AC": UNARMOURED - body.score("RS") // self.method.rs_a_point_of_ac,
            "speed": percentile.MOVES[body.choices["move"]][0],
        }
        if not stats["hit-dice"]:
            stats["hit_points"] = ceil(body.score("STA") / 10)
        return {"stats": stats}

    def _hit_dice(self, body: Character) -> int:
        return round(body.score("STA") / self.method.stamina_a_die)

    def _damage(self, dice: str) -> str:
        if not dice:
            return ""
        if (mean := odds(dice).mean) < MEAN_D10 - 1:
            return "1" if mean < 2 else "1d2"
        return damage_dice(self.book, f"{round(mean / MEAN_D10)}d10")

    def _attack(self, attack: NaturalAttack, body: Character) -> dict[str, Any]:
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

    def lines(self, fighter: Fighter) -> list[Fact]:
        book, body, person = self.book, fighter.body, foes.kind(fighter) == "npc"
        dice, bonus, cover = body.scores["hit-dice"], body.scores["hit-bonus"], body.choices["cover"]
        blow, laser = (
            chances.armor_class(book, fighter, Strike("", "", (), True, "", kind)).number
            for kind in ("inertia", "laser")
        )
        saves = (chances.save(book, fighter, key).target.number for key in book.saves)
        return facts(
            {
                "Race": book.frontier.races[body.choices["race"]].name * person,
                "Abilities": ", ".join(f"{key} {body.score(key)}" for key in book.abilities) * person,
                "AC": f"{blow}" + f", {laser} against lasers" * (laser != blow),
                "Hit dice": f"{dice}" + f"{bonus:+}" * bool(bonus) if dice else "Under 1",
                "Hit points": foes.hit_points(book, fighter).number,
                "Saves": ", ".join(
                    f"{save.name.split()[0].lower()} {n}"
                    for save, n in zip(book.saves.values(), saves, strict=True)
                ).capitalize(),
                "Morale": foes.morale(fighter),
                "Move": f"{foes.pace(book, fighter)} m a round",
                "Starts in": f"{cover.capitalize()} cover" * (cover != "none"),
            }
        )

    def attacks(self, fighter: Fighter) -> Iterator[AttackLine]:
        for strike in strikes(self.book, fighter):
            chance, weapon = f"{int(sum(term.amount for term in strike.terms))} for AC 0", strike.weapon
            if strike.natural:
                yield AttackLine.of(strike.natural, chance, self.rules)
                continue
            damage = " or ".join(filter(None, (strike.damage, "stun" * bool(weapon and weapon.stun))))
            if weapon and (weapon.dial or weapon.damage_by_band or not damage):
                damage = damage_text(self.book, weapon)
            burst = strike.id.endswith(":burst")
            yield AttackLine(
                name=strike.name,
                chance=chance,
                damage=damage,
                range=bands(strike.ranges, "m") or "melee",
                notes=f"{strike.blast} m blast" if strike.blast else f"uses {strike.cost} rounds" * burst,
            )


def _trait(trait: Trait) -> Trait:
    if trait.effect != "evades":
        return trait.model_copy(update={"about": trait.about.replace("an RS check", "a DEX check")})
    amount = trait.amount // PERCENT_A_FACE
    about = f"Its AC is {amount} better against {' and '.join(trait.against)} attacks."
    return trait.model_copy(update={"amount": amount, "about": about})
