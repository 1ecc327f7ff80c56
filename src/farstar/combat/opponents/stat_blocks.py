"""An opponent laid out for reading, as plain text that a terminal, a page or a booklet can draw."""

from collections.abc import Iterable, Iterator, Mapping

from farstar.combat.attacks.strike import Strike
from farstar.combat.fighter import Fighter
from farstar.combat.fighter_rules import FighterRules
from farstar.combat.model.opponent import NaturalAttack, Opponent, Trait, harm_text
from farstar.rules.gear.range_bands import reach_text
from farstar.rules.names import either
from farstar.rules.records import Model, Provenance
from farstar.rules.reference.articles import Article, Fact

COLUMNS = ("Attack", "To hit", "Damage", "Range", "Notes")


class AttackLine(Model):
    """`chance` is in the system's own terms, such as `55%` or `+3`.

    `range` is short, as in `5/20 m`, and scripts read it. `range_in_words` names the bands, if there are any.
    """

    name: str
    chance: str
    damage: str
    range: str
    notes: str = ""
    range_in_words: str = ""

    @classmethod
    def of(
        cls, rules: FighterRules, strike: Strike, chance: str, damage: str = "", notes: str = ""
    ) -> "AttackLine":
        """The line of a strike. A natural attack describes itself; a weapon takes any `damage` and `notes`."""
        unit, attack = rules.distance_unit, strike.natural
        if not attack:
            return cls(
                name=strike.name,
                chance=chance,
                damage=damage or strike.damage,
                range=_bands(strike.ranges, unit) or "melee",
                notes=notes,
                range_in_words=reach_text(strike.ranges, rules.range_bands, unit),
            )
        kinds = [kind.name.lower() for kind in rules.attack_kinds if kind.id == attack.kind]
        return cls(
            name=attack.name,
            chance=chance,
            damage=harm_text(attack.damage, attack.stuns) or "none",
            range=_bands(attack.ranges, unit)
            or (f"reach {attack.reach} {unit}" if attack.reach else "melee"),
            notes="; ".join((*kinds, *_specials(attack))),
            range_in_words=reach_text(attack.ranges, rules.range_bands, unit),
        )

    @property
    def reach(self) -> str:
        """The range as people are shown it."""
        return self.range_in_words or self.range

    @property
    def cells(self) -> tuple[str, ...]:
        """In the order of COLUMNS."""
        return self.name, self.chance, self.damage, self.reach, self.notes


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


def laid_out(
    rules: FighterRules, opponent: Opponent, lines: Mapping[str, object], attacks: Iterable[AttackLine]
) -> StatBlock:
    """The system's own `lines` and `attacks`, with what every stat block has."""
    system = rules.system
    skills = {skill.id: skill.name for skill in system.skills}
    gear = ((system.items[key].name, count) for key, count in opponent.gear.items())
    cover = opponent.choices.get("cover", rules.no_cover)
    shared = {
        "Starts in": "" if cover == rules.no_cover else f"{cover.capitalize()} cover",
        "Skills": ", ".join(f"{skills.get(key, key)} {level}" for key, level in opponent.skills.items()),
        "Gear": ", ".join(f"{name} ×{count}" if count > 1 else name for name, count in gear),
        "Number met": opponent.number,
    }
    texts = (*lines.items(), *shared.items())
    return StatBlock(
        name=opponent.name,
        kind=next(kind.name for kind in rules.opponent_kinds if kind.id == opponent.kind),
        about=opponent.about,
        provenance=opponent.provenance,
        lines=tuple(Fact(label=label, text=str(text)) for label, text in texts if text != ""),
        attacks=tuple(attacks),
        traits=tuple(filter(None, (trait.about or _described(rules, trait) for trait in opponent.traits))),
    )


def plain_lines(rules: FighterRules, fighter: Fighter) -> dict[str, object]:
    """Each stat that applies to its kind, just as the editor has it."""
    body, texts = fighter.body, dict[str, object]()
    for stat in rules.stats:
        if stat.id != "cover" and stat.applies_to(fighter.kind):
            chosen = (option.name for option in stat.options if option.id == body.choices.get(stat.id))
            texts[stat.name] = next(chosen, body.scores.get(stat.id, ""))
    return texts


def _bands(edges: Iterable[int | None], unit: str) -> str:
    """Range bands as `5/20/– m`. Nothing for a melee attack."""
    edges = list(edges)
    while edges and not edges[-1]:
        edges.pop()
    return f"{'/'.join(str(edge or '–') for edge in edges)} {unit}" if edges else ""


def _specials(attack: NaturalAttack) -> Iterator[str]:
    if attack.rate > 1:
        yield f"{attack.rate} a round, which can be joined" if attack.merges else f"{attack.rate} a round"
    if attack.every > 1:
        yield f"once in {attack.every} rounds"
    if attack.shots:
        yield f"{attack.shots} uses" if attack.shots > 1 else "one use"
    if attack.extra:
        yield "as well as another attack"
    if ill := attack.affliction:
        figures = f"-{ill.strength}/D" if ill.kind == "disease" else f"S{ill.strength}/T"
        yield f"{ill.kind} {figures}{ill.duration}" + (", fatal" if ill.fatal else "")
    if attack.later_damage:
        yield f"{attack.later_damage} more after {attack.later_rounds or 1} rounds"
    if attack.snares:
        yield f"holds its prey, who rolls {attack.snares} to escape"


def _described(rules: FighterRules, trait: Trait) -> str:
    names = {kind.id: kind.name.lower() for kind in rules.attack_kinds}
    against = either((names[key] for key in trait.against), "and") if trait.against else ""
    if trait.effect == "evades":
        return f"{-trait.amount:+} to hit it" + (f" with {against} attacks." if against else ".")
    if not against or trait.effect == "note":
        return ""
    return f"{'Immune to' if trait.effect == 'immune' else 'Takes half damage from'} {against} attacks."
