"""The lasting states that both Frontier games keep in the same counters. Each game's `states` adds its own."""

from farstar.rules import timers
from farstar.rules.character.model import Character

# Each holds the time left, and has a `strength` counter too.
POISON, INFECTION, DISEASE = "poison", "infection", "disease"
AFFLICTIONS = (POISON, INFECTION, DISEASE)
FATAL = "disease-fatal"
AILING = "ailing"  # The part of the wounds that poison or infection caused.
OPERATED = "operated"  # Bits, of the surgeries tried on these wounds.
STIMDOSE = "stimdose-wait"  # Until this has run out, another dose does nothing.


def strength(affliction: str) -> str:
    return f"{affliction}-strength"


def poison(character: Character) -> tuple[int, int]:
    """Its damage in each round, and the rounds left."""
    return character.count(strength(POISON)), character.count(POISON)


def settle(character: Character) -> None:
    """Forgets the figures of afflictions that are over."""
    for affliction in AFFLICTIONS:
        if not character.count(affliction):
            character.clear(strength(affliction))
    if not character.count(DISEASE):
        character.clear(FATAL)
    timers.settle(character)
