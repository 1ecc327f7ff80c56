"""Star Frontiers in the rules reference."""
