"""House-rule packs, and what they do to a system's records."""
