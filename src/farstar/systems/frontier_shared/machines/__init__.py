"""Things, vehicles and builders, which are the same in both Frontier games."""
