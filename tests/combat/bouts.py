"""Setting up fights in the systems where each character rolls initiative."""

from farstar.combat import orders
from tests.combat.table import Table, thug


def foe_in(system, gear=(), stats=None, **fields):
    return thug(gear, stats, **fields).model_copy(update={"system": system})


def bout(character, foe, distance=2, count=1, friends=()):
    """As `duel`, where each character rolls initiative. The foes have rolled a 1 and the party 6, 5 and so on."""
    table = Table(character, *friends)
    table.do(orders.AddFoes(opponent=foe, distance=distance, count=count))
    table.do(orders.Start(), [*range(6, 5 - len(friends), -1), 1])
    return table
