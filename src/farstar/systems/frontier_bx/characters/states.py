"""Lasting states of body, each a counter on the character."""

import re

from farstar.rules.character.model import Character

STABLE = "stable"  # At 0 hit points or less, but no longer losing them.
TREATED = "first-aid-wait"  # First aid has healed today.
STIMMED = "stimdose-wait"
OPERATED = "operated"  # Bits, of the surgeries tried on these wounds.
AILING = "ailing"  # The part of the wounds that poison or infection caused.
POISON = "poison"  # Rounds left. This and the next two each have a `strength` counter.
INFECTION = "infection"  # Days left.
DISEASE = "disease"  # Days left.
FATAL = "disease-fatal"
AFFLICTIONS = (POISON, INFECTION, DISEASE)


def strength(affliction: str) -> str:
    return f"{affliction}-strength"


def clear(character: Character, *counters: str) -> None:
    for counter in counters:
        character.counters.pop(counter, None)


def settle(character: Character, hit_points: int) -> None:
    """Ends the states that healing has made void. `hit_points` is what is left."""
    if hit_points > 0:
        clear(character, STABLE)
    if not (wounds := character.count("wounds")):
        clear(character, OPERATED)
    character.add(AILING, min(wounds - character.count(AILING), 0))
    for affliction in AFFLICTIONS:
        if not character.count(affliction):
            clear(character, strength(affliction))
    if not character.count(DISEASE):
        clear(character, FATAL)


def lines(character: Character, condition: str) -> list[str]:
    if condition == "dead":
        return []
    count = character.count
    fatal = ", then fatal" if count(FATAL) else ""
    texts = {
        STABLE: "Stable: no longer losing hit points",
        POISON: f"Poisoned: {count(strength(POISON))} a round for {{}} rounds",
        INFECTION: f"Infected: {count(strength(INFECTION))} a day for {{}} days",
        DISEASE: f"Diseased: -{count(strength(DISEASE))} to hit and save for {{}} days{fatal}",
        TREATED: "No more healing by first aid today",
        STIMMED: "No more stimdoses today",
    }
    found = []
    if condition == "unconscious" and not count(STABLE):
        found.append("Dying: loses 1 hit point a round")
    found += [text.format(count(counter)) for counter, text in texts.items() if count(counter)]
    return [re.sub(r"\b(1 (round|day))s", r"\1", text) for text in found]
