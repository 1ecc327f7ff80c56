"""The stated limits. Input past one is refused before any die is thrown."""

MAX_LENGTH = 200
MAX_NESTING = 20
MAX_DICE = 1_000
MAX_SIDES = 1_000
MAX_NUMBER = 1_000_000
# Below 2**53, so that a total survives any JSON reader.
MAX_TOTAL = 10**15
# How many throws rerolls and explosions may be expected to take, for one die and for all.
MAX_THROWS_PER_DIE = 100
MAX_THROWS = 10_000
