"""Converting a character between the built-in systems. The result is entered as if from paper."""

from dataclasses import dataclass

from farstar.errors import RuleError
from farstar.rules.character.acting import act
from farstar.rules.character.actions import Describe, Enter
from farstar.rules.character.model import Character
from farstar.rules.character.paper import MAX_LINE, paper_fields
from farstar.rules.names import slug
from farstar.rules.system import RuleSystem
from farstar.systems.conversion import belongings, scores, training
from farstar.systems.conversion.worksheet import Worksheet, equivalents

__all__ = ["Conversion", "can_leave", "convert", "convertible"]


@dataclass(frozen=True)
class Conversion:
    """A new character, with a line for each thing that was carried over, made up or left behind."""

    character: Character
    mapped: tuple[str, ...]
    assumed: tuple[str, ...]
    dropped: tuple[str, ...]

    @property
    def report(self) -> dict[str, tuple[str, ...]]:
        return {"mapped": self.mapped, "assumed": self.assumed, "dropped": self.dropped}


def can_leave(system: RuleSystem) -> bool:
    """Whether its characters can be converted to any other system. Only the built-in ones can."""
    return system.id in equivalents().abilities


def convertible(source: RuleSystem, target: RuleSystem) -> bool:
    return source.id != target.id and can_leave(source) and can_leave(target)


def convert(source: RuleSystem, character: Character, target: RuleSystem) -> Conversion:
    """The character as one of `target`. Of its packs, it keeps those that `target` takes."""
    if source.id == target.id:
        raise RuleError(f"{character.name} is a {source.name} character already. Choose another system.")
    if not convertible(source, target):
        raise RuleError(f"There is no conversion from {source.name} to {target.name}.")
    source.verify(character)
    target = target.with_packs([*filter(target.takes, character.packs.values()), *target.packs])
    worksheet = Worksheet(source, character, target)
    scores.carry_abilities(worksheet)
    training.carry_training(worksheet)
    _carry_languages(worksheet)
    belongings.carry_money(worksheet)
    values = {key: str(value) for key, value in worksheet.values.items()}
    entry = Enter(name=character.name.strip()[:80] or "Unnamed", values=values, skills=worksheet.skills)
    made = belongings.carry_gear(worksheet, entry)
    made = _carry_details(worksheet, made)
    training.note_excess(worksheet, made)
    _note_defaults(worksheet, made)
    _note_losses(worksheet)
    return Conversion(made, tuple(worksheet.mapped), tuple(worksheet.assumed), tuple(worksheet.dropped))


def _carry_languages(worksheet: Worksheet) -> None:
    field = next(one for one in paper_fields(worksheet.source) if one.id == "languages")
    spoken = " ".join(worksheet.source.written(worksheet.character, field).split())
    # A detail of that name may be a whole essay, which stays a detail.
    if 0 < len(spoken) <= MAX_LINE:
        worksheet.used.add(field.id)
        worksheet.values[field.id] = spoken
        worksheet.mapped.append(f"Languages: {spoken}")


def _carry_details(worksheet: Worksheet, made: Character) -> Character:
    old = worksheet.character
    kept = {
        key: text for key, text in old.details.items() if key not in worksheet.used and slug(key) != "name"
    }
    for detail, text in (kept | {"converted-from": worksheet.source.name}).items():
        made = act(worksheet.target, made, Describe(detail=detail, text=text))
    unchanged = [key.replace("-", " ") for key in kept if key != "converted-from"]
    if old.portrait:
        unchanged.append("portrait")
    if unchanged:
        worksheet.mapped.append(f"Unchanged: {', '.join(unchanged)}")
    return made.model_copy(update={"portrait": old.portrait})


def _note_defaults(worksheet: Worksheet, made: Character) -> None:
    for field in worksheet.target.paper():
        if field.id not in worksheet.values and field.store in ("choices", "scores"):
            value = made.part(field.store).get(field.id)
            if value is not None:
                shown = next((choice.name for choice in field.choices if choice.id == value), value)
                worksheet.assumed.append(f"{field.name}: {shown}")
    health = worksheet.target.pools(made)[0]
    worksheet.assumed.append(f"Starts unhurt, with {health.name} {health.maximum.text} by the new rules")


def _note_losses(worksheet: Worksheet) -> None:
    old, source, dropped = worksheet.character, worksheet.source, worksheet.dropped
    for field in source.paper():
        if field.id not in worksheet.used and field.store != "details":
            value = old.part(field.store or "choices").get(field.id)
            if value is not None:
                shown = next((choice.name for choice in field.choices if choice.id == value), value)
                dropped.append(f"{field.name}: {shown}")
    dropped += [f"{pool.spent} lost from {pool.name}" for pool in source.pools(old) if pool.spent]
    dropped += [f"Effect: {name}" for name in old.effects]
    dropped += source.states(old)
    dropped += [f"Option: {option.name}" for option in source.options if option.id in old.options]
    dropped += [
        f"House rules: {pack.name}" for pack in old.packs.values() if pack not in worksheet.target.packs
    ]
    dropped.append("The history, which stays with the original")
