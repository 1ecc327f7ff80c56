"""A character's sheet as data, and reading it."""
