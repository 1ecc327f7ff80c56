"""Numbers taken on trust: a character entered from paper, and the referee's overrides."""

from farstar.errors import RuleError
from farstar.rules.actions import Enter, Override
from farstar.rules.character import Character, tally
from farstar.rules.names import find, fold, matches, near_miss
from farstar.rules.records import Named
from farstar.rules.system import PaperField, RuleSystem

MAX_OVERRIDE = 1000


def enter(system: RuleSystem, character: Character, action: Enter) -> str:
    if character.history:
        raise RuleError(f"{character.name} already exists, and cannot be entered again.")
    character.name = action.name
    values: dict[str, str] = {}
    for name, text in action.values.items():
        field = find(name, system.paper(), f"score or field in {system.name}")
        if field.id in values:
            raise RuleError(f"{field.name} is given twice.")
        value = _read(field, text)
        values[field.id] = str(value)
        if field.store and (value or field.store == "scores"):
            character.part(field.store)[field.id] = value
    for name, level in action.skills.items():
        skill = _skill(system, character, name)
        if skill.id in character.skills:
            raise RuleError(f"{skill.name} is given twice.")
        character.skills[skill.id] = _within(skill.name, level, system.skill_bounds)
    # A paper sheet lists what a pack held as lines of their own, so nothing is unpacked here.
    for name, count in action.gear.items():
        tally(character.gear, find(name, system.items.values(), "item").id, count)
    system.enter(character, action.model_copy(update={"values": values}))
    return "Entered from paper"


def overridable(system: RuleSystem) -> list[PaperField]:
    wounds = PaperField(id="wounds", name="Wounds", bounds=(0, 100_000), store="counters")
    return [*(field for field in system.paper() if field.bounds and (field.store or field.derived)), wounds]


def override(system: RuleSystem, character: Character, action: Override) -> str:
    fields = overridable(system)
    named = matches(action.what, fields)
    found = named[0] if named else _skill(system, character, action.what, others=fields)
    if isinstance(found, PaperField) and found.derived and found.bounds:
        before = system.override(character, found.id, _within(found.name, action.value, found.bounds))
    elif isinstance(found, PaperField) and found.store == "counters":
        before = character.count(found.id)
        character.add(found.id, _within(found.name, action.value, (0, 1_000_000_000)) - before)
    elif isinstance(found, PaperField):
        before = character.scores.get(found.id, 0)
        character.scores[found.id] = _within(found.name, action.value, (1, MAX_OVERRIDE))
    else:
        before = character.skills.get(found.id, 0)
        tally(character.skills, found.id, _within(found.name, action.value, (0, MAX_OVERRIDE)) - before)
    return f"The {system.referee} set {found.name} from {before} to {action.value}"


def _skill(
    system: RuleSystem, character: Character, name: str, others: list[PaperField] | None = None
) -> Named:
    if system.skills:
        return find(name, [*system.skills, *(others or ())], "score or skill" if others else "skill")
    known = next((skill for skill in character.skills if fold(skill) == fold(name)), name)
    if others and known not in character.skills and near_miss(name, others):
        return find(name, others, "score or skill")
    return Named(id=known, name=known)


def _read(field: PaperField, text: str) -> int | str:
    if field.choices:
        return find(text, field.choices, field.name.lower()).id
    if not field.bounds:
        return text.strip()
    try:
        return _within(field.name, int(text.strip().removesuffix("%")), field.bounds)
    except ValueError:
        raise RuleError(f"{field.name} must be a whole number, not {text!r}.") from None


def _within(name: str, number: int, bounds: tuple[int, int]) -> int:
    if not bounds[0] <= number <= bounds[1]:
        raise RuleError(f"{name} runs from {bounds[0]} to {bounds[1]:,}, so it cannot be {number}.")
    return number
