"""What a character carries: listed items, and ones that the player describes."""
