"""Skills and their subskills' chances. The B/X conversion uses them unchanged."""

from farstar.rules.character.history import history_terms
from farstar.rules.character.model import Character, tally
from farstar.rules.checks import Against, Check, Situation
from farstar.rules.creation.questions import Choice
from farstar.rules.names import either
from farstar.rules.sheet.model import Row, Section
from farstar.rules.values import Term, Value, total
from farstar.systems.frontier_shared.book import Book
from farstar.systems.frontier_shared.records import Skill, Subskill

TOP_LEVEL = 6
SURE_SUCCESS = range(1, 6)
SURE_FAILURE = range(96, 101)


def percentile_check(character: Character, target: Value, aliases: tuple[str, ...] = ()) -> Check:
    automatic = character.plays("automatic_checks")
    passes, fails = (SURE_SUCCESS, SURE_FAILURE) if automatic else (range(0), range(0))
    return Check(target, aliases=aliases, passes=passes, fails=fails)


def level_cost(book: Book, character: Character, skill: Skill, level: int) -> int:
    """The XP for one level. It doubles outside the character's own area."""
    area = book.areas[skill.area]
    return (area.xp if skill.area == character.choices.get("psa") else area.xp_outside)[level - 1]


def learn_starting(book: Book, character: Character, skills: tuple[str, ...]) -> str:
    """Gives each skill at level 1 with its free toolkit, and returns the line for the history."""
    kits = dict.fromkeys(kit for skill in skills if (kit := book.skills[skill].toolkit))
    character.skills.update(dict.fromkeys(skills, 1))
    for kit in kits:
        for item, count in {kit: 1, **book.toolkits[kit].contents}.items():
            tally(character.gear, item, count)
    free = f", with a free {either((book.toolkits[kit].name for kit in kits), 'and')}" if kits else ""
    return f"Learned {either((book.skills[skill].name for skill in skills), 'and')}{free}"


def skill_choice(book: Book, character: Character, skill: Skill) -> Choice:
    kit = book.toolkits[skill.toolkit] if skill.toolkit else None
    group = book.areas[skill.area].name
    if skill.area == character.choices.get("psa"):
        group += " (your career)"
    effect = f"Free {kit.name.lower()}, {kit.kg:g} kg" if kit else ""
    if skill.id == "beam":
        effect = "The cheapest beam weapon costs more than you start with"
    return Choice(
        id=skill.id, name=skill.name, aliases=skill.aliases, about=skill.about, effect=effect, group=group
    )


def subskill_chance(book: Book, character: Character, subskill: Subskill) -> Value:
    level, notes = character.skills.get(subskill.skill, 0), [subskill.about]
    if subskill.against:
        notes.append(f"Less 10 for each level of the {subskill.against}.")
    if subskill.toolkit and subskill.toolkit not in character.carried:
        notes.append(f"Needs a {book.toolkits[subskill.toolkit].name.lower()}, which is not carried.")
    skilled = Term(subskill.per_level * level, f"{book.skills[subskill.skill].name} {level}")
    terms, mark = (Term(subskill.base, "base"), skilled), subskill.mark("base", "per_level")
    return total(subskill.id, subskill.name, terms, style="{}%", note=" ".join(notes), mark=mark)


def subskill_checks(book: Book, character: Character) -> list[Check]:
    """Every subskill, barred where the character lacks the skill or there is nothing to roll."""
    checks = [_subskill_check(book, character, subskill) for subskill in book.subskills.values()]
    for skill in book.skills.values():
        if not skill.attack:
            names = either(subskill.name for subskill in book.subskills_of(skill.id) if subskill.rolled)
            unrolled = Value(skill.id, skill.name, 0)
            checks.append(
                Check(unrolled, aliases=skill.aliases, barred=f"Say which part of {skill.name}: {names}.")
            )
    return checks


def _subskill_check(book: Book, character: Character, subskill: Subskill) -> Check:
    skill, barred = book.skills[subskill.skill], ""
    if skill.id not in character.skills:
        barred = f"{subskill.name} needs the {skill.name} skill, which {character.name} does not have."
    elif not subskill.rolled:
        barred = f"{subskill.name} needs no roll. {subskill.about}"
    in_full = (f"{skill.id} {name}" for name in (subskill.id, *subskill.aliases))
    plain = percentile_check(character, subskill_chance(book, character, subskill))
    return Check(
        plain.target,
        aliases=(*subskill.aliases, *in_full),
        passes=plain.passes,
        fails=plain.fails if subskill.automatic_failure else range(0),
        against=Against(f"{subskill.against} level", -10, 0, TOP_LEVEL) if subskill.against else None,
        situations=tuple(
            Situation(id=s.id, name=s.name, aliases=s.aliases, modifier=s.modifier)
            for s in book.situations_for(subskill.id)
        ),
        outcomes=((-49, ""), (-1000, "the audience is angered")) if subskill.id == "persuasion" else (),
        barred=barred,
    )


def skills_section(book: Book, character: Character) -> Section:
    rows = []
    for skill in (book.skills[known] for known in character.skills):
        terms = history_terms(character, "skills", skill.id)
        level = total(f"{skill.id}-level", f"{skill.name} level", terms, style="Level {}", note=skill.about)
        rows.append(Row((skill.name, level), heading=True))
        for subskill in book.subskills_of(skill.id):
            chance = subskill_chance(book, character, subskill)
            note = f"-10 × {subskill.against} level" if subskill.against else ""
            rows.append(Row((subskill.name, chance if subskill.rolled else "no roll"), note=note))
    return Section(
        "skills",
        "Skills",
        "table",
        columns=("Skill", "Chance"),
        rows=tuple(rows),
        blank_rows=16,
        empty="None yet.",
    )
