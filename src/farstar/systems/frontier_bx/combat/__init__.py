"""Star Frontiers B/X fights."""
