"""NPCs, robots and creatures: their model, stat blocks and makers."""
