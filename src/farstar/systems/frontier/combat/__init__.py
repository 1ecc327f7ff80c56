"""Star Frontiers' fights."""
