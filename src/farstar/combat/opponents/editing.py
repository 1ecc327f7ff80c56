"""Changing an opponent by the names and text that a referee types."""

from typing import Any

from pydantic import ValidationError

from farstar.combat.fighter_rules import FighterRules
from farstar.combat.model.opponent import Opponent
from farstar.errors import RuleError
from farstar.rules.limits import first_problem
from farstar.rules.names import either, find, fold, slug
from farstar.rules.records import Model, Named

ATTACK_FIELDS = ("damage", "to_hit", "kind", "reach", "ranges", "rate", "shots", "every", "stuns")


class Changes(Model):
    """Empty text, or 0 of a skill or item, takes the thing away.

    A key of `attacks` is an attack's name, for its damage, or such as `Bite.reach` for one of ATTACK_FIELDS.
    """

    name: str | None = None
    about: str | None = None
    number: str | None = None
    stats: dict[str, str] = {}
    skills: dict[str, int] = {}
    gear: dict[str, int] = {}
    attacks: dict[str, str] = {}
    notes: tuple[str, ...] = ()


def edited(rules: FighterRules, foe: Opponent, changes: Changes) -> Opponent:
    """One whose numbers change no longer claims to be the book's."""
    system, before, fields = rules.system, foe.model_dump(), foe.model_dump()
    for name, text in changes.stats.items():
        _set(rules, fields, name, text)
    for name, level in changes.skills.items():
        fields["skills"][find(name, system.skills, "skill").id if system.skills else name] = level
    for name, count in changes.gear.items():
        fields["gear"][find(name, system.items.values(), "item").id] = count
    for part, given in (("skills", changes.skills), ("gear", changes.gear)):
        if given:
            fields[part] = {key: number for key, number in fields[part].items() if number}
    for name, text in changes.attacks.items():
        _arm(fields, name, text)
    for note in changes.notes:
        kept = tuple(trait for trait in fields["traits"] if note or trait["effect"] != "note")
        fields["traits"] = (*kept, {"effect": "note", "about": note}) if note else kept
    if fields != before:
        fields["provenance"] = "default"
    fields |= changes.model_dump(include={"name", "about", "number"}, exclude_none=True)
    if changes.name is not None:
        fields["id"] = slug(changes.name)[:80] or foe.id
    try:
        foe = Opponent.model_validate(fields)
    except ValidationError as error:
        raise RuleError(first_problem(error)) from None
    rules.verify(foe)
    return foe


def _set(rules: FighterRules, fields: dict[str, Any], name: str, text: str) -> None:
    held = {*fields["stats"], *fields["choices"]}
    stats = {s.id: s for s in rules.stats if s.applies_to(fields["kind"]) or s.id in held}
    names = (Named(id=stat.id, name=stat.name) for stat in stats.values())
    stat = stats[find(name, names, f"{fields['kind'].replace('npc', 'NPC')} stat").id]
    part = fields["choices" if stat.options else "stats"]
    if not text:
        part.pop(stat.id, None)
    elif stat.options:
        part[stat.id] = find(text, stat.options, stat.name.lower()).id
    else:
        try:
            part[stat.id] = int(text.removesuffix("%"))
        except ValueError:
            raise RuleError(f"{stat.name} must be a whole number, not {text[:40]!r}.") from None


def _arm(fields: dict[str, Any], key: str, text: str) -> None:
    name, dot, field = key.rpartition(".") if "." in key else (key, "", "damage")
    field = field.replace("-", "_").lower()
    if field not in ATTACK_FIELDS:
        raise RuleError(f"An attack has no {field[:40]!r}. Choose {either(ATTACK_FIELDS)}.")
    attack: dict[str, Any] | None = next(
        (a for a in fields["attacks"] if fold(a["name"]) == fold(name)), None
    )
    if attack is None:
        if dot or not text:
            raise RuleError(f"{fields['name']} has no attack {name[:80]!r}. Add it first, as in Bite=2d10.")
        attack = {"name": name}
        fields["attacks"] += (attack,)
    if text:
        attack[field] = text.split("/") if field == "ranges" else text
    elif dot:
        attack.pop(field, None)
    else:
        fields["attacks"] = tuple(other for other in fields["attacks"] if other is not attack)
