"""What a B/X character needs to hit with each weapon, and the damage it does."""

from dataclasses import replace

from farstar.rules.character.model import Character
from farstar.rules.checks import Against, Check, Situation
from farstar.rules.gear.range_bands import falling_damage_text
from farstar.rules.records import Item
from farstar.rules.sheet.model import Row, Section
from farstar.rules.values import Term, Value, total
from farstar.systems.frontier.characters.attacks import (
    SheetAttack,
    aliases_of,
    ammunition_text,
    attacks,
)
from farstar.systems.frontier_bx.book import Book
from farstar.systems.frontier_bx.characters.derived import charted
from farstar.systems.frontier_bx.damage import damage_dice, in_percentile
from farstar.systems.frontier_shared.gear_records import BANDS, Weapon

TO_HIT_AC_0 = 19
# DEX 3 gives AC 12.
TARGET_AC = Against("target AC", -1, -10, 12)
SHOWN_ACS = (9, 7, 5, 3)
UNARMED = "1d2"
PERCENT_A_FACE = 5


def too_long(book: Book, character: Character, item: Item) -> str:
    own = book.classes.get(character.choices.get("race", ""))
    if not own or own.long_weapons or not (isinstance(item, Weapon) and item.long):
        return ""
    instead = "a sword" if item.melee else "a pistol"
    return f"{item.name} is a long weapon, which a {own.name} in relaxed form may not carry. Try {instead}."


def damage_text(book: Book, weapon: Weapon, bonus: str = "") -> str:
    if weapon.fires_grenades:
        return "as grenade"
    parts = [falling_damage_text([damage_dice(book, dice) for dice in weapon.damage_by_band])]
    if weapon.damage and weapon.dial:
        parts.append(" to ".join(damage_dice(book, weapon.damage, seu) for seu in weapon.dial) + " by SEU")
    elif weapon.damage:
        parts.append(damage_dice(book, weapon.damage) + bonus)
    if weapon.burst_damage:
        parts.append(f"burst {damage_dice(book, weapon.burst_damage)}")
    if weapon.stun:
        parts.append("stun")
    if weapon.poison:
        parts.append("poison")
    return " or ".join(filter(None, parts)) or str(weapon.attack)


def attacks_of(book: Book, character: Character) -> list[SheetAttack]:
    return attacks(book.frontier, in_percentile(book, character))


def band_modifiers(book: Book) -> list[int]:
    """What each range band adds to hit, from point blank outwards."""
    return [int(row[1]) for row in book.tables["range-bands"].rows]


def _situations(book: Book, character: Character, attack: SheetAttack) -> tuple[Situation, ...]:
    found = []
    if attack.weapon and attack.weapon.ranges and not attack.melee:
        reach = zip(BANDS, attack.weapon.ranges, band_modifiers(book), strict=True)
        found += [
            Situation(id=band, name=f"{band} range", modifier=modifier, group="range", when=f"to {edge} m")
            for band, edge, modifier in reach
            if edge
        ]
    for key in book.frontier.races[character.choices["race"]].abilities:
        gift = book.frontier.racial_abilities[key]
        if gift.melee_bonus and attack.melee:
            bonus = gift.melee_bonus // PERCENT_A_FACE
            found.append(Situation(id=key, name=gift.name, aliases=gift.aliases, modifier=bonus))
        if gift.dazzle and "sungoggles" not in character.carried:
            found.append(
                Situation(id="bright-light", name="bright light", modifier=gift.dazzle // PERCENT_A_FACE)
            )
    return tuple(found)


def attack_check(book: Book, character: Character, attack: SheetAttack) -> Check:
    """Against AC 0 until it is `modified` with the target's AC. Only then is it held between 2 and 20."""
    terms = [Term(TO_HIT_AC_0, "to hit AC 0")]
    if level := character.skills.get(attack.skill, 0):
        terms.append(Term(-level, f"{book.frontier.skills[attack.skill].name} {level}"))
    ability = charted(book, character, "melee_adjustment" if attack.melee else "ranged_adjustment").terms[0]
    terms.append(Term(-ability.amount, ability.label))
    note = "Roll this or more on 1d20. The target has AC 0 unless you give one. A 20 hits and a 1 misses."
    return Check(
        total(attack.id, attack.name, terms, note=note, mark="default"),
        "1d20",
        roll_high=True,
        aliases=aliases_of(book.frontier, attack),
        passes=range(20, 21),
        fails=range(1, 2),
        held=(2, 20),
        against=TARGET_AC,
        situations=_situations(book, character, attack),
    )


def attack_checks(book: Book, character: Character) -> list[Check]:
    """Each weapon carried, and each weapon skill."""
    by_skill = [
        SheetAttack(s.id, s.name, s.id, s.attack == "MW") for s in book.frontier.skills.values() if s.attack
    ]
    return [attack_check(book, character, attack) for attack in (*attacks_of(book, character), *by_skill)]


def _needed(check: Check, armor_class: int) -> Value:
    key, name = f"{check.id}-AC-{armor_class}", f"{check.name} against AC {armor_class}"
    target = check.modified(against=armor_class).target
    return replace(target, key=key, name=name, note="Roll this or more on 1d20.", mark="book")


def weapons_section(book: Book, character: Character) -> Section:
    strength, rows = charted(book, character, "melee_adjustment"), []
    for attack in attacks_of(book, character):
        check, weapon = attack_check(book, character, attack), attack.weapon
        bonus = strength.text if attack.melee and strength.number else ""
        if weapon:
            rest = (damage_text(book, weapon, bonus), ammunition_text(book.frontier, character, weapon))
        else:
            rest = (UNARMED + bonus, "–")
        needed = (*(_needed(check, armor_class) for armor_class in SHOWN_ACS), check.modified().target)
        rows.append(Row((attack.name, *needed, *rest)))
    columns = ("Weapon", *(f"AC {n}" for n in (*SHOWN_ACS, 0)), "Damage", "Ammo")
    title = "Weapons (d20 to hit)"
    return Section("weapons", title, "table", columns=columns, rows=tuple(rows), wide=True, blank_rows=5)
