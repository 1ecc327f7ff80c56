"""The numbers that follow from a Star Frontiers character's abilities and load."""

from math import ceil

from farstar.rules.character.model import Character
from farstar.rules.names import unit_for
from farstar.rules.sheet.model import Load
from farstar.rules.values import Term, Value, total
from farstar.systems.frontier.characters import states

ENCUMBERED = "encumbered"
STRAINING = "short distances only"
PINNED = "cannot move"
REVIVABLE_TO = -30


def initiative_modifier(character: Character) -> Value:
    speed = character.score("RS")
    term = Term(ceil(speed / 10), f"RS {speed} / 10, rounded up")
    return total(
        "IM", "Initiative Modifier", [term], style="{:+}", short="IM", note="Adds to 1d10 for who acts first."
    )


def punching_score(character: Character) -> Value:
    strength = character.score("STR")
    term = Term(min(max(ceil(strength / 20), 1), 5), f"for STR {strength}: 1 for each 20 or part, up to 5")
    note = "The damage of a punch. It adds to unpowered melee weapons."
    return total("PS", "Punching Score", [term], style="{:+}", short="PS", note=note)


def ranged_weapons(character: Character) -> Value:
    term = Term(ceil(character.score("DEX") / 2), f"half DEX {character.score('DEX')}")
    return total(
        "RW", "Ranged Weapons", [term], style="{}%", short="RW", note="The base chance to shoot or throw."
    )


def melee_weapons(character: Character) -> Value:
    better = max(("DEX", "STR"), key=character.score)
    term = Term(ceil(character.score(better) / 2), f"half {better} {character.score(better)}")
    note = "The base chance in melee: half the higher of DEX and STR."
    return total("MW", "Melee Weapons", [term], style="{}%", short="MW", note=note)


def current_stamina(character: Character) -> Value:
    terms = (Term(character.score("STA"), "STA"), Term(-character.count("wounds"), "wounds"))
    return total(
        "current-STA", "Current Stamina", terms, note="Roll under it to resist stuns, gas and poison."
    )


def limbs(character: Character) -> Value:
    term = Term(ceil(character.score("DEX") / 10), f"DEX {character.score('DEX')} / 10, rounded up")
    return total("limbs", "Most limbs", [term], style="{} " + unit_for(int(term.amount), "limbs"))


def running_time(character: Character) -> Value:
    term = Term(ceil(character.score("STA") / 10), f"STA {character.score('STA')} / 10, rounded up")
    note = "Then rest for 10 minutes."
    return total("running-time", "Can run for", [term], style="{} min", note=note, mark="default")


def badly_wounded(character: Character) -> bool:
    return character.count("wounds") * 2 >= character.score("STA")


def condition(character: Character) -> str:
    left = current_stamina(character).number
    if left <= 0:
        if left < REVIVABLE_TO or character.count(states.DYING) > states.FREEZE_TURNS:
            return "dead"
        if character.count(states.FROZEN):
            return "in a freeze field"
        return "held by staydose" if character.count(states.STAYDOSE) else "dead unless revived"
    return "badly wounded" if badly_wounded(character) else "wounded" if character.count("wounds") else ""


def load(character: Character, carried: Value) -> Load:
    strength = character.score("STR")
    note = f"Up to {strength} kg at half speed, and up to {2 * strength} kg for a short distance."
    limit = total(
        "load-limit", "Carries freely", [Term(strength / 2, f"half STR {strength}")], style="{} kg", note=note
    )
    steps = ((strength / 2, ""), (strength, ENCUMBERED), (2 * strength, STRAINING))
    return Load(carried, limit, next((name for most, name in steps if float(carried.value) <= most), PINNED))
