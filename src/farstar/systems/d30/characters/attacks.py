"""The to-hit bonus and damage of each weapon carried."""

from dataclasses import replace

from farstar.rules.character.model import Character
from farstar.rules.checks import Against, Check, OpposedCheck
from farstar.rules.names import fold, quantity
from farstar.rules.sheet.model import Row, Section
from farstar.rules.values import Term, Value, total
from farstar.systems.d30.book import Book, Gear
from farstar.systems.d30.characters import supplies
from farstar.systems.d30.characters.derived import charted
from farstar.systems.d30.characters.item_kinds import gear_of

DEFENCE = Against("defender's parry or dodge", 1, -30, 100)
# The bonuses that a defender adds to 1d30.
DEFENCES = ("parry", "dodge", "roll")


def weapons(book: Book, character: Character) -> dict[str, Gear]:
    gear = gear_of(book, character)
    return {key: gear[key] for key in character.carried if gear[key].damage}


def combat_bonus(book: Book, character: Character, key: str) -> Value:
    bonus = charted(book, character, key)
    return replace(bonus, dice=f"1d30{bonus.number:+}") if key in DEFENCES else bonus


def attack_checks(book: Book, character: Character) -> list[Check]:
    """Each weapon carried, against a defender's 1d30. A skill keeps its name, if a weapon has it too."""
    skills = {fold(name) for name in character.skills}
    return [
        OpposedCheck(
            to_hit(book, character, key, weapon),
            "2d30",
            aliases=tuple(name for name in (weapon.name, key, *weapon.aliases) if fold(name) not in skills),
            against=DEFENCE,
        )
        for key, weapon in weapons(book, character).items()
    ]


def to_hit(book: Book, character: Character, key: str, weapon: Gear) -> Value:
    sources = ("dexterity_hit",) if weapon.ranged else ("dexterity_hit", "strength_hit")
    parts = [charted(book, character, source) for source in sources]
    rule = "At range, only PD counts." if weapon.ranged else "In melee, PD and STR add up."
    note = " ".join([rule, *(part.note for part in parts if part.mark == "default")])
    terms = (term for part in parts for term in part.terms)
    return total(f"hit-{key}", f"{weapon.name} to hit", terms, style="{:+}", note=note)


def damage(book: Book, character: Character, key: str, weapon: Gear) -> Value:
    """Its value is dice notation, ready to roll."""
    dice, terms, note = weapon.damage, [Term(0, f"{weapon.damage} for the weapon")], ""
    if not weapon.ranged and (bonus := charted(book, character, "damage_bonus")).number:
        dice, note = dice + bonus.text, bonus.note
        terms.append(Term(bonus.number, f"{bonus.text} {bonus.terms[0].label}"))
    name, mark = f"{weapon.name} damage", weapon.mark("damage")
    return Value(f"damage-{key}", name, dice, tuple(terms), note=note, mark=mark, dice=dice)


def _use(book: Book, character: Character, weapon: Gear) -> str:
    if weapon.ammo:
        shots = supplies.shots(book, character, weapon.ammo)
        return f"ranged, {quantity(shots, 'shots')}" if shots else "ranged, no ammunition"
    return "ranged" if weapon.ranged else "melee"


def weapons_section(book: Book, character: Character) -> Section:
    rows = tuple(
        Row(
            (weapon.name, to_hit(book, character, key, weapon), damage(book, character, key, weapon)),
            note=_use(book, character, weapon),
        )
        for key, weapon in weapons(book, character).items()
    )
    columns = ("Weapon", "To hit", "Damage")
    return Section("weapons", "Weapons", "table", columns=columns, rows=rows, empty="None carried.")
