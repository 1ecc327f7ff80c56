"""Reading a character: its sheet and its checks."""

from collections.abc import Iterable

from farstar.errors import RuleError
from farstar.rules.character.history import history_terms
from farstar.rules.character.model import Character
from farstar.rules.checks import Check, find_check
from farstar.rules.names import find, slug
from farstar.rules.packs.model import VERBS, Pack, amendments, titles
from farstar.rules.reference.articles import Article, Fact, article
from farstar.rules.sheet.model import Row, Section, Sheet
from farstar.rules.system import RuleSystem
from farstar.rules.values import Term, Value, tidy, total


def sheet_of(system: RuleSystem, character: Character) -> Sheet:
    """The system's sections with those that all systems share, under the packs that the character carries."""
    system = system.serving(character)
    system.verify(character)
    sections = [*system.sections(character), _resources(system, character), _gear(system, character)]
    if states := system.states(character):
        lines = tuple(Row((state,)) for state in states)
        sections.append(Section("states", "Condition and supplies", "table", columns=("Now",), rows=lines))
    if character.effects:
        rows = tuple(Row((name, f"{e.ability} {e.amount:+}")) for name, e in character.effects.items())
        sections.append(Section("effects", "Effects", "table", columns=("Effect", "What it does"), rows=rows))
    identity, pools = tuple(system.identity(character)), tuple(system.pools(character))
    details = tuple(
        Row((key.replace("-", " ").capitalize(), text), markdown=True)
        for key, text in character.details.items()
    )
    details = tuple(row for row in details if row.texts not in identity)
    if character.packs:
        details += (Row(("House rules", titles(character.packs.values()))),)
    sections.append(Section("details", "Details and notes", "prose", rows=details, part="details"))
    emblem = system.emblem(character)
    state = system.cannot_roll(character)
    return Sheet(character.name, system.id, system.name, emblem, identity, pools, tuple(sections), state)


def open_checks(system: RuleSystem, character: Character) -> list[Check]:
    """The checks that the character can make now."""
    system = system.serving(character)
    if system.cannot_roll(character):
        return []
    return [check for check in system.checks(character) if not check.barred]


def check_for(
    system: RuleSystem,
    character: Character,
    what: str,
    modifier: int = 0,
    *,
    against: int | None = None,
    when: Iterable[str] = (),
    skill: str | None = None,
) -> Check:
    """A check ready to roll. `skill` is one that the referee allows to help an ability check."""
    system = system.serving(character)
    system.verify(character)
    if state := system.cannot_roll(character):
        raise RuleError(f"{character.name} is {state}, and cannot roll.")
    check, helps = find_check(what, system.checks(character)), []
    if skill:
        if not check.skill_bonus:
            raise RuleError(f"No skill adds to {check.name} in {system.name}. Give a modifier instead.")
        helping = find(skill, system.skills, "skill")
        if not (level := character.skills.get(helping.id)):
            raise RuleError(f"{character.name} does not have the {helping.name} skill.")
        helps.append(Term(check.skill_bonus * level, f"{helping.name} {level}"))
    return check.modified(modifier, against, when, helps)


def articles_of(system: RuleSystem) -> list[Article]:
    """The system's reference, with its options and, if it has fights, its opponents."""
    fights = system.combat()
    opponents = fights.articles() if fights else ()
    found = (*system.reference(), *(article(option, "option") for option in system.options), *opponents)
    packs = (
        Article(
            id=f"{slug(pack.name)}-{place}",
            name=pack.name,
            kind="house rule",
            about=pack.about,
            provenance="house",
            facts=tuple(pack_facts(system, pack)),
        )
        for place, pack in enumerate(system.packs, 1)
        if not pack.correction
    )
    return list({(one.kind, one.id): one for one in (*found, *packs)}.values())


def pack_facts(system: RuleSystem, pack: Pack) -> list[Fact]:
    """What one of the system's packs does, a line for each verb."""
    lines: dict[str, list[str]] = {f"{verb.title()}s": [] for verb in VERBS}
    shelves, options = system.shelves(), {option.id: option.name for option in system.options}
    for one in amendments([pack]):
        record = shelves[one.kind].records.get(one.row["id"]) if one.kind in shelves else None
        name = record.name if record else str(one.row.get("name", one.row["id"]))
        if one.verb == "change":
            shown = (
                _changed_field(key, value) for key, value in one.row.items() if key not in ("id", "source")
            )
            source = f"; from {one.row['source']}" if one.row.get("source") else ""
            name += f" ({', '.join(shown)}{source})"
        lines[f"{one.verb.title()}s"].append(name)
    for option, on in pack.options.items():
        lines.setdefault("Turns on" if on else "Turns off", []).append(options.get(option, option))
    return [Fact(label=label, text=", ".join(names)) for label, names in lines.items() if names]


def _counter(character: Character, key: str, name: str, style: str = "{}") -> Value:
    return total(key, name, history_terms(character, "counters", key), style=style)


def _changed_field(key: str, value: object) -> str:
    """Its name, with its new value unless that is a description, a list or a table."""
    name = key.replace("_", " ")
    if isinstance(value, int | float | str) and key != "about":
        return f"{name} {value}"
    return name


def _resources(system: RuleSystem, character: Character) -> Section:
    values = [_counter(character, "credits", "Money", f"{{}} {system.money}")]
    if system.experience == "XP":
        values.append(_counter(character, "xp", "XP to spend"))
    if load := system.load(character):
        values += [load.carried, load.limit]
        if load.condition:
            why = Term(0, f"{load.carried.text} carried, {load.limit.text} without penalty")
            values.append(Value("encumbrance", "Burden", load.condition, (why,)))
    return Section("resources", "Money and load" if load else "Money", "stats", tuple(values), part="gear")


def _gear(system: RuleSystem, character: Character) -> Section:
    rows, items = [], system.gear_of(character)
    for key, count in character.gear.items():
        item, own = items[key], key in character.own_items
        weight = tidy(system.weight(item) * count)
        mark = item.mark("kg") if weight and not own else "book"
        cells = (item.name, str(count), str(weight or "–"))
        notes = {"unlisted": own, "stowed": key in character.stowed}
        rows.append(Row(cells, note=", ".join(filter(notes.get, notes)), mark=mark, key=key))
    columns = ("Item", "Qty", system.weight_unit)
    return Section(
        "gear",
        "Equipment",
        "table",
        columns=columns,
        rows=tuple(rows),
        blank_rows=12,
        empty="Nothing yet.",
        part="gear",
    )
