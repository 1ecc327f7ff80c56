"""A character, the actions that change it, and its history."""
