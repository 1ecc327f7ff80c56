"""The B/X conversion's NPCs, robots and creatures."""
