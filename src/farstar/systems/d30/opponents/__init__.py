"""D30 Basic's NPCs, robots and creatures."""
