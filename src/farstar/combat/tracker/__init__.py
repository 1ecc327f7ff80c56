"""Playing orders: who is in the fight, whose turn it is, and what each seat sees."""
