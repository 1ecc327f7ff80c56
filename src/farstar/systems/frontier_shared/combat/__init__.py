"""What fights share in the two Frontier games: weapons, reloading, medicine and battle rage."""
