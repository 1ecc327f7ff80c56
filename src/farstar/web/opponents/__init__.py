"""Pages that choose foes and edit opponents."""
