"""Lasting states of body, each a counter on the character."""

import re

from farstar.rules.character.model import Character

DYING = "dying"  # Turns since Stamina ran out.
STAYDOSE = "staydose"  # Hours left.
STAYDOSED = "staydosed"
FROZEN = "frozen"  # Hours left.
FREEZE_FAILED = "freeze-failed"
FIRST_AID = "first-aid-wait"  # Hours until another dose will work.
STIMDOSE = "stimdose-wait"
OPERATED = "operated"  # Bits, of the surgeries tried on these wounds.
RESTED = "rested"  # Hours toward the next point.
BURNS = "burns"
AILING = "ailing"  # The part of the wounds that poison or infection caused.
POISON = "poison"  # Turns left. This and the next two each have a `strength` counter.
INFECTION = "infection"  # Hours left.
DISEASE = "disease"  # Hours left.
FATAL = "disease-fatal"
LAME = "lame"
BROKEN_LEG = "broken-leg"
BROKEN_ARM = "broken-arm"

STAYDOSE_TURNS = 10
FREEZE_TURNS = 20
INJURIES = (LAME, BROKEN_LEG, BROKEN_ARM)


def strength(affliction: str) -> str:
    return f"{affliction}-strength"


def preserved(character: Character) -> bool:
    return bool(character.count(STAYDOSE) or character.count(FROZEN))


def burned(character: Character) -> bool:
    return character.count(BURNS) * 2 > character.score("STA")


def clear(character: Character, *counters: str) -> None:
    for counter in counters:
        character.counters.pop(counter, None)


def settle(character: Character) -> None:
    """Ends the states that healing has made void."""
    if not character.counters.keys() - {"wounds", "credits", "xp"}:
        return
    wounds = character.count("wounds")
    if wounds < character.score("STA"):
        clear(character, DYING, STAYDOSE, STAYDOSED, FROZEN, FREEZE_FAILED)
    if not wounds:
        clear(character, OPERATED, RESTED, BURNS, *INJURIES)
    for part in (AILING,) if burned(character) else (AILING, BURNS):
        character.add(part, min(wounds - character.count(part), 0))
    for affliction in (POISON, INFECTION, DISEASE):
        if not character.count(affliction):
            clear(character, strength(affliction))
    if not character.count(DISEASE):
        clear(character, FATAL)


def lines(character: Character) -> list[str]:
    count = character.count
    fatal = ", then fatal" if count(FATAL) else ""
    helpless = ", helpless until hospital care" if burned(character) else ""
    texts = {
        STAYDOSE: "Staydose: {} hours left",
        FROZEN: "Freeze field: {} hours left",
        POISON: f"Poisoned: {count(strength(POISON))} a turn for {{}} turns",
        INFECTION: f"Infected: {count(strength(INFECTION))} every 10 hours for {{}} hours",
        DISEASE: f"Diseased: -{count(strength(DISEASE))} for {{}} hours{fatal}",
        BURNS: f"Burns: {{}} points{helpless}",
        LAME: "Hurt leg: half speed",
        BROKEN_LEG: "Broken leg: cannot move until splinted",
        BROKEN_ARM: "Broken arm: unusable",
        FIRST_AID: "No first aid for {} hours",
        STIMDOSE: "No stimdose for {} hours",
    }
    found = [text.format(count(counter)) for counter, text in texts.items() if count(counter)]
    found = [re.sub(r"\b(1 (hour|turn|point))s", r"\1", text) for text in found]
    if 0 < count(DYING) <= FREEZE_TURNS and not preserved(character):
        found.insert(
            0, f"Dying: turn {count(DYING)} of {STAYDOSE_TURNS} for a staydose, {FREEZE_TURNS} to freeze"
        )
    return found
