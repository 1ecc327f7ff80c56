"""Lasting states of body, each a counter on the character.

Of the shared `ailments`, poison is counted in rounds and the others in days.
"""

import re

from farstar.rules.character.model import Character
from farstar.systems.frontier_shared.characters import ailments

ROUND = 10  # Seconds.
STABLE = "stable"  # At 0 hit points or less, but no longer losing them.
TREATED = "first-aid-wait"  # First aid has healed today.


def settle(character: Character, hit_points: int) -> None:
    """Ends the states that healing has made void. `hit_points` is what is left."""
    if hit_points > 0:
        character.clear(STABLE)
    if not (wounds := character.count("wounds")):
        character.clear(ailments.OPERATED)
    character.add(ailments.AILING, min(wounds - character.count(ailments.AILING), 0))
    ailments.settle(character)


def lines(character: Character, condition: str) -> list[str]:
    if condition == "dead":
        return []
    count = character.count
    fatal = ", then fatal" if count(ailments.FATAL) else ""
    penalty = count(ailments.strength(ailments.DISEASE))
    texts = {
        STABLE: "Stable: no longer losing hit points",
        ailments.POISON: f"Poisoned: {count(ailments.strength(ailments.POISON))} a round for {{}} rounds",
        ailments.INFECTION: f"Infected: {count(ailments.strength(ailments.INFECTION))} a day for {{}} days",
        ailments.DISEASE: f"Diseased: -{penalty} to hit and save for {{}} days{fatal}",
        TREATED: "No more healing by first aid today",
        ailments.STIMDOSE: "No more stimdoses today",
    }
    found = []
    if condition == "unconscious" and not count(STABLE):
        found.append("Dying: loses 1 hit point a round")
    found += [text.format(count(counter)) for counter, text in texts.items() if count(counter)]
    return [re.sub(r"\b(1 (round|day))s", r"\1", text) for text in found]
