"""The B/X conversion in the rules reference."""
