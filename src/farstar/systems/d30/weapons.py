"""The to-hit bonus and damage of each weapon carried."""

from farstar.rules.actions import OwnItem
from farstar.rules.character import Character
from farstar.rules.sheet import Row, Section
from farstar.rules.values import Term, Value, total
from farstar.systems.d30 import supplies
from farstar.systems.d30.book import Book, Gear
from farstar.systems.d30.derived import charted

Weapon = Gear | OwnItem


def weapons(book: Book, character: Character) -> dict[str, Weapon]:
    carried = {key: character.own_items.get(key) or book.items[key] for key in character.carried}
    return {key: item for key, item in carried.items() if item.damage}


def to_hit(book: Book, character: Character, key: str, weapon: Weapon) -> Value:
    sources = ("dexterity_hit",) if weapon.ranged else ("dexterity_hit", "strength_hit")
    parts = [charted(book, character, source) for source in sources]
    rule = "At range, only PD counts." if weapon.ranged else "In melee, PD and STR add up."
    note = " ".join([rule, *(part.note for part in parts if part.mark == "default")])
    terms = (term for part in parts for term in part.terms)
    return total(f"hit-{key}", f"{weapon.name} to hit", terms, style="{:+}", note=note)


def damage(book: Book, character: Character, key: str, weapon: Weapon) -> Value:
    """Its value is dice notation, ready to roll."""
    dice, terms, note = weapon.damage, [Term(0, f"{weapon.damage} for the weapon")], ""
    if not weapon.ranged and (bonus := charted(book, character, "damage_bonus")).number:
        dice, note = dice + bonus.text, bonus.note
        terms.append(Term(bonus.number, f"{bonus.text} {bonus.terms[0].label}"))
    mark = weapon.mark("damage") if isinstance(weapon, Gear) else "book"
    return Value(f"damage-{key}", f"{weapon.name} damage", dice, tuple(terms), note=note, mark=mark)


def _use(book: Book, character: Character, weapon: Weapon) -> str:
    if isinstance(weapon, Gear) and weapon.ammo:
        shots = supplies.shots(book, character, weapon.ammo)
        return f"ranged, {shots} shots" if shots else "ranged, no ammunition"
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
