"""A D30 character: making one, its numbers, and improving it."""
