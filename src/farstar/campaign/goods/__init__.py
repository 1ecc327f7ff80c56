"""Items and money that change hands: loot, gifts, the locker and the purse.

`giving.move` makes both halves of every transfer from the same lots, in one event. A character's half is the
`Transfer` action, which the audit replays. To add a kind of holder, subclass `Holder` and list it in
`Access.holders`. A system's `Wear` says how use goes with an item; without one, items move by count.
"""
