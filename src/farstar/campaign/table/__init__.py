"""Commands for the table itself: seats, the party, dice, notes, house rules and undo."""
