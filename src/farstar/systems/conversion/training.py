"""Race, career, skills and experience. The two Frontier games share them; D30 names them freely."""

from collections.abc import Sequence

from farstar.rules.character.model import Character
from farstar.rules.names import matches
from farstar.rules.records import Named
from farstar.rules.system import RuleSystem
from farstar.systems.conversion.worksheet import Worksheet, equivalents
from farstar.systems.d30 import D30
from farstar.systems.d30.characters.advancement import ATTEMPTS
from farstar.systems.frontier import Frontier
from farstar.systems.frontier_bx import FrontierBX
from farstar.systems.frontier_bx.characters import learning
from farstar.systems.frontier_bx.characters.advancement import XP_SCALE
from farstar.systems.frontier_shared.records import RacialAbility

# A D30 skill's chance for a Frontier skill at level 1, and for each level after.
FIRST_LEVEL = 30
EACH_LEVEL = 10


def carry_training(worksheet: Worksheet) -> None:
    race = _carry_race(worksheet)
    if isinstance(worksheet.source, D30):
        _from_chances(worksheet, race)
    elif isinstance(worksheet.target, D30):
        _to_chances(worksheet, race)
    else:
        _between_frontiers(worksheet, race)


def note_excess(worksheet: Worksheet, made: Character) -> None:
    target = worksheet.target
    if isinstance(target, FrontierBX) and (rule := learning.past_limit(target.book, made, made.skills)):
        worksheet.assumed.append(f"Every skill is kept, although {rule.rstrip('.')}")


def _choices(system: RuleSystem, key: str) -> Sequence[Named]:
    return next((field.choices for field in system.paper() if field.id == key), ())


def _chosen(worksheet: Worksheet, key: str) -> Named | None:
    chosen = worksheet.character.choices.get(key)
    return next((one for one in _choices(worksheet.source, key) if one.id == chosen), None)


def _carry_race(worksheet: Worksheet) -> str:
    """Returns the id of the Frontier race that carries over, if one does."""
    old = _chosen(worksheet, "race")
    name = old.name if old else " ".join(worksheet.character.details.get("race", "").split())[:80]
    worksheet.used.add("race")
    if old and isinstance(worksheet.target, D30):
        worksheet.values["race"], race = name, old
    elif found := matches(name, _choices(worksheet.target, "race")):
        worksheet.values["race"], race = found[0].id, found[0]
    else:
        if name:
            worksheet.dropped.append(f"Race: {name}, which {worksheet.target.name} does not have")
        return ""
    worksheet.mapped.append(f"Race: {race.name}")
    return race.id


def _gifts(system: RuleSystem, race: str) -> list[RacialAbility]:
    """The race's abilities that have a percentage."""
    assert isinstance(system, Frontier | FrontierBX)
    book = system.book if isinstance(system, Frontier) else system.book.frontier
    gifts = (book.racial_abilities[key] for key in (book.races[race].abilities if race else ()))
    return [gift for gift in gifts if gift.chance is not None]


def _level(system: RuleSystem, level: int) -> int:
    return min(max(level, system.skill_bounds[0]), system.skill_bounds[1])


def _between_frontiers(worksheet: Worksheet, race: str) -> None:
    old, target = worksheet.character, worksheet.target
    if (career := _chosen(worksheet, "psa")) and matches(career.id, _choices(target, "psa")):
        worksheet.values["psa"] = career.id
        worksheet.used.add("psa")
        worksheet.mapped.append(f"Career: {career.name}")
    names, known = {one.id: one.name for one in worksheet.source.skills}, {one.id for one in target.skills}
    for skill, level in old.skills.items():
        if skill not in known:
            worksheet.dropped.append(f"Skill: {names[skill]} {level}")
            continue
        worksheet.skills[skill] = held = _level(target, level)
        becomes = f" becomes {held}" if held != level else ""
        worksheet.mapped.append(f"{names[skill]} {level}{becomes}")
    for gift in _gifts(target, race):
        if gift.id in old.scores:
            worksheet.used.add(gift.id)
            worksheet.mapped.append(f"{gift.name} {worksheet.put(gift.id, old.scores[gift.id])}%")
    worksheet.used.add("xp")
    if xp := old.count("xp"):
        earned, left = (xp * XP_SCALE, 0) if isinstance(target, FrontierBX) else divmod(xp, XP_SCALE)
        worksheet.mapped.append(f"{xp} XP becomes {worksheet.put('xp', earned)} XP")
        if left:
            worksheet.dropped.append(f"{left} XP, too little to make a whole point")


def _to_chances(worksheet: Worksheet, race: str) -> None:
    old, target = worksheet.character, worksheet.target
    if career := _chosen(worksheet, "psa"):
        worksheet.used.add("psa")
        worksheet.values["class"] = career.name
        category = matches(equivalents().careers.get(career.id, ""), _choices(target, "category"))
        if category:
            worksheet.values["category"] = category[0].id
        kind = "".join(f", in the category {one.id}" for one in category)
        worksheet.mapped.append(f"The {career.name} career becomes the class{kind}")
    names = {skill.id: skill.name for skill in worksheet.source.skills}
    for skill, level in old.skills.items():
        worksheet.skills[names[skill]] = chance = _level(target, FIRST_LEVEL + EACH_LEVEL * (level - 1))
        worksheet.mapped.append(f"{names[skill]} {level} becomes {chance}%")
    for gift in _gifts(worksheet.source, race):
        if gift.id in old.scores:
            worksheet.used.add(gift.id)
            worksheet.skills[gift.name] = chance = _level(target, old.scores[gift.id])
            worksheet.mapped.append(f"{gift.name} {chance}% becomes a skill")
    level = worksheet.put("level", max(old.skills.values(), default=1))
    worksheet.put(ATTEMPTS, 0)
    worksheet.assumed.append(f"Level {level}, the highest skill level")


def _from_chances(worksheet: Worksheet, race: str) -> None:
    old, target, others = worksheet.character, worksheet.target, equivalents().skills
    skills = [
        Named(id=one.id, name=one.name, aliases=(*one.aliases, *others.get(one.id, ())))
        for one in target.skills
    ]
    for name, chance in old.skills.items():
        if gift := matches(name, _gifts(target, race)):
            worksheet.mapped.append(f"{gift[0].name} {worksheet.put(gift[0].id, chance)}%")
        elif found := matches(name, skills):
            level = _level(target, 1 + (chance - FIRST_LEVEL) // EACH_LEVEL)
            worksheet.skills[found[0].id] = max(level, worksheet.skills.get(found[0].id, 0))
            worksheet.mapped.append(f"{name} {chance}% becomes {found[0].name} {level}")
        else:
            worksheet.dropped.append(f"Skill: {name} {chance}%")
    career = matches(equivalents().categories.get(old.choices["category"], ""), _choices(target, "psa"))
    if career and not worksheet.skills:
        worksheet.used.add("category")
        worksheet.values["psa"] = career[0].id
        worksheet.mapped.append(f"The category {old.choices['category']} becomes the {career[0].name} career")
