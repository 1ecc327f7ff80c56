"""The one clock: passing time, and all that runs by it."""
