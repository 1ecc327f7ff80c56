"""Commands for the adventure in play: its places, clock and random events."""
