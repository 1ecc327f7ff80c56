"""A B/X character: making one, its numbers, and improving it."""
