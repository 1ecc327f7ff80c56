"""A character's chance to hit with each weapon, before range, cover and the like."""

from collections.abc import Iterable
from dataclasses import dataclass

from farstar.rules.character.model import Character
from farstar.rules.checks import Check, Situation
from farstar.rules.gear.range_bands import falling_damage_text
from farstar.rules.sheet.model import Row, Section
from farstar.rules.values import Term, Value, total
from farstar.systems.frontier.characters import derived
from farstar.systems.frontier_shared.book import Book
from farstar.systems.frontier_shared.characters import supplies
from farstar.systems.frontier_shared.characters.item_kinds import with_own
from farstar.systems.frontier_shared.characters.skills import SURE_FAILURE, SURE_SUCCESS
from farstar.systems.frontier_shared.gear_records import BANDS, Weapon

BAND_MODIFIERS = dict(zip(BANDS, (0, -10, -20, -40, -80), strict=True))


@dataclass(frozen=True)
class SheetAttack:
    """One way to attack, as the sheet lists it. A knife gives two: stabbed and thrown. Bare hands have no weapon."""

    id: str
    name: str
    skill: str
    melee: bool
    weapon: Weapon | None = None


def attacks(book: Book, character: Character) -> list[SheetAttack]:
    found, weapons = [], with_own(book, character).weapons
    for key in character.carried:
        if weapon := weapons.get(key):
            found.append(SheetAttack(key, weapon.name, weapon.skill, weapon.melee, weapon))
            if weapon.melee and weapon.ranges:
                found.append(
                    SheetAttack(f"thrown-{key}", f"Thrown {weapon.name.lower()}", "thrown", False, weapon)
                )
    return [*found, SheetAttack("unarmed", "Bare hands", "martial-arts", True)]


def to_hit(book: Book, character: Character, attack: SheetAttack, encumbered: bool) -> Value:
    base = derived.melee_weapons(character) if attack.melee else derived.ranged_weapons(character)
    terms, level = list(base.terms), character.skills.get(attack.skill, 0)
    if level:
        terms.append(Term(10 * level, f"{book.skills[attack.skill].name} {level}"))
    weapon = attack.weapon
    if weapon and weapon.heavy:
        terms.append(Term(-10, "heavy weapon"))
    if weapon and attack.melee:
        terms.append(Term(weapon.to_hit, weapon.name.lower()))
    if attack.melee and encumbered:
        terms.append(Term(-10, "encumbered"))
    if derived.badly_wounded(character):
        terms.append(Term(-10, "wounded"))
    mark = weapon.mark("to_hit") if weapon and attack.melee else "book"
    return total(
        attack.id, attack.name, terms, style="{}%", note="01-05 always hits; 96-00 always misses.", mark=mark
    )


def attack_check(target: Value, attack: SheetAttack | None = None, aliases: tuple[str, ...] = ()) -> Check:
    bands: tuple[Situation, ...] = ()
    if attack and attack.weapon and attack.weapon.ranges and not attack.melee:
        reach = zip(BANDS, attack.weapon.ranges, strict=True)
        bands = tuple(
            Situation(
                id=band,
                name=f"{band} range",
                modifier=BAND_MODIFIERS[band],
                group="range",
                when=f"to {edge} m",
            )
            for band, edge in reach
            if edge
        )
    return Check(target, aliases=aliases, passes=SURE_SUCCESS, fails=SURE_FAILURE, situations=bands)


def aliases_of(book: Book, attack: SheetAttack) -> tuple[str, ...]:
    """The other names by which a player may ask for its check."""
    if record := book.weapons.get(attack.id) or book.skills.get(attack.id):
        return record.aliases
    return ("punch",) if attack.id == "unarmed" else ()


def attack_checks(book: Book, character: Character, encumbered: bool) -> list[Check]:
    """Each weapon carried, each weapon skill, and the two bare chances."""
    by_skill = [SheetAttack(s.id, s.name, s.id, s.attack == "MW") for s in book.skills.values() if s.attack]
    checks = [attack_check(derived.ranged_weapons(character)), attack_check(derived.melee_weapons(character))]
    for attack in (*attacks(book, character), *by_skill):
        chance = to_hit(book, character, attack, encumbered)
        checks.append(attack_check(chance, attack, aliases_of(book, attack)))
    return checks


def damage_text(weapon: Weapon) -> str:
    if weapon.fires_grenades:
        return "as grenade"
    parts = [falling_damage_text(weapon.damage_by_band) or weapon.damage or ""]
    if weapon.dial:
        parts[0] += " per SEU"
    if weapon.burst_damage:
        parts.append(f"burst {weapon.burst_damage}")
    if weapon.stun:
        parts.append("stun")
    if weapon.poison:
        parts.append("poison S{}/T{}".format(*weapon.poison))
    return " or ".join(filter(None, parts)) or str(weapon.attack)


def ammunition_text(book: Book, character: Character, weapon: Weapon) -> str:
    """What the character carries that the weapon can use, less what has been fired."""
    carried = character.carried
    if weapon.grenade:
        return f"{carried.get(weapon.id, 0)} left"
    if not weapon.ammo:
        return "–"
    held = supplies.in_clips(book, character, weapon)
    if weapon.powered:
        held += supplies.charge(book, character)
    return supplies.amount(weapon, held) if held else "none"


def weapons_section(book: Book, character: Character, encumbered: bool) -> Section:
    punch, rows = derived.punching_score(character).number, []
    for attack in attacks(book, character):
        chance, weapon = to_hit(book, character, attack, encumbered), attack.weapon
        if weapon:
            damage = damage_text(weapon)
            if attack.melee and not weapon.powered:
                damage += f"+{punch}"
            rate = f"1/{weapon.reload_turns + 1}" if weapon.reload_turns else str(weapon.rate or "burst")
            ammunition = ammunition_text(book, character, weapon)
            mark = weapon.mark("damage", *(() if attack.melee else ("rate",)))
            rows.append(Row((attack.name, chance, damage, rate, ammunition), mark=mark))
        else:
            blow = punch + character.skills.get("martial-arts", 0)
            rows.append(Row((attack.name, chance, str(blow), str(blows(book, character)), "–")))
    columns = ("Weapon", "To hit", "Damage", "Rate", "Ammo")
    return Section("weapons", "Weapons", "table", columns=columns, rows=tuple(rows), wide=True, blank_rows=5)


def ranges_section(listed: Iterable[SheetAttack], modifiers: Iterable[int]) -> Section:
    """How far each band of each ranged attack reaches. `modifiers` are what the bands add to hit."""
    rows = []
    for attack in listed:
        if attack.weapon and attack.weapon.ranges and not attack.melee:
            edges = (f"{edge} m" if edge else "–" for edge in attack.weapon.ranges)
            rows.append(Row((attack.name, *edges), mark=attack.weapon.mark("ranges")))
    bands = (f"{band.capitalize()} ({amount:+})" for band, amount in zip(BANDS, modifiers, strict=True))
    return Section(
        "ranges",
        "Ranges (modifier to hit)",
        "table",
        columns=("Weapon", *bands),
        rows=tuple(rows),
        wide=True,
        blank_rows=3,
        chart=True,
    )


def blows(book: Book, character: Character) -> int:
    """Bare-handed attacks a turn: one for each pair of limbs."""
    elastic = "elasticity" in book.races[character.choices["race"]].abilities
    return max(derived.limbs(character).number // 2, 1) if elastic else 2
