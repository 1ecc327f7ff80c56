"""The numbers that follow from a B/X character's scores, class and armour."""

from collections.abc import Mapping, Sequence
from math import ceil

from farstar.rules.character.model import Character
from farstar.rules.names import unit_for
from farstar.rules.values import Term, Value, total
from farstar.systems.frontier_bx.book import Book
from farstar.systems.frontier_bx.damage import gear_book
from farstar.systems.frontier_shared.characters.supplies import charges
from farstar.systems.frontier_shared.gear_records import Defense

UNARMOURED = 9
ARMOUR_BONUS = 2
# By key: its name, the ability whose chart gives it, the column, its style and a note.
_CHARTED = {
    "melee_adjustment": ("Melee hit, damage", "STR", 0, "{:+}", "A hit always does at least 1 point."),
    "ranged_adjustment": ("Ranged hit", "DEX", 0, "{:+}", "It does not add to damage."),
    "initiative": ("Initiative", "DEX", 0, "{:+}", "Adds to 1d6 for who acts first."),
    "hit_die_adjustment": ("Each hit die", "CON", 0, "{:+}", "No die counts for less than 1."),
    "extra_languages": ("Extra languages", "INT", 0, "{}", "Chosen from the other races' tongues."),
    "reaction_adjustment": ("Reaction adjustment", "CHA", 0, "{:+}", "Counted in reaction and hiring rolls."),
    "max_retainers": ("Most retainers", "CHA", 1, "{}", "How many will work for you at once."),
    "retainer_morale": ("Retainer morale", "CHA", 2, "{}", "A retainer stays on this or less on 2d6."),
}


def charted(book: Book, character: Character, key: str) -> Value:
    """A number read from one of the abilities' charts."""
    name, ability, column, style, note = _CHARTED[key]
    chart, score = book.charts[ability], character.score(ability)
    term = Term(chart.number(score, column), f"for {ability} {score}")
    return total(key, name, [term], style=style, note=note, mark=chart.mark("rows"))


def primes(book: Book, character: Character) -> tuple[str, ...]:
    own = book.class_of(character)
    return (character.choices.get("prime", own.primes[0]),) if own.picks_prime else own.primes


def xp_percent(book: Book, scores: Mapping[str, int], prime: Sequence[str]) -> int:
    return book.charts["prime-requisite"].number(sum(scores[ability] for ability in prime) // len(prime))


def xp_adjustment(book: Book, character: Character) -> Value:
    prime = primes(book, character)
    scores = " and ".join(f"{ability} {character.scores[ability]}" for ability in prime)
    label = f"for the average of {scores}" if len(prime) > 1 else f"for {scores}"
    term = Term(xp_percent(book, character.scores, prime), label)
    single = len(prime) == 1 and book.class_of(character).mark("primes") == "book"
    note = "Changes every award of XP."
    return total(
        "xp_adjustment",
        "XP adjustment",
        [term],
        style="{:+}%",
        note=note,
        mark="book" if single else "default",
    )


def level(character: Character) -> Value:
    term = Term(max(character.skills.values(), default=1), "highest skill level")
    return total("level", "Level", [term], note="It picks the row of saving throws.", mark="default")


def limbs(character: Character) -> Value:
    term = Term(max(ceil(character.score("DEX") / 2), 1), f"half DEX {character.score('DEX')}, rounded up")
    return total(
        "limbs", "Most limbs", [term], style="{} " + unit_for(int(term.amount), "limbs"), mark="default"
    )


def worn(book: Book, character: Character) -> list[Defense]:
    """The first suit carried, and the first screen if a carried pack has any charge for it."""
    gear, slots = gear_book(book, character), dict[str, Defense]()
    packs = charges(book.frontier, character)
    powered = any(left and gear.power_packs[key].screen_ports for key, left in packs.items())
    for defense in (gear.defenses[key] for key in character.carried if key in gear.defenses):
        if guards(defense) and (powered or defense.slot == "suit"):
            slots.setdefault(defense.slot, defense)
    return list(slots.values())


def guards(defense: Defense) -> tuple[str, ...]:
    return (*defense.halves, *defense.stops)


def armor_class(book: Book, character: Character, kind: str = "") -> Value:
    """Against one kind of attack, or else against any that nothing worn guards from."""
    dodging = charted(book, character, "ranged_adjustment").terms[0]
    terms = [Term(UNARMOURED, "unarmoured"), Term(-dodging.amount, dodging.label)]
    terms += [Term(-ARMOUR_BONUS, one.name.lower()) for one in worn(book, character) if kind in guards(one)]
    key, name = (f"AC-{kind}", f"AC against {kind}") if kind else ("AC", "Armor Class")
    return total(key, name, terms, short="" if kind else "AC", note="Lower is better.", mark="default")


def armor_classes(book: Book, character: Character) -> list[Value]:
    kinds = dict.fromkeys(kind for defense in worn(book, character) for kind in guards(defense))
    return [armor_class(book, character, kind) for kind in ("", *kinds)]
