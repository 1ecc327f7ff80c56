"""Play on a map: which one is in use, its tokens and doors, and what the party has seen of it."""
