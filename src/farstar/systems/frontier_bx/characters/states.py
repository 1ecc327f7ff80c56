"""Lasting states of body, each a counter on the character.

Of the shared `ailments`, poison is counted in rounds and the others in days.
"""

import re

from farstar.rules import provisions, timers
from farstar.rules.character.model import Character
from farstar.systems.frontier_shared.book import HOURS_A_DAY
from farstar.systems.frontier_shared.characters import ailments

ROUND, DAY = 10, HOURS_A_DAY * timers.HOUR  # In seconds.
STABLE = "stable"  # At 0 hit points or less, but no longer losing them.
TREATED = "first-aid-wait"  # First aid has healed in the last day.
FIRST_AID_WAIT, STIMDOSE_WAIT = timers.Timer(TREATED, DAY), timers.Timer(ailments.STIMDOSE, DAY)


def settle(character: Character, hit_points: int) -> None:
    """Ends the states that healing has made void. `hit_points` is what is left."""
    if hit_points > 0:
        character.clear(STABLE)
    if not (wounds := character.count("wounds")):
        character.clear(ailments.OPERATED, timers.REST)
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
        TREATED: f"No healing by first aid for {FIRST_AID_WAIT.hours_left(character)}",
        ailments.STIMDOSE: f"No stimdose for {STIMDOSE_WAIT.hours_left(character)}",
    }
    found = []
    if condition == "unconscious" and not count(STABLE):
        found.append("Dying: loses 1 hit point a round")
    found += [text.format(count(counter)) for counter, text in texts.items() if count(counter)]
    return [*(re.sub(r"\b(1 (round|day))s", r"\1", text) for text in found), *provisions.lines(character)]
