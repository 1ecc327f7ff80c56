"""Lasting states of body, each a counter on the character.

Of the shared `ailments`, poison is counted in turns and the others in hours.
"""

import re

from farstar.rules import provisions, timers
from farstar.rules.character.model import Character
from farstar.systems.frontier_shared.characters import ailments

DYING = "dying"  # Turns since Stamina ran out.
STAYDOSE = "staydose"  # Hours left.
STAYDOSED = "staydosed"
FROZEN = "frozen"  # Hours left.
FREEZE_FAILED = "freeze-failed"
FIRST_AID = "first-aid-wait"  # Hours until another dose will work.
RESTED = "rested"  # Hours toward the next point, as earlier releases kept them.
BURNS = "burns"
LAME = "lame"
BROKEN_LEG = "broken-leg"
BROKEN_ARM = "broken-arm"

STAYDOSE_TURNS = 10
FREEZE_TURNS = 20
INJURIES = (LAME, BROKEN_LEG, BROKEN_ARM)


def preserved(character: Character) -> bool:
    return bool(character.count(STAYDOSE) or character.count(FROZEN))


def burned(character: Character) -> bool:
    return character.count(BURNS) * 2 > character.score("STA")


def settle(character: Character) -> None:
    """Ends the states that healing has made void."""
    if not character.counters.keys() - {"wounds", "credits", "xp"}:
        return
    wounds = character.count("wounds")
    if wounds < character.score("STA"):
        character.clear(DYING, STAYDOSE, STAYDOSED, FROZEN, FREEZE_FAILED)
    if not wounds:
        character.clear(ailments.OPERATED, RESTED, timers.REST, BURNS, *INJURIES)
    for part in (ailments.AILING,) if burned(character) else (ailments.AILING, BURNS):
        character.add(part, min(wounds - character.count(part), 0))
    ailments.settle(character)


def lines(character: Character) -> list[str]:
    count = character.count
    fatal = ", then fatal" if count(ailments.FATAL) else ""
    helpless = ", helpless until hospital care" if burned(character) else ""
    texts = {
        STAYDOSE: "Staydose: {} hours left",
        FROZEN: "Freeze field: {} hours left",
        ailments.POISON: f"Poisoned: {count(ailments.strength(ailments.POISON))} a turn for {{}} turns",
        ailments.INFECTION: f"Infected: {count(ailments.strength(ailments.INFECTION))} every 10 hours for {{}} hours",
        ailments.DISEASE: f"Diseased: -{count(ailments.strength(ailments.DISEASE))} for {{}} hours{fatal}",
        BURNS: f"Burns: {{}} points{helpless}",
        LAME: "Hurt leg: half speed",
        BROKEN_LEG: "Broken leg: cannot move until splinted",
        BROKEN_ARM: "Broken arm: unusable",
        FIRST_AID: "No first aid for {} hours",
        ailments.STIMDOSE: "No stimdose for {} hours",
    }
    found = [text.format(count(counter)) for counter, text in texts.items() if count(counter)]
    found = [re.sub(r"\b(1 (hour|turn|point))s", r"\1", text) for text in found]
    if 0 < count(DYING) <= FREEZE_TURNS and not preserved(character):
        found.insert(
            0, f"Dying: turn {count(DYING)} of {STAYDOSE_TURNS} for a staydose, {FREEZE_TURNS} to freeze"
        )
    return [*found, *provisions.lines(character)]
