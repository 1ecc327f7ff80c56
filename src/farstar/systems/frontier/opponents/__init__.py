"""Star Frontiers' NPCs, robots and creatures."""
