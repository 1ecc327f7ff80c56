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
from farstar.systems.conversion.worksheet import Crossing, equivalents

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
    return system.id in equivalents().abilities


def convertible(source: RuleSystem, target: RuleSystem) -> bool:
    return source.id != target.id and can_leave(source) and can_leave(target)


def convert(source: RuleSystem, character: Character, target: RuleSystem) -> Conversion:
    if source.id == target.id:
        raise RuleError(f"{character.name} is a {source.name} character already. Choose another system.")
    if not convertible(source, target):
        raise RuleError(f"There is no conversion from {source.name} to {target.name}.")
    source.verify(character)
    target = target.with_packs([*filter(target.takes, character.packs.values()), *target.packs])
    crossing = Crossing(source, character, target)
    scores.carry_abilities(crossing)
    training.carry_training(crossing)
    _carry_languages(crossing)
    belongings.carry_money(crossing)
    values = {key: str(value) for key, value in crossing.values.items()}
    entry = Enter(name=character.name.strip()[:80] or "Unnamed", values=values, skills=crossing.skills)
    made = belongings.carry_gear(crossing, entry)
    made = _carry_details(crossing, made)
    training.note_excess(crossing, made)
    _note_defaults(crossing, made)
    _note_losses(crossing)
    return Conversion(made, tuple(crossing.mapped), tuple(crossing.assumed), tuple(crossing.dropped))


def _carry_languages(crossing: Crossing) -> None:
    field = next(one for one in paper_fields(crossing.source) if one.id == "languages")
    spoken = " ".join(crossing.source.written(crossing.character, field).split())
    # A detail of that name may be a whole essay, which stays a detail.
    if 0 < len(spoken) <= MAX_LINE:
        crossing.used.add(field.id)
        crossing.values[field.id] = spoken
        crossing.mapped.append(f"Languages: {spoken}")


def _carry_details(crossing: Crossing, made: Character) -> Character:
    old = crossing.character
    kept = {
        key: text for key, text in old.details.items() if key not in crossing.used and slug(key) != "name"
    }
    for detail, text in (kept | {"converted-from": crossing.source.name}).items():
        made = act(crossing.target, made, Describe(detail=detail, text=text))
    if named := [key.replace("-", " ") for key in kept if key != "converted-from"] + ["portrait"] * bool(
        old.portrait
    ):
        crossing.mapped.append(f"Unchanged: {', '.join(named)}")
    return made.model_copy(update={"portrait": old.portrait})


def _note_defaults(crossing: Crossing, made: Character) -> None:
    for field in crossing.target.paper():
        if field.id not in crossing.values and field.store in ("choices", "scores"):
            value = made.part(field.store).get(field.id)
            if value is not None:
                shown = next((choice.name for choice in field.choices if choice.id == value), value)
                crossing.assumed.append(f"{field.name}: {shown}")
    health = crossing.target.pools(made)[0]
    crossing.assumed.append(f"Starts unhurt, with {health.name} {health.maximum.text} by the new rules")


def _note_losses(crossing: Crossing) -> None:
    old, source, dropped = crossing.character, crossing.source, crossing.dropped
    for field in source.paper():
        if field.id not in crossing.used and field.store != "details":
            value = old.part(field.store or "choices").get(field.id)
            if value is not None:
                shown = next((choice.name for choice in field.choices if choice.id == value), value)
                dropped.append(f"{field.name}: {shown}")
    dropped += [f"{pool.spent} lost from {pool.name}" for pool in source.pools(old) if pool.spent]
    dropped += [f"Effect: {name}" for name in old.effects]
    dropped += source.states(old)
    dropped += [f"Option: {option.name}" for option in source.options if option.id in old.options]
    dropped += [
        f"House rules: {pack.name}" for pack in old.packs.values() if pack not in crossing.target.packs
    ]
    dropped.append("The history, which stays with the original")
