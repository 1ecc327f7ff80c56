"""What is taken on trust: a character entered from paper, and the referee's overrides and corrections."""

from farstar.errors import RuleError
from farstar.rules.character.actions import Correct, Enter, Override
from farstar.rules.character.model import Character, tally
from farstar.rules.gear import inventory
from farstar.rules.names import either, find, matches, near_miss, same_name
from farstar.rules.records import Named
from farstar.rules.system import PaperField, RuleSystem

MAX_OVERRIDE = 1000
MAX_LINE = 200
WOUNDS = PaperField(id="wounds", name="Wounds", bounds=(0, 100_000), store="counters", hint="points lost")
# The lines that a sheet of any game has.
SHARED = (
    WOUNDS,
    PaperField(id="languages", name="Languages", aliases=("language",), store="details"),
    PaperField(id="notes", name="Notes", store="details", long=True),
)


def paper_fields(system: RuleSystem) -> list[PaperField]:
    """The system's own lines, and then those that every sheet has unless the system gives them itself."""
    own = system.paper()
    return [*own, *(field for field in SHARED if not matches(field.id, own))]


def enter(system: RuleSystem, character: Character, action: Enter) -> str:
    if character.history:
        raise RuleError(f"{character.name} already exists, and cannot be entered again.")
    character.name = action.name
    values: dict[str, str] = {}
    for name, text in action.values.items():
        field = find(name, paper_fields(system), f"score or field in {system.name}")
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
    unlisted = action.unlisted or ()
    for one in unlisted:
        tally(character.gear, inventory.define(system, character, one.own).id, one.count)
    system.enter(character, action.model_copy(update={"values": values}))
    if not unlisted:
        return "Entered from paper"
    return f"Entered from paper. Unlisted: {', '.join(one.own.name for one in unlisted)[:2000]}"


def overridable(system: RuleSystem) -> list[PaperField]:
    """The lines that are numbers which the referee can set. Skills can be set too, but are not lines."""
    return [field for field in paper_fields(system) if field.bounds and (field.store or field.derived)]


def correctable(system: RuleSystem, character: Character) -> list[PaperField]:
    """The lines that are not numbers, but for those details that the player alone reads."""
    shown = {label for label, _ in system.identity(character)}
    return [
        field
        for field in system.paper()
        if not field.bounds and (field.store != "details" or field.name in shown)
    ]


def correct(system: RuleSystem, character: Character, action: Correct) -> str:
    fields, before, seen = correctable(system, character), character.working_copy(), action.seen or {}
    values: dict[str, str] = {}
    for name, text in (dict.fromkeys(seen, "") | action.values).items():
        field = find(name, fields, "line to correct")
        if text == seen.get(name):
            continue
        if field.required and not text.strip():
            raise RuleError(f"{field.name} must not be empty.")
        values[field.id] = value = str(_read(field, text)) if text.strip() else ""
        if field.store and value:
            character.part(field.store)[field.id] = value
        elif field.store:
            character.part(field.store).pop(field.id, None)
    system.corrected(character, values)
    system.verify(character)
    for key in character.carried:
        item = system.item(character, key)
        if (barred := system.item_barred(character, item)) and not system.item_barred(before, item):
            raise RuleError(f"{barred} Stow it first.")
    changes = [
        field.name if field.secret else f"{field.name} from {old} to {new}"
        for field in fields
        if (old := _worded(system, before, field)) != (new := _worded(system, character, field))
    ]
    if not changes:
        raise RuleError(f"That would leave {character.name} unchanged.")
    return f"The {system.referee} corrected {either(changes, 'and')}"


def _worded(system: RuleSystem, character: Character, field: PaperField) -> str:
    value = system.written(character, field)
    return next((choice.name for choice in field.choices if choice.id == value), value[:MAX_LINE] or "none")


def override(system: RuleSystem, character: Character, action: Override) -> str:
    fields = overridable(system)
    if action.what not in character.skills and system.skills:
        for line in matches(action.what, correctable(system, character)):
            raise RuleError(f"{line.name} is not a number. Correct it instead.")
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
    known = next((skill for skill in character.skills if same_name(skill, name)), name)
    if others and known not in character.skills and near_miss(name, others):
        return find(name, others, "score or skill")
    return Named(id=known, name=known)


def _read(field: PaperField, text: str) -> int | str:
    if field.choices:
        return find(text, field.choices, field.name.lower()).id
    if not field.bounds:
        if not field.long and (len(text) > MAX_LINE or "\n" in text or "\t" in text):
            raise RuleError(f"{field.name} must be one line of at most {MAX_LINE} characters.")
        return text.strip()
    try:
        return _within(field.name, int(text.strip().removesuffix("%")), field.bounds)
    except ValueError:
        raise RuleError(f"{field.name} must be a whole number, not {text[:80]!r}.") from None


def _within(name: str, number: int, bounds: tuple[int, int]) -> int:
    if not bounds[0] <= number <= bounds[1]:
        raise RuleError(f"{name} runs from {bounds[0]} to {bounds[1]:,}, so it cannot be {number}.")
    return number
