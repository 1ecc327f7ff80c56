"""Loot, gifts, the locker and the purse."""
