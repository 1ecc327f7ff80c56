"""Lasting states of body, each a counter on the character."""

from math import ceil

from farstar.rules import provisions, timers
from farstar.rules.character.model import Character
from farstar.rules.names import quantity
from farstar.systems.d30.book import CLOCK_HOURS

SHOCK = "shock"  # Rounds left to live.
DEAD = "dead"
POISON, POISON_STRENGTH = "poison", "poison-strength"  # Rounds left, and the LSP lost in each.
TREATED = "treated"  # A kit has healed in the last day.
ROUND, DAY = 6, CLOCK_HOURS * timers.HOUR  # In seconds.
KIT_WAIT = timers.Timer(TREATED, DAY)
ROUNDS_A_MINUTE = timers.MINUTE // ROUND
SHOCK_ROUNDS = 30 * ROUNDS_A_MINUTE


def lines(character: Character) -> list[str]:
    count = character.count
    minutes, rounds = ceil(count(SHOCK) / ROUNDS_A_MINUTE), count(POISON)
    texts = {
        SHOCK: f"In shock: dead in {quantity(minutes, 'minutes')} unless treated",
        POISON: f"Poisoned: {count(POISON_STRENGTH)} a round for {quantity(rounds, 'rounds')}",
        TREATED: f"No healing from a kit for {KIT_WAIT.hours_left(character)}",
    }
    if count(DEAD):
        return []
    return [*(text for counter, text in texts.items() if count(counter)), *provisions.lines(character)]
