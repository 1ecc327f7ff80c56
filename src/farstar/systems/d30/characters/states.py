"""Lasting states of body, each a counter on the character."""

from math import ceil

from farstar.rules.character.model import Character
from farstar.rules.names import quantity

SHOCK = "shock"  # Rounds left to live.
DEAD = "dead"
POISON, POISON_STRENGTH = "poison", "poison-strength"  # Rounds left, and the LSP lost in each.
TREATED = "treated"  # A kit has healed today.
ROUNDS_A_MINUTE = 10
SHOCK_ROUNDS = 30 * ROUNDS_A_MINUTE


def lines(character: Character) -> list[str]:
    count = character.count
    minutes, rounds = ceil(count(SHOCK) / ROUNDS_A_MINUTE), count(POISON)
    texts = {
        SHOCK: f"In shock: dead in {quantity(minutes, 'minutes')} unless treated",
        POISON: f"Poisoned: {count(POISON_STRENGTH)} a round for {quantity(rounds, 'rounds')}",
        TREATED: "No more healing from a kit today",
    }
    return [text for counter, text in texts.items() if count(counter) and not count(DEAD)]
