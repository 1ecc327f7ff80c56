"""Items and money that change hands: loot, gifts, the locker and the purse."""
