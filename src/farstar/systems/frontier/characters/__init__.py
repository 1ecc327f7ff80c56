"""A Star Frontiers character: making one, its numbers, and improving it."""
