"""An opponent laid out for reading, as plain text that a terminal, a page or a booklet can draw."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING

from farstar.combat.model.fight import Combatant
from farstar.combat.model.opponent import NaturalAttack, Opponent, Trait
from farstar.combat.scene import Fighter
from farstar.rules.names import either
from farstar.rules.records import Model, Provenance
from farstar.rules.reference.articles import Article, Fact

if TYPE_CHECKING:
    from farstar.combat.rules import CombatRules

COLUMNS = ("Attack", "To hit", "Damage", "Range", "Notes")


class AttackLine(Model):
    """`chance` is in the system's own terms, such as `55%` or `+3`."""

    name: str
    chance: str
    damage: str
    range: str
    notes: str = ""

    @classmethod
    def of(cls, attack: NaturalAttack, chance: str, rules: "CombatRules") -> "AttackLine":
        unit = rules.distance_unit
        reach = f"reach {attack.reach} {unit}" if attack.reach else "melee"
        kinds = [kind.name.lower() for kind in rules.attack_kinds if kind.id == attack.kind]
        return cls(
            name=attack.name,
            chance=chance,
            damage=" and ".join(filter(None, (attack.damage, "stun" * attack.stuns))) or "none",
            range=bands(attack.ranges, unit) or reach,
            notes="; ".join((*kinds, *_specials(attack))),
        )

    @property
    def cells(self) -> tuple[str, ...]:
        """In the order of COLUMNS."""
        return self.name, self.chance, self.damage, self.range, self.notes


class StatBlock(Model):
    """`kind` is a word to show, such as `NPC` or `Robot`."""

    name: str
    kind: str
    about: str
    provenance: Provenance
    lines: tuple[Fact, ...]
    attacks: tuple[AttackLine, ...]
    traits: tuple[str, ...]

    def article(self, key: str) -> Article:
        special = [Fact(label="Special", text=" ".join(self.traits))] if self.traits else []
        return Article(
            id=key,
            name=self.name,
            kind="opponent",
            about=self.about,
            provenance=self.provenance,
            facts=(*self.lines, *special),
            columns=COLUMNS,
            rows=tuple(attack.cells for attack in self.attacks),
        )


def stat_block(rules: "CombatRules", opponent: Opponent) -> StatBlock:
    """Its numbers come from the code that runs its fights. One that could not fight is refused."""
    rules.verify(opponent)
    system, fighter = rules.system, fresh(rules, opponent)
    skills = {skill.id: skill.name for skill in system.skills}
    more = {
        "Skills": ", ".join(f"{skills.get(key, key)} {level}" for key, level in opponent.skills.items()),
        "Gear": ", ".join(system.items[key].name + f" ×{n}" * (n > 1) for key, n in opponent.gear.items()),
        "Number met": opponent.number,
    }
    return StatBlock(
        name=opponent.name,
        kind=next(kind.name for kind in rules.opponent_kinds if kind.id == opponent.kind),
        about=opponent.about,
        provenance=opponent.provenance,
        lines=(*rules.bestiary.lines(fighter), *facts(more)),
        attacks=tuple(rules.bestiary.attacks(fighter)),
        traits=tuple(filter(None, (trait.about or _told(rules, trait) for trait in opponent.traits))),
    )


def fresh(rules: "CombatRules", foe: Opponent) -> Fighter:
    """The foe as it would enter a fight."""
    return Fighter(Combatant(id=foe.id, name=foe.name, side="Foes"), rules.body(foe), foe)


def facts(texts: Mapping[str, object]) -> list[Fact]:
    """Label to text, leaving out the empty ones."""
    return [Fact(label=label, text=str(text)) for label, text in texts.items() if text != ""]


def plain_lines(rules: "CombatRules", fighter: Fighter) -> list[Fact]:
    """Each stat that applies to its kind, just as the editor has it."""
    assert fighter.foe
    body, texts = fighter.body, dict[str, object]()
    for stat in rules.stats:
        if not stat.kinds or fighter.foe.kind in stat.kinds:
            chosen = (option.name for option in stat.options if option.id == body.choices.get(stat.id))
            texts[stat.name] = next(chosen, body.scores.get(stat.id, ""))
    return facts(texts)


def bands(edges: Iterable[int | None], unit: str) -> str:
    edges = list(edges)
    while edges and not edges[-1]:
        edges.pop()
    return f"{'/'.join(str(edge or '–') for edge in edges)} {unit}" if edges else ""


def _specials(attack: NaturalAttack) -> Iterator[str]:
    if attack.rate > 1:
        yield f"{attack.rate} a round" + ", which can be joined" * attack.merges
    if attack.every > 1:
        yield f"once in {attack.every} rounds"
    if attack.shots:
        yield f"{attack.shots} uses" if attack.shots > 1 else "one use"
    if attack.extra:
        yield "as well as another attack"
    if ill := attack.affliction:
        figures = f"-{ill.strength}/D" if ill.kind == "disease" else f"S{ill.strength}/T"
        yield f"{ill.kind} {figures}{ill.duration}" + ", fatal" * ill.fatal
    if attack.later_damage:
        yield f"{attack.later_damage} more after {attack.later_rounds or 1} rounds"
    if attack.snares:
        yield f"holds its prey, who rolls {attack.snares} to escape"


def _told(rules: "CombatRules", trait: Trait) -> str:
    names = {kind.id: kind.name.lower() for kind in rules.attack_kinds}
    against = either((names[key] for key in trait.against), "and") if trait.against else ""
    if trait.effect == "evades":
        return f"{-trait.amount:+} to hit it" + (f" with {against} attacks." if against else ".")
    if not against or trait.effect == "note":
        return ""
    return f"{'Immune to' if trait.effect == 'immune' else 'Takes half damage from'} {against} attacks."
