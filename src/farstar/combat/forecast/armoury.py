"""Choosing, loading and spending, for many combatants at once. The exact duel uses it too, one at a time."""

import numpy as np

from farstar.combat.forecast.tables import Flags, Ints, Tables, which


class Armoury:
    """`stock` holds everyone's stores end to end. `base` is where a combatant's begin, and `row` its attack."""

    def __init__(self, tables: Tables, stock: Ints) -> None:
        self.tables, self.stock = tables, stock

    def _at(self, store: str, base: Ints, row: Ints) -> Ints:
        place: Ints = base + self.tables.rows[store][row]
        return place

    def _has(self, store: str, base: Ints, row: Ints) -> Ints:
        amount: Ints = self.stock[self._at(store, base, row)]
        return amount

    def usable(self, base: Ints, row: Ints, round_: int) -> Flags:
        """Now, or after reloading."""
        cost = self.tables.rows["cost"][row]
        stocked = (self._has("loaded", base, row) >= cost) | (self._has("pack", base, row) >= cost)
        stocked |= self._has("spare", base, row) > 0
        return stocked & (self._has("ready", base, row) <= round_)

    def choose(self, base: Ints, menu: Ints, round_: int) -> Ints:
        """The row of each one's first usable main attack, or -1."""
        row, end = self.tables.first[menu], self.tables.extras[menu]
        open_ = which(row < end)
        while len(open_):
            open_ = open_[~self.usable(base[open_], row[open_], round_)]
            row[open_] += 1
            open_ = open_[row[open_] < end[open_]]
        return np.where(row < end, row, -1)

    def ready(self, base: Ints, row: Ints) -> Flags:
        """Whether it can be used without reloading."""
        cost = self.tables.rows["cost"][row]
        found = (self._has("loaded", base, row) >= cost) | (self._has("pack", base, row) >= cost)
        if len(short := which(~found)):
            found[short] = self._fresh(base[short], row[short])
        return found

    def _fresh(self, base: Ints, row: Ints) -> Flags:
        found: Flags = (self._has("owed", base, row) == 0) & (self._has("spare", base, row) > 0)
        return found

    def reload(self, base: Ints, row: Ints) -> None:
        self.stock[self._at("loaded", base, row)] = 0
        self.stock[self._at("owed", base, row)] -= 1

    def rest(self, base: Ints, row: Ints, round_: int) -> None:
        """Notes when an attack that cannot be made every round will be ready again."""
        every = self.tables.rows["every"][row]
        slow = every > 1
        self.stock[self._at("ready", base[slow], row[slow])] = round_ + every[slow]

    def spend(self, base: Ints, row: Ints) -> None:
        rows, stock = self.tables.rows, self.stock
        cost, source = rows["cost"][row], self._at("loaded", base, row)
        if len(short := which(stock[source] < cost)):
            fresh = self._fresh(base[short], row[short])
            opened, packed = short[fresh], short[~fresh]
            stock[source[opened]] = rows["capacity"][row[opened]]
            stock[self._at("spare", base[opened], row[opened])] -= 1
            stock[self._at("owed", base[opened], row[opened])] = rows["turns"][row[opened]]
            source[packed] = self._at("pack", base[packed], row[packed])
        stock[source] -= cost
        stock[self._at("spent", base, row)] += cost
