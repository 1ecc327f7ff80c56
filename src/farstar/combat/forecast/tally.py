"""What both ways of forecasting add up, before it is put into words."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from farstar.combat.forecast.lineup import MAX_ROUNDS

WIN, LOSS, STALEMATE = range(3)


@dataclass
class Tally:
    """Sums over `fights`, which is 1 where they are exact chances.

    `endings` is by result and round. The rest are by entrant, and the two of `stock` by store as well.
    """

    fights: int
    endings: NDArray[np.float64]
    falls: NDArray[np.float64]
    stock: NDArray[np.float64]
    stock_squared: NDArray[np.float64]

    @classmethod
    def empty(cls, entrants: int, stores: int) -> "Tally":
        stock = np.zeros((entrants, stores))
        return cls(0, np.zeros((3, MAX_ROUNDS + 1)), np.zeros(entrants), stock, stock.copy())
