"""Race, career, skills and experience. The two Frontier games share them; D30 names them freely."""

from collections.abc import Sequence

from farstar.rules.character.model import Character
from farstar.rules.names import matches
from farstar.rules.records import Named
from farstar.rules.system import RuleSystem
from farstar.systems.conversion.worksheet import Crossing, equivalents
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


def carry_training(crossing: Crossing) -> None:
    race = _carry_race(crossing)
    if isinstance(crossing.source, D30):
        _from_chances(crossing, race)
    elif isinstance(crossing.target, D30):
        _to_chances(crossing, race)
    else:
        _between_frontiers(crossing, race)


def note_excess(crossing: Crossing, made: Character) -> None:
    target = crossing.target
    if isinstance(target, FrontierBX) and (rule := learning.past_limit(target.book, made, made.skills)):
        crossing.assumed.append(f"Every skill is kept, although {rule.rstrip('.')}")


def _choices(system: RuleSystem, key: str) -> Sequence[Named]:
    return next((field.choices for field in system.paper() if field.id == key), ())


def _chosen(crossing: Crossing, key: str) -> Named | None:
    chosen = crossing.character.choices.get(key)
    return next((one for one in _choices(crossing.source, key) if one.id == chosen), None)


def _carry_race(crossing: Crossing) -> str:
    """Returns the id of the Frontier race that carries over, if one does."""
    old = _chosen(crossing, "race")
    name = old.name if old else " ".join(crossing.character.details.get("race", "").split())[:80]
    crossing.used.add("race")
    if old and isinstance(crossing.target, D30):
        crossing.values["race"], race = name, old
    elif found := matches(name, _choices(crossing.target, "race")):
        crossing.values["race"], race = found[0].id, found[0]
    else:
        crossing.dropped += [f"Race: {name}, which {crossing.target.name} does not have"] * bool(name)
        return ""
    crossing.mapped.append(f"Race: {race.name}")
    return race.id


def _gifts(system: RuleSystem, race: str) -> list[RacialAbility]:
    """The race's abilities that have a percentage."""
    assert isinstance(system, Frontier | FrontierBX)
    book = system.book if isinstance(system, Frontier) else system.book.frontier
    gifts = (book.racial_abilities[key] for key in (book.races[race].abilities if race else ()))
    return [gift for gift in gifts if gift.chance is not None]


def _level(system: RuleSystem, level: int) -> int:
    return min(max(level, system.skill_bounds[0]), system.skill_bounds[1])


def _between_frontiers(crossing: Crossing, race: str) -> None:
    old, target = crossing.character, crossing.target
    if (career := _chosen(crossing, "psa")) and matches(career.id, _choices(target, "psa")):
        crossing.values["psa"] = career.id
        crossing.used.add("psa")
        crossing.mapped.append(f"Career: {career.name}")
    names, known = {one.id: one.name for one in crossing.source.skills}, {one.id for one in target.skills}
    for skill, level in old.skills.items():
        if skill not in known:
            crossing.dropped.append(f"Skill: {names[skill]} {level}")
            continue
        crossing.skills[skill] = held = _level(target, level)
        crossing.mapped.append(f"{names[skill]} {level}" + f" becomes {held}" * (held != level))
    for gift in _gifts(target, race):
        if gift.id in old.scores:
            crossing.used.add(gift.id)
            crossing.mapped.append(f"{gift.name} {crossing.put(gift.id, old.scores[gift.id])}%")
    crossing.used.add("xp")
    if xp := old.count("xp"):
        earned, left = (xp * XP_SCALE, 0) if isinstance(target, FrontierBX) else divmod(xp, XP_SCALE)
        crossing.mapped.append(f"{xp} XP becomes {crossing.put('xp', earned)} XP")
        crossing.dropped += [f"{left} XP, too little to make a whole point"] * bool(left)


def _to_chances(crossing: Crossing, race: str) -> None:
    old, target = crossing.character, crossing.target
    if career := _chosen(crossing, "psa"):
        crossing.used.add("psa")
        crossing.values["class"] = career.name
        category = matches(equivalents().careers.get(career.id, ""), _choices(target, "category"))
        if category:
            crossing.values["category"] = category[0].id
        kind = "".join(f", in the category {one.id}" for one in category)
        crossing.mapped.append(f"The {career.name} career becomes the class{kind}")
    names = {skill.id: skill.name for skill in crossing.source.skills}
    for skill, level in old.skills.items():
        crossing.skills[names[skill]] = chance = _level(target, FIRST_LEVEL + EACH_LEVEL * (level - 1))
        crossing.mapped.append(f"{names[skill]} {level} becomes {chance}%")
    for gift in _gifts(crossing.source, race):
        if gift.id in old.scores:
            crossing.used.add(gift.id)
            crossing.skills[gift.name] = chance = _level(target, old.scores[gift.id])
            crossing.mapped.append(f"{gift.name} {chance}% becomes a skill")
    level = crossing.put("level", max(old.skills.values(), default=1))
    crossing.put(ATTEMPTS, 0)
    crossing.assumed.append(f"Level {level}, the highest skill level")


def _from_chances(crossing: Crossing, race: str) -> None:
    old, target, others = crossing.character, crossing.target, equivalents().skills
    skills = [
        Named(id=one.id, name=one.name, aliases=(*one.aliases, *others.get(one.id, ())))
        for one in target.skills
    ]
    for name, chance in old.skills.items():
        if gift := matches(name, _gifts(target, race)):
            crossing.mapped.append(f"{gift[0].name} {crossing.put(gift[0].id, chance)}%")
        elif found := matches(name, skills):
            level = _level(target, 1 + (chance - FIRST_LEVEL) // EACH_LEVEL)
            crossing.skills[found[0].id] = max(level, crossing.skills.get(found[0].id, 0))
            crossing.mapped.append(f"{name} {chance}% becomes {found[0].name} {level}")
        else:
            crossing.dropped.append(f"Skill: {name} {chance}%")
    career = matches(equivalents().categories.get(old.choices["category"], ""), _choices(target, "psa"))
    if career and not crossing.skills:
        crossing.used.add("category")
        crossing.values["psa"] = career[0].id
        crossing.mapped.append(f"The category {old.choices['category']} becomes the {career[0].name} career")
