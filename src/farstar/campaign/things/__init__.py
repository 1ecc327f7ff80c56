"""Things at the table: where they are, who knows of them, and what follows from working on them.

An order borrows things as it borrows the layout, and changes only their state. The campaign then compares each with
how it was lent, so a picked lock, a hacked one and the referee's button have the same consequences.

A thing's state is kept apart from its text, so an edited adventure keeps its progress. A door's lock has no state of
its own, since the map's door has it. A robot in a fight carries its state as a combatant.
"""
