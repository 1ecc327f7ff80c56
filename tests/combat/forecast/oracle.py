"""A knife against a bite, worked out from the Star Frontiers rules in icepool's exact fractions."""

import icepool

from tests.combat.forecast.matches import foe
from tests.combat.table import hero

# Half DEX 50, Melee Weapons 3 and the knife's +5. STR 45 adds a Punching Score of 3.
KNIFE, PUNCH, BITE = 25 + 30 + 5, 3, 70


def duellists(stamina):
    """Both have IM 5, and the higher RS wins ties: the character goes first 55 times in 100."""
    kara = hero(gear=["knife"], skills={"melee": 3}, STA=stamina, STR=45, DEX=50, RS=50)
    stats, bite = {"STA": stamina, "RS": 45, "attack": BITE}, {"name": "Bite", "damage": "1d10"}
    return kara, foe(kind="creature", stats=stats, attacks=[bite])


def icepool_win(stamina):
    def blow(chance, bonus):
        """01 and 02 knock out."""
        return icepool.Die([stamina, icepool.d10 + bonus, 0], times=[2, chance - 2, 100 - chance])

    blows = [[blow(KNIFE - less, PUNCH) for less in (0, 10)], [blow(BITE - less, 0) for less in (0, 10)]]

    def strike(left, side):
        if 0 in left:
            return left
        after = (left[1 - side] - blows[side][left[side] * 2 <= stamina]).clip(0)
        return after.map(lambda rest: (rest, left[1]) if side else (left[0], rest))

    def round_(left):
        if 0 in left:
            return left
        orders = [strike(left, first).map(strike, 1 - first, star=False) for first in (0, 1)]
        return icepool.Die(orders, times=[11, 9])

    ended = icepool.Die([(stamina, stamina)]).map(round_, repeat="inf", star=False)
    return float(ended.marginals[1].probability(0))
